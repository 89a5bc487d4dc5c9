"""Whole games, through real input on the built site."""

import pytest
from playwright.sync_api import expect

from fanfare import GAMES, from_board, new_game
from fanfare.coach.advice import Adviser
from fanfare.core.moves import DEAL
from fanfare.play.autoplay import play_on
from fanfare.play.links import link_moves
from fanfare.text.notation import parse_move
from support.engine import finished, home, short_win
from support.player import DESKTOP, MOVING, after, stored
from support.soak import mostly_soak


def play_to_win(player, game, make):
    """Make the moves of `short_win`, whose deal is on the table, and check every position."""
    deal, moves = short_win(game)
    session = new_game(game, deal)
    for move in moves:
        player.shows(session)
        make(move)
        session.play(move)
    play_on(session, safe_moves=False)
    assert session.won
    expect(player.find("#panel h2")).to_have_text("You won!")
    assert player.find("[data-in^=f]").count() == session.game.layout.home(session.position)
    expect(player.find("#announcer")).to_contain_text("You won!")


def win(player, game, make):
    play_to_win(player.deal(game, short_win(game)[0]), game, make)


def choose(player, game, deal):
    """Go to a deal by the page's own dialogs, which does not start Python again."""
    player.push(player.find("h1 button"))
    title = player.page.get_by_text(game.family or game.name, exact=True)
    tile = player.find(".tile").filter(has=title)
    player.push(tile.get_by_role("button", name=game.option) if game.option else tile)
    player.header("deals").page.get_by_label("Deal number").fill(str(deal))
    player.press("Deal it")
    expect(player.find("dialog")).to_have_count(0)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_won_in_real_pyodide(pyodide_player, game):
    choose(pyodide_player, GAMES[game], short_win(game)[0])
    play_to_win(pyodide_player, game, pyodide_player.drag)


@pytest.mark.parametrize("game", mostly_soak(GAMES, "bristol"))
def test_win_by_dragging_with_animations(visit, game):
    player = visit(DESKTOP, **MOVING)
    win(player, game, player.drag)


@pytest.mark.parametrize("game", mostly_soak(GAMES, "bristol"))
def test_win_by_touch(phone, game):
    win(phone, game, phone.touch)


@pytest.mark.parametrize("game", mostly_soak(["spider-2", "spider-4"], "spider-4"))
def test_a_stretch_of_the_harder_spiders(player, game):
    session = new_game(game, 1)
    player.deal(game, 1)
    while not ("deal" in (moves := link_moves(session)) and ":" in moves and session.cursor > 20):
        move = parse_move(finished(Adviser(session).hint(0))["hint"]["move"])
        if session.cursor % 8 == 7 and DEAL in session.legal_moves():
            move = DEAL
        session.play(move)
        player.drag(str(move)).shows(session)
    hidden = player.find(".card.back").evaluate_all("(all) => all.map((card) => card.outerHTML)")
    assert len(hidden) == session.board().count("[")
    assert not any("data-card" in card or " of " in card for card in hidden)
    assert player.find(".card.locked").count() > player.find("[data-pile^=t] .back").count()


@pytest.mark.parametrize("game", mostly_soak(GAMES, "bristol"))
def test_win_by_keyboard(player, game):
    keys = player.page.keyboard

    def go_to(pile):
        order = player.page.evaluate("""() => [...document.querySelectorAll(".pile:not([hidden])")]
            .sort((a, b) => b.matches(".overlapping") - a.matches(".overlapping") ||
              a.offsetTop - b.offsetTop || a.offsetLeft - b.offsetLeft)
            .map((pile) => [pile.dataset.pile, pile === document.activeElement])""")
        if not any(focused for _, focused in order):
            keys.press("Tab")
            return go_to(pile)
        steps = [name for name, _ in order].index(pile) - [on for _, on in order].index(True)
        for _ in range(abs(steps)):
            keys.press("ArrowRight" if steps > 0 else "ArrowLeft")
        return keys.press("Enter")

    def make(text):
        move = parse_move(text)
        if not move.target:
            return keys.press("d")
        go_to(move.source)
        # A card that can only be cleared goes at once.
        held = player.settle().find(".selected").count()
        for _ in range(held - move.cards):
            keys.press("ArrowDown")
        return held and go_to(move.target)

    win(player, game, make)
    assert (
        player.find(".pile:focus-visible").evaluate("(e) => getComputedStyle(e).outlineStyle")
        == "solid"
    )


def test_the_arrows_hold_less_of_a_run(player):
    session = from_board(
        "freecell", "t1: KH QS JH\nt2: QC\nt3: KS KC KD QH QD" + home([11, 11, 10, 11])
    )
    player.plant(stored(session)).open().find("[data-pile=t1]").press("Enter")
    held = player.settle().find(".selected").count()
    for _ in range(held - 1):
        player.page.keyboard.press("ArrowDown")
    player.find("[data-pile=t2]").press("Enter")
    assert (held, str(player.settle().session().history[0].move)) == (3, "t1-t2")


def test_win_as_a_screen_reader_does(player):
    """By the piles' names and their default action alone, with each move announced."""

    def activate(pile):
        name = {"t": "Fan", "f": "Foundation"}[pile[0]]
        player.page.get_by_role("button", name=f"{name} {pile[1:]}:").dispatch_event("click")
        return player.settle().find("#announcer p").last.inner_text()

    def make(text):
        move = parse_move(text)
        assert activate(move.source).startswith("Picked up")
        said = activate(move.target)
        assert "to a foundation" in said or f"in fan {move.target[1:]}" in said or "won" in said

    win(player, "ripple-fan", make)
    player.deal("bristol", 1)
    expect(player.find("[data-pile=t1]")).to_have_accessible_name(
        "Fan 1: 2 of spades, on jack of diamonds, king of diamonds"
    )
    activate("t1")
    assert (
        activate("t3") == "Fans build down by one rank: the 2♠ can’t go on the 9♦. Any 8 would fit."
    )
    player.shows(after("bristol", 1, []))
