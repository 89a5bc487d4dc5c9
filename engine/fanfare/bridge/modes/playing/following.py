"""Following a hint's plan: how far along it the player is, and when its goal is reached."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from ....coach.answers import Hint
from ....core.cards import DOWN, label
from ....core.moves import Move
from ....core.position import Position
from ....messages import say
from ....play.session import Session
from ....rules import Game
from ....rules.effects import Effects
from ...buttons import button
from ...protocol.replies import Highlight, Panel
from .note import Note

if TYPE_CHECKING:
    from .state import Playing


class Followed(NamedTuple):
    """The first hint of a plan, and where in the game it was given."""

    cursor: int
    position: Position
    first: Hint

    def step(self, session: Session, hint: Hint) -> int | None:
        """The number of a hint's move in this plan, or None if the hint or the player has left it.

        Autoplay may have made some of its moves, and a card may go to any foundation.
        """
        if session.cursor < self.cursor or session.position_after(self.cursor) != self.position:
            return None
        since = session.history[self.cursor : session.cursor]
        made = [each.move for each in since if not (each.automatic or each.is_naming)]
        planned = map(_piles, self.first["plan"])
        in_order = all(_piles(move) in planned for move in made + hint["plan"])
        return len(made) + 1 if in_order and hint["goal"] == self.first["goal"] else None


def _piles(move: Move) -> tuple[str, str]:
    return move.source, "" if move.goes_home else move.target


def moves_left(hint: Hint, before: Session, after: Session) -> list[Move] | None:
    """What a move and its autoplay have left of a hint's plan. None if it was not the hint's move.

    One empty cell, or one space, is as good as another.
    """
    made, *automatic = (each.move for each in after.history[before.cursor : after.cursor])
    own, hinted = (Effects(before.game, before.position, each) for each in (made, hint["move"]))
    if made != hinted.move and not (own.cards and hinted.cards and _alike(own, hinted)):
        return None
    left = hint["plan"][1:]
    for move in automatic:
        if same := next((each for each in left if _piles(each) == _piles(move)), None):
            left.remove(same)
    return left


def _alike(one: Effects, other: Effects) -> bool:
    first, second = (
        (did.source, did.cards, did.game.layout.role(did.move.target), did.before[did.target])
        for did in (one, other)
    )
    return first == second


def short_goal(hint: Hint) -> str:
    """The goal without the counts of moves and cells that follow its colon."""
    return hint["goal"].partition(":")[0].rstrip()


def gives_move_away(game: Game, position: Position, hint: Hint) -> bool:
    """Whether to point at the hint's card would say the whole move, or only repeat the goal."""
    did = Effects(game, position, hint["move"])
    return not did.cards or did.places or (not hint["plan"][1:] and label(did.card) in hint["goal"])


def goal_lights(game: Game, seen: Position, hint: Hint) -> list[Highlight]:
    """The face-up cards that the goal names. Of twins, only one that the plan singles out."""
    touched = {pile for move in hint["plan"] for pile in (move.source, move.target)}
    found: dict[int, list[Highlight]] = {}
    for place, pile in enumerate(game.layout.piles(seen)):
        for index, card in enumerate(b"" if place in game.layout.foundations else pile):
            name = game.layout.names[place]
            if (game.one_deck or name in touched) and not card & DOWN:
                found.setdefault(card, []).append({"pile": name, "index": index, "kind": "goal"})
    return [
        first
        for card, (first, *twins) in found.items()
        if not twins and label(card) in hint["goal"]
    ]


@dataclass(frozen=True)
class Reached(Note):
    """The player has followed a plan to its end."""

    goal: str

    transient = True
    gives_way = True

    def panel(self, mode: "Playing") -> Panel:
        onward = button(say("Next hint"), {"op": "ask", "question": "hint"})
        return {
            "kind": "coach",
            "title": say("Goal reached"),
            "text": self.goal,
            "buttons": [onward],
        }
