"""Packs moves into two or three characters each, for the data that ships with the engine.

A move is a letter for its source and one for its target, by their places in the layout, and then
its count if that is not one. A deal or a redeal is a full stop, and a letter for its place among
the game's actions.
"""

import re
from collections.abc import Iterable

from ..core.moves import Move
from ..rules import Game

_A = ord("a")


def pack(game: Game, moves: Iterable[Move]) -> str:
    index, actions = game.layout.index, [action.move for action in game.actions]
    return "".join(
        chr(_A + index[source]) + chr(_A + index[target]) + (str(cards) if cards > 1 else "")
        if target
        else "." + chr(_A + actions.index(Move(source)))
        for source, target, cards in moves
    )


def unpack(game: Game, text: str) -> list[Move]:
    names = game.layout.names
    return [
        game.actions[ord(target) - _A].move
        if source == "."
        else Move(names[ord(source) - _A], names[ord(target) - _A], int(cards or 1))
        for source, target, cards in re.findall(r"(\D)(\D)(\d*)", text)
    ]
