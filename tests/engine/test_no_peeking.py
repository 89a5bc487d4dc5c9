"""Nothing that the page shows by default depends on a card that the player has not seen."""

from random import Random

import pytest

from fanfare import GAMES, Coach, Session
from fanfare.bridge.modes.playing import coaching
from fanfare.games import find_game
from fanfare.play.links import link_board
from support.browsers import Browser
from support.engine import random_variants, short_deck
from support.transcript import counted_time
from support.unseen import reshuffled

HIDING = [game for game in GAMES.values() if game.hides_cards]
VARIANTS = ["bristol.stock-hidden", "klondike-3.redeals-2.spaces-any", "pyramid.redeals-any"]
NAMES_THE_GAME = {"key", "bookmark", "address", "firstLook", "clock", "table"}
"""Fields that hold the stored game's id or its board, and are never shown."""
FOR_THE_STORE = {"writes", "reads", "handover"}
THINKING = 10
"""Slices of background work after a request. Twins must agree part of the way through, too."""


class Watched:
    """A tab that notes each request, and all that the page is told."""

    def __init__(self, game, start):
        self.tab = Browser().tab(game=game.id, board=link_board(game, start))
        self.requests, self.told = [], []

    def send(self, op, **fields):
        self.requests.append({"op": op, **fields})
        self._note(self.tab.send(op, **fields).reply)
        slices = THINKING
        while self.tab.reply["busy"] and (slices > 0 or self.tab.screen["asking"] == "hint"):
            self._note(self.tab.send("think", seconds=20).reply)
            slices -= 1

    def _note(self, reply):
        shown = {
            name: {key: value for key, value in reply[name].items() if key not in NAMES_THE_GAME}
            for name in ("screen", "view")
            if name in reply
        }
        self.told.append({name: reply[name] for name in reply.keys() - FOR_THE_STORE} | shown)


def play_about(page, random):
    """Follow hints, stray, try what can't be done, undo, and ask everything but to peek."""
    names = page.tab.record.replay().game.layout.names
    for _ in range(2):
        page.send("ask", question="hint")
        page.send("ask", question="hint")
        page.send("showPlan", drawn=True)
        page.send("followAdvice")
        if moves := page.tab.record.replay().legal_moves():
            page.send("move", **random.choice(moves)._asdict())
        page.send("move", source=random.choice(names), target=random.choice(names), cards=2)
        page.send("why", pile=random.choice(names), cards=random.randint(1, 3))
    page.send("undo")
    page.send("undo")
    for question in ("hint", "verdict", "solution"):
        page.send("ask", question=question)
    page.send("setSetting", name="watch", value=True)
    page.send("review")
    page.send("seek", to=1)


def first_difference(game, start, random):
    """Play a game, and then its twin by the same requests."""
    with counted_time():
        page = Watched(game, start)
        play_about(page, random)
    with counted_time():
        twin = Watched(game, reshuffled(page.tab.record.replay(), random).start)
        for request in page.requests:
            twin.send(**request)
    pairs = zip(page.told, twin.told, strict=False)
    return next((pair for pair in pairs if pair[0] != pair[1]), None)


@pytest.mark.parametrize("game", [*HIDING, *map(find_game, VARIANTS)], ids=lambda game: game.id)
def test_shuffling_the_unseen_cards_changes_no_screen(game, scale):
    random = Random(1)
    for deal in range(1, scale + 1):
        assert first_difference(game, game.deal(deal), random) is None


@pytest.mark.soak
def test_nor_in_endings_or_under_any_house_rules():
    random = Random(2)
    variants = random_variants(random, 30, [game.id for game in HIDING])
    for game in [*HIDING, *variants]:
        for start in (game.deal(3), short_deck(game, random, 16)):
            assert first_difference(game, start, random) is None, game.id


def test_a_coach_that_peeked_would_be_caught(monkeypatch):
    monkeypatch.setattr(coaching.Adviser, "fair_hint", coaching.Adviser.hint)
    game = GAMES["golf"]
    assert any(first_difference(game, game.deal(deal), Random(1)) for deal in (1, 2, 3))


@pytest.mark.parametrize("game", HIDING, ids=lambda game: game.id)
def test_nor_does_the_api_give_other_odds_or_fair_hints(game):
    session, random = Session(game, game.deal(5)), Random(3)
    for _ in range(6):
        session.play(random.choice(session.legal_moves()))
        if random.random() < 0.3 or not session.legal_moves():
            session.undo()
    twin = reshuffled(session, random)
    assert twin.position != session.position
    coaches = Coach(session), Coach(twin)
    answers = [(each.hint(fair=True), each.odds(samples=1, seconds=600)) for each in coaches]
    assert answers[0] == answers[1]
