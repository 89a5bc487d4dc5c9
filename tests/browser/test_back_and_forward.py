"""Each mode's address and its entry in the browser's history."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

import fanfare
from support.player import after, stored, winning_moves

GAME, DEAL = "ripple-fan", 2997
LOSING = ["t9-t1", "t8-t10", "t8-f1", "t13-f1", "t4-t13", "t4-t1"]
"""The fifth move loses."""
LOST = after(GAME, DEAL, LOSING)
PUZZLES = fanfare.puzzles("bristol")


def says(player, text):
    expect(player.find("#panel")).to_contain_text(text)
    return player.settle().drawn()


def is_in(player, mode):
    """Wait until the history's current entry is of that mode, and the table has followed."""
    return player.until("(mode) => history.state?.mode === mode", mode).settle().drawn()


def back(player, mode):
    player.page.go_back()
    return is_in(player, mode)


def forward(player, mode):
    player.page.go_forward()
    return is_in(player, mode)


def puzzle_on_table(player):
    return next(each for each in PUZZLES if player.page.url.endswith(f"puzzle={each.deal}"))


def at_move(player, number):
    script = "(move) => new URLSearchParams(location.search).get('move') === move"
    return player.until(script, str(number))


def reviewing(player):
    return says(player.plant(stored(LOST)).open().coach("Review this game"), "Move 5 lost")


def test_back_leaves_a_review_and_forward_returns_to_the_same_move(player):
    reviewing(player).press("Step back").press("Step back")
    at_move(player, 2)
    back(player, "playing").shows(LOST)
    expect(player.find("dialog[open], .timeline")).to_have_count(0)
    says(forward(player, "reviewing"), "Move 2:").shows(after(GAME, DEAL, LOSING[:2]))
    says(player.reload(), "Move 2:").shows(after(GAME, DEAL, LOSING[:2]))
    back(player, "playing").shows(LOST)


@pytest.mark.parametrize("reloads", [False, True])
def test_back_closes_a_dialog_and_leaves_the_review_beneath_it(player, reloads):
    at_move(reviewing(player), 4)
    says(player.reload() if reloads else player, "Move 5 lost").press("Why?")
    for opener in "Blocked a card", "Menu":
        says(player, "That lost the game.").press(opener).page.evaluate("history.back()")
        expect(player.find("dialog")).to_have_count(0)
        says(is_in(player, "reviewing"), "That lost the game.")
    back(player, "playing").shows(LOST)


@pytest.mark.parametrize("reloads", [False, True])
def test_closing_a_mode_goes_back_and_leaves_no_entry_behind(player, reloads):
    reviewing(player)
    for _ in range(2):
        says(at_move(player, 4).reload() if reloads else player, "Move 5 lost")
        is_in(player.press("End the review"), "playing").shows(LOST)
        says(player.coach("Review this game"), "Move 5 lost")
    player.page.keyboard.press("Escape")
    says(forward(is_in(player, "playing"), "reviewing"), "Move 5 lost")
    back(player, "playing").page.go_back()
    assert player.page.url.endswith("/rules/index.html")


def test_back_leaves_a_puzzle_for_the_game_that_it_came_from(phone):
    own = after("cruel", 7, ["t5-f3"])
    phone.plant(stored(own)).open().menu("Puzzles").find("dialog select").select_option("bristol")
    first = puzzle_on_table(is_in(phone.settle().press("Next puzzle"), "puzzling"))
    for move in first.line:
        phone.touch(str(move))
    says(phone, "Solved!").press("Next puzzle")
    phone.until("(deal) => !location.search.endsWith(deal)", f"puzzle={first.deal}")
    second = puzzle_on_table(phone)
    back(phone, "playing").shows(own)
    forward(phone, "puzzling").shows(second.session())
    phone.reload().shows(second.session())
    is_in(phone.press("Back to my game"), "playing").shows(own)


def test_a_mode_that_a_link_opened_closes_without_leaving_the_site(player):
    player.plant(stored(LOST)).open(f"?lang=en&game=bristol&puzzle={PUZZLES[0].deal}")
    is_in(player.press("Back to my game"), "playing").shows(LOST)
    assert dict(parse_qsl(urlsplit(player.page.url).query)) == {"lang": "en", "game": GAME}
    back(player, "puzzling").shows(PUZZLES[0].session())


@pytest.mark.parametrize("way", ["close", "back", "reload and close"])
def test_watching_a_win_returns_to_the_review(player, way):
    moves = winning_moves(GAME, 2217)
    player.plant(stored(after(GAME, 2217, moves[:-1]))).open().drag(moves[-1])
    says(says(player, "Par: ").press("Review"), "Won in").press("Watch par")
    is_in(says(player, "Solution: move"), "watching").press("Pause").press("Step forward")
    if way == "reload and close":
        place, piles = player.find(".timeline input").input_value(), player.piles()
        says(at_move(player, place).reload(), f"Solution: move {place} of")
        assert player.piles() == piles
    if way == "back":
        player.page.go_back()
    else:
        player.press("Back to the review")
    says(is_in(player, "reviewing"), "Won in")
    says(back(player, "playing"), "No hints")


def test_a_solution_keeps_its_place_and_the_game_beneath_it(player):
    own = after("bristol", 1, ["deal"])
    says(player.plant(stored(own)).open().coach("Show me"), "Solution: move").press("Pause")
    player.find(".timeline input").press("Home")
    at_move(says(player, "move 0 of").press("Step forward").press("Step forward"), 3)
    piles = player.piles()
    assert says(player.reload(), "Solution: move 2 of").piles() == piles
    back(player, "playing").shows(own)
    assert says(forward(player, "watching"), "Solution: move 2 of").piles() == piles


def test_a_shared_game_and_its_review_each_have_an_entry(player):
    player.open(f"?game={GAME}&deal={DEAL}&move=2#replay={'.'.join(LOSING)}")
    says(says(player, "move 2 of 6").press("Review"), "Move 5 lost")
    says(at_move(player, 4).reload(), "Move 5 lost")
    says(back(player, "watching"), "move 2 of 6").shows(after(GAME, DEAL, LOSING[:2]))


def test_a_preview_has_an_entry(player):
    own, redealt = after("cruel", 7, ["t5-f3"]), after("cruel", 7, ["t5-f3", "redeal"])
    player.plant(stored(own)).open().push(player.find(".browse"))
    is_in(player, "previewing").reload().shows(redealt)
    back(player, "playing").shows(own)
    forward(player, "previewing").press("Redeal")
    assert is_in(player, "playing").reload().session().position == redealt.position


def test_a_held_arrow_key_does_not_flood_the_history(visit):
    count = """{ const real = history.replaceState; window.writes = [];
      history.replaceState = (...all) => {
        writes.push(performance.now());
        real.apply(history, all);
      }; }"""
    player = at_move(reviewing(visit(script=count)), 4)
    player.page.evaluate("writes.length = 0")
    for key in ["ArrowLeft", "ArrowRight"] * 20 + ["ArrowLeft"] * 3:
        player.page.keyboard.press(key)
    writes = at_move(player, 1).page.evaluate("writes")
    assert (len(writes) - 1) * 300 <= writes[-1] - writes[0]


@pytest.mark.pyodide
def test_a_dead_worker_restarts_in_the_same_review(player):
    reviewing(player).press("Step back").page.workers[0].evaluate("self.close()")
    says(player.press("Step back"), "Move 2:").shows(after(GAME, DEAL, LOSING[:2]))
    back(player, "playing").shows(LOST)
