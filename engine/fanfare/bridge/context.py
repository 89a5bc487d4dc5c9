"""The context of one request, and the registry that routes each request to its handler."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar, get_args

from ..core.moves import Move
from ..library import settings
from ..library.saved_game import SavedGame
from ..library.settings import Settings
from ..library.store import Store
from .measuring import Measuring
from .protocol.replies import Button, Message
from .protocol.reply import Answer, Reply
from .protocol.requests import ModeName, Request

if TYPE_CHECKING:
    from .modes.base import Mode


@dataclass
class RequestContext:
    """What a handler reads and changes. None of it takes effect unless the request succeeds."""

    store: Store
    before: "Mode | None"
    """The mode when the request arrived. None until the first `Open`."""
    opened_at: dict[str, str]
    """The parameters of the address that was last opened."""
    measuring: Measuring = field(default_factory=Measuring)
    after: "Mode | None" = None
    played: Move | None = None
    """The move that the request made in the player's game, if it made one."""
    reply: Reply = field(default_factory=Reply)

    @property
    def mode(self) -> "Mode":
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

    def enter(self, mode: "Mode", said: str = "") -> None:
        """Replace the mode. `said` is for a screen reader."""
        self.after = mode
        if said:
            self.reply["said"] = said

    def tell(self, text: str, button: Button | None = None, topic: str = "") -> None:
        """Show the player a message. One with a topic stays until it is dismissed."""
        message: Message = {"text": text}
        if button:
            message["button"] = button
        if topic:
            message["topic"] = topic
        self.reply.setdefault("messages", []).append(message)


Handler = TypeVar("Handler", bound=Callable[[RequestContext, Any], Answer | None])
ModeHandler = TypeVar("ModeHandler", bound=Callable[[RequestContext, Any, Any], None])

HANDLERS: dict[str, Callable[[RequestContext, Any], Answer | None]] = {}
"""The handlers of the requests that mean the same in every mode, by `op`."""
QUERIES: set[str] = set()
"""Those of them that only read."""
MODE_HANDLERS: dict[str, dict[type, Callable[[RequestContext, Any, Any], None]]] = {}
"""The handlers of the requests about the cards on the table, by `op` and class of mode."""


def _op_of(function: Callable[..., object]) -> str:
    [op] = get_args(function.__annotations__["request"].__annotations__["op"])
    return str(op)


def command(function: Handler) -> Handler:
    """Register the handler of the request that its `request` parameter is typed as."""
    HANDLERS[_op_of(function)] = function
    return function


def query(function: Handler) -> Handler:
    """Register a handler that writes nothing to the store."""
    QUERIES.add(_op_of(function))
    return command(function)


def in_mode(function: ModeHandler) -> ModeHandler:
    """Register what a request means in the modes that the `mode` parameter is typed as."""
    modes = function.__annotations__["mode"]
    for each in get_args(modes) or [modes]:
        MODE_HANDLERS.setdefault(_op_of(function), {})[each] = function
    return function


def dispatch(context: RequestContext, request: Request, seen: ModeName | None) -> None:
    """Run a request's handler. For a request about the cards, that is the most specific one for
    the mode. It is dropped if there is none, or if the player had `seen` another mode."""
    if request["op"] in HANDLERS:
        answer = HANDLERS[request["op"]](context, request)
        if answer is not None:
            context.reply["answer"] = answer
        return
    mode, by_class = context.mode, MODE_HANDLERS[request["op"]]
    run = next((by_class[each] for each in type(mode).__mro__ if each in by_class), None)
    if run and seen == mode.name:
        run(context, mode, request)
