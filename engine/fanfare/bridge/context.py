"""One request's work. Nothing in it lasts unless the whole request succeeds."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar, get_args

from ..library import settings
from ..library.saved_game import SavedGame
from ..library.settings import Settings
from ..library.store import Store
from .modes import Mode
from .protocol.replies import Answer, Button, Message, Reply


@dataclass
class RequestContext:
    store: Store
    before: Mode | None
    """None until the first `Open`."""
    after: Mode | None = None
    reply: Reply = field(default_factory=Reply)

    @property
    def mode(self) -> Mode:
        mode = self.after or self.before
        assert mode, "The first request opens a game."
        return mode

    @property
    def own(self) -> SavedGame | None:
        """The player's game in this tab."""
        mode = self.after or self.before
        return mode.own.saved if mode and mode.own else None

    @property
    def settings(self) -> Settings:
        return settings.load(self.store)

    def enter(self, mode: Mode, said: str = "") -> None:
        self.after = mode
        if said:
            self.reply["said"] = said

    def tell(self, text: str, button: Button | None = None, topic: str = "") -> None:
        message: Message = {"text": text}
        if button:
            message["button"] = button
        if topic:
            message["topic"] = topic
        self.reply.setdefault("messages", []).append(message)


class Handler(NamedTuple):
    run: Callable[[RequestContext, Any], Answer | None]
    on_table: bool
    """It acts on the cards in view, so it is dropped if the mode has changed meanwhile."""


HANDLERS: dict[str, Handler] = {}
F = TypeVar("F", bound=Callable[[RequestContext, Any], Answer | None])
IN_STUDY: dict[str, Callable[[RequestContext, Any], Answer | None]] = {}
"""What some requests mean instead during a review or a puzzle."""


def _op_of(function: Callable[..., object]) -> str:
    [op] = get_args(function.__annotations__["request"].__annotations__["op"])
    return str(op)


def handler(on_table: bool = False) -> Callable[[F], F]:
    """The function answers the request that its `request` parameter is typed as."""

    def register(function: F) -> F:
        HANDLERS[_op_of(function)] = Handler(function, on_table)
        return function

    return register


def in_study(function: F) -> F:
    IN_STUDY[_op_of(function)] = function
    return function
