"""Browsers and tabs made of dictionaries, to play through the engine with no page."""

from itertools import count
from urllib.parse import parse_qsl

from fanfare.bridge.engine import Engine
from fanfare.bridge.memory_tab import MemoryTab
from fanfare.library import game_store, results
from fanfare.library.records import read_record
from fanfare.library.store import Store
from fanfare.text.notation import parse_move
from support.engine import winning_moves

FIGURES = ["Played", "Won", "Won without hints", "Current streak", "Best streak"]
_CLOCK = count(1_800_000_000_000, 1000)


class Browser:
    def __init__(self, stored=None, clock_error=0):
        self.shared = dict(stored or {})
        self.clock_error = clock_error

    def tab(self, **address):
        return Tab(self).open(**address)

    def store(self):
        """A copy of the storage, to read with the library's own functions."""
        return Store(["*"], dict(self.shared), 0)

    def records(self):
        return game_store.records(self.store())

    def results(self, game):
        return results.results(results.events(self.store(), game))


class Tab:
    def __init__(self, browser):
        self.browser = browser
        self.page = MemoryTab(Engine().call, browser.shared)
        self.messages = []

    def send(self, op, **fields):
        now = next(_CLOCK) + self.browser.clock_error
        self.reply = self.page.send({"op": op, **fields}, now)
        self.screen = self.reply.get("screen") or getattr(self, "screen", None)
        self.view = self.reply.get("view") or getattr(self, "view", None)
        self.messages += self.reply.get("messages", [])
        return self

    def do(self, op, **fields):
        assert "error" not in self.send(op, **fields).reply, self.reply["error"]
        return self

    def ask(self, op, **fields):
        return self.do(op, **fields).reply["answer"]

    def open(self, **address):
        """Load a page in this tab."""
        own, self.page = self.page.own, MemoryTab(Engine().call, self.browser.shared)
        self.page.own = own
        return self.do("open", **address)

    @property
    def address(self):
        """The parameters of the page's address."""
        address = self.screen["address"]
        return address["query"] | dict(parse_qsl(address["fragment"]))

    @property
    def entry(self):
        """What the browser's history has for the page, as the fields of an `Open`."""
        return {**self.address, "bookmark": self.screen["bookmark"]}

    def reload(self):
        return self.open(**self.entry)

    def play(self, *moves):
        for move in moves:
            self.do("move", **parse_move(move)._asdict())
        return self

    def wait(self, seconds):
        """Let the page's stopwatch run on."""
        name = self.record.id
        reading = max(self.page.clocks.get(name, 0), self.record.played_ms or 0)
        self.page.clocks = {name: reading + round(seconds * 1000)}
        return self

    def win(self):
        return self.play(*winning_moves(self.screen["game"], self.screen["deal"])).think()

    def think(self):
        while self.reply["busy"]:
            self.send("think", seconds=0.02)
        return self

    def replace_engine(self):
        """Change to a fresh engine, if this one will hand over. Returns whether it did."""
        handover = self.page.send({"op": "handOver"}).get("handover")
        if handover:
            self.page.call = Engine().call
            self.page.send({"op": "takeOver", "handover": handover})
        return bool(handover)

    def press(self, label):
        """A button of the panel, or of the last message."""
        buttons = [*(self.screen["panel"] or {}).get("buttons", [])]
        buttons += [each["button"] for each in self.messages[-1:] if "button" in each]
        [request] = [each["request"] for each in buttons if each["label"] == label]
        return self.do(**request)

    def take_in(self, text):
        """Import a file, and its settings too."""
        settings = self.ask("import", text=text)["settings"]
        self.do("imported")
        return self.do("setSettings", settings=settings) if settings else self

    @property
    def export(self):
        return self.ask("getExport")["text"]

    @property
    def record(self):
        return read_record(self.page.own[game_store.COPY + self.screen["game"]])

    @property
    def moves(self):
        """The player's own that are in force."""
        line = self.record.line
        return line.moves.split()[: line.cursor]

    @property
    def panel(self):
        return (self.screen["panel"] or {}).get("text", "")

    @property
    def proof(self):
        """The name of the panel's mark."""
        return self.screen["panel"]["proof"]["text"]

    def figures(self, game=None):
        figures = dict(self.ask("getStatistics", game=game or self.screen["game"])["figures"])
        return [int(figures.get(name, "0").replace(",", "")) for name in FIGURES]

    def recent(self):
        games = []
        while True:
            answer = self.ask("getRecent", skip=sum(bool(game["key"]) for game in games))
            games += answer["games"]
            if not answer["more"]:
                return games


def holds(when, tab, address):
    """Evaluate conditions as `first-look.js` does."""
    texts = tab.browser.shared | tab.page.own
    chosen = texts.get("settings", "")

    def value(source, name):
        if source == "setting":
            return f'"{name.split(".")[-1]}":' in chosen
        if source == "stored" and name.endswith("*"):
            return any(key.startswith(name[:-1]) for key in texts)
        return (texts if source == "stored" else address).get(name) or False

    def term(name, wanted):
        found = value(*name.split(":", 1))
        return bool(found) if wanted is True else found == wanted

    return all(any(all(map(term, one, one.values())) for one in some) for some in when)
