"""Shows a `Mistake` on the screen: its name, its words and its lit cards.

Nothing here gives the winning move away unless the player has been `answered`.
"""

from collections.abc import Sequence

from ..coach.answers import sentences
from ..coach.mistakes import KINDS, Mistake
from ..core.moves import Move
from ..core.position import Position, Spot
from ..messages import say
from ..rules import Game
from .buttons import button
from .facts import action_pile
from .protocol.replies import Button, Highlight, Panel


def mistake_panel(mistake: Mistake, buttons: list[Button], answered: bool = False) -> Panel:
    """The mistake's name, which opens its lesson, and its explanation."""
    text = mistake.text if answered else mistake.harm
    panel: Panel = {"kind": "coach", "text": text, "buttons": buttons}
    if not answered:
        panel["tone"] = "lost"
    if not (kind := KINDS.get(mistake.kind)):
        return panel if answered else {**panel, "text": sentences(say("No, that loses."), text)}
    return {**panel, "title": say(kind.name), "lesson": say(kind.lesson)}


def compare_button() -> Button:
    """Its request is for the mode to answer, with `Comparing.of_mistake`."""
    return button(say("Step through"), {"op": "compare"})


def mistake_lights(
    game: Game,
    before: Position,
    mistake: Mistake,
    moves: Sequence[Move] = (),
    answered: bool = False,
) -> list[Highlight]:
    """The cards to light, where they lie after some `moves` of either line.

    Once a line has begun, only its own first move is lit beside the cards that were harmed.
    """
    losing, winning = mistake.losing[0], mistake.winning[0]
    harmed = mistake.spots[1:] if losing.target else mistake.spots
    names = game.layout.names
    lit: list[Highlight] = [
        {"pile": names[place], "index": index, "kind": "involved"} for place, index in harmed
    ]
    if not moves or moves[0] == losing:
        lit.append({**lifted_by(game, before, losing), "kind": "culprit"})
    if answered and not (moves and moves[0] == losing):
        lit.append({**lifted_by(game, before, winning), "kind": "better"})
    return followed(game, before, lit, moves)


def lifted_by(game: Game, position: Position, move: Move) -> Highlight:
    """The card that a move lifts, or else the pile or button that makes it."""
    if move.target:
        index = len(position[game.layout.index[move.source]]) - move.cards
        return {"pile": move.source, "index": index, "kind": "option"}
    action = next(each for each in game.actions if each.move == move)
    return {"pile": action_pile(game, action), "index": -1, "kind": "option"}


def followed(
    game: Game, position: Position, lit: list[Highlight], moves: Sequence[Move]
) -> list[Highlight]:
    """Highlights that have gone with their cards through some moves. The last for a card stays."""
    layout, kept = game.layout, {(each["pile"], each["index"]): each for each in lit}
    spots = {(layout.index[pile], at): each for (pile, at), each in kept.items() if at >= 0}
    for move in moves:
        before, position = position, game.apply(position, move)
        moved = ((_spot_after(game, before, position, spot), each) for spot, each in spots.items())
        spots = {spot: each for spot, each in moved if spot}
    piles = [each for each in kept.values() if each["index"] < 0 and len(moves) <= 1]
    return piles + [
        {"pile": layout.names[place], "index": index, "kind": each["kind"]}
        for (place, index), each in spots.items()
        if place not in layout.foundations or index == len(position[place]) - 1
    ]


def _spot_after(game: Game, before: Position, after: Position, spot: Spot) -> Spot | None:
    """Where a card lies after one move, unless it has been turned face down."""
    card = before[spot[0]][spot[1]]
    if after[spot[0]][spot[1] : spot[1] + 1] == bytes([card]):
        return spot
    arrivals = (
        (place, index)
        for place, pile in enumerate(game.layout.piles(after))
        for index, each in enumerate(pile)
        if each == card and before[place][index : index + 1] != bytes([card])
    )
    return next(arrivals, None)
