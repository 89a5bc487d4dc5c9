"""The one door that the page calls: JSON in, JSON out."""

import json
from functools import partial

from .. import messages
from ..core.work import Work
from ..errors import FanfareError
from ..library import days, game_store, migration, settings
from ..library.pending import PENDING
from ..library.store import TAB, NotLoaded, Store, packed
from ..messages import say
from . import handlers, storage_risks  # noqa: F401
from .context import HANDLERS, IN_STUDY, RequestContext
from .handover import Handover, read_handover, write_handover
from .jobs import Job, Jobs
from .memory_tab import MemoryTab
from .modes import Mode, Study, in_view
from .protocol.replies import Reply
from .protocol.requests import Call, StorageRisk, TakeOver
from .screen import screen, table_of
from .thoughts import ignore, jobs_for
from .view import view

FIRST_READS = (
    settings.SETTINGS,
    game_store.LAST,
    days.LATEST,
    migration.DONE,
    *(
        f"{each}*"
        for each in (TAB, game_store.CURRENT, PENDING, migration.OLD_GAMES, migration.OLD_RESULTS)
    ),
)
"""What the page loads for an `Open`. None of it grows with the library."""
_WARM_UP_MOVES = 20


class Engine:
    def __init__(self, warms_up: bool = False) -> None:
        self._mode: Mode | None = None
        self._jobs = Jobs()
        self._warms_up = warms_up
        self._reads = list(FIRST_READS)

    def call(self, text: str) -> str:
        return packed(self.answer(json.loads(text)))

    def answer(self, call: Call) -> Reply:
        store = Store(call["loaded"], call["texts"], call["now"], call.get("zone", 0))
        context = RequestContext(store, self._mode)
        try:
            if risk := call.get("risk"):
                store.need(storage_risks.TOLD + risk)
            if self._run(context, call):
                self._finish(context, risk)
        except NotLoaded as missing:
            return {"needs": missing.patterns}
        except FanfareError as error:
            context.reply = {"error": str(error)}
        return {**context.reply, "reads": self._reads, "busy": self._jobs.busy}

    def _run(self, context: RequestContext, call: Call) -> bool:
        """Returns whether there is anything to tell the page."""
        request = call["request"]
        if request["op"] == "think":
            # A job cannot be finished twice, so what `_finish` reads has to be here first.
            context.store.need(*self._reads)
            finished = self._jobs.advance(context, request["seconds"])
            return finished and bool(context.after or context.settings["watch"])
        if request["op"] == "handOver":
            self._hand_over(context)
            return False
        if request["op"] == "takeOver":
            self._take_over(request)
            return False
        run, on_table = HANDLERS[request["op"]]
        if isinstance(context.before, Study):
            run = IN_STUDY.get(request["op"], run)
        if not on_table or call["mode"] == context.mode.name:
            answer = run(context, request)
            if answer is not None:
                context.reply["answer"] = answer
        return True

    def _hand_over(self, context: RequestContext) -> None:
        """Work that is under way, or that Keep looking would carry on, can't be handed over."""
        mode = self._mode
        if not mode or self._jobs.busy:
            return
        if not any(prover.can_resume(wanted) for prover, wanted in in_view(mode).items()):
            handover = Handover(mode, self._reads, self._jobs.finished)
            context.reply["handover"] = write_handover(handover)

    def _take_over(self, request: TakeOver) -> None:
        if "catalogue" in request:
            messages.use(request["catalogue"])
        mode, reads, finished = read_handover(request["handover"])
        if self._warms_up and not self._mode:
            # In one go: the old engine is still answering the player.
            for _ in _warm_up(mode.session.game.id):
                pass
        self._mode, self._reads, self._jobs = mode, reads, Jobs(finished)

    def _finish(self, context: RequestContext, risk: StorageRisk | None) -> None:
        """Describe the new mode, and only then take it on."""
        if risk:
            storage_risks.warn(context, risk)
        before, mode, store, reply = context.before, context.mode, context.store, context.reply
        chosen = context.settings
        own, was = context.own, before.own.saved if before and before.own else None
        if own and own is not was:
            game_store.make_current(store, own.record)
        reply["screen"] = screen(mode, chosen, store)
        if not before or before.session is not mode.session:
            reply["view"] = view(mode.session, table_of(mode))
        store.set_aside_damaged()
        for topic, text in dict.fromkeys(store.notices):
            context.tell(
                text,
                {"label": say("See it"), "dialog": "data"} if topic == "aside" else None,
                topic,
            )
        reply["writes"] = store.writes

        self._mode = mode
        self._reads = [settings.SETTINGS, days.LATEST, *([own.record.key] if own else [])]
        self._reads += [storage_risks.TOLD + risk] if risk else []
        jobs = list(jobs_for(mode, chosen))
        if self._warms_up:
            jobs.append(Job("warm-up", None, partial(_warm_up, mode.session.game.id), ignore))
        self._jobs.want(jobs)


def _warm_up(game: str) -> Work[None]:
    """A browser runs code slowly the first few times, so a scratch game takes the first moves."""
    tab = MemoryTab(Engine().call)
    reply = tab.send({"op": "open", "game": game, "deal": "1"})
    for _ in range(_WARM_UP_MOVES):
        yield
        lifts = reply["view"]["lifts"].items() if "view" in reply else ()
        moves = [(pile, each[0]["to"][0]) for pile, each in lifts if each and each[0]["to"]]
        source, target = moves[0] if moves else ("", "")
        reply = tab.send(
            {"op": "move", "source": source, "target": target, "cards": 1}
            if moves
            else {"op": "undo"}
        )
