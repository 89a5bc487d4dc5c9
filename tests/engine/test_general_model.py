"""The general model against the families' own, and against itself unpruned, with whole decks."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from fanfare import GAMES, Session
from fanfare.rules import Lifts
from fanfare.solver import Portfolio
from fanfare.solver.general import GeneralModel
from fanfare.solver.models import kind_for
from fanfare.solver.pruning import NO_PRUNING, pruning_for
from fanfare.solver.relaxations.counted_parents import CountedParents
from fanfare.text.boards import parse_board
from fanfare.text.notation import write_board
from support.engine import home, wins
from support.full_size import mixed_positions
from support.parts import with_parts

COVERED = [game_id for game_id, game in GAMES.items() if GeneralModel.covers(game)]
IN_A_FAMILY = [each for each in COVERED if kind_for(GAMES[each]) is not GeneralModel]
UNPRUNED = {"kind": GeneralModel, "pruning": NO_PRUNING}


def verdict(game, position, positions, **options):
    portfolio = Portfolio(game, position, **options)
    for _ in portfolio.work():
        if portfolio.verdict != "unknown" or portfolio.expanded > positions:
            break
    assert portfolio.verdict != "winnable" or wins(Session(game, position), portfolio.moves)
    return portfolio.verdict


def compare(game, positions, quota, ours, theirs):
    """The first board on which two solvers disagree, or None once enough verdicts have agreed."""
    agreed = Counter()
    for position in islice(positions, 60 * quota):
        found = verdict(game, position, 400, **ours)
        if found != "unknown" and (found == "lost" or agreed[found] < quota):
            other = verdict(game, position, 800, **theirs)
            if other not in (found, "unknown"):
                return write_board(game, position)
            agreed[other] += 1
        if min(agreed["winnable"], agreed["lost"]) >= quota:
            return None
    pytest.fail(f"Too few positions were decided: {agreed}")


@pytest.mark.parametrize("game_id", IN_A_FAMILY)
def test_a_familys_model_gives_the_general_models_verdicts(game_id, scale):
    positions = mixed_positions(game_id, Random(game_id))
    assert compare(GAMES[game_id], positions, 4 * scale, {}, {"kind": GeneralModel}) is None


@pytest.mark.parametrize("game_id", [each for each in COVERED if each not in IN_A_FAMILY])
def test_its_pruning_changes_no_verdict(game_id, scale):
    positions = mixed_positions(game_id, Random(game_id))
    assert compare(GAMES[game_id], positions, 6 * scale, {}, UNPRUNED) is None


def test_keeping_runs_whole_without_supermoves_is_caught():
    real = GAMES["eight-off"]
    game = with_parts(real, replace(real.tableau, lifts=Lifts.ONE_CARD, supermoves=False))
    planted = {"pruning": pruning_for(game)._replace(unsplit_runs=True)}
    assert compare(game, mixed_positions(real.id, Random(1)), 20, planted, UNPRUNED)


def test_counting_no_space_for_a_king_is_caught(monkeypatch):
    made = CountedParents.__init__

    def with_one_pile(self, game):
        made(self, game)
        self.width = 1

    monkeypatch.setattr(CountedParents, "__init__", with_one_pile)
    assert compare(GAMES["yukon"], mixed_positions("yukon", Random(1)), 20, {}, UNPRUNED)


def test_one_question_to_the_counting_relaxation_is_short_enough_to_pause_after(monkeypatch):
    """Unbounded, it opens tens of thousands of sets for this deal."""
    game, opened, moves = GAMES["yukon"], [], CountedParents._moves
    monkeypatch.setattr(CountedParents, "_moves", lambda *given: opened.append(1) or moves(*given))
    assert not CountedParents(game).lost(list(game.deal(539)[:7]), b"", b"")
    assert len(opened) < 500


def test_a_parent_that_its_children_need_stays_off_the_foundations():
    """The 10H can only go up. With both black fours built, the 5H can't go before it."""
    game = GAMES["yukon"]
    board = """t2: KC QD JC TD 9S 8D
        t3: KD QC JH TC 9H 8C 7D 6C 5D 4C 3D
        t4: KH QS
        t5: KS QH
        t6: [7C] [AD] [3S] [9D] [JS] TH 9C 8H 7S 6D 5S 6H 5C 4D 3C 2D
        t7: [JD] [TS] 8S 7H 6S 5H 4S"""
    position = parse_board(game, board + home([2, 0, 4, 2]))
    assert CountedParents(game).lost(list(position[:7]), b"", b"")
    assert verdict(game, position, 50_000, **UNPRUNED) == "lost"
