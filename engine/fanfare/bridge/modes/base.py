"""The interface of a mode, and what the modes have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from ...coach.advice import VERDICT_SECONDS
from ...coach.analysis import Analysis
from ...coach.answers import Answer
from ...coach.hidden import Hidden, hidden_in
from ...coach.odds import ROUNDS, SAMPLES, OddsSampler
from ...coach.prover import Prover
from ...core.cards import DOWN, UNKNOWN
from ...core.moves import Move
from ...core.position import Position
from ...core.work import Work
from ...errors import BadLink
from ...library.settings import Settings
from ...messages import say
from ...play.links import link_moves
from ...play.seen import seen_position
from ...play.session import Session
from ...rules.counters import SEED, UNKNOWN_SEED
from ...rules.relations import relations
from ...solver import Verdict
from .. import addresses
from ..arrows import touched_pile
from ..context import RequestContext, in_mode
from ..jobs import Job
from ..protocol.replies import Command, Highlight, Links, Panel, Pointer, Result, Win
from ..protocol.requests import Ask, CheckMove, ModeName, NewGame, Question
from ..protocol.table import Arrow

if TYPE_CHECKING:
    from .playing import Playing


class Advice(NamedTuple):
    """An answer of the coach's that is on show."""

    answer: Answer
    whole: bool = False
    """Its hint shows the whole move, and not only the card."""


