"""What a phone does to the page: iOS's WebAssembly, freezes, tight memory and a locked screen."""

import json
import os
import re
import signal
import time

import pytest
from playwright.sync_api import expect

from fanfare import GAMES
from fanfare.coach.advice import HINT_SECONDS
from fanfare.library.banks import bank, stored_solution
from support.offline import SNAPSHOT_KEPT
from support.player import DESKTOP, PHONE, after
from support.soak import mostly_soak
from tools.setup import DIST

NO_WORKER = "window.Worker = class { constructor() { throw new Error('No workers here'); } };"
# It runs in the page and at the top of each worker. A module with no code section is only glue.
SPY = """
function spy() {
  const seen = (globalThis.seen = { compiled: [] });
  const hasCode = (bytes) => {
    for (let at = 8; at < bytes.length; ) {
      if (bytes[at++] === 10) return true;
      let size = 0, shift = 0;
      do { size |= (bytes[at] & 127) << shift; shift += 7; } while (bytes[at++] & 128);
      at += size;
    }
  };
  const note = (source, result) => {
    const bytes = source instanceof ArrayBuffer ? new Uint8Array(source) : source;
    if (source instanceof Response || source instanceof Promise) seen.compiled.push("a stream");
    else if (ArrayBuffer.isView(bytes) && hasCode(bytes)) {
      Promise.resolve(result).then((made) => {
        const names = WebAssembly.Module.exports(made.module ?? made).map(({ name }) => name);
        seen.compiled.push(names.includes("Py_Initialize") ? "Python" : names.join(" "));
        if (names.includes("Py_Initialize")) seen.python = made.instance.exports;
      });
    }
    return result;
  };
  const watch = {
    apply: (real, self, given) => note(given[0], real(...given)),
    construct: (Real, given) => note(given[0], new Real(...given)),
  };
  const ways = "Module compile instantiate compileStreaming instantiateStreaming";
  for (const name of ways.split(" ")) WebAssembly[name] = new Proxy(WebAssembly[name], watch);
}
spy();
window.Blob = new Proxy(Blob, {
  construct: (Real, [parts, options]) =>
    new Real(options?.type === "text/javascript" ? [`(${spy})();`, ...parts] : parts, options),
});
"""
# Counts what the page posts to workers, and holds back whatever `window.holds` picks.
POSTS = """{
  const post = Worker.prototype.postMessage, held = [];
  Object.assign(window, { posts: 0, held, release: () => held.splice(0).forEach((go) => go()) });
  Worker.prototype.postMessage = function (...given) {
    posts++;
    if (window.holds?.(given[0])) held.push(() => post.apply(this, given));
    else post.apply(this, given);
  };
}"""
SAFARI = "Mozilla/5.0 ({}) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
IPHONE = {**PHONE, "user_agent": SAFARI.format("iPhone; CPU iPhone OS 18_3 like Mac OS X")}
MAC = {**DESKTOP, "user_agent": SAFARI.format("Macintosh; Intel Mac OS X 10_15_7")}
HEAP = "python.memory.buffer.byteLength"
HELPERS = ["Jsv_GetError_import JsvError_Check", "trampoline_call"]


def navigator(**values):
    """A script that changes the page's navigator, and not a worker's."""
    return f"""for (const [name, value] of Object.entries({json.dumps(values)}))
      Object.defineProperty(navigator, name, {{ value, configurable: true }});"""


def seen(player, what):
    """What the spy has noted, on the thread where Python runs."""
    return (player.page.workers or [player.page])[-1].evaluate(f"seen.{what}")


def workers_started(player):
    """A list that gains each worker from now on."""
    workers = []
    player.page.on("worker", lambda worker: workers.append(worker))
    return workers


def until(player, condition):
    """Not `wait_for_function`, which the page's policy forbids and a fake clock would stop."""
    for _ in range(1500):
        if player.page.evaluate(condition):
            return
        player.page.wait_for_timeout(20)
    pytest.fail(f"Never true: {condition}")


def started(player):
    return [player.find("html").get_attribute(f"data-{name}") for name in ("thread", "start")]


DEVICES = {
    "iPhone": (IPHONE, navigator(platform="iPhone", maxTouchPoints=5), []),
    "iPad": (MAC, navigator(platform="MacIntel", maxTouchPoints=5), []),
    "Mac": (MAC, navigator(platform="MacIntel", maxTouchPoints=0), HELPERS),
}
PLACES = [(name, thread) for name in DEVICES for thread in ("worker", "main")]


@pytest.mark.parametrize(
    ("name", "thread"), mostly_soak(PLACES, ("iPhone", "worker"), ("Mac", "main"))
)
@pytest.mark.pyodide
def test_pyodides_wasm_gc_helpers_are_not_compiled_on_ios(visit, name, thread):
    """If this fails after an upgrade of Pyodide, `runtime/without-wasm-gc.js` has to follow it."""
    device, script, helpers = DEVICES[name]
    player = visit(device, script=SPY + script + NO_WORKER * (thread == "main"))
    for start, deal in (("plain", 1), ("snapshot", 2)):
        player.deal("bristol", deal).drag("deal").shows(after("bristol", deal, ["deal"]))
        player.press("Undo").press("Hint").press("Hint")
        expect(player.find("#panel .proof")).to_have_accessible_name(
            re.compile("The win is proven")
        )
        assert player.press("Play it").session().cursor
        assert started(player) == [thread, start]
        assert sorted(seen(player, "compiled")) == sorted(["Python", *helpers])
        player.until(SNAPSHOT_KEPT)


