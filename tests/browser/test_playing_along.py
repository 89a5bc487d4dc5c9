"""Following a game in another app: entering it, naming its cards, and correcting a name."""

import time

import pytest
from playwright.sync_api import expect

from fanfare import Coach, new_game, solve
from fanfare.core.cards import code
from fanfare.rules.unknown import has_unknown
from support.accessibility import check
from support.along import address_of, blanked, follow
from support.player import PHONE, SETTLED, centre

# Presses Hint, and then Play it, until a card turns up or the game is won.
FOLLOW_HINTS = f"""async () => {{
  const settled = {SETTLED}, find = (selector) => document.querySelector(selector);
  const playIt = () => find('#panel:not([hidden]) [aria-label="Play it"]');
  while (!find("#naming:not([hidden])") && find("#counters b").textContent !== "52/52") {{
    if (find("#panel[aria-busy=true]:not([hidden])")) await new Promise((f) => setTimeout(f, 5));
    else if (playIt()) playIt().click();
    else if (/is (probably )?over/.test(find("#panel").textContent)) throw new Error("No hint");
    else find("#hint").click();
    await settled();
  }}
}}"""
IS_ON_TOP = """(card) => {
  const { x, y, bottom } = card.getBoundingClientRect();
  return [y + 8, bottom - 8].every((at) => document.elementFromPoint(x + 5, at)?.closest("#table"));
}"""


def won_by_fair_hints(game_id):
    """The first deal in which fair hints turn every card and keep the win, played up to there."""
    for deal in range(1, 21):
        real = new_game(game_id, deal)
        along = blanked(real)
        coach = Coach(along)
        while has_unknown(along.game, along.position) and (hint := coach.hint(fair=True)):
            follow(along, real, hint.move)
        if not has_unknown(along.game, along.position) and solve(along, 10).verdict == "winnable":
            return along
    raise AssertionError("Fair hints won none of twenty deals.")


def opened(player, game_id):
    return player.open(
        "?game={game}#board={board}".format(**address_of(blanked(new_game(game_id, 1))))
    )


def pick(player, face, within="#naming"):
    with player.single(centre(player.find(f'{within} [data-face="{face}"]'))) as point:
        player.page.touchscreen.tap(*point)
    return player.settle()


def test_a_klondike_start_is_entered_on_a_phone_and_won_by_the_coach(visit):
    expected = won_by_fair_hints("klondike-3")
    phone = visit(PHONE).deal("klondike-3", 500)
    tops = [code(expected.start[i][-1]) for i in expected.game.layout.tableau]
    phone.page.evaluate("taps = 0; addEventListener('pointerdown', () => taps++, true)")
    phone.coach("Help with another game")
    for face in tops:
        pick(phone, face, "dialog")
    phone.press("Start")
    assert len(tops) < phone.page.evaluate("taps") < 15
    expect(phone.find("#deal")).to_contain_text("Playing along")

    for naming in (entry.move for entry in expected.history if entry.is_naming):
        phone.page.evaluate(FOLLOW_HINTS)
        assert phone.find(".card.asked").get_attribute("data-in") == naming.pile
        pick(phone, code(naming.card))
    phone.page.evaluate(FOLLOW_HINTS)
    expect(phone.find("#panel h2")).to_have_text("You won!")
    assert phone.session().history[: expected.cursor] == expected.history


@pytest.mark.parametrize(
    ("game_id", "size"),
    [("klondike-3", (320, 568)), ("golf", (390, 844)), ("spider-4", (844, 390))],
)
def test_the_tray_never_covers_the_card_in_question(visit, game_id, size):
    phone = opened(visit(PHONE).resize(*size), game_id).tap("s")
    while phone.find("#naming").is_visible():
        assert phone.find(".card.asked").evaluate(IS_ON_TOP)
        pick(
            phone, phone.find('#naming button:not([data-left="0"])').last.get_attribute("data-face")
        )
    phone.shows(phone.session())
    assert phone.find("#table").evaluate("(table) => table.style.translate") == ""


def test_cards_are_named_by_keyboard_and_the_question_outlasts_a_reload(player):
    opened(player, "klondike-3").find("[data-pile=s]").focus()
    player.page.keyboard.press("Enter")
    expect(player.find("#announcer")).to_contain_text("Which card has turned up on the waste?")
    check(player)
    # Each of these has the letter of a shortcut, and a second Enter must name nothing.
    player.page.keyboard.press("Enter")
    player.page.keyboard.type("10dth2h")
    expect(player.find("[data-pile=s]")).to_be_focused()
    assert player.settle().piles()["w"] == ["TD", "TH", "2H"]
    assert player.press("Undo").reload().piles()["w"] == ["TD", "TH", "??"]
    assert player.press("2♥").piles()["w"] == ["TD", "TH", "2H"]


def test_a_card_is_corrected_from_the_coach_s_menu(visit):
    phone = opened(visit(PHONE), "klondike-1").tap("s")
    pick(phone, "9S").coach("Correct a card").tap("t2")
    expect(phone.find("#panel h2")).to_have_text("What is the 5♥ really?")
    check(phone)
    pick(phone, "6H")
    expect(phone.find("#toast")).to_contain_text("The 5♥ is now the 6♥.")
    assert (phone.piles()["t2"], phone.piles()["w"]) == (["", "6H"], ["9S"])


def double_tap(phone, point, between):
    """The taps carry their own times, so that a slow machine does not part them."""
    touch, now = phone.page.context.new_cdp_session(phone.page), time.time()
    for at in (now, now + 0.2):
        for kind, points in (
            ("touchStart", [dict(zip("xy", point, strict=True))]),
            ("touchEnd", []),
        ):
            touch.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": at}
            )
        between()
    return phone.settle()


def is_on_a_key(phone, point):
    return phone.page.evaluate(
        "([x, y]) => !!document.elementFromPoint(x, y).closest('.card-tray button')", point
    )


def test_a_double_tap_in_the_tray_names_one_card_and_leaves_the_table_alone(visit):
    phone = opened(visit(PHONE), "klondike-1").touch("deal")
    key = phone.find('#naming [data-face="KH"]').bounding_box()
    phone.page.evaluate("presses = 0; table.addEventListener('pointerdown', () => presses++)")
    with phone.single((key["x"] + 5, key["y"] + 5)) as point:
        double_tap(phone, point, expect(phone.find("#naming")).to_be_hidden)
    assert (phone.piles()["w"], phone.page.evaluate("presses")) == (["KH"], 0)


def test_a_double_tap_that_opens_the_tray_names_no_card(visit):
    phone = opened(visit(PHONE), "klondike-1")
    point = centre(phone.find("[data-pile=s]"))
    double_tap(phone, point, phone.settle)
    assert phone.piles()["w"] == ["??"] and is_on_a_key(phone, point)


def test_a_double_tap_that_opens_the_editor_places_no_card(visit):
    phone = visit(PHONE).deal("klondike-1", 1).press("Coach")
    point = centre(phone.find("dialog .item").filter(has_text="Help with another game"))
    double_tap(phone, point, phone.settle)
    assert phone.find('dialog .card-tray [data-left="0"]').count() == 0
    assert is_on_a_key(phone, point)
