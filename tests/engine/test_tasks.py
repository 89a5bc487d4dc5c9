"""Any line that does a puzzle's task is accepted, and no other."""

from functools import reduce
from random import Random

import pytest

from fanfare import GAMES
from fanfare.coach.proofs import Proofs
from fanfare.coach.prover import Prover
from fanfare.coach.tasks import Judgement, Task, judged, judging, task_for, way_on
from fanfare.coach.tasks.bounds import Bound
from fanfare.coach.tasks.setting import landmarks
from fanfare.core.work import finished
from fanfare.library.puzzles import puzzles_for
from fanfare.solver.solutions import positions_along
from fanfare.text.notation import parse_card, parse_move
from support.engine import homes_in_order, random_variants
from tools.puzzles.plans import PLANS
from tools.puzzles.proving import searched


def every_way(game, start, task, most):
    """By the rules alone, a line to each position in which the goal is first met. None if that
    means going through too many."""
    seen, layer, ends = {start}, [(start, [])], {}
    for _ in range(task.limit):
        if len(seen) > most:
            return None
        layer, before = [], layer
        for position, line in before:
            for move in game.moves(position):
                after = game.apply(position, move)
                if (key := homes_in_order(game, after)) not in seen:
                    seen.add(key)
                    if task.reached(game, start, after):
                        ends[after] = [*line, move]
                    else:
                        layer.append((after, [*line, move]))
    return ends


@pytest.mark.parametrize("game_id", PLANS)
def test_the_judge_agrees_with_the_solver_on_every_way_to_the_goal(game_id, scale):
    game, checked = GAMES[game_id], 0
    for puzzle in (each for each in puzzles_for(game) if not each.is_daily):
        ends = every_way(game, puzzle.session().position, puzzle.task, 400)
        if ends is None:
            continue
        for end, line in Random(1).sample([*ends.items()], min(len(ends), 4 * scale)):
            verdict = searched(game, end, judging.AT_GOAL).verdict
            assert (puzzle.judge(line), verdict) in {("solved", "winnable"), ("failed", "lost")}
            assert verdict == "lost" or len(line) >= len(puzzle.line), puzzle
        assert ends, puzzle
        if (checked := checked + 1) == scale:
            break
    assert checked


def test_the_bound_never_overestimates_in_any_game(scale):
    random, checked = Random(1), 0
    for game in [*GAMES.values(), *random_variants(random, 10 * scale)]:
        start = position = game.deal(random.randint(1, 9999))
        moves = []
        while len(moves) < 30 and (legal := list(game.moves(position))):
            moves.append(random.choice([move for move in legal if move.goes_home] or legal))
            position = game.apply(position, moves[-1])
        line = positions_along(game, start, moves)
        for task in landmarks(game, start, moves):
            bound, met = Bound(game, start, task), [task.reached(game, start, at) for at in line]
            assert met[task.limit] and not met[0], (game.id, task)
            for made in range(first := met.index(True)):
                assert 1 <= bound(line[made]) <= first - made, (game.id, task)
                checked += 1
    assert checked > 1000


def judge(puzzle, task, moves):
    session = puzzle.session()
    prover = Prover(Proofs(session.game, session.start))
    return finished(judged(prover, session.position, task, moves))


def test_a_line_fails_by_losing_or_by_running_out_and_says_which():
    puzzle = next(each for each in puzzles_for(GAMES["freecell"]) if not each.is_daily)
    task, line = puzzle.task, puzzle.line
    wrong = next(move for move in puzzle.session().legal_moves() if move not in puzzle.solutions)
    assert judge(puzzle, task, [wrong]) == Judgement("failed", "loses")
    assert judge(puzzle, task._replace(limit=len(line) - 1), line) == ("failed", "too slow")
    assert judge(puzzle, Task(1), [wrong]) == ("failed", "loses")
    assert judge(puzzle, Task(1), line[:1]) == Judgement("solved")


def test_a_goal_that_is_met_with_no_proof_is_neither_solved_nor_said_to_lose(monkeypatch):
    monkeypatch.setattr(judging, "AT_GOAL", 1)
    game = GAMES["spider-4"]
    start = game.deal(1)
    work = judged(Prover(Proofs(game, start)), start, Task(1), [parse_move("deal")])
    assert finished(work) == ("failed", "unproven")


@pytest.mark.parametrize("game_id", PLANS)
def test_a_way_on_is_found_and_a_mistake_becomes_a_task(game_id, scale):
    game = GAMES[game_id]
    for puzzle in Random(1).sample(puzzles_for(game), scale):
        session, made = puzzle.session(), puzzle.line[: len(puzzle.line) // 2]
        start, prover = session.position, Prover(Proofs(game, session.start))
        rest = finished(way_on(prover, start, puzzle.task, made))
        assert puzzle.judge(made + rest) == "solved", puzzle
        assert finished(way_on(prover, start, puzzle.task, puzzle.line)) == []

        wrong = next(move for move in session.legal_moves() if move not in puzzle.solutions)
        win = puzzle.line + searched(game, reduce(game.apply, puzzle.line, start), 10**5).moves
        task, line = finished(task_for(prover, start, wrong, win))
        assert finished(judged(prover, start, task, line)).state == "solved", puzzle
        assert finished(judged(prover, start, task, [wrong])).fault == "loses", puzzle
        assert task.limit == len(line) and (task.goal == "keep") == (len(line) == 1)


@pytest.mark.parametrize(
    ("game_id", "task", "text"),
    [
        ("bristol", Task(6, "home", parse_card("4C")), "Get the 4♣ to a foundation in 6 moves."),
        ("pyramid", Task(7, "home", parse_card("TH")), "Clear the 10♥ in 7 moves."),
        ("yukon", Task(3, "turn", parse_card("AC")), "Turn up the A♣ in 3 moves."),
        ("spider-1", Task(4, "turn"), "Turn up a card in 4 moves."),
        ("freecell", Task(5, "space"), "Empty a pile in 5 moves."),
    ],
)
def test_a_task_says_its_goal_and_that_the_win_must_be_kept(game_id, task, text):
    game = GAMES[game_id]
    assert task.text(game, game.deal(1)) == f"{text} The game must stay winnable."
