"""The puzzles on file are what they claim to be, and the generator can add to them."""

import hashlib
import pickle
import zlib
from collections import Counter
from datetime import date, timedelta
from functools import cache
from random import Random

import pytest

from fanfare import GAMES, IllegalMove, Move, from_board
from fanfare.coach.mistakes import kinds_of
from fanfare.coach.natural import natural_moves
from fanfare.library import data_files
from fanfare.library.puzzles import has_puzzles, puzzle_of_the_day, puzzles_for
from fanfare.solver.solutions import positions_along
from fanfare.text.packed import pack, unpack
from support.engine import wander, wins
from tools import puzzles as generator
from tools.puzzles import entries
from tools.puzzles.plans import PLANS, Plan
from tools.puzzles.proving import searched

RELEASED = {
    "bakers-dozen": "f7e622094b477284",
    "bristol": "6dd2e32df1f4943a",
    "cruel": "0875c78c662833d8",
    "freecell": "01fe0fdd753f4aef",
    "ripple-fan": "f6016d94e58ac5a0",
    "ripple-fan-redeal": "a05bb7665e5fa940",
    "shamrocks": "4f2a1ea65db4281f",
}
"""Digests of the first release's files, in the order of 120 days' puzzles, which is all."""
SHOWN = {
    "klondike-1",
    "klondike-3",
    "spider-1",
    "spider-2",
    "spider-4",
    "yukon",
    "pyramid",
    "tripeaks",
}


@cache
def starts(game_id):
    return [entry.position for entry in entries.read(GAMES[game_id])]


def sample(game_id, size, released=False):
    puzzles = [each for each in puzzles_for(GAMES[game_id]) if released or not each.is_daily]
    return Random(game_id).sample(puzzles, min(size, len(puzzles)))


def test_the_open_games_have_puzzles_and_so_do_five_families_that_hide_cards():
    assert {game_id for game_id in PLANS if GAMES[game_id].hides_cards} == SHOWN
    assert len(PLANS.keys() - SHOWN) >= 13


@pytest.mark.parametrize("game_id", GAMES)
def test_a_game_has_its_number_of_puzzles_from_easy_to_hard(game_id):
    game, puzzles = GAMES[game_id], puzzles_for(GAMES[game_id])
    assert has_puzzles(game) == (game_id in PLANS)
    if puzzles:
        assert len(puzzles) >= (400 if game_id in ("bristol", "ripple-fan", "freecell") else 100)
        assert [each.number for each in puzzles] == list(range(1, len(puzzles) + 1))
        ratings = [each.rating for each in puzzles]
        assert ratings == sorted(ratings) and 600 <= ratings[0] <= ratings[-1] - 500 <= 1900
        themes = Counter(theme for each in puzzles for theme in each.themes)
        assert len(themes) >= 2 and set(themes) <= set(kinds_of(game))
        text = (data_files.DATA / f"{game_id}-puzzles.json").read_bytes()
        # A deal that was written twice would be read once.
        assert len(text.splitlines()) == len(puzzles) + 2 and len(zlib.compress(text)) < 40_000


def test_over_half_of_bristols_have_stock_and_of_freecells_a_free_cell():
    stock, cells = GAMES["bristol"].layout.stock, GAMES["freecell"].layout.cells
    assert 2 * sum(bool(stock(each)) for each in starts("bristol")) > len(starts("bristol"))
    with_cell = sum(any(not each[i] for i in cells) for each in starts("freecell"))
    assert 2 * with_cell > len(starts("freecell"))


@pytest.mark.parametrize("game_id", RELEASED)
def test_released_puzzles_keep_their_deals_positions_solutions_and_days(game_id):
    game = GAMES[game_id]
    days = [puzzle_of_the_day(game, date(2027, 1, 1) + timedelta(i)) for i in range(120)]
    rows = [f"{p.deal} {pack(game, p.moves)} {pack(game, p.solutions)}" for p in days]
    assert hashlib.sha256("\n".join(rows).encode()).hexdigest()[:16] == RELEASED[game_id]


@pytest.mark.parametrize("game_id", PLANS)
def test_every_line_replays_and_meets_its_goal_with_its_last_move(game_id):
    game = GAMES[game_id]
    for puzzle in puzzles_for(game):
        moves, line, task = puzzle.moves, puzzle.line, puzzle.task
        start, *after = positions_along(game, game.deal(puzzle.deal), moves + line)[len(moves) :]
        met = [task.reached(game, start, each) for each in (start, *after)]
        assert met == [False] * len(line) + [True], puzzle
        assert line[0] in puzzle.solutions and len(line) <= task.limit <= len(line) + 1, puzzle
        assert puzzle.is_daily or len(line) >= 3, puzzle
        assert len(task.spots(game, start, start)) == (task.card is not None), puzzle


