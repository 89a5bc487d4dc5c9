"""The win on the felt, the clock, the sounds and the vibration."""

import json
import re

import pytest
from playwright.sync_api import expect

from fanfare import GAMES
from support import accessibility
from support.browsers import Browser
from support.engine import short_win
from support.player import MOVING, PHONE
from support.soak import mostly_soak
from tools.setup import ROOT

GAME = "ripple-fan"
SIZES = [(320, 568), (568, 320), (360, 640), (740, 360), (390, 844), (768, 1024), (1366, 768)]


def settings(**chosen):
    return {"settings": json.dumps({"format": 1, **chosen})}


def one_move_left(player, game=GAME, **chosen):
    """The game has taken 4:12, and follows a slower win. Returns the move that wins it."""
    deal, moves = short_win(game)
    tab = Browser(settings(clock=True, **chosen)).tab(game=game, deal=str(deal))
    tab.play(moves[0]).wait(252).play(*moves[1:-1])
    earlier = {f"results:{game}:a": json.dumps({"format": 3, "lines": "a,w,0,70,1,e,1,,0,900"})}
    player.plant(tab.browser.shared | earlier).open()
    return moves[-1]


def won(player, game=GAME, **chosen):
    player.drag(one_move_left(player, game, **chosen))
    player.find("#panel[data-kind=won]").wait_for()
    return player


FAULTS = """() => {
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)]
      .filter((each) => getComputedStyle(each).visibility === "visible")
      .map((each) => each.getBoundingClientRect());
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const [table] = boxes("#table"), faults = [], lines = [];
  const walk = document.createTreeWalker(win, NodeFilter.SHOW_TEXT), range = new Range();
  while (walk.nextNode()) {
    range.selectNode(walk.currentNode);
    const box = range.getBoundingClientRect(), text = walk.currentNode.data;
    const middle = new DOMRect(box.x, box.y + box.height / 3, box.width, box.height / 3);
    if (boxes(".pile .card, .message:not([hidden])").some((other) => meet(box, other)))
      faults.push(`${text} covers something`);
    if (box.left < table.left || box.right > table.right || box.top < table.top)
      faults.push(`${text} is off the table`);
    if (lines.some((other) => meet(middle, other))) faults.push(`${text} touches other words`);
    lines.push(middle);
  }
  for (const pile of document.querySelectorAll(".pile:not(:has(.card))"))
    if (getComputedStyle(pile).opacity !== "0") faults.push(`${pile.dataset.pile} shows through`);
  return win.hidden ? ["it is not on the felt"] : faults;
}"""
WORDS_SHOW = "getComputedStyle(document.querySelector('#panel .words')).clipPath === 'none'"


@pytest.mark.parametrize(
    ("game", "language"),
    mostly_soak(
        [(game, language) for game in GAMES for language in ("de", "es", "en")],
        ("bristol", "de"),
        ("strategy", "es"),
    ),
)
def test_the_win_is_drawn_clear_of_the_cards_at_every_size(phone, game, language):
    won(phone, game, language=language)
    for size in SIZES:
        assert (size, phone.resize(*size).page.evaluate(FAULTS)) == (size, [])
        assert not phone.page.evaluate(WORDS_SHOW)


PLACES = """() => [...document.querySelectorAll(
  "#win :is(strong, b, span), #panel button, .pile .card")].map((each) =>
    JSON.stringify(each.getBoundingClientRect()))"""
WHEN_FIRST_SHOWN = f"""new MutationObserver(() => {{
  if (win.hidden || window.first) return;
  window.first = [win.querySelector(".scores small").textContent, ({PLACES})()];
}}).observe(document.body, {{ subtree: true, attributes: true }})"""


