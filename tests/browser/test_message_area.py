"""Messages and panels have one place, and neither they nor the toolbar disturb anything else."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from fanfare import GAMES, from_board, puzzles
from fanfare.coach.hidden import hidden_in
from support.engine import reference, short_win
from support.fitting import BOXES, LEGIBILITY_FAULTS, OVERFLOWS
from support.odds import few_samples
from support.player import PHONE, after, centre, stored
from support.reviews import brief_reviews
from support.soak import mostly_soak

SMALLEST = (320, 568)
SCREENS = [SMALLEST, (360, 640), (390, 844), (568, 320), (844, 390), (768, 1024), (1366, 768)]
PLACES = """(query) => [...document.querySelectorAll(query)].map((each) =>
  JSON.stringify(each.getBoundingClientRect()))"""
CARDS = "#table, #table .pile, #table .card:not(.ghost)"
MESSAGE_FAULTS = f"""() => {{ {BOXES}
  const messages = boxes(".message"), screen = new DOMRect(0, 0, innerWidth, innerHeight);
  if (!messages.length) faults.push("there is no message");
  for (const [message, box] of messages) {{
    if (!inside(box, screen)) faults.push(`${{message.id}} is off the screen`);
    for (const [each, other] of boxes("{CARDS}, header button, #tools button")) {{
      if (!apart(box, other)) faults.push(`${{message.id}} covers ${{each.id || each.className}}`);
    }}
    for (const [part, room] of boxes(`#${{message.id}} :is(.words, button)`)) {{
      if (!inside(room, box)) faults.push(`outside: ${{part.textContent}}`);
      if (part.scrollHeight > part.clientHeight + 1) faults.push(`long: ${{part.textContent}}`);
    }}
  }}
  return faults;
}}"""


def places(player, query=CARDS):
    return player.drawn().page.evaluate(PLACES, query)


def sits_well(player, kind=None):
    """Wait for a panel of that kind, and check whatever message is on show."""
    if kind:
        player.find(f"#panel[data-kind={kind}][aria-busy=false]").wait_for()
    assert player.once_settled(MESSAGE_FAULTS, LEGIBILITY_FAULTS) == [[], []], kind
    return player


def close(player):
    player.page.keyboard.press("Escape")
    return player.settle()


@pytest.mark.parametrize(
    ("game", "size"),
    mostly_soak(
        [(game, size) for game in GAMES for size in SCREENS],
        *[(game, SMALLEST) for game in GAMES],
        *[("shamrocks", size) for size in SCREENS],
    ),
    ids=str,
)
@brief_reviews
def test_no_panel_moves_or_covers_a_card(phone, game, size):
    deal, moves = short_win(game)
    session = after(game, deal, moves[:6])
    phone.plant(stored(session)).resize(*size).open()
    keys, at_rest, table = phone.page.keyboard, places(phone), places(phone, "#table")

    for _ in ("the card", "the move"):
        keys.press("h")
        assert places(sits_well(phone.settle(), "coach")) == at_rest
    assert places(close(phone)) == at_rest
    with few_samples:
        phone.coach("Can I still win?").find("#panel[aria-busy=false]").wait_for()
    assert (
        places(sits_well(phone, "coach" if hidden_in(session) == "nothing" else "odds")) == at_rest
    )

    # These put other cards on the table, but give them the same room.
    sits_well(close(phone).show_me(), "playback")
    assert places(phone, "#table") == table
    sits_well(close(phone).coach("Review this game"), "review")
    assert places(phone, "#table") == table
    assert places(close(phone)) == at_rest

    offered = places(sits_well(phone.restart(), "offer"))
    assert places(close(phone)) == offered
    guided = places(sits_well(phone.open(f"?game={game}&guide=1"), "guide"))
    assert places(close(phone)) == guided
    if found := puzzles(game):
        sits_well(phone.open(f"?game={game}&puzzle={found[0].deal}"), "puzzle")
        assert places(phone, "#table") == table


@pytest.mark.parametrize("size", SCREENS, ids=str)
def test_nor_do_the_welcome_a_notice_a_refusal_a_dead_end_or_a_preview(phone, size):
    phone.resize(*size).open("?game=nope")
    at_rest = places(sits_well(phone))
    assert places(sits_well(phone.press("Dismiss"), "welcome")) == at_rest
    assert places(phone.press("Just play")) == at_rest

    at_rest = places(phone.deal("bristol", 1))
    expect(phone.drag("t1-t3").find("#toast")).to_be_visible()
    assert places(sits_well(phone)) == at_rest
    expect(phone.find("header")).to_be_visible()

    table = places(phone, "#table")
    deal, moves = short_win("cruel")
    phone.deal("cruel", deal).drag(moves[0]).push(phone.find(".browse"))
    assert places(sits_well(phone, "preview"), "#table") == table

    case = reference("positions")[0]
    phone.plant(stored(from_board("bristol", case["board"]))).open().drag(case["loses"])
    stuck = places(sits_well(phone, "stuck"))
    assert places(close(phone)) == stuck


def test_a_covered_card_is_found(visit):
    phone = visit(PHONE).deal("bristol", 1).press("Hint")
    phone.find("#panel").evaluate("(panel) => panel.style.translate = '0 -50vh'")
    assert "panel covers" in " ".join(phone.page.evaluate(MESSAGE_FAULTS))


def test_a_short_hint_leaves_the_toolbar_and_a_long_panel_gives_it_back(phone):
    phone.resize(*SMALLEST).deal("bristol", 1).press("Hint")
    expect(sits_well(phone, "coach").find("#menu")).to_be_visible()
    expect(sits_well(phone.coach("Show me"), "playback").find("#menu")).to_be_hidden()
    expect(phone.press("Back to my game").find("#menu")).to_be_visible()
    expect(phone.find("#counters")).to_be_visible()


def test_the_focus_moves_to_a_panel_that_takes_the_toolbars_place(phone):
    case = reference("positions")[0]
    phone.plant(stored(from_board("bristol", case["board"]))).resize(*SMALLEST).open()
    phone.drag(case["loses"]).press("Undo").find("#redo").press("Enter")
    expect(phone.find("#panel .primary")).to_be_focused()


@pytest.mark.parametrize("code", ["en", "de", "es"])
def test_undo_out_of_a_dead_end_is_where_the_toolbar_has_it(phone, code):
    case = reference("positions")[0]
    phone.plant(stored(from_board("bristol", case["board"])))
    for size in SMALLEST, (390, 664):
        phone.resize(*size).open(f"?lang={code}").drag(case["loses"])
        sits_well(phone, "stuck").page.touchscreen.tap(
            *(point := centre(phone.find("#panel .primary")))
        )
        expect(phone.find("#panel")).to_be_hidden()
        under = "([x, y]) => document.elementFromPoint(x, y).closest('button')?.id"
        assert phone.page.evaluate(under, point) == "undo"


def test_a_small_phone_on_its_side_gives_a_cause_the_room_of_the_rails_buttons(phone):
    phone.plant(stored(after("klondike-3", 35, ["deal"] * 8))).resize(568, 320).open()
    expect(phone.press("Hint").find("#panel")).to_contain_text("is stuck for good")
    expect(sits_well(phone, "stuck").find("#panel .btn:visible")).to_have_text(["What lost it?"])
    expect(phone.find("#undo")).to_be_visible()


def test_an_answer_comes_before_a_notice_which_then_comes_back(phone):
    notice = phone.deal("bristol", 1).drag("deal").open("?game=nope").find(".notice")
    expect(notice).to_be_visible()
    expect(sits_well(phone.press("Hint"), "coach").find(".notice")).to_be_hidden()
    expect(close(phone).find(".notice")).to_be_visible()


def test_a_hints_marks_give_way_while_another_card_is_picked_up(phone):
    phone.deal("bristol", 1).press("Hint").press("Show the move")
    hinted, shade = phone.find(".card.hinted"), "(card) => getComputedStyle(card).backgroundColor"
    lit, plain = hinted.evaluate(shade), phone.find("[data-card=KD]").evaluate(shade)
    phone.find("[data-pile=t7]").press("Enter")
    assert phone.settle().find(".card.selected").evaluate(shade) == lit
    assert hinted.evaluate(shade) == plain != lit
    phone.find("[data-pile=t7]").press("Enter")
    expect(hinted).to_have_css("background-color", lit)


def test_a_refusal_does_not_linger_over_an_answer(phone):
    expect(phone.deal("bristol", 1).drag("t1-t3").find("#toast")).to_be_visible()
    assert not phone.press("Hint").find("#toast").is_visible()


def test_words_that_cannot_fit_scroll_and_move_nothing(visit):
    phone = visit(PHONE).resize(*SMALLEST).deal("bristol", 1)
    at_rest, words = places(phone), phone.press("Hint").find("#panel .words")
    sits_well(phone, "coach")
    words.evaluate("(words) => words.append(' And more.'.repeat(40))")
    phone.page.evaluate("dispatchEvent(new Event('resize'))")
    words.press("End")
    phone.until("document.querySelector('#panel .words').scrollTop > 20")
    assert places(phone, "#table") == at_rest[:1]


@pytest.mark.parametrize("code", ["en", "de", "es"])
def test_a_phone_has_five_buttons_that_never_touch_or_shift(phone, code):
    phone.open(f"?game=bristol&deal=1&lang={code}").drag("deal")
    shown = "#tools button:visible"
    ids = "(all) => all.map((each) => each.id)"
    assert phone.find(shown).evaluate_all(ids) == ["newGame", "undo", "hint", "coach", "menu"]
    sizes = [SMALLEST, (360, 640), (568, 320)]
    before = [places(phone.resize(*size), "#tools button") for size in sizes]
    expect(phone.push(phone.find("#undo")).find(shown)).to_have_count(6)
    for size, boxes in zip(sizes, before, strict=True):
        assert places(phone.resize(*size), "#tools button") == boxes
        assert phone.once_settled(OVERFLOWS, LEGIBILITY_FAULTS) == [[], []], size
        labels = [each.bounding_box() for each in phone.find("#tools span:visible").all()]
        if size[0] < size[1]:
            gaps = [b["x"] - a["x"] - a["width"] for a, b in pairwise(labels)]
            assert min(gaps) >= 6, size