@pytest.mark.pyodide
def test_a_snapshot_made_with_the_helpers_is_not_used_without_them(visit):
    player = visit(MAC).deal("bristol", 1)
    player.until(SNAPSHOT_KEPT)
    player.page.add_init_script(navigator(maxTouchPoints=5))
    workers = workers_started(player)
    player.reload().drag("deal").shows(after("bristol", 1, ["deal"]))
    assert (started(player), len(workers)) == (["worker", "plain"], 1)


def freeze(browser, seconds):
    """Stop the pages of the tests' own browser, with their workers, as a phone does."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    pages = [each["id"] for each in found if each["type"] == "renderer"]
    assert pages
    try:
        for page in pages:
            os.kill(page, signal.SIGSTOP)
        time.sleep(seconds)
    finally:
        for page in pages:
            os.kill(page, signal.SIGCONT)


@pytest.mark.pyodide
def test_a_stored_solution_spares_the_search_on_a_return_visit_too(visit):
    game = GAMES["spider-4"]
    deal = next(deal for deal in bank(game)["hard"] if stored_solution(game, deal))
    player = visit(script=POSTS).deal(game.id, deal)
    player.until(SNAPSHOT_KEPT)
    # The warm-up posts too, so count from its end.
    player.reload().until("() => new Promise((f) => setTimeout(() => f(!posts), 500, posts = 0))")
    assert player.find("html").get_attribute("data-start") == "snapshot"
    # So do the odds, until the moment of the press.
    peek = player.coach("Can I still win?").find("#panel").get_by_text("Peek to be sure")
    peek.evaluate("(button) => { posts = 0; button.click(); }")
    expect(player.find("#panel")).to_contain_text("can still be won")
    assert player.page.evaluate("posts") < 30


@pytest.mark.pyodide
def test_a_freeze_in_mid_search_costs_neither_the_worker_nor_the_search(visit, browser):
    player = visit(script=POSTS).deal("bristol", 614)
    workers = workers_started(player)
    player.press("Hint").page.evaluate("posts = 0")
    until(player, "posts > 100")
    freeze(browser, HINT_SECONDS + 1)
    player.page.evaluate("posts = 0")
    until(player, "posts > 20 || document.querySelector('.hinted')")
    assert ("Thinking" in player.find("#panel").inner_text(), workers) == (True, [])

    player.page.workers[0].evaluate("self.onmessage = null")
    player.drag("deal").shows(after("bristol", 614, ["deal"]))
    assert len(workers) == 1


@pytest.mark.parametrize(
    "message", mostly_soak(["assets", "request"], "request"), ids=["starting", "answering"]
)
@pytest.mark.pyodide
def test_timers_that_fire_late_do_not_restart_python(visit, message):
    player = visit(script=f"{POSTS} window.holds = (message) => '{message}' in message;")
    workers = workers_started(player)
    player.page.clock.install()
    until(player.open("?game=bristol&deal=1", wait=False), "held.length")
    player.page.clock.fast_forward("30:00")
    player.page.evaluate("holds = null, release()")
    player.ready().drag("deal").shows(after("bristol", 1, ["deal"]))
    assert len(workers) == 1


def heap(player):
    return seen(player, HEAP)


def bloat(player):
    """Grow Python's memory at once, as a long search does in its own time."""
    seen(player, "python.malloc(100e6)")


@pytest.mark.pyodide
@pytest.mark.soak
def test_a_searchs_memory_is_given_back_once_the_player_moves_on(visit):
    """On an iPad, where the fresh Python has to do without the helpers too."""
    player = visit(MAC, script=SPY + navigator(maxTouchPoints=5)).deal("bristol", 614)
    [old], first = player.page.workers, heap(player)
    player.coach("Can I still win?")
    while old.evaluate(f"seen.{HEAP}") <= 2 * first:
        if player.find("#panel").get_by_role("button", name="Keep looking").count():
            player.press("Keep looking")
        expect(player.find("#panel")).to_contain_text(re.compile("Thinking|Keep looking"))
        time.sleep(0.1)
    assert player.page.workers == [old]
    move = str(player.session().legal_moves()[0])
    with old.expect_event("close"):
        player.drag(move)
    assert (len(player.page.workers), heap(player)) == (1, first)
    assert seen(player, "compiled") == ["Python"]
    player.press("Undo").shows(after("bristol", 614, []))


