"""What the panels of several modes share."""

from ...core.moves import Move
from ...messages import say
from ...play.session import Session
from ..protocol.replies import Button, Panel
from ..protocol.requests import Request


def button(label: str, request: Request, primary: bool = False) -> Button:
    return {"label": label, "request": request, "primary": primary}


def move_request(move: Move) -> Request:
    return {"op": "move", "source": move.source, "target": move.target, "cards": move.cards}


def preview(session: Session) -> Panel:
    take = move_request(session.history[session.cursor - 1].move)
    return {
        "kind": "preview",
        "text": say("Preview: a redeal would lay the cards out like this."),
        "buttons": [button(say("Take the redeal"), take, primary=True)],
        "close": say("End the preview"),
    }
