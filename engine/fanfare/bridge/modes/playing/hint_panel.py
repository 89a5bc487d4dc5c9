"""The panel of a hint: its goal, how far the player is along its plan, and then its move."""

from typing import TYPE_CHECKING, NamedTuple

from ....coach.answers import Hint, in_full
from ....core.moves import Move
from ....core.position import Position
from ....messages import say
from ....play.session import Session
from ....text.phrases import Phrase, phrase
from ....text.wording import describe
from ...arrows import spoken_line
from ...buttons import button
from ...panels import worded
from ...protocol.replies import Panel

if TYPE_CHECKING:
    from .coaching import Advised
    from .state import Playing

ROOM = 150
"""Characters. To keep within them, a hint drops its goal, or its reason if it has a warning or
its plan is drawn."""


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


def of_hint(mode: "Playing", note: "Advised") -> Panel:
    """What a hint rests on is only a mark. A guess and a peek are also said in words."""
    answer, step, peek = note.answer, note.step, note.peek
    hint, basis, place = answer["hint"], "", ""
    if peek:
        basis = say("Peek") if hint["proven"] else say("Peek: a guess")
    elif not hint["proven"] and "fair" not in answer:
        basis = say("A guess")
    if step > 1:
        place = say("Step {number} of {total}", number=step, total=step - 1 + len(hint["plan"]))
    forms = [(basis, hint["goal"], place), (basis, place)]
    titles = [" · ".join(filter(None, parts)) for parts in forms]
    words, rests_on = phrase(hint["pointer"], answer.get("caveat", "")), answer["text"]
    buttons = [button(say("Show the move"), {"op": "ask", "question": "hint", "peek": peek})]
    if note.whole:
        words, rests_on = _in_full(mode.session, hint, ROOM - len(basis)), in_full(answer)
        buttons = [button(say("Play it"), {"op": "followAdvice"}, primary=True)]
    if note.whole and (moves := note.preview(mode)):
        label = say("Hide the plan") if note.drawn else say("Show the plan")
        buttons.append(button(label, {"op": "showPlan", "drawn": not note.drawn}))
        if note.drawn:
            if len(titles[0] + words.shown) >= ROOM:
                words = describe(mode.session.game, mode.session.position, hint["move"], lit=True)
            words = words._replace(spoken=spoken_line(mode.session.game, mode.seen, moves, step))
    panel: Panel = {
        "kind": "coach",
        "proof": {"verdict": answer["verdict"], "text": rests_on},
        "buttons": buttons,
    }
    if title := next((each for each in titles if len(each + words.shown) < ROOM), basis):
        panel["title"] = title
    return worded(panel, words)


def _in_full(session: Session, hint: Hint, room: int) -> Phrase:
    """The move and its reason, and then any warning with the harm that it warns of."""
    if not (warning := hint.get("warning")):
        return hint["text"]
    move = describe(session.game, session.position, hint["move"], lit=True)
    forms = (phrase(start, warning, hint.get("harm", "")) for start in (hint["text"], move))
    return next((each for each in forms if len(each.shown) < room), phrase(hint["text"], warning))
