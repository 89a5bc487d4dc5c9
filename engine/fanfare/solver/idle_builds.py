"""Drops the builds that a winning line doesn't need, where single cards move and redeals shuffle.

The search builds whatever is safe to build, and a shuffle then forgets where the cards lay.
"""

from ..core.moves import Move
from ..core.position import Position
from ..core.work import Work
from ..rules import Game


def drop_idle_builds(game: Game, line: list[Position], moves: list[Move]) -> Work[None]:
    """Shorten `moves` in place, given the positions along them. Each pass ends where it did."""
    for at in reversed(range(len(moves))):
        if not moves[at].target or moves[at].goes_home:
            continue
        yield
        end = next((i + 1 for i in range(at, len(moves)) if not moves[i].target), len(moves))
        passed, made = [line[at]], []
        for before, planned in zip(line[at + 1 : end], moves[at + 1 : end], strict=True):
            move = _same_cards(game, before, planned, passed[-1])
            if not move or game.refusal(passed[-1], move):
                break
            made.append(move)
            passed.append(game.apply(passed[-1], move))
        else:
            if passed[-1] == line[end]:
                moves[at:end], line[at : end + 1] = made, passed


def _same_cards(game: Game, before: Position, move: Move, position: Position) -> Move | None:
    """The move that takes the same card to the same place, now that the piles are different."""
    if not move.target:
        return move
    layout = game.layout
    tops = {pile[-1:]: name for name, pile in zip(layout.names, position, strict=False)}
    card, onto = (before[layout.index[name]][-1:] for name in (move.source, move.target))
    source, target = tops.get(card), tops.get(onto) if onto else move.target
    return Move(source, target) if source and target else None
