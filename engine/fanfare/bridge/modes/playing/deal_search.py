"""The mode in which the player waits for a variant's next deal, while one is proven winnable."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import ClassVar, TypeAlias

from ....coach.analysis import Analysis
from ....library import dealer
from ....library.banks import analysis_for
from ....library.deal_finder import DealFinder, WinnableDeal
from ....library.dealer import Dealt
from ....library.settings import Settings
from ....messages import mark, say, say_count
from ....play.session import Session
from ....rules import Game
from ... import addresses
from ...buttons import button
from ...context import RequestContext, in_mode
from ...jobs import Job
from ...protocol.replies import Command, Links, Panel
from ...protocol.requests import ModeName, NewGame, PlainShuffle
from ..base import Mode
from .state import Playing

LONG, OFFERS_SHUFFLE, STOPS = 3, 30, 120
"""Seconds of waiting. The search stops so that a forgotten tab does not run for ever."""
_ROUND = 0.25
"""Seconds of search between looks at the clock."""

LayOut: TypeAlias = Callable[[RequestContext, Dealt], object]


@dataclass(frozen=True, kw_only=True)
class Dealing(Mode):
    """Nothing is stored until there is a deal, so the player's game stays whole."""

    own: Playing | None
    session: Session
    """The player's game, if it is of this variant. Otherwise a stand-in, which is never shown."""
    analysis: Analysis
    lay_out: LayOut
    """Puts the deal on the table, as the request that began the search would have."""
    gives_up: bool
    """Whether the game that the deal replaces counts as a loss."""
    finder: DealFinder | None
    """None once the search has stopped."""
    began: int
    """In milliseconds, like `Store.now`."""
    unlikely: bool
    """Whether the player has already seen that these rules seldom give a winnable deal."""
    waited: float = 0
    rounds: int = 0
    tried: int = 0
    """How many shuffles, when the search stopped."""

    name: ClassVar[ModeName] = "dealing"
    not_in_play = mark("The next deal is not ready yet.")
    shows_verdict = False

    @staticmethod
    def begin(context: RequestContext, game: Game, lay_out: LayOut, gives_up: bool) -> None:
        mode = context.after or context.before
        own = mode.own.suspended() if mode and mode.own else None
        stays = own if own and own.session.game is game else None
        session = stays.session if stays else Session(game, game.deal(1))
        last, measuring = dealer.current(context.store, game.id), context.measuring
        dealing = Dealing(
            own=own,
            session=session,
            analysis=stays.analysis if stays else analysis_for(session),
            lay_out=lay_out,
            gives_up=gives_up,
            # The measured deals are always the same few, so only a first game takes one.
            finder=DealFinder(game, None if last else measuring.winnable_deal(game)),
            unlikely=measuring.found_none(game) or bool(last and last.kind == "any"),
            began=context.store.now,
        )
        context.enter(dealing, say("Looking for a winnable deal…"))

    @property
    def depth(self) -> int:
        """It gets no entry of its own in the browser's history."""
        return 0

    @property
    def own_on_table(self) -> Playing | None:
        return self.own if self.own and self.own.session is self.session else None

    def address(self, opened_at: dict[str, str], today: date) -> dict[str, str]:
        own = self.own_on_table
        return own.address(opened_at, today) if own else {"game": self.session.game.id}

    def subtitle(self, deal: str, today: date) -> list[str]:
        own = self.own_on_table
        return own.subtitle(deal, today) if own else [say("Dealing…")]

    def disabled(self) -> list[Command]:
        off: list[Command] = ["restart", "undo", "redo", "hint", "coach"]
        return [*off, "newGame"] if self.finder else off

    def panel(self) -> Panel:
        panel: Panel = {"kind": "dealing", "buttons": [], "close": say("Stop looking")}
        cancel = button(say("Cancel"), {"op": "dismiss"})
        shuffle = button(say("Plain shuffle"), {"op": "plainShuffle"}, primary=True)
        if not self.finder:
            text = say_count(
                "{count} shuffle was tried, and not proven winnable.",
                "{count} shuffles were tried, and none was proven winnable.",
                self.tried,
            )
            again = button(say("Keep looking"), {"op": "newGame"})
            return {**panel, "text": text, "buttons": [shuffle, again]}
        if self.waited >= (LONG if self.unlikely else OFFERS_SHUFFLE):
            text = say("Still looking. You can take a plain shuffle, which may not be winnable.")
            return {**panel, "text": text, "buttons": [shuffle]}
        if self.waited >= LONG:
            text = say("Still looking. Proving a deal winnable can take a while.")
            return {**panel, "text": text, "buttons": [cancel]}
        return {**panel, "text": say("Looking for a winnable deal…"), "busy": True}

    def links(self) -> Links:
        if own := self.own_on_table:
            return own.links()
        link = addresses.link(say("These house rules"), {"game": self.session.game.id})
        return Links(resumable=False, result=None, links=[link], problem="", board="", warning="")

    def search(self, settings: Settings) -> Job | None:
        """Each round is a job, whose name differs from the last one's so that it runs."""
        if not self.finder:
            return None
        name = f"deal {self.began} {self.rounds}"
        return Job(name, self.session, partial(self.finder.run, _ROUND), self._round_ended)

    def _round_ended(self, context: RequestContext, found: WinnableDeal | None) -> None:
        store, finder = context.store, self.finder
        assert finder
        if found:
            dealt = dealer.found_deal(store, self.session.game, found, context.own, self.gives_up)
            self.lay_out(context, dealt)
            return
        waited = (store.now - self.began) / 1000
        if waited < STOPS:
            context.enter(replace(self, waited=max(waited, self.waited), rounds=self.rounds + 1))
        else:
            context.enter(
                replace(self, waited=waited, finder=None, tried=self.tried + finder.tried)
            )


@in_mode
def keep_looking(context: RequestContext, mode: Dealing, request: NewGame) -> None:
    if not mode.finder:
        context.enter(replace(mode, finder=DealFinder(mode.session.game), began=context.store.now))


@in_mode
def plain_shuffle(context: RequestContext, mode: Dealing, request: PlainShuffle) -> None:
    game = mode.session.game.id
    mode.lay_out(context, dealer.random_deal(context.store, game, context.own, mode.gives_up))
