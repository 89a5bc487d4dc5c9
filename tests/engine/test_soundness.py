"""A false "lost" is the worst fault there can be. These tests hold the solver to the rules."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from fanfare import GAMES, Session, new_game, solve
from fanfare.play.autoplay import finish, safe_move
from fanfare.rules.shortcuts import Deadlock, PileOrderFree, SafeHome, SuitBlind
from fanfare.solver import Attempt
from fanfare.solver.models import model_for
from support.engine import brute_force, short_deck, wander, wins

DISTINCT = [game for game in GAMES if game not in ("spider-1", "spider-2")]


@cache
def truths(game_id, games):
    """The brute-force verdict of every position reachable in that many short-deck games."""
    game, random, found = GAMES[game_id], Random(game_id), {}
    if game.foundations.whole_runs:
        # With ten piles to spread over, even one run has too many positions to list.
        game = replace(game, tableau=replace(game.tableau, sizes=(0,) * 3))
    while games:
        start = short_deck(game, random, random.randint(7, 13))
        if verdicts := brute_force(game, start, 1200):
            found |= verdicts
            games -= 1
    return game, found


def contradictions(game, verdicts):
    for position, winnable in verdicts.items():
        session = Session(game, position)
        result = solve(session, 60)
        if result.verdict != ("winnable" if winnable else "lost"):
            yield session.board()
        elif winnable:
            assert wins(session, result.moves)


@pytest.mark.parametrize("game_id", GAMES)
def test_the_solvers_moves_are_the_rules_moves(game_id, scale):
    """With no shortcuts they are equal. With them, the solver has no move that the rules lack."""
    game, random = GAMES[game_id], Random(game_id)
    for _ in range(60 * scale):
        session = wander(game_id, random, random.randint(0, 100))
        for position in (session.position, short_deck(game, random, 20)):
            afters = [game.apply(position, move) for move in game.moves(position)]
            for each in (replace(game, shortcuts=()), game):
                model = model_for(each, position)
                children = {child[0] for child in model.children(model.key(position))}
                by_the_rules = set(map(model.key, afters))
                assert children <= by_the_rules if each.shortcuts else children == by_the_rules


@pytest.mark.parametrize("game_id", DISTINCT)
def test_verdicts_equal_brute_force_on_every_reachable_position(game_id, scale):
    game, verdicts = truths(game_id, 40 * scale)
    assert set(verdicts.values()) == {True, False}
    assert list(contradictions(game, verdicts)) == []


@pytest.mark.parametrize("game_id", DISTINCT)
def test_autoplay_never_throws_a_win_away(game_id, scale):
    game, verdicts = truths(game_id, 40 * scale)
    for position, winnable in verdicts.items():
        if move := safe_move(game, position):
            assert verdicts[game.apply(position, move)] == winnable
        if moves := finish(game, position):
            assert wins(Session(game, position), moves)


@pytest.mark.parametrize(
    ("game_id", "planted"),
    [
        ("bristol", SafeHome(within=2)),
        ("bristol", Deadlock()),
        ("strategy", SafeHome(within=2)),
        ("bakers-dozen", SafeHome(within=13)),
        ("shamrocks", SafeHome(within=13)),
        ("cruel", PileOrderFree()),
        ("ripple-fan", SuitBlind()),
    ],
    ids=str,
)
def test_a_planted_unsound_shortcut_is_caught(game_id, planted):
    game, verdicts = truths(game_id, 40)
    unsound = replace(game, shortcuts=(planted, *game.shortcuts))
    try:
        caught = next(contradictions(unsound, verdicts), None)
    except AssertionError as error:
        caught = str(error)
        assert "a move that the rules do not have" in caught
    assert caught


@pytest.mark.parametrize("game_id", GAMES)
def test_mid_game_solutions_replay_and_leave_the_session_alone(game_id, scale):
    random = Random(game_id)
    for _ in range(6 * scale):
        session = wander(game_id, random, random.randint(1, 15))
        before = (list(session.history), session.cursor)
        result = solve(session, 0.3)
        assert (session.history, session.cursor) == before
        assert wins(session, result.moves) == (result.verdict == "winnable")
        assert result.verdict == "winnable" or result.moves == []


def test_running_out_of_time_or_memory_is_unknown():
    session = new_game("spider-4", 1)
    assert solve(session, 0).verdict == "unknown"
    attempt = Attempt(session.game, session.position, memory=100_000)
    for _ in attempt.work():
        pass
    assert attempt.result().verdict == "unknown"
