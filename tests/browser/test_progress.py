"""A mistake is made, understood, practised the next day, and seen in the player's progress."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from fanfare.coach.analysis import Analysis
from fanfare.coach.mistakes import KINDS
from fanfare.coach.tasks import task_for
from fanfare.core.work import finished
from fanfare.library import practice, unreviewed
from fanfare.library.store import Store
from support.accessibility import check
from support.player import PHONE, after, stored

GAME, DEAL, NOON = "ripple-fan", 2997, datetime(2027, 1, 15, 12, tzinfo=UTC)
LOSING = ["t9-t1", "t8-t10", "t8-f1", "t13-f1", "t4-t13", "t4-t1"]
"""The fifth move loses."""
REVIEWED = f"() => !localStorage['fanfare:{unreviewed.QUEUE}']"
ACTIVITY = """() => new Promise((done) => {
  const calls = [];
  const watched = [[Worker.prototype, "postMessage"], [Storage.prototype, "setItem"],
    ...["setTimeout", "setInterval", "requestAnimationFrame"].map((name) => [window, name])];
  setTimeout(() => done(calls), 1500);
  for (const [owner, name] of watched) {
    const real = owner[name];
    owner[name] = function (...given) { calls.push(name); return real.apply(this, given); };
  }
})"""


def kept_mistake(player):
    [mistake] = practice.everything(Store(["*"], player.storage(), 0))
    return mistake


def solution(mistake):
    session = mistake.session()
    prover, start = Analysis(session.game, session.start).prover, session.start
    prover.proofs.add_win(start, mistake.win)
    return finished(task_for(prover, start, mistake.move, prover.proofs.line(start)))[1]


@pytest.mark.pyodide
def test_a_lost_game_teaches_comes_back_the_next_day_and_shows_in_the_progress(visit):
    phone = visit(PHONE, timezone_id="UTC")
    phone.page.clock.set_fixed_time(NOON)
    panel, dialog = phone.deal(GAME, DEAL).find("#panel"), phone.find("dialog")
    for move in LOSING:
        phone.touch(move)
    phone.press("Hint").press("What lost it?")
    expect(panel).to_contain_text("Move 5 lost the game")
    expect(panel).to_contain_text("Retry it tomorrow in Puzzles.")
    mistake = kept_mistake(phone)
    assert mistake.played == LOSING[4]
    kind = KINDS[mistake.kind]
    expect(phone.press("Why?").find(".culprit")).to_have_attribute("data-card", "2D")
    expect(panel).to_contain_text(kind.name)

    phone.press("End the review").push(phone.find("#newGame")).until(REVIEWED)
    expect(phone.menu("My games").find(".headline")).to_contain_text("Losing moves a game1.0")
    expect(dialog).not_to_contain_text("own mistakes")

    phone.page.clock.set_fixed_time(NOON + timedelta(days=1))
    phone.reload().menu("My games").press("Try 1 of your own mistakes again")
    expect(panel).to_contain_text("From your game")
    phone.shows(after(GAME, DEAL, LOSING[:4]))
    for move in solution(mistake):
        expect(panel).to_have_attribute("aria-busy", "false")
        phone.touch(str(move))
    expect(panel).to_contain_text("Solved!")
    assert kept_mistake(phone).solved

    expect(phone.menu("My games").find(".own .lesson")).to_contain_text(kind.lesson)
    expect(dialog).not_to_contain_text("own mistakes")
    check(phone)
    phone.press("Practise")
    expect(panel).to_contain_text(kind.name)


def test_a_page_stays_idle_once_it_has_reviewed_a_game(visit):
    player = visit().plant(stored(after(GAME, DEAL, LOSING))).open()
    player.push(player.find("#newGame")).until(REVIEWED).rest()
    assert kept_mistake(player).played == LOSING[4]
    assert player.page.evaluate(ACTIVITY) == []
