"""Plays through the page as a person does: by pointer, touch and keys, and by what is drawn."""

import json
import math
import time
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from fanfare import new_game
from fanfare.bridge.view import view
from fanfare.play.saves import from_save, to_save
from fanfare.text.notation import parse_move
from support.engine import winning_moves as winning_moves
from support.finger import Finger

DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
MOVING = {"reduced_motion": "no-preference"}
SIZES = [(390, 844), (844, 390), (768, 1024), (1366, 768), (1920, 1080)]

# A dialog that Escape has closed stays in the page for a frame, so only an open one counts.
NO_DIALOG = "body:not(:has(dialog[open]))"
PILES = """() => {
  const piles = [...document.querySelectorAll("[data-pile]:not(.button)")];
  const faces = (pile) => [...pile.querySelectorAll(".card")].map(({ dataset }) =>
    dataset.card && dataset.in !== pile.dataset.pile ? "misplaced" : dataset.card ?? "");
  return Object.fromEntries(piles.map((pile) => [pile.dataset.pile, faces(pile)]));
}"""
# Where a card lies at rest, whatever is still in flight: a point on its uncovered strip.
POINT = """([id, count]) => {
  const pile = document.querySelector(`[data-pile="${id}"]`), box = pile.getBoundingClientRect();
  const card = [...pile.querySelectorAll(".card")].at(-count);
  const button = pile.querySelector(".deal-button")?.getBoundingClientRect();
  if (button) return [button.x + button.width / 2, button.y + button.height / 2];
  const { e, f } = new DOMMatrix(card?.style.transform);
  const covered = count > 1 || card?.matches(".overlapping .locked");
  const down = covered ? 6 : Math.min(box.width, box.height) / 2;
  return [box.x + e + box.width / 2, box.y + f + down];
}"""
SETTLED = """() => new Promise((done) => {
  const root = document.documentElement;
  const check = () => root.hasAttribute("data-busy") || done(watch.disconnect());
  const watch = new MutationObserver(check);
  watch.observe(root, { attributes: true });
  check();
})"""
DRAWN = "() => new Promise((f) => requestAnimationFrame(() => requestAnimationFrame(f)))"
IN_VIEW = """(control) => {
  control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
SAVE = """() => {
  const copy = sessionStorage["fanfare:copy:" + sessionStorage["fanfare:last"]];
  const { id, revision, save: { game, deal = "board" } } = JSON.parse(copy);
  return JSON.parse(localStorage[`fanfare:play:${game}:${deal}:${id}:${revision}`]).save;
}"""
STRANDED = """() => [...document.querySelectorAll(".pile .card")].filter((card) => {
  const [own, pile] = [card, card.parentElement].map((each) => each.getBoundingClientRect());
  const opened = !document.querySelector(".scrim").hidden;
  const spread = card.matches(".dense *") ? 1.7 : 1.3;
  const beside = card.matches(".aside") ? Math.max(45, own.width * spread) + 1 : 0;
  return card.matches(".held") || (!opened && !card.getAnimations().length &&
    (own.left < pile.left - 1 - beside || own.right > pile.right + 1 ||
      own.bottom > pile.bottom + 1 || own.top < pile.top - 9));
}).map((card) => card.dataset.card)"""
FILL = """for (let size = 1 << 22, i = 0; size; i++) {
  try { localStorage[i] = "x".repeat(size); } catch { size >>= 1; } }"""


def after(game, deal, moves):
    session = new_game(game, deal)
    for move in moves:
        session.play(move)
    return session


def stored(session, name="planted"):
    """Storage entries, in format 1, that make the session the current game."""
    game = session.game.id
    kept = {"format": 1, "id": name, "result": name, "save": to_save(session), "kind": "number"}
    kept |= {"hinted": False, "won": session.won, "updated": 1}
    return {f"game:{name}": json.dumps(kept), f"current:{game}": name, "last": game}


def hold_python(player, query=""):
    """Open an address with Python's download held up. Returns what lets it through."""
    held = []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    with player.page.expect_request("**/*.wasm"):
        player.open(query, wait=False)
    expect(player.find("#progress")).to_be_visible()
    return lambda: held[0].continue_()


