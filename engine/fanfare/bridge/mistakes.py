"""Shows a `Mistake` on the screen: its name, its words and its lit cards.

Nothing here gives the winning move away unless the player has been `answered`.
"""

from collections.abc import Sequence

from ..coach.answers import sentences
from ..coach.mistakes import KINDS, Mistake
from ..coach.mistakes.lines import ids_of, spot_of, traced
from ..core.cards import DOWN
from ..core.moves import Move
from ..core.position import Position
from ..messages import say
from ..rules import Game
from ..solver import Verdict
from .arrows import touched_pile
from .buttons import button
from .protocol.replies import Button, Highlight, Light, Panel


def mistake_panel(
    mistake: Mistake, buttons: list[Button], answered: bool = False, verdict: str = ""
) -> Panel:
    """The mistake's name, which opens its lesson, and its explanation. Unless that gives the
    winning move, it starts with the `verdict`."""
    text = mistake.text if answered else sentences(verdict or say("That loses."), mistake.harm)
    tone: Verdict = "unknown" if answered else "lost"
    panel: Panel = {"kind": "coach", "text": text, "tone": tone, "buttons": buttons}
    kind = KINDS.get(mistake.kind)
    return {**panel, "title": say(kind.name), "lesson": say(kind.lesson)} if kind else panel


def compare_button() -> Button:
    """Its request is for the mode to answer, by entering `Comparing`."""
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
        lit.append(lifted_by(game, before, losing, "culprit"))
    if answered and not (moves and moves[0] == losing):
        lit.append(lifted_by(game, before, winning, "better"))
    return followed(game, before, one_each(lit), moves)


def lifted_by(game: Game, position: Position, move: Move, kind: Light) -> Highlight:
    """The card that a move lifts, or else the pile or button that makes it."""
    index = len(position[game.layout.index[move.source]]) - move.cards if move.target else -1
    return {"pile": touched_pile(game, move), "index": index, "kind": kind}


def one_each(lit: list[Highlight]) -> list[Highlight]:
    """Of several highlights for one card, keep the last."""
    return list({(each["pile"], each["index"]): each for each in lit}.values())


def followed(
    game: Game, position: Position, lit: Sequence[Highlight], moves: Sequence[Move]
) -> list[Highlight]:
    """Highlights that have gone with their cards through some moves, while those stay in view."""
    layout = game.layout
    start = end = ids_of(game, position)
    for step in traced(game, position, moves):
        end, position = step.ids_after, step.after
    found = [each for each in lit if each["index"] < 0 and len(moves) <= 1]
    for each in lit:
        if each["index"] >= 0:
            place, index = spot_of(end, start[layout.index[each["pile"]]][each["index"]])
            covered = place in layout.foundations and index < len(end[place]) - 1
            if not (covered or position[place][index] & DOWN):
                found.append({"pile": layout.names[place], "index": index, "kind": each["kind"]})
    return found