class Mode(ABC):
    """What is on the table, and how the rest of the screen describes it."""

    name: ClassVar[ModeName]
    not_in_play: ClassVar[str] = ""
    """Why the commands of a game in play are off. It is marked for translation."""
    shows_verdict: ClassVar[bool] = True
    """Whether the running verdict applies, if the player has turned that on."""

    if TYPE_CHECKING:
        # Each mode has these three, as fields or as properties.

        @property
        def session(self) -> Session:
            """The cards on the table."""

        @property
        def analysis(self) -> Analysis:
            """What the coach knows about their deal."""

        @property
        def own(self) -> "Playing | None":
            """The player's game. None if the page opened in another mode and has not needed it."""

    # Its relation to the player's game

    @property
    def parent(self) -> "Mode | None":
        """The mode that closing this one returns to."""
        return self.own

    @property
    def depth(self) -> int:
        """How many modes would have to be closed to reach the player's game."""
        return 1 + (self.parent.depth if self.parent else 0)

    @property
    def in_play(self) -> "Playing | None":
        """The player's game, if the toolbar's commands act on it."""
        return None

    @property
    def own_on_table(self) -> "Playing | None":
        """The player's game, if the cards on the table are of its deal."""
        return None

    # What the player has not seen

    @cached_property
    def seen(self) -> Position:
        return seen_position(self.session)

    @cached_property
    def hidden(self) -> Hidden:
        return hidden_in(self.session, self.seen if self.session.game.hides_cards else None)

    @property
    def judged_by_odds(self) -> bool:
        """Whether the running verdict has to do without the proofs, which would peek."""
        return self.hidden != "nothing"

    def watches(self, settings: Settings) -> bool:
        """Whether the running verdict is on show."""
        return settings["watch"] and self.shows_verdict and not self.session.unnamed

    def odds(self) -> OddsSampler:
        """The odds of the seen position so far, which the panel and the running verdict share."""
        analysis, game = self.analysis, self.session.game
        if not analysis.odds or analysis.odds.seen != self.seen:
            analysis.odds = OddsSampler(game, self.seen, SAMPLES, ROUNDS, exhaustive=True)
        return analysis.odds

    # The screen

    @abstractmethod
    def address(self, opened_at: dict[str, str], today: date) -> dict[str, str]:
        """The parameters of the address that opens this mode again."""

    @abstractmethod
    def panel(self) -> Panel | None: ...

    @abstractmethod
    def disabled(self) -> list[Command]: ...

    @abstractmethod
    def subtitle(self, deal: str, today: date) -> list[str]:
        """The header's labels, given the name of the deal."""

    @property
    def live(self) -> bool:
        """Whether the player may move the cards."""
        return False

    @property
    def ticking(self) -> bool:
        """Whether the page should send a `Tick` after a pause."""
        return False

    @property
    def asking(self) -> Question | None:
        """The question that the coach is working on."""
        return None

    @property
    def advice(self) -> Advice | None:
        return None

    def pointer(self) -> Pointer | None:
        """The cards of the hint that is on show."""
        advice = self.advice
        if not advice or "hint" not in advice.answer:
            return None
        return self.point_at(advice.answer["hint"]["move"], advice.whole)

    @property
    def shows_all(self) -> bool:
        """Whether the table shows its face-down cards."""
        return False

    def arrows(self) -> list[Arrow]:
        """The moves to draw over the table."""
        return []

    def point_at(self, move: Move, whole: bool) -> Pointer:
        target = move.target if whole else ""
        source = touched_pile(self.session.game, move)
        return {"source": source, "cards": move.cards, "target": target}

    def highlights(self) -> list[Highlight]:
        """The cards that the panel refers to: by default, the cause of a loss."""
        advice, names = self.advice, self.session.game.layout.names
        return [
            {"pile": names[place], "index": index, "kind": "involved" if i else "culprit"}
            for i, (place, index) in enumerate(advice.answer.get("spots", ()) if advice else ())
        ]

    def win(self) -> Win | None:
        """What to draw on the felt of a game that is won."""
        return None

    def refuse(self, context: RequestContext) -> None:
        """Tell the player why a command is off here, and offer the way out."""
        context.tell(say(self.not_in_play), {"label": say("End it"), "request": {"op": "dismiss"}})

    # Sharing

    @property
    def whole_game(self) -> Session:
        """The game that the Share dialog links to."""
        return self.session

    def replay_label(self) -> str:
        """The name of the link that plays that game back."""
        return say("This game, replayed move by move")

    def result(self) -> Result | None:
        """A win, to paste into a chat."""
        return None

    def links(self) -> Links:
        """The contents of the Share dialog."""
        session, start = self.whole_game, addresses.of_start(self.whole_game)
        label = (
            say("This deal, to play from the start")
            if session.deal
            else say("The position that was set up, to play from the start")
        )
        links, problem = [addresses.link(label, start)], ""
        try:
            if moves := link_moves(session):
                links.append(addresses.link(self.replay_label(), start | {"replay": moves}))
        except BadLink as error:
            problem = str(error)
        own = self.own_on_table
        return Links(
            resumable=own is not None and own.saved.record.in_progress,
            result=self.result(),
            links=links,
            problem=problem,
            board=self.session.board(),
            warning=_given_away(self.session),
        )

    # Background jobs

    def jobs(self, settings: Settings) -> Iterator[Job]:
        """The background work that this mode wants. Listing it afresh keeps it from going stale."""
        if search := self.search(settings):
            yield search
            return
        # Not during that search, which may be from another position.
        if any(prover.has_garbage(wanted) for prover, wanted in self.askable().items()):
            yield Job("release", self.session, self._release)
        if not self.watches(settings):
            return
        if not self.judged_by_odds:
            decide = partial(self.analysis.prover.decide, self.session.position, VERDICT_SECONDS)
            yield Job("watch", self.session, decide, self.verdict_found)
        elif not (odds := self.odds()).done:
            yield Job(f"odds {odds.steps}", self.session, odds.step, self._redraw)

    def _redraw(self, context: RequestContext, result: None) -> None:
        context.enter(self)

    def search(self, settings: Settings) -> Job | None:
        """The job that the player is waiting for. There is one at most, as a prover needs."""
        return None

    def verdict_found(self, context: RequestContext, verdict: Verdict) -> None:
        """Finish the search for the running verdict, and redraw the screen."""
        context.enter(self)

    def askable(self) -> dict[Prover, list[Position]]:
        """The positions that the player can still ask about, whose paused searches are kept."""
        found = {self.analysis.prover: [self.session.position]}
        if self.own:
            found.setdefault(self.own.analysis.prover, []).append(self.own.session.position)
        return found

    def _release(self) -> Work[None]:
        for prover, wanted in self.askable().items():
            yield from prover.release(wanted)


def _given_away(session: Session) -> str:
    """What the position as text tells of the cards that the player can't see."""
    game, position = session.game, session.position
    if relations(game).redeal_shuffles:
        is_known = game.layout.counter(position, SEED.name) != UNKNOWN_SEED
        return say("Its seed decides the coming shuffles.") if is_known else ""
    hidden = {card for card in b"".join(game.layout.piles(position)) if card & DOWN}
    if session.plays_along:
        return say("It has ?? for each card that you haven’t named.") if UNKNOWN in hidden else ""
    return say("It names the face-down cards too.") if hidden else ""


def all_but(enabled: dict[Command, object]) -> list[Command]:
    """List the commands whose condition is false."""
    return [name for name, condition in enabled.items() if not condition]


@in_mode
def new_game(context: RequestContext, mode: Mode, request: NewGame) -> None:
    mode.refuse(context)


@in_mode
def ask(context: RequestContext, mode: Mode, request: Ask) -> None:
    mode.refuse(context)


@in_mode
def check(context: RequestContext, mode: Mode, request: CheckMove) -> None:
    mode.refuse(context)
