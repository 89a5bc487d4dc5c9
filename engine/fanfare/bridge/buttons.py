"""Builds the buttons of panels and dialogs."""

from ..core.moves import Move
from .protocol.replies import Button
from .protocol.requests import Request


def button(label: str, request: Request, primary: bool = False) -> Button:
    return {"label": label, "request": request, "primary": primary}


def move_request(move: Move) -> Request:
    return {"op": "move", "source": move.source, "target": move.target, "cards": move.cards}
