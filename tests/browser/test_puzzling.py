"""Puzzles, as the player meets them."""

import time

import pytest
from playwright.sync_api import expect

import fanfare
from fanfare.bridge.view import view
from fanfare.core.cards import DOWN
from fanfare.text.speech import card_name
from support.accessibility import check
from support.browsers import Browser
from support.puzzling import long_puzzle, slip_yesterday, stored, wrong_move


def says(player, text):
    expect(player.find("#panel")).to_contain_text(text)
    return player.settle().drawn()


def at(player, puzzle):
    return player.open(f"?game={puzzle.game}&puzzle={puzzle.deal}")


def test_a_puzzle_is_failed_tried_again_through_a_reload_and_solved(phone):
    puzzle = long_puzzle()
    session, (first, *rest) = puzzle.session(), puzzle.line
    at(phone, puzzle).touch(str(wrong_move(puzzle)))
    expect(phone.find(".card.culprit")).to_have_count(1)
    check(phone)
    says(phone.press("Try again").touch(str(first)), " left.")
    session.play(first)
    phone.reload().shows(session)
    for label in ("Hint", "Undo"):
        expect(phone.page.get_by_role("button", name=label, exact=True)).to_have_count(1)
    for move in rest:
        phone.drag(str(move), wait=False)
    says(phone, "Solved! You avoided a losing move").press("All puzzles")
    assert int(phone.find("dialog .stats dd").first.inner_text().replace(",", "")) < 1000
    check(phone)
    phone.push(phone.find("dialog summary").last)
    every = phone.find("dialog details").last
    expect(every.locator("button")).to_have_count(len(fanfare.puzzles(puzzle.game)))
    expect(every.locator("button").first).to_be_in_viewport()
    expect(every.locator("[data-outcome=solved]")).to_have_text([str(puzzle.number)])


@pytest.mark.parametrize("game", ["yukon", "pyramid"])
def test_face_down_cards_can_be_read_in_a_puzzle_and_not_in_the_players_game(phone, game):
    puzzle = long_puzzle(game)
    session = puzzle.session()
    piles = session.game.layout.piles(session.position)
    down = sorted(f"{card_name(card)}, face down" for card in b"".join(piles) if card & DOWN)
    assert at(phone, puzzle).piles() == view(session)["piles"]
    shown = phone.find(".card.shown:has(.index)")
    assert sorted(shown.evaluate_all("(all) => all.map((card) => card.ariaLabel)")) == down != []
    check(phone)
    if stock := session.game.layout.stock(session.position):
        cards = phone.press("The stock").find("dialog .deals").first.locator(".card")
        names = cards.evaluate_all("(all) => all.map((card) => card.ariaLabel)")
        assert names == [card_name(card) for card in stock[::-1]]
        phone.press("Close")
    phone.press("Back to my game").find(".card.back").first.wait_for(state="attached")
    expect(shown).to_have_count(0)


def test_the_menu_tells_of_a_mistake_that_is_due_and_next_gives_it(player):
    browser = Browser()
    browser.clock_error = round(time.time() * 1000) - stored(browser).now - 86_400_000
    mistake = slip_yesterday(browser)
    player.plant(browser.shared).open("?game=bristol")
    expect(player.find("#menu[data-due]")).to_be_visible()
    player.press("Menu")
    player.push(player.find("dialog .item").filter(has_text="1 of your mistakes is due."))
    says(player.press("Next puzzle"), "From your game").shows(mistake.session())


def test_a_game_with_no_puzzles_offers_those_that_have_some(phone):
    phone.deal("canfield", 1).menu("Puzzles")
    expect(phone.find("dialog")).to_contain_text("Canfield has no puzzles.")
    phone.press("FreeCell").press("Practise").until("history.state?.mode === 'puzzling'")
    expect(phone.find("#name")).to_have_text("FreeCell")
