"""Turns the search's steps into the rules' moves: kings, deals, and the talon's own pairs."""

from collections import Counter
from typing import NamedTuple

from ....core.cards import rank
from ....core.moves import DEAL, REDEAL, Move
from ....core.position import Position
from ....rules import Game
from .talon import Talon


class Step(NamedTuple):
    """One pair that takes a card off the tableau. Cards of the talon go by `Talon`'s numbers."""

    places: list[int]
    """Of its one or two cards in the tableau."""
    passes: int
    """How many redeals come before it."""
    partner: int
    """The card of the talon, where there is only one place."""
    closers: int
    """The cards that must have left with the waste's top in this pass, for it to be in reach."""


def replay(game: Game, position: Position, steps: list[Step]) -> list[Move]:
    layout, talon = game.layout, Talon(game, position)
    names, moves, passes = layout.names, list[Move](), 0
    # The numbers of the cards other than kings, each pile's top last.
    waste, stock = list(range(talon.cursor)), list(range(talon.cursor, len(talon.ranks)))[::-1]
    closers = Counter[int]()
    for step in steps:
        closers[step.passes] |= step.closers

    def play(move: Move) -> None:
        nonlocal position
        moves.append(move)
        position = game.apply(position, move)

    def take_kings(places: range | list[int]) -> None:
        while kings := [i for i in places if position[i] and rank(position[i][-1]) == layout.king]:
            if not (king := next(game.moves(position, layout.foundations, kings), None)):
                return
            play(king)

    def turn_to(step: Step) -> str:
        """Play on through the talon until the partner is on top of a pile, which is named."""
        nonlocal passes
        while True:
            take_kings([layout.index["s"]])
            if passes == step.passes and stock[-1:] == [step.partner]:
                return "s"
            if passes == step.passes and waste[-1:] == [step.partner]:
                take_kings([layout.index["w"]])
                return "w"
            if not stock:
                play(REDEAL)
                stock[:], waste[:], passes = waste[::-1], [], passes + 1
            elif closers[passes] >> stock[-1] & 1:
                take_kings([layout.index["w"]])
                play(Move("s", "w"))
                del stock[-1], waste[-1]
            else:
                play(DEAL)
                waste.append(stock.pop())

    take_kings(layout.tableau)
    for step in steps:
        if len(step.places) == 2:
            source = names[step.places[1]]
        else:
            source = turn_to(step)
            (stock if source == "s" else waste).pop()
        play(Move(source, names[step.places[0]]))
        take_kings(layout.tableau)
    return moves
