"""Setting up a position in the page."""

from playwright.sync_api import expect

from fanfare import from_board, new_game
from support.engine import TESTS, home
from support.player import after

ENDING = "t1: QH KH\nt2: KS" + home([13, 13, 11, 12])


def paste(player, game, text):
    player.menu("Set up a position").find("dialog select").select_option(game)
    player.press("Paste text").find(".paste textarea").fill(text)
    return player.press("Read it")


def play(player):
    player.press("Play")
    expect(player.find("dialog")).to_have_count(0)
    return player


def test_a_position_is_tapped_in_coached_shared_and_won_and_not_counted(phone, visit):
    phone.deal("freecell", 1).menu("Set up a position")
    for pile, suit, cards in [
        ("Pile 1", "Hearts", ["queen", "king"]),
        ("Pile 2", "Spades", ["king"]),
        ("Foundation 1", "Clubs", ["king"]),
        ("Foundation 2", "Diamonds", ["king"]),
        ("Foundation 3", "Hearts", ["jack"]),
        ("Foundation 4", "Spades", ["queen"]),
    ]:
        phone.press(f"Add to {pile}")
        expect(phone.find(".prompt")).to_contain_text(pile.split()[0].lower())
        phone.push(phone.find(".suits").get_by_role("button", name=suit))
        for rank in cards:
            phone.push(phone.find(".rows").get_by_label(f"{rank} of {suit}"))
    expect(phone.find(".prompt")).to_have_text("Ready to play.")
    session = from_board("freecell", ENDING)
    play(phone).shows(session)
    phone.reload().shows(session)
    expect(phone.coach("Can I still win?").find("#panel")).to_contain_text("can still be won")

    link = phone.menu("Share").find("dialog input").input_value()
    phone.push(phone.find("dialog summary"))
    expect(phone.find("dialog textarea")).to_have_value(session.board())
    friend = visit(url=link).open()
    friend.shows(session)
    assert "#" not in friend.page.url
    friend.reload().shows(session)

    expect(phone.press("Close").touch("t1-c1").find("#panel h2")).to_have_text("You won!")
    expect(phone.menu("My games").find("dialog h3")).to_have_text(
        ["Latest wins", "Export and import"]
    )


def test_a_position_is_typed_in_by_keyboard(player):
    keys = player.deal("freecell", 2).menu("Set up a position").page.keyboard
    expect(player.find(".prompt")).to_contain_text("52 cards left")
    for line in new_game("freecell", 1).board().splitlines()[:8]:
        keys.type(line[4:].replace("T", "10").replace(" ", "").lower())
        expect(player.find(".draft :focus")).to_be_visible()
        keys.press("ArrowDown")
    keys.press("ArrowUp")
    keys.press("Backspace")
    expect(player.find(".prompt")).to_have_text("1 card left. Pick one for pile 8.")
    player.find(".rows [tabindex='0']").focus()
    for key in [*["ArrowRight"] * 9, "Enter"]:
        keys.press(key)
    expect(player.find(".prompt")).to_have_text("Ready to play.")
    play(player).shows(new_game("freecell", 1))


def test_another_programs_board_is_pasted_for_another_game(phone):
    text = (TESTS / "data/boards/middle-freecell-solver.txt").read_text()
    paste(phone.deal("bristol", 1), "bakers-dozen", text)
    expect(phone.find(".prompt")).to_have_text("Ready to play.")
    play(phone).shows(from_board("bakers-dozen", text))


def test_mistakes_are_marked_and_put_right(phone):
    start = new_game("klondike-1", 1)
    text = start.board().replace("JD", "QS").replace("[2D]", "??")
    paste(phone.deal("bristol", 1), "klondike-1", text)
    expect(phone.find(".wrong")).to_have_count(3)
    expect(phone.press("Play").find(".problems")).to_contain_text("The coach needs every card")
    phone.push(phone.find(".rows").get_by_label("2 of diamonds"))
    expect(phone.find(".wrong")).to_have_count(2)
    phone.push(phone.find("[data-draft=t1] .wrong")).press("Take off")
    expect(phone.find(".wrong")).to_have_count(0)
    phone.push(phone.find(".rows").get_by_label("jack of diamonds"))
    play(phone).shows(start)


def test_text_that_cannot_be_read_stays_text_and_stays_there(phone):
    text = "t1: KS <b>4D</b>"
    paste(phone.deal("bristol", 1), "bristol", text)
    expect(phone.find("#paste-error")).to_contain_text("Line 1: “<B>4D</B>” is not a card.")
    expect(phone.find(".paste textarea")).to_have_value(text)


def test_starting_from_the_game_leaves_that_game_to_come_back_to(phone):
    phone.deal("bristol", 1).touch("deal").menu("Set up a position").press("My game")
    play(phone).touch("deal").shows(after("bristol", 1, ["deal", "deal"]))
    expect(phone.menu("My games").find("dialog")).to_contain_text("Bristol, deal 1")