def test_the_win_says_how_it_went_and_holds_still_when_par_arrives(phone):
    move = one_move_left(phone)
    phone.page.evaluate(WHEN_FIRST_SHOWN)
    expect(phone.drag(move).find("#win .scores small").first).to_contain_text(re.compile("[Pp]ar"))
    assert phone.page.evaluate("first") == ["", phone.page.evaluate(PLACES)]
    for words in ("You won!", "New best", "wins in a row", "No hints", "No undo"):
        expect(phone.find("#win")).to_contain_text(words)
    spoken = phone.find("#announcer").text_content()
    assert (spoken.count("You won!"), spoken.count("A new best time!"), "Par:" in spoken) == (
        1,
        1,
        True,
    )
    accessibility.check(phone)
    expect(phone.press("Today’s deal").find("#win")).to_be_hidden()
    expect(phone.find("#deal")).to_contain_text("Deal of")


def test_narrow_felt_gets_a_column_and_with_no_room_the_panel_says_it(phone):
    expect(won(phone).resize(260, 640).find("#win")).to_have_attribute("data-shape", "column")
    assert phone.page.evaluate(FAULTS) == []
    phone.resize(320, 260)
    expect(phone.find("#win")).to_be_hidden()
    assert phone.page.evaluate(WORDS_SHOW)
    expect(phone.find("#panel .words")).to_contain_text(re.compile(r"moves in 4:\d\d"))


def test_the_figures_follow_the_celebration(visit):
    player = visit(PHONE, **MOVING)
    player.drag(one_move_left(player, speed="fast")).find("#table.celebrating").wait_for()
    expect(player.find("#win")).to_have_css("opacity", "0")
    expect(player.find("#win")).to_have_css("opacity", "1")
    assert player.page.evaluate(FAULTS) == []


HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def timed(visit):
    """A player with the clock on, for whom time passes only when the test says so."""
    player = visit()
    player.page.clock.install(time=1_800_000_000)
    player.plant(settings(clock=True)).deal("bristol", 1)
    player.page.clock.pause_at(1_800_000_600)
    return player


def shown_after(player, seconds):
    player.page.clock.run_for(seconds * 1000)
    return player.find("#clock b").text_content()


def test_the_clock_counts_only_visible_play(timed):
    assert shown_after(timed, 30) == "0:00"
    places = timed.find("#counters").bounding_box()
    assert shown_after(timed.drag("t7-f1"), 65) == "1:05"
    timed.page.evaluate(HIDE, True)
    timed.page.clock.run_for(600_000)
    timed.page.evaluate(HIDE, False)
    assert shown_after(timed, 5) == "1:10"
    timed.page.evaluate("document.dispatchEvent(new Event('freeze'))")
    timed.page.clock.run_for(600_000)
    timed.page.evaluate("document.dispatchEvent(new Event('resume'))")
    # As when a laptop sleeps, with no event at all.
    timed.page.clock.fast_forward("30:00")
    timed.page.clock.set_system_time(1_700_000_000)
    assert shown_after(timed, 5) == "1:15"
    assert shown_after(timed, 600) == "11:15"
    assert timed.find("#counters").bounding_box() == places
    [text] = [v for k, v in timed.drag("deal").storage().items() if k.startswith("play:")]
    assert json.loads(text)["playedMs"] == 675_000
    assert "11:15" not in timed.find("#announcer").text_content()


def test_the_clock_stops_under_a_review_and_outlasts_a_reload(timed):
    assert shown_after(timed.drag("t7-f1"), 20) == "0:20"
    timed.find("#coach").click()
    timed.find("dialog .item").filter(has_text="Review").click()
    expect(timed.find("#clock")).to_be_hidden()
    # In steps, or a search that is under way would be taken for a worker gone silent.
    for _ in range(30):
        timed.page.clock.run_for(2000)
    timed.find("#panel .close").click()
    expect(timed.find("#clock")).to_be_visible()
    assert shown_after(timed, 20) == "0:40"
    timed.page.clock.resume()
    expect(timed.reload().find("#clock b")).to_have_text(re.compile("^0:[45]"), timeout=1000)


COUNT_TIMERS = """() => {
  const later = setTimeout;
  window.timers = 0;
  window.setTimeout = (...given) => (timers++, later(...given));
}"""