@pytest.mark.parametrize("copy", mostly_soak(["hosted", "from disk"], "hosted"))
@pytest.mark.pyodide
def test_python_is_replaced_unnoticed(visit, copy):
    url = (DIST / "index.html").as_uri() if copy == "from disk" else None
    player = visit(url=url, script=SPY + POSTS).deal("ripple-fan", 2217).press("Coach")
    player.page.get_by_label("Always show").check()
    expect(player.press("Close").find("#verdict")).to_have_text("Winnable")
    [old], workers = player.page.workers, workers_started(player)

    # The fresh one is kept from each step, and the player plays on meanwhile.
    player.page.evaluate("() => { holds = (m) => m.assets || m.request.includes('takeOver'); }")
    bloat(player)
    for _ in range(2):
        player.press("Hint")
        until(player, "held.length")
        player.press("Hint").press("Play it")
        player.page.evaluate("release()")
    expect(player.press("Hint").find(".hinted").first).to_be_visible()
    move = player.session().legal_moves()[0]
    player.lift(*move)
    expect(player.find(".held")).to_have_count(1)
    page, stored = player.find("body").inner_html(), player.storage()
    with old.expect_event("close"):
        player.page.evaluate("holds = null, release()")
    assert (player.find("body").inner_html(), player.storage()) == (page, stored)

    expected = player.session()
    expected.play(move)
    player.page.mouse.up()
    assert player.settle().session().position_after(expected.cursor) == expected.position
    expect(player.press("Undo").find("#verdict")).to_have_text("Winnable")
    assert player.page.workers == workers and len(workers) == 1


@pytest.mark.pyodide
def test_a_fresh_python_is_not_kept_waiting_behind_a_search(visit):
    player = visit(script=SPY + POSTS).deal("bristol", 614)
    [old] = player.page.workers
    player.page.evaluate("() => { holds = (message) => message.assets; }")
    bloat(player)
    until(player.drag("deal"), "held.length")
    player.press("Hint").find(".hinted").first.wait_for(timeout=100_000)
    with player.page.workers[1].expect_event("close"):
        player.page.evaluate("holds = null, release()")
    assert player.page.workers == [old]


@pytest.mark.pyodide
def test_play_goes_on_if_no_fresh_python_can_start(visit):
    player = visit(script=SPY).deal("bristol", 1)
    player.page.evaluate("""() => {
      window.tries = 0;
      window.Worker = class { constructor() { tries++; throw new Error("No more workers"); } };
    }""")
    bloat(player)
    player.drag("deal")
    until(player, "tries")
    player.drag("t7-f1").drag("deal").shows(after("bristol", 1, ["deal", "t7-f1", "deal"]))
    assert player.page.evaluate("[tries, seen.compiled]") == [1, []]
    assert len(player.page.workers) == 1


@pytest.mark.pyodide
def test_python_on_the_main_thread_is_not_replaced(visit):
    player = visit(script=SPY + NO_WORKER).deal("bristol", 1)
    player.page.evaluate("() => { window.fetch = () => reportError('Python was fetched again.'); }")
    bloat(player)
    player.drag("deal").press("Hint").find(".hinted").first.wait_for()
    player.drag("t7-f1").shows(after("bristol", 1, ["deal", "t7-f1"]))


# Chromium's own audio, which is really stopped, under the name and the rules that a test gives it.
AUDIO = """{
  const stop = AudioScheduledSourceNode.prototype.stop;
  Object.assign(window, { asked: 0, heard: 0, asleep: "suspended", mayWake: () => true });
  AudioScheduledSourceNode.prototype.stop = function (when) {
    asked++;
    this.onended = () => heard++;
    stop.call(this, when);
  };
  window.AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this; }
    get state() { return super.state === "suspended" ? asleep : super.state; }
    resume() { return mayWake() ? super.resume() : Promise.reject(new Error("Not now")); }
  };
}"""
IN_A_GESTURE = "() => /^(pointer|touch|key|click)/.test(window.event?.type)"


def locked(visit, state, may_wake):
    """A player who has heard one move, and whose audio has then been stopped."""
    player = visit(PHONE, script=AUDIO).deal("bristol", 1).menu("Settings")
    player.find("dialog").get_by_label("Card sounds").check()
    player.press("Close").tap("s")
    until(player, "heard === 1")
    player.page.evaluate(f"asleep = '{state}', mayWake = {may_wake}, audio.suspend()")
    return player


@pytest.mark.parametrize("state", mostly_soak(["suspended", "interrupted"], "interrupted"))
@pytest.mark.parametrize(
    "may_wake", [IN_A_GESTURE, f"() => !({IN_A_GESTURE})()"], ids=["in the gesture", "after it"]
)
def test_sound_resumes_after_the_screen_was_locked(visit, state, may_wake):
    player = locked(visit, state, may_wake).press("Undo")
    until(player, "heard === 2")


def test_sounds_do_not_pile_up_while_the_audio_is_interrupted(visit):
    player = locked(visit, "interrupted", "() => false")
    player.press("Undo").press("Redo").press("Undo").shows(after("bristol", 1, []))
    assert player.page.evaluate("[asked, heard]") == [2, 1]
