"""The panel of a hint: its goal, how far the player is along its plan, and then its move."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ....coach.answers import Hint, in_full
from ....core.moves import Move
from ....messages import language, mark, say
from ....play.session import Session
from ....text.phrases import Phrase, phrase
from ....text.wording import describe
from ...arrows import spoken_line
from ...buttons import button
from ...panels import worded
from ...protocol.replies import Panel
from .following import short_goal

if TYPE_CHECKING:
    from .coaching import Advised
    from .state import Playing

ROOM = 165, 205
"""Characters, in English and in a translation. To keep within them a hint drops its goal's counts,
and then its last sentences, but never its goal."""


def of_hint(mode: "Playing", note: "Advised") -> Panel:
    """What a hint rests on is only a mark. A guess and a peek are also said in words."""
    answer, peek, session = note.answer, note.peek, mode.session
    hint, moves = answer["hint"], note.preview(mode)
    wordings, rests_on = [phrase(hint["pointer"], answer.get("caveat", ""))], answer["text"]
    buttons = [button(say("Show the move"), {"op": "ask", "question": "hint", "peek": peek})]
    if note.whole:
        wordings, rests_on = list(_wordings(session, hint)), in_full(answer)
        label = say("Hide the plan") if note.drawn else say("Show the plan")
        # Play it comes last, where it has the same place with the other button or without.
        buttons = [button(label, {"op": "showPlan", "drawn": not note.drawn})] if moves else []
        buttons.append(button(say("Play it"), {"op": "followAdvice"}, primary=True))
    forms = [(title, words) for words in wordings for title in _titles(note, moves)]
    room = ROOM[language() != "en"]
    title, words = next((each for each in forms if len(each[0] + each[1].shown) < room), forms[-1])
    if note.drawn and moves:
        words = words._replace(spoken=spoken_line(session.game, mode.seen, moves, note.step))
    panel: Panel = {
        "kind": "coach",
        "title": title,
        "proof": {"verdict": answer["verdict"], "text": rests_on},
        "buttons": buttons,
    }
    return worded(panel, words)


def _titles(note: "Advised", moves: list[Move]) -> list[str]:
    """The longer first. Where the arrows stop short of the goal, it says which steps they are."""
    answer, step = note.answer, note.step
    hint, basis, place = answer["hint"], "", ""
    if note.peek:
        basis = say("Peek") if hint["proven"] else say("Peek: a guess")
    elif not hint["proven"] and "fair" not in answer:
        basis = say("A guess")
    total = step - 1 + len(hint["plan"])
    if note.drawn and 1 < len(moves) < len(hint["plan"]):
        steps = mark("Steps {number}–{other} of {total}")
        place = say(steps, number=step, other=step - 1 + len(moves), total=total)
    elif step > 1:
        place = say("Step {number} of {total}", number=step, total=total)
    goals = [short_goal(hint)] if place else [hint["goal"], short_goal(hint)]
    return [" · ".join(filter(None, (basis, goal, place))) for goal in goals]


def _wordings(session: Session, hint: Hint) -> Iterator[Phrase]:
    """The move with its reason, and any warning with its harm: the fullest first."""
    move = describe(session.game, session.position, hint["move"], lit=True)
    if warning := hint.get("warning"):
        for harm in (hint.get("harm", ""), ""):
            yield from (phrase(start, warning, harm) for start in (hint["text"], move))
        return
    reasons = re.split(r"(?<=\.) ", hint["reason"])
    yield from (phrase(move, *reasons[:count]) for count in range(len(reasons), 0, -1))