@pytest.mark.parametrize("game_id", PLANS)
def test_a_sample_is_proven_again_move_by_move(game_id, scale):
    for puzzle in sample(game_id, scale, released=True):
        base = puzzle.session()
        assert set(puzzle.solutions) < set(base.legal_moves()), puzzle
        for move in base.legal_moves():
            session, keeps = base.copy(), move in puzzle.solutions
            session.play(move)
            search = searched(session.game, session.position, 200_000)
            assert search.verdict == ("winnable" if keeps else "lost"), puzzle
            assert wins(session, search.moves) == keeps
            assert (puzzle.judge([move]) != "failed") == keeps, puzzle
        states = [puzzle.judge(puzzle.line[:made]) for made in range(len(puzzle.line) + 1)]
        assert states == ["open"] * len(puzzle.line) + ["solved"], puzzle


def outcome(puzzle, choose):
    """Play chosen moves until the goal is met or they run out. Only the former needs the judge."""
    game, task, session = GAMES[puzzle.game], puzzle.task, opened(puzzle)
    position, moves = session.position, []
    while len(moves) < task.limit and (move := choose(game, position)):
        moves.append(move)
        position = game.apply(position, move)
        if task.reached(game, session.position, position):
            return puzzle.judge(moves)
    return "failed"


@cache
def opened(puzzle):
    return puzzle.session()


@pytest.mark.parametrize("game_id", PLANS)
def test_neither_random_nor_natural_play_solves_the_new_ones(game_id, scale):
    random, puzzles = Random(1), sample(game_id, 10 * scale)

    def any_move(game, position):
        return random.choice(list(game.moves(position)) or [None])

    def most_natural(game, position):
        return next(iter(natural_moves(game, position)), None)

    outcomes = [outcome(each, any_move) for each in puzzles for _ in range(10)]
    assert outcomes.count("solved") < 0.05 * len(outcomes)
    assert {outcome(each, most_natural) for each in puzzles} == {"failed"}


def test_a_puzzle_is_a_value_that_hands_out_fresh_sessions():
    puzzle = puzzles_for(GAMES["bristol"])[0]
    assert pickle.loads(pickle.dumps(puzzle)) in {puzzle}
    session = puzzle.session()
    assert (session.game.id, session.deal) == (puzzle.game, puzzle.deal)
    assert [entry.move for entry in session.history] == puzzle.moves
    assert from_board(puzzle.game, puzzle.board).position == session.position
    session.play(puzzle.solutions[0])
    assert puzzle.session().board() == puzzle.board != session.board()
    with pytest.raises(AttributeError):
        puzzle.deal = 1


def test_the_judge_takes_text_and_refuses_what_is_not_a_legal_line():
    [puzzle] = sample("freecell", 1)
    assert puzzle.judge(map(str, puzzle.line)) == "solved"
    for bad in (None, 3, "t1-t2", puzzle.line[0]):
        with pytest.raises(IllegalMove, match="not a list of moves"):
            puzzle.judge(bad)
    for bad, words in ((["up"], "not a move"), ([7], "not int"), ([*puzzle.line, "deal"], "deal")):
        with pytest.raises(IllegalMove, match=words):
            puzzle.judge(bad)
    assert puzzle.judge([]) == "open"


@pytest.mark.parametrize("game_id", GAMES)
def test_moves_survive_packing(game_id):
    game = GAMES[game_id]
    moves = [entry.move for entry in wander(game_id, Random(1), 80).history]
    moves += [Move("t1", "t2", 12), *(action.move for action in game.actions)]
    assert unpack(game, pack(game, moves)) == moves


@pytest.fixture
def workshop(tmp_path, monkeypatch):
    """Cruel, with its data in a folder of its own and no puzzles yet."""
    (tmp_path / "cruel.json").write_bytes((data_files.DATA / "cruel.json").read_bytes())
    monkeypatch.setattr(data_files, "DATA", tmp_path)
    yield GAMES["cruel"]
    data_files.data_file.cache_clear()


def test_a_run_keeps_what_is_on_file_and_carries_on_to_the_same_end(workshop):
    def run(size):
        generator.top_up(workshop, Plan(size))
        return {entry.deal: entry.text for entry in entries.read(workshop)}

    first, more = run(1), run(2)
    assert len(first) == 1 and len(more) == 2 and first.items() < more.items()
    assert run(1) == more
    entries.write(workshop, [])
    assert run(2) == more
    assert {each.judge(each.line) for each in puzzles_for(workshop)} == {"solved"}