def centre(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Player:
    def __init__(self, page, url, frame=None):
        self.page = page
        self.url = url
        self.frame = frame or page.main_frame
        self.last_tap = (0, (0, 0))

    @contextmanager
    def single(self, point):
        """Leave enough time since the last tap on this spot that the two are no double tap."""
        when, where = self.last_tap
        if math.dist(where, point) < 40:
            self.page.wait_for_timeout(max(0, when + 0.37 - time.monotonic()) * 1000)
        yield point
        self.last_tap = (time.monotonic(), point)

    @cached_property
    def finger(self):
        return Finger(self.page)

    def open(self, query="", wait=True):
        self.page.goto(self.url + query, wait_until="domcontentloaded")
        return self.ready() if wait else self

    def deal(self, game, number):
        return self.open(f"?game={game}&deal={number}")

    def reload(self):
        self.page.reload(wait_until="domcontentloaded")
        return self.ready()

    def ready(self):
        self.frame.wait_for_selector("html[data-state=ready]", state="attached")
        return self.settle()

    def settle(self):
        self.frame.evaluate(SETTLED)
        return self

    def until(self, script, argument=None):
        """Wait until a script gives something true. Playwright's wait takes any promise as true."""
        for _ in range(2000):
            if self.frame.evaluate(script, argument):
                return self
            self.page.wait_for_timeout(50)
        raise TimeoutError(script)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        return self.drawn()

    def drawn(self):
        """Wait until the table has answered any change of size."""
        self.frame.evaluate(DRAWN)
        return self

    def rest(self):
        """Wait until nothing is moving."""
        self.settle()
        self.frame.evaluate("Promise.allSettled(document.getAnimations().map((a) => a.finished))")

    def plant(self, entries):
        """Put things in storage, from a page of the site that is not the game."""
        self.page.goto(self.url.rpartition("/")[0] + "/rules/index.html")
        script = "(all) => all.forEach(([key, text]) => localStorage['fanfare:' + key] = text)"
        self.page.evaluate(script, list(entries.items()))
        self.page.evaluate("sessionStorage.clear()")
        return self

    def storage(self):
        """All but the clocks' readings, which change whenever a game is left."""
        found = self.frame.evaluate("({...localStorage})").items()
        return {key.removeprefix("fanfare:"): text for key, text in found if ":clock:" not in key}

    def fill_storage(self):
        self.frame.evaluate(f"() => {{ {FILL} }}")

    def import_file(self, text):
        """From My games. Returns what it says."""
        with TemporaryDirectory() as folder:
            Path(folder, "games.json").write_text(text, "utf-8")
            self.find("dialog input[type=file]").set_input_files(Path(folder, "games.json"))
            status = self.find("dialog [role=status]")
            expect(status).not_to_contain_text("Checking")
        return status.inner_text()

    def session(self):
        """The game that this tab has stored, replayed by the engine here."""
        return from_save(self.frame.evaluate(SAVE))

    def piles(self):
        return self.frame.evaluate(PILES)

    def shows(self, session):
        assert self.once_settled(PILES, STRANDED) == [view(session)["piles"], []]

    def once_settled(self, *scripts):
        calls = ", ".join(f"({script})()" for script in scripts)
        return self.frame.evaluate(f"({SETTLED})().then(() => [{calls}])")

    def find(self, selector):
        return self.frame.locator(selector)

    def press(self, name):
        """Press the button with that name: in the dialog if one is open."""
        in_message, anywhere = (
            self.find(scope).get_by_role("button", name=name, exact=True)
            for scope in (f"{NO_DIALOG} #messages", f"dialog[open], {NO_DIALOG}")
        )
        return self.push(in_message if in_message.count() else anywhere)

    def push(self, control):
        with self.single(control.evaluate(IN_VIEW)):
            control.click()
        self.frame.evaluate(f"({SETTLED})().then({DRAWN})")
        return self

    def menu(self, item):
        return self.press("Menu").press(item)

    def all_settings(self):
        """Open Settings, with those that are folded away."""
        return self.push(self.menu("Settings").find("dialog summary"))

    def header(self, command):
        """Open the chooser, "games", or Choose a deal, "deals"."""
        return self.push(self.find(f"header [data-command={command}]"))

    def restart(self):
        """From the toolbar where it has the button, and otherwise from the menu."""
        in_toolbar = self.find("#restart").is_visible()
        return self.push(self.find("#restart")) if in_toolbar else self.menu("Restart this deal")

    def coach(self, question):
        return self.push(self.press("Coach").find("dialog .item").filter(has_text=question))

    def show_me(self):
        """Watch a solution, and agree to peek if that is asked."""
        peek = self.coach("Show me").find("#panel").get_by_role("button", name="Peek and show")
        peek.or_(self.find("#panel[data-kind=playback]")).wait_for()
        return self.push(peek) if peek.count() else self

    def point(self, pile, count=1):
        x, y = self.frame.evaluate(POINT, [pile, count])
        if self.frame is self.page.main_frame:
            return x, y
        box = self.frame.frame_element().bounding_box()
        return x + box["x"], y + box["y"]

    def click(self, pile, count=1):
        with self.single(self.point(pile, count)) as point:
            self.page.mouse.click(*point)
        return self.settle()

    def tap(self, pile, count=1):
        with self.single(self.point(pile, count)) as point:
            self.page.touchscreen.tap(*point)
        return self.settle()

    def lift(self, source, target, count=1):
        """Carry cards over a pile, and keep hold of them."""
        start, end = self.point(source, count), self.point(target)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end)

    def pile_for(self, action):
        """The action's own button if it has one, then the stock's, and otherwise the stock."""
        buttons = (name for name in (action, "deal") if self.find(f"[data-pile={name}]").count())
        return next(buttons, "s")

    def drag(self, text, wait=True):
        move = parse_move(text)
        if move.target:
            self.lift(*move)
            self.page.mouse.up()
        else:
            with self.single(self.point(self.pile_for(text))) as point:
                self.page.mouse.click(*point)
        return self.settle() if wait else self

    def touch(self, text):
        """Make the move with a finger, through the browser's own touch pipeline."""
        move = parse_move(text)
        if not move.target:
            return self.tap(self.pile_for(text))
        self.finger.drag(self.point(move.source, move.cards), self.point(move.target), steps=2)
        return self.settle()
