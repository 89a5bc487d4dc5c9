"""Shortening a solution that goes round a stock, by playing each card as soon as it shows."""

from typing import TypeAlias

from ..core.moves import Move
from ..core.position import Position
from ..core.work import Work
from ..rules import Draw, Game, Role
from ..rules.talon import turns

_Play: TypeAlias = tuple[Move, int | None]
"""A move between piles, and the card that it takes from the waste."""


def take_in_passing(game: Game, line: list[Position], moves: list[Move]) -> Work[list[Move]]:
    """The same plays, each made as soon as the ones that it overtakes allow.

    Only where cards are drawn singly may one from the waste overtake another.
    """
    singly, layout = Draw(1) in game.actions, game.layout
    plays = [
        (move, layout.waste(before)[-1] if layout.role(move.source) is Role.WASTE else None)
        for move, before in zip(moves, line, strict=False)
        if move.target
    ]
    position, made = line[0], []
    while plays:
        yield
        drawn = [card for _, card in plays if card is not None]
        waste, stock = layout.waste(position), layout.stock(position)
        top = [card for card in waste[-1:] if singly or card in drawn[:1]]
        ready = (i for i, (_, card) in enumerate(plays) if card is None or card in top)
        chosen = next((i for i in ready if _can_lead(game, position, plays[: i + 1])), None)
        made.append(next(turns(game, waste, stock))[0] if chosen is None else plays.pop(chosen)[0])
        position = game.apply(position, made[-1])
    return made


def _can_lead(game: Game, position: Position, plays: list[_Play]) -> bool:
    """Whether the last play can come first, and leave the table the same."""
    *others, last = plays
    early = _table_after(game, position, [last, *others])
    return early is not None and early == _table_after(game, position, plays)


def _table_after(game: Game, position: Position, plays: list[_Play]) -> Position | None:
    """The table after the plays, with each card drawn at will. None if a play is illegal."""
    waste = game.layout.index["w"]
    for move, card in plays:
        drawn = b"" if card is None else bytes([card])
        position = (*position[:waste], drawn, *position[waste + 1 :])
        if game.refusal(position, move):
            return None
        position = game.apply(position, move)
    return position
