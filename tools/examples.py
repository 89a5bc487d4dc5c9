"""Reads the examples of a rules page, checks them against the rules, and says what to draw."""

from typing import Literal, NamedTuple

from fanfare.core.cards import DOWN, INDICES, code, rank
from fanfare.core.moves import DEAL, Move
from fanfare.core.position import Position
from fanfare.messages import say
from fanfare.rules import DealTo, Game, OverlappingTableau, Redeal, Role
from fanfare.rules.counters import COUNTER_TITLES
from fanfare.text.boards import read_piles
from fanfare.text.notation import parse_move
from fanfare.text.wording import explain


class Drawn(NamedTuple):
    """A pile in a picture. A card is its code, or "" if it is face down."""

    cards: list[str]
    covers: list[str | None]
    """In a pyramid or peaks, the cards that overlap it, with None for one that is gone."""


class Example(NamedTuple):
    """An illustrated move, with the rules' reason if they refuse it."""

    source: Drawn
    target: Drawn | None
    sign: Literal["arrow", "plus"]
    facts: list[str]
    """What the move depends on besides those piles: a base rank, or a counter."""
    caption: str
    refusal: str


def example(game: Game, line: str) -> Example:
    """Read `yes | t1: 8H; t2: 9S | t1-t2 | caption`, and check it against the game's rules.

    With no move, the piles are only shown. A deal or a redeal is shown by the pile that it takes
    from, and by the pile that it fills, as that is afterwards.
    """
    claim, piles, text, caption = (part.strip() for part in line.split("|"))
    position, layout = read_piles(game, piles.replace(";", "\n")), game.layout
    facts = _facts(game, position, piles)
    if not text:
        longest = max(range(len(layout.names)), key=lambda i: len(position[i]))
        return Example(_drawn(game, position, longest), None, "arrow", facts, caption, "")
    move = parse_move(text)
    refusal = game.refusal(position, move)
    if (claim == "yes") == bool(refusal):
        raise ValueError(f"The rules of {game.name} disagree with this example: {line}")
    why = explain(game, position, move, refusal) if refusal else ""
    if move.target:
        source, target = layout.index[move.source], layout.index[move.target]
        pairs = game.pairing and target not in layout.foundations
        before, after = _drawn(game, position, source), _drawn(game, position, target)
        return Example(before, after, "plus" if pairs else "arrow", facts, caption, why)
    source, target = _ends(game, move)
    after = Drawn([], []) if refusal else _drawn(game, game.apply(position, move), target)
    return Example(_drawn(game, position, source), after, "arrow", facts, caption, why)


def _ends(game: Game, action: Move) -> tuple[int, int]:
    """The first pile that a deal or a redeal takes cards from, and the first that it fills."""
    places = game.layout.places
    if action == DEAL:
        deal = game.part(DealTo)
        return places[Role.STOCK][0], places[deal.role if deal else Role.WASTE][0]
    return (0, 0) if game.part(Redeal) else (places[Role.WASTE][0], places[Role.STOCK][0])


def _drawn(game: Game, position: Position, place: int) -> Drawn:
    def faces(pile: bytes) -> list[str]:
        return ["" if card & DOWN else code(card) for card in pile]

    kind, over = game.layout.kinds[place], tuple[int, ...]()
    if isinstance(kind, OverlappingTableau) and kind.covering(position, place):
        over = kind.covered_by[place]
    return Drawn(faces(position[place]), [next(iter(faces(position[i])), None) for i in over])


def _facts(game: Game, position: Position, piles: str) -> list[str]:
    """The base rank, and each counter that the example gives."""
    layout = game.layout
    facts = [
        f"{say(COUNTER_TITLES[name])}: {layout.counter(position, name)}"
        for name in layout.counter_places
        if f"{name}:" in piles
    ]
    if layout.base_place is not None and (base := position[layout.base_place]):
        facts.append(say("Base rank: {rank}", rank=say(INDICES[rank(base[0])])))
    return facts
