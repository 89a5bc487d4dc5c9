"""The entry point that the page calls: a request as JSON in, a reply as JSON out."""

import json
from functools import partial

from .. import messages
from ..core.work import Work, finished
from ..errors import FanfareError, IllegalMove
from ..games import GAMES
from ..library import days, game_store, migration, practice, previous_game, settings, unreviewed
from ..library.pending import PENDING
from ..library.store import Damage, NotLoaded, Store, packed
from ..messages import say
from . import cues, handlers, storage_risks  # noqa: F401
from .context import QUERIES, RequestContext, dispatch
from .handover import Handover, read_handover, write_handover
from .idle_reviews import IdleReviews
from .jobs import Job, Jobs, no_work
from .measuring import Measuring
from .modes import Mode
from .protocol.reply import Reply
from .protocol.requests import Call, StorageRisk, TakeOver
from .screen import screen, view_of
from .warm_up import warm_up

FIRST_READS = (
    settings.SETTINGS,
    *game_store.POINTERS,
    *(game_store.COPY + game for game in GAMES),
    previous_game.LEFT,
    days.LATEST,
    unreviewed.QUEUE,
    practice.NEXT_DUE,
    migration.DONE,
    *(f"{each}*" for each in (PENDING, migration.OLD_GAMES, migration.OLD_RESULTS)),
)
"""What the page loads for an `Open`. None of it grows with the library."""


class Engine:
    """Holds one tab's mode and background jobs. It holds nothing of the storage."""

    def __init__(self, warms_up: bool = False) -> None:
        self._mode: Mode | None = None
        self._jobs = Jobs()
        self._reviews = IdleReviews()
        self._measuring = Measuring()
        self._warms_up = warms_up
        self._reads = list(FIRST_READS)
        self._opened_at: dict[str, str] = {}
        self._damaged: dict[str, Damage] = {}
        """What a query could not read. Since a query writes nothing, a job sets it aside."""

    def call(self, text: str) -> str:
        return packed(self.answer(json.loads(text)))

    def answer(self, call: Call) -> Reply:
        store = Store(call["loaded"], call["texts"], call["now"], call.get("zone", 0))
        store.clocks |= call.get("clocks", {})
        context = RequestContext(store, self._mode, self._opened_at, self._measuring)
        try:
            if risk := call.get("risk"):
                store.need(storage_risks.TOLD + risk)
            if self._run(context, call):
                self._finish(context, risk, call["request"]["op"] in QUERIES)
        except NotLoaded as missing:
            return {"needs": missing.patterns}
        except FanfareError as error:
            context.reply = {"error": str(error)}
            if isinstance(error, IllegalMove):
                context.reply["cues"] = [{"name": "refusal"}]
        return {**context.reply, "reads": self._reads, "busy": self._busy}

    @property
    def _busy(self) -> bool:
        return self._jobs.busy or self._reviews.jobs.busy

    def _run(self, context: RequestContext, call: Call) -> bool:
        """Carry out a request. Returns whether the page needs a new screen."""
        request = call["request"]
        if request["op"] == "think":
            return self._think(context, request["seconds"])
        if request["op"] == "handOver":
            self._hand_over(context)
            return False
        if request["op"] == "takeOver":
            self._take_over(request)
            return False
        dispatch(context, request, call["mode"])
        return True

    def _think(self, context: RequestContext, seconds: float) -> bool:
        """Work on the mode's jobs, and after those on the reviews of finished games."""
        store = context.store
        # A job cannot be finished twice, so what `_finish` reads has to be here first.
        store.need(*self._reads)
        if self._jobs.busy:
            ended = self._jobs.advance(context, seconds)
            changed = context.after or store.writes or store.damaged
            return ended and bool(changed or context.settings["watch"])
        if self._reviews.jobs.advance(context, seconds):
            context.reply["writes"] = store.writes
        return bool(store.damaged)

    def _hand_over(self, context: RequestContext) -> None:
        """Reply with the whole state, unless a job is running or a search can be resumed."""
        mode = self._mode
        if not mode or self._busy:
            return
        if not any(prover.can_resume(wanted) for prover, wanted in mode.askable().items()):
            handover = Handover(
                mode, self._opened_at, self._reads, self._jobs.finished, self._measuring
            )
            context.reply["handover"] = write_handover(handover)

    def _take_over(self, request: TakeOver) -> None:
        if "catalogue" in request:
            messages.use(request["catalogue"])
        mode, self._opened_at, reads, done, self._measuring = read_handover(request["handover"])
        if self._warms_up and not self._mode:
            # In one go: the old engine is still answering the player.
            finished(_warm_up(mode.session.game.id))
        self._mode, self._reads, self._jobs = mode, reads, Jobs(done)

    def _finish(self, context: RequestContext, risk: StorageRisk | None, is_query: bool) -> None:
        """Describe the new mode, and adopt it only once nothing more can fail."""
        if risk:
            storage_risks.warn(context, risk)
        before, mode, store, reply = context.before, context.mode, context.store, context.reply
        store.need(unreviewed.QUEUE, settings.SETTINGS)
        chosen = context.settings
        own, was = context.own, before.own.saved if before and before.own else None
        if own and own is not was:
            game_store.make_current(store, own.record)
        reply["screen"] = screen(context)
        if not before or before.session is not mode.session or before.shows_all != mode.shows_all:
            reply["view"] = view_of(mode)
        if heard := cues.of_reply(context):
            reply["cues"] = heard
        if not is_query:
            store.set_aside_damaged()
        for topic, text in dict.fromkeys(store.notices):
            context.tell(
                text,
                {"label": say("See it"), "dialog": "data"} if topic == "aside" else None,
                topic,
            )
        reply["writes"] = store.writes

        self._mode, self._opened_at = mode, context.opened_at
        self._damaged |= store.damaged
        self._reads = [settings.SETTINGS, days.LATEST, unreviewed.QUEUE, practice.NEXT_DUE]
        self._reads += [own.record.key] if own else []
        self._reads += [storage_risks.TOLD + risk] if risk else []
        jobs = [Job("set aside", None, no_work, self._set_aside)] if self._damaged else []
        if sample := self._measuring.running:
            jobs.append(Job(f"measure {sample.game.id}", None, sample.work))
        jobs += mode.jobs(chosen)
        if self._warms_up:
            jobs.append(Job("warm-up", None, partial(_warm_up, mode.session.game.id)))
        self._jobs.want(jobs)
        self._reviews.wake(store)

    def _set_aside(self, context: RequestContext, result: None) -> None:
        """Report again the damage that a query met, if the same text is still stored."""
        store = context.store
        store.need(*self._damaged)
        for key, (text, why) in self._damaged.items():
            if store.get(key) == text:
                store.report_damage(key, why)
        self._damaged = {}
        context.enter(context.mode)


def _warm_up(game: str) -> Work[None]:
    yield from warm_up(Engine().call, game)
