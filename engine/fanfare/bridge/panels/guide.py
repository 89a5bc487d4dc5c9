"""A newcomer's offer, and the steps of the guided opening."""

from ...coach.answers import sentences
from ...coach.lessons import goal, instruction, lessons
from ...core.moves import Move
from ...library import guides
from ...messages import say, say_in
from ...rules import Game
from ..modes import Advised, Playing, Thinking
from ..protocol.replies import Button, Panel
from .parts import button


def welcome(game: Game) -> Panel:
    return {
        "kind": "welcome",
        "title": say("Welcome to Fanfare"),
        "text": sentences(say("This solitaire can prove whether you can still win."), goal(game)),
        "buttons": [
            button(say("Show me how"), {"op": "guide", "game": game.id}, primary=True),
            button(say("Just play"), {"op": "dismiss"}),
        ],
    }


def guided_move(mode: Playing) -> Move | None:
    """The one that the guide is asking for."""
    asks = mode.saved.record.kind == "guide" and not mode.note
    return guides.next_move(mode.session) if asks else None


def guiding(mode: Playing) -> Panel | None:
    """None if there is no guide, or the player has asked the coach something of their own."""
    session, note, game = mode.session, mode.note, mode.session.game
    guide = guides.guide_for(game) if mode.saved.record.kind == "guide" else None
    if not guide:
        return None
    at, last = session.cursor, len(guide.moves)
    step = say("Step {number} of {total}", number=at + 1, total=last + 1)
    if move := guided_move(mode):
        text = lessons(session, move)[-1]
        return _panel(step, text, [], instruction(game, session.position, move))
    if guides.followed(session) < at and not note:
        text = say(
            "That is your own move, which is fine. Another ends the guide, which stays under Rules."
        )
        return _panel(
            say("Off the guide’s path"),
            text,
            [button(say_in("by one move", "Go back"), {"op": "undo"})],
        )
    if not guides.followed(session) == at == last:
        return None
    if isinstance(note, Advised) and note.question == "verdict":
        text = say("The game is now yours. Hint shows a move, and Undo costs nothing.")
        onward = button(say("Play on"), {"op": "dismiss"}, primary=True)
        return _panel(say("That is all"), sentences(note.answer["text"], text), [onward])
    if isinstance(note, Advised) or (isinstance(note, Thinking) and note.question != "verdict"):
        return None
    text = say("The coach can prove whether a game can still be won. Ask it at any time.")
    ask = button(say("Can I still win?"), {"op": "ask", "question": "verdict"}, primary=True)
    return {**_panel(step, text, [ask]), "busy": isinstance(note, Thinking)}


def _panel(title: str, text: str, buttons: list[Button], caption: str = "") -> Panel:
    return {
        "kind": "guide",
        "title": title,
        "text": text,
        "caption": caption,
        "buttons": buttons,
        "close": say("End the guide"),
    }
