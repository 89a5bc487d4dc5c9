"""Hints, verdicts and dead ends."""

from collections import Counter
from graphlib import CycleError, TopologicalSorter
from random import Random

import pytest

from fanfare import GAMES, Session, new_game, puzzles, solve
from fanfare.coach.advice import Adviser
from fanfare.coach.answers import in_full
from fanfare.core import work
from fanfare.games import find_game
from fanfare.library.banks import bank
from fanfare.text.boards import read_piles
from support.engine import finished, how_it_ends
from support.parts import shortened

BUILDING = [
    "la-belle-lucie.redeals-0",
    "cruel.redeals-2",
    *(each for each, game in GAMES.items() if game.tableau.build and each != "la-belle-lucie"),
]
"""`test_dead_ends.py` has shuffles, and the games that are only cleared."""


def easy(game_id):
    return new_game(game_id, bank(GAMES[game_id])["easy"][0])


@pytest.mark.parametrize("game_id", GAMES)
def test_a_proven_hint_says_when_it_used_hidden_cards(game_id):
    session = easy(game_id)
    answer = finished(Adviser(session).hint(120))
    assert answer["hint"]["proven"]
    assert ("hidden cards" in in_full(answer)) == ("[" in session.board())


def test_show_me_plays_the_hints_moves(monkeypatch):
    monkeypatch.setattr(work, "perf_counter", lambda: 0)
    session = new_game("strategy", 1)
    _, shown = finished(Adviser(session).solution(120))
    assert shown.cursor == 0 and shown.at(len(shown.history)).won
    assert [str(entry.move) for entry in shown.history[:3]] == ["s-t1", "s-t1", "s-t2"]


def test_a_hint_without_proof_says_it_is_a_guess():
    session = new_game("spider-4", 1)
    answer = finished(Adviser(session).hint(0))
    assert (answer["verdict"], answer["hint"]["proven"]) == ("unknown", False)
    assert "guess" in answer["text"]
    assert answer["hint"]["move"] in session.legal_moves()


def test_a_deal_that_could_never_be_won():
    answer = finished(Adviser(new_game("ripple-fan", 1)).hint(120))
    assert ("hint" in answer, answer["verdict"]) == (False, "lost")


def test_where_the_natural_move_loses_the_hint_says_so():
    puzzle = puzzles("ripple-fan")[0]
    hint = finished(Adviser(puzzle.session()).hint(120))["hint"]
    assert hint["move"] in puzzle.solutions
    assert hint["warning"].shown.startswith("Tempting, but it loses") and hint["harm"]


@pytest.mark.parametrize(
    ("game_id", "piles", "how"),
    [
        ("bristol", "t1: 2C 9S 8H\nt2: 3C 9D", "circles"),
        ("bristol", "t1: 2C 5S 8H\nt2: 3C 9D", "run out"),
        ("bristol", "t1: 2C 9S 8H\nt2: 3C 9D\nt3: 2D 5C 8S", "either"),
        ("bristol", "t1: AC 8H\nt2: 3C 9D", None),
        ("bristol", "t1: 2C 9S 8H\nt2: 3C 9D\ns: 5H", None),
        (
            "spider-1",
            "t1: 5S 4S\n" + "".join(f"t{i}: KS\n" for i in range(2, 10)) + "s: [2S]",
            None,
        ),
    ],
)
def test_how_the_moves_that_lead_nowhere_end(game_id, piles, how):
    session = Session(GAMES[game_id], read_piles(GAMES[game_id], piles))
    assert session.legal_moves()
    assert how_it_ends(session) == how


def ending(game, start):
    """By the rules alone: whether some line goes on for ever, and whether some line stops."""
    steps, frontier = {}, [start]
    while frontier and len(steps) < 400:
        here = frontier.pop()
        steps[here] = {game.apply(here, move) for move in game.moves(here)}
        frontier += steps[here] - steps.keys()
    if frontier:
        return None
    try:
        TopologicalSorter(steps).prepare()
    except CycleError:
        return "circles" if all(steps.values()) else "either"
    return "run out"


@pytest.mark.parametrize("game_id", BUILDING)
def test_the_ending_that_is_named_is_the_real_one(game_id, scale):
    game = find_game(game_id)
    game = shortened(game, 5, 7 if game.tableau.limit else 4)
    random, seen = Random(game_id), Counter()
    for _ in range(1000 * scale):
        position = game.deal(random.randint(1, 2**31 - 1))
        if game.layout.has_waste:
            # With the stock under the first pile, since a stock that comes round has its own words.
            piles, stock = list(position), game.layout.index["s"]
            piles[0], piles[stock] = piles[stock] + piles[0], b""
            position = tuple(piles)
        for _ in range(random.randint(0, 30)):
            if moves := list(game.moves(position)):
                position = game.apply(position, random.choice(moves))
        how = any(game.moves(position)) and how_it_ends(Session(game, position))
        if how and (truth := ending(game, position)):
            assert how == truth, position
            seen[how] += 1
        if seen.total() == 10 * scale:
            return
    pytest.fail(f"Too few dead ends were met: {seen}")


@pytest.mark.parametrize("game_id", ["bristol", "bakers-dozen", "shamrocks", "spider-1"])
def test_a_solution_has_no_back_and_forth(game_id):
    session = easy(game_id)
    game, positions = session.game, [session.position]
    for move in solve(session, 120).moves:
        positions.append(game.apply(positions[-1], move))
    assert game.won(positions[-1])
    for i, position in enumerate(positions):
        one_move_on = {game.apply(position, move) for move in game.moves(position)}
        assert not (one_move_on | {position}) & set(positions[i + 2 :])
