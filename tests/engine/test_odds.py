"""The odds: each sample's verdict is true, and depends on nothing but the seen cards."""

from itertools import islice
from random import Random

import pytest

from fanfare import GAMES, Coach, FanfareError, from_board, new_game
from fanfare.coach import odds as odds_module
from fanfare.coach.odds import OddsSampler
from fanfare.coach.odds_words import about_odds
from fanfare.coach.samples import arrangements, sample
from fanfare.core.cards import FACE_UP, TURNED, UNKNOWN
from fanfare.core.work import finished
from fanfare.play.seen import seen_position
from support.along import blanked
from support.engine import can_win, wander
from support.odds import ALL_WIN, NO_TAKE_BACK, NO_WAY, THREE_OF_SIX

HIDING = [game.id for game in GAMES.values() if game.hides_cards] + ["bristol.stock-hidden"]


def sampler(session, *args, **options):
    return OddsSampler(session.game, seen_position(session), *args, **options)


def solved(odds):
    finished(odds.work())
    return odds


@pytest.mark.parametrize("game_id", HIDING)
def test_a_sample_is_a_whole_deck_that_agrees_with_what_is_seen(game_id):
    real = wander(game_id, Random(game_id), 12)
    along = blanked(real)
    for move in along.legal_moves()[-1:]:
        along.play(move)
    game, piles = real.game, real.game.layout.piles
    for seen in (seen_position(real), along.position):
        whole = sample(game, seen, 3)
        assert sorted(b"".join(piles(whole)).translate(FACE_UP)) == sorted(game.deck)
        pairs = zip(b"".join(piles(seen)), b"".join(piles(whole)), strict=True)
        assert all(shown in (card, UNKNOWN, TURNED) for shown, card in pairs)
        assert whole != sample(game, seen, 4)


def test_rounds_and_dropped_steps_change_no_verdict():
    session = new_game("klondike-1", 1)
    at_once = solved(sampler(session, 8, (400,))).verdicts
    assert set(at_once) == {"winnable", "lost", "unknown"}
    odds = sampler(session, 8, (50, 150, 400))
    while not odds.done:
        before = odds.steps
        list(islice(odds.step(), 2))
        if odds.steps == before:
            finished(odds.step())
    assert (odds.verdicts, odds.steps > 8) == (at_once, True)


def test_few_arrangements_are_each_solved_once():
    session = from_board(NO_TAKE_BACK, THREE_OF_SIX)
    game, odds = session.game, solved(sampler(session, exhaustive=True))
    every = arrangements(game, odds.seen, 6)
    assert len(set(every)) == 6 and session.position in every
    assert odds.verdicts == ["winnable" if can_win(game, each, 9999) else "lost" for each in every]
    assert (odds.count("winnable"), odds.proven) == (3, "unknown")
    assert arrangements(game, odds.seen, 5) is None


def test_only_every_arrangement_is_a_proof_and_no_sample_is():
    session = from_board(NO_TAKE_BACK, ALL_WIN)
    assert solved(sampler(session, exhaustive=True)).proven == "winnable"
    assert solved(sampler(session)).proven == "unknown"
    shuffles = new_game("la-belle-lucie", 1)
    assert arrangements(shuffles.game, seen_position(shuffles), 40) is None


def test_a_loss_however_they_lie_settles_every_sample(monkeypatch):
    def undecided(*_):
        yield
        return "unknown"

    monkeypatch.setattr(odds_module, "decide", undecided)
    odds = solved(sampler(from_board(NO_TAKE_BACK, NO_WAY)))
    assert (odds.verdicts, odds.steps, odds.proven) == (["lost"] * 40, 1, "lost")


@pytest.mark.parametrize(
    ("game_id", "counts", "words"),
    [
        ("golf", (31, 6, 3), "lie (3 of the 40 undecided). That is for a player who could see"),
        ("golf", (0, 40, 0), "0 of 40 ways that the hidden cards could lie. That is no proof"),
        ("golf", (2, 1, 37), "(37 of the 40 undecided). Those may go either way"),
        ("golf", (20, 0, 20), "20 of 40 ways that the hidden cards could lie, and the rest are un"),
        ("la-belle-lucie", (9, 31, 0), "9 of 40 ways that the shuffles could fall. That is for"),
    ],
)
def test_counts_are_never_said_as_a_verdict(game_id, counts, words):
    odds, (won, lost, undecided) = sampler(new_game(game_id, 1)), counts
    odds.verdicts = ["winnable"] * won + ["lost"] * lost + ["unknown"] * undecided
    answer = about_odds(odds)
    assert words in answer["text"] and answer["verdict"] == "unknown"


def test_the_api_counts_every_sample_that_it_has_time_for():
    few = Coach(from_board(NO_TAKE_BACK, THREE_OF_SIX)).odds(50, 600)
    assert (few.winnable + few.lost, few.unknown) == (50, 0) and min(few.winnable, few.lost) > 15
    assert Coach(new_game("ripple-fan", 2217)).odds(seconds=600).winnable == 40
    assert Coach(new_game("ripple-fan", 1)).odds(seconds=600).lost == 40
    none = Coach(new_game("spider-4", 1)).odds(seconds=0)
    assert (none.winnable, none.lost, none.unknown) == (0, 0, 0)


@pytest.mark.parametrize("samples", [0, -1, 2.5, "40", True, None, 10**7])
def test_a_bad_number_of_samples_is_refused(samples):
    with pytest.raises(FanfareError, match="not a number of samples"):
        Coach(new_game("golf", 1)).odds(samples)
