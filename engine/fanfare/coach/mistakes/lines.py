"""Lines of play in which each card is followed, so that a card of one line is known in another."""

from collections.abc import Iterable, Iterator, Sequence

from ...core.cards import Card
from ...core.moves import Move
from ...core.position import Position, Spot
from ...rules import Game
from ..reasons.trace import CardId, PileIds, TracedMove, face

Line = list[TracedMove]


def ids_of(game: Game, position: Position) -> PileIds:
    return [
        [card | place << 8 | height << 16 for height, card in enumerate(pile)]
        for place, pile in enumerate(game.layout.piles(position))
    ]


def spot_of(ids: PileIds, card: CardId) -> Spot:
    return next((place, pile.index(card)) for place, pile in enumerate(ids) if card in pile)


def cover_of(ids: PileIds, card: CardId) -> CardId | None:
    place, height = spot_of(ids, card)
    return next(iter(ids[place][height + 1 :]), None)


def id_of(step: TracedMove, card: Card) -> CardId:
    """The id of a card, where there is only one of each."""
    return next(each for pile in step.ids_before for each in pile if face(each) == card)


def traced(
    game: Game, position: Position, moves: Iterable[Move], ids: PileIds | None = None
) -> Iterator[TracedMove]:
    """The moves, for as far as they are legal."""
    ids = ids or ids_of(game, position)
    for move in moves:
        if game.refusal(position, move):
            return
        yield (step := TracedMove(game, position, move, ids))
        position, ids = step.after, step.ids_after


def moves_of(steps: Iterable[TracedMove]) -> list[Move]:
    return [step.move for step in steps]


def changed(step: TracedMove) -> set[int]:
    """The piles that a move changes."""
    return {i for i, pile in enumerate(step.ids_before) if pile != step.ids_after[i]}


def way_to(win: Sequence[TracedMove], start: int, index: int) -> Line:
    """From one move of a win on, only those that lead up to a later one."""
    if index < start:
        return []
    line, at = shortest_way(win[start:], index - start)
    return line[: at + 1]


def shortest_way(win: Sequence[TracedMove], index: int) -> tuple[Line, int]:
    """The same win with one of its moves made as early as it can be, and that move's new index.

    Moves that share no pile with it, or with those that lead up to it, are put off until after it.
    """
    piles, needed = changed(win[index]), [index]
    for at in reversed(range(index)):
        if piles & (touched := changed(win[at])):
            piles |= touched
            needed.insert(0, at)
    order = [*needed, *(at for at in range(index) if at not in needed)]
    moves = (win[at].move for at in order)
    line = list(traced(win[0].game, win[0].before, moves, win[0].ids_before))
    # A run may need the room that another move makes, without sharing a pile with it.
    if len(line) == len(order) and line[-1].ids_after == win[index].ids_after:
        return [*line, *win[index + 1 :]], len(needed) - 1
    return list(win), index
