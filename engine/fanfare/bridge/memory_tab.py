"""Plays the page's side of the protocol over dictionaries, for warm-up, the build and tests."""

import json
from collections.abc import Callable

from ..library.store import TAB
from .protocol.reply import Reply
from .protocol.requests import Call, ModeName, Request, StorageRisk


class MemoryTab:
    """A browser tab whose storage is in memory."""

    def __init__(self, call: Callable[[str], str], shared: dict[str, str] | None = None) -> None:
        """`call` is an engine's. Tabs of one browser are given the same `shared`."""
        self.call = call
        self.shared = {} if shared is None else shared
        self.own: dict[str, str] = {}
        self.mode: ModeName | None = None
        self.risk: StorageRisk | None = None
        self.clocks: dict[str, int] = {}
        self._reads: list[str] = []

    def send(self, request: Request, now: int = 0) -> Reply:
        reply = self.ask(request, now)
        self.write(reply.get("writes", {}))
        return reply

    def ask(self, request: Request, now: int) -> Reply:
        """Send a request, loading what it needs, and leave its writes unmade."""
        loaded = list(self._reads)
        while True:
            texts = self._load(loaded)
            call = Call(
                request=request, mode=self.mode, now=now, risk=self.risk, loaded=loaded, texts=texts
            )
            call["clocks"] = self.clocks
            reply: Reply = json.loads(self.call(json.dumps(call)))
            if "needs" not in reply:
                break
            loaded += reply["needs"]
        self._reads = reply["reads"]
        if "screen" in reply:
            self.mode = reply["screen"]["mode"]
        return reply

    def write(self, writes: dict[str, str | None]) -> None:
        for key, text in writes.items():
            store = self.own if key.startswith(TAB) else self.shared
            if text is None:
                store.pop(key, None)
            else:
                store[key] = text

    def _load(self, patterns: list[str]) -> dict[str, str]:
        prefixes = tuple(each[:-1] for each in patterns if each.endswith("*"))
        stored = (self.shared | self.own).items()
        return {key: text for key, text in stored if key in patterns or key.startswith(prefixes)}
