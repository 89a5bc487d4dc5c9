"""The welcome for a newcomer, and the steps of the guided opening."""

from typing import TYPE_CHECKING

from ....coach.answers import in_full, sentences
from ....coach.lessons import goal, instruction, lessons
from ....core.moves import Move
from ....library import guides
from ....messages import say
from ....text.phrases import Phrase
from ...buttons import button
from ...panels import worded
from ...protocol.replies import Button, Panel
from .note import Note

if TYPE_CHECKING:
    from .state import Playing


class Welcome(Note):
    """A newcomer is offered the guided opening."""

    hides_guide = True

    def panel(self, mode: "Playing") -> Panel:
        game = mode.session.game
        about = say("This solitaire can prove whether you can still win.")
        return {
            "kind": "welcome",
            "title": say("Welcome to Fanfare"),
            "text": sentences(about, goal(game)),
            "buttons": [
                button(say("Show me how"), {"op": "guide", "game": game.id}, primary=True),
                button(say("Just play"), {"op": "dismiss"}),
            ],
        }


def next_move(mode: "Playing") -> Move | None:
    """The move that the guide is asking for, if it is asking for one."""
    asks = mode.saved.record.kind == "guide" and not mode.note
    return guides.next_move(mode.session) if asks else None


def panel(mode: "Playing") -> Panel | None:
    """The guide's current step. None if there is no guide, or the player has asked the coach
    something of their own."""
    session, note, game = mode.session, mode.note, mode.session.game
    guide = guides.guide_for(game) if mode.saved.record.kind == "guide" else None
    if not guide:
        return None
    at, last = session.cursor, len(guide.moves)
    step = say("Step {number} of {total}", number=at + 1, total=last + 1)
    if move := next_move(mode):
        text = lessons(session, move)[-1]
        return _panel(step, text, [], instruction(game, session.position, move))
    if guides.followed(session) < at and not note:
        text = say("That was your own move. One more ends the guide, and Rules can start it again.")
        back = button(say("Undo"), {"op": "undo"})
        return _panel(say("Off the guide’s path"), text, [back])
    question = note.about if note else None
    if not guides.followed(session) == at == last or question not in (None, "verdict"):
        return None
    if note and (advice := mode.advice):
        text = say("The game is now yours. Hint shows a move, and Undo costs nothing.")
        onward = button(say("Play on"), {"op": "dismiss"}, primary=True)
        if (shown := note.panel(mode)) and "odds" in shown:
            odds = _panel(say("That is all"), shown["text"], [onward])
            return {**odds, "odds": shown["odds"], "busy": shown["busy"]}
        return _panel(say("That is all"), sentences(in_full(advice.answer), text), [onward])
    text = say("The coach can prove whether a game can still be won. Ask it at any time.")
    if game.hides_cards:
        text = say("Hint shows a move, and Undo costs nothing. The coach also gives the odds.")
    ask = button(say("Can I still win?"), {"op": "ask", "question": "verdict"}, primary=True)
    return {**_panel(step, text, [ask]), "busy": bool(question)}


def _panel(title: str, text: str, buttons: list[Button], caption: Phrase | str = "") -> Panel:
    close = say("End the guide")
    return worded(
        {"kind": "guide", "title": title, "buttons": buttons, "close": close}, text, caption
    )