def test_a_clock_that_is_off_or_hidden_sets_no_timer(timed):
    def timers_in_a_minute():
        timed.page.clock.run_for(5000)
        timed.page.evaluate("timers = 0")
        timed.page.clock.run_for(60_000)
        return timed.page.evaluate("timers")

    timed.drag("t7-f1").page.evaluate(COUNT_TIMERS)
    assert timers_in_a_minute() == 60
    timed.page.evaluate(HIDE, True)
    assert timers_in_a_minute() == 0
    timed.page.evaluate(HIDE, False)
    timed.page.clock.resume()
    timed.menu("Settings").find("dialog").get_by_label("Clock and best times").uncheck()
    expect(timed.settle().find("#clock")).to_be_hidden()
    assert timers_in_a_minute() == 0


RENDER = """async ([source, cues]) => {
  const { voice } = await import("data:text/javascript," + encodeURIComponent(source));
  const RATE = 48000, audio = new OfflineAudioContext(1, RATE * 4, RATE);
  for (const [i, cue] of cues.entries())
    audio.suspend(i * 0.11).then(() => (voice(audio, cue), audio.resume()));
  const samples = (await audio.startRendering()).getChannelData(0).map(Math.abs);
  const most = (from, to) => samples.subarray(from, to).reduce((a, b) => Math.max(a, b), 0);
  const [first, last] = [samples.findIndex(Boolean), samples.findLastIndex((x) => x > 1e-5)];
  const peak = most(0, samples.length);
  const edge = Math.max(most(first, first + 5), most(last - 48, last));
  const power = samples.subarray(first, last).reduce((sum, x) => sum + x * x, 0) / (last - first);
  return { peak, seconds: (last - first) / RATE, edge: edge / peak, level: Math.sqrt(power) };
}"""


def test_every_sound_is_short_and_quiet_and_has_no_click(player):
    source = (ROOT / "web/src/ui/voices.js").read_text()

    def rendered(*cues):
        return player.page.evaluate(RENDER, [source, cues])

    notes = [{"name": "foundation", "rank": rank} for rank in range(13)]
    for cue in [*notes, *({"name": name} for name in ("card", "deal", "undo", "refusal"))]:
        sound = rendered(cue)
        assert 0.03 < sound["peak"] < 0.45 and 0.05 < sound["seconds"] < 0.5, (cue, sound)
        assert sound["edge"] < 0.05, (cue, sound)
    assert rendered({"name": "card"}) != rendered({"name": "card"})
    finish = rendered(*notes[::2], {"name": "win"})
    assert finish["peak"] < 0.5 and 2 < finish["seconds"] < 3.5 and finish["edge"] < 0.05


LISTEN = """{
  Object.assign(window, { felt: [], notes: [] });
  const { start } = OscillatorNode.prototype, { vibrate } = Navigator.prototype;
  OscillatorNode.prototype.start = function (when) {
    notes.push(this.frequency.value);
    start.call(this, when);
  };
  Navigator.prototype.vibrate = function (pattern) {
    felt.push(pattern.length);
    return vibrate.call(this, pattern);
  };
}"""


def test_a_move_a_refusal_and_a_win_are_heard_and_felt(visit):
    player = visit(PHONE, script=LISTEN, **MOVING)
    move = one_move_left(player, sound=True, vibration=True, speed="off")
    player.touch(move).until("felt.length === 2")
    felt, notes = player.page.evaluate("[felt.splice(0), notes.splice(0)]")
    assert felt == [1, 7] and 9 < len(notes) <= 16
    player.deal("bristol", 1).touch("t7-f1").touch("t6-f2").touch("t1-t3")
    assert player.page.evaluate("felt") == [1, 1, 3]


@pytest.mark.parametrize("why", ["it is off", "reduced motion"])
def test_nothing_vibrates_when(visit, why):
    player = visit(PHONE, script=LISTEN, **(MOVING if why == "it is off" else {}))
    player.plant(settings(sound=True, vibration=why != "it is off")).deal("bristol", 1)
    player.touch("t7-f1").until("notes.length")
    assert player.page.evaluate("felt") == []


def test_only_a_device_that_can_vibrate_has_the_setting(player, phone):
    rows = [
        each.deal("bristol", 1).menu("Settings").find("dialog").get_by_label("Vibration").count()
        for each in (player, phone)
    ]
    assert rows == [0, 1]
