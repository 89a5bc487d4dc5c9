"""A false "lost" is the worst fault there can be. These tests hold the solver to the rules."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice, product
from random import Random

import pytest

from fanfare import GAMES, Move, Session, new_game, solve
from fanfare.core.moves import Refusal
from fanfare.library.banks import bank, stored_solution
from fanfare.play.autoplay import finish, safe_move
from fanfare.rules import Foundations, RunFoundations, Spaces, Tableau
from fanfare.solver import Portfolio, search
from fanfare.solver.families.klondike.model import KlondikeModel
from fanfare.solver.families.strategy.model import StrategyModel
from fanfare.solver.general import GeneralModel
from fanfare.solver.models import ReferenceModel, kind_for, model_for
from fanfare.solver.pruning import NO_PRUNING, Pruning, pruning_for
from fanfare.solver.solutions import positions_along
from fanfare.text.boards import parse_board
from support.engine import (
    brute_force,
    can_win,
    finished,
    home,
    homes_in_order,
    searched,
    short_deck,
    wander,
    wins,
)
from support.parts import random_game, shortened, with_parts

DISTINCT = [game for game in GAMES if game not in ("spider-1", "spider-2")]
POSITIONS = 400


def endgames(game_id):
    """One after another: the game, and the brute-force verdict of every position in reach."""
    game, random = GAMES[game_id], Random(game_id)
    if game.part(RunFoundations):
        # With ten piles to spread over, even one run has too many positions to list.
        game = with_parts(game, replace(game.tableau, count=3))
    small = game.tableau.spaces is not Spaces.NOTHING and not game.part(RunFoundations)
    if small:
        # So have cells, spaces and cards that come back. A short deck is listed from its deal.
        game = shortened(game, 3, 2)
    for _ in range(2000):
        start = game.deal(random.randint(1, 2**31 - 1)) if small else None
        start = homes_in_order(game, start or short_deck(game, random, random.randint(7, 13)))
        if verdicts := brute_force(game, start, 1200, homes_in_order):
            yield game, verdicts


@cache
def truths(game_id, positions):
    """The verdicts of whole endgames, until there are that many, with both wins and losses."""
    found = {}
    for game, verdicts in endgames(game_id):
        found |= verdicts
        if len(found) >= positions and set(found.values()) == {True, False}:
            return game, found
    pytest.fail(f"Only {len(found)} positions were listed.")


def contradictions(game, verdicts, pruning=None):
    for position, winnable in verdicts.items():
        portfolio, session = Portfolio(game, position, pruning=pruning), Session(game, position)
        finished(portfolio.work())
        if portfolio.verdict != ("winnable" if winnable else "lost"):
            yield session.board()
        elif winnable:
            assert wins(session, portfolio.moves)


def draw_steps(game, position):
    """By the rules: turn the stock or cross runs between twins, and then make one other move."""
    key = model_for(game, position).key
    turned = [position]
    for each in turned:
        after = [game.apply(each, move) for move in game.moves(each) if not move.target]
        turned += [other for other in after if other not in turned]
    draws = [(each, move) for each in turned for move in game.moves(each) if move.source == "w"]
    found = [game.apply(*draw) for draw in draws]
    for move in game.moves(position):
        after = game.apply(position, move)
        if move.target and key(after) == key(position):
            found += [game.apply(after, then) for then in game.moves(after) if then.target]
        elif move.target:
            found.append(after)
    return [after for after in found if key(after) != key(position)]


def check_moves(game, position):
    """With no pruning a model's moves are the rules'. With it, it has none that they lack.

    That goes for the general model too, where a family has its own.
    """
    one_move_on = [game.apply(position, move) for move in game.moves(position)]
    kinds = {kind_for(game), GeneralModel if GeneralModel.covers(game) else ReferenceModel}
    for kind, pruning in product(kinds, (NO_PRUNING, pruning_for(game))):
        model = model_for(game, position, pruning=pruning, kind=kind)
        key = model.key(position)
        children = {child[0] for child in model.children(key)} - {key}
        afters = draw_steps(game, position) if kind is KlondikeModel else one_move_on
        # Where any card fills a space, several runs may have to move aside first.
        rearranges = kind is KlondikeModel and game.tableau.spaces is Spaces.ANY_CARD
        if pruning.unsplit_runs or rearranges:
            lines = (model.route(position, child) for child in children)
            ends = [positions_along(game, position, line)[len(line)] for line in lines]
            afters = afters + ends if rearranges else ends
        by_the_rules = set(map(model.key, afters)) - {key}
        assert children == by_the_rules if pruning == NO_PRUNING else children <= by_the_rules


def check_from_the_deal(game, random):
    """Play at random from a deal, checking each position up to the first that is lost."""
    position, seen = game.deal(random.randint(1, 2**31 - 1)), Counter()
    for _ in range(20):
        check_moves(game, position)
        winnable = can_win(game, position, 600)
        if winnable is not None:
            portfolio = Portfolio(game, position, memory=500_000)
            finished(portfolio.work())
            assert portfolio.verdict != ("lost" if winnable else "winnable"), (game, position)
            assert wins(Session(game, position), portfolio.moves) == (
                portfolio.verdict == "winnable"
            )
            seen[winnable] += portfolio.verdict != "unknown"
        if winnable:
            relaxed = model_for(game, position).relaxations(position)
            assert False not in map(searched, relaxed), (game, position)
        if winnable and (move := safe_move(game, position)):
            assert can_win(game, game.apply(position, move), 600) is not False, (game, position)
        if moves := finish(game, position):
            assert wins(Session(game, position), moves)
        if not winnable or game.won(position):
            break
        position = game.apply(position, random.choice(list(game.moves(position))))
    return seen


@pytest.mark.parametrize("game_id", GAMES)
def test_the_solvers_moves_are_the_rules_moves(game_id, scale):
    game, random = GAMES[game_id], Random(game_id)
    for _ in range(20 * scale):
        check_moves(game, wander(game_id, random, random.randint(0, 100)).position)
        check_moves(game, short_deck(game, random, 20))


@pytest.mark.parametrize("game_id", DISTINCT)
def test_verdicts_equal_brute_force_on_every_position_of_an_endgame(game_id, scale):
    game, verdicts = truths(game_id, POSITIONS * scale)
    assert list(contradictions(game, verdicts)) == []


@pytest.mark.parametrize("game_id", DISTINCT)
def test_autoplay_never_throws_a_win_away(game_id, scale):
    game, verdicts = truths(game_id, POSITIONS * scale)
    for position, winnable in verdicts.items():
        if move := safe_move(game, position):
            assert verdicts[homes_in_order(game, game.apply(position, move))] == winnable
        if moves := finish(game, position):
            assert wins(Session(game, position), moves)


@pytest.mark.parametrize("game_id", GAMES)
def test_verdicts_equal_brute_force_from_the_deal_of_a_short_deck(game_id, scale):
    real, random, seen = GAMES[game_id], Random(game_id), Counter()
    sizes = {"strategy": (3, 2), "shamrocks": (3, 5), "freecell": (4, 3)}
    ranks, width = sizes.get(game_id, (4, 3 if real.stock else 4))
    game = shortened(real, ranks, width)
    # Only few cells bring in `last_cell`.
    pruning = pruning_for(game)._replace(last_cell=False)
    assert (kind_for(game), pruning) == (kind_for(real), pruning_for(real))
    for _ in range(400 * scale):
        seen += check_from_the_deal(game, random)
        if seen[True] >= 30 * scale and seen[False] >= 3 * scale:
            return
    pytest.fail(f"Too few positions were checked: {seen}")


def test_verdicts_equal_brute_force_over_random_combinations_of_parts(scale):
    random, met = Random(scale), Counter()
    kinds = "Fan", "Redeal", "Shuffle", "Strategy", "Spider", "General", "Klondike", "Reference"
    models = {f"{name}Model" for name in kinds}
    everything = {*models, *Pruning._fields, *(f"reach {n}" for n in (0, 1, 2, 13))}
    for _ in range(600 * scale):
        game = random_game(random)
        pruning = pruning_for(game)
        uses = {kind_for(game).__name__, f"reach {pruning.safe_reach}"}
        uses.update(rule for rule in Pruning._fields if getattr(pruning, rule))
        if scale == 1 and min(met[each] for each in uses) > 1:
            continue
        # The reference model with no safe moves is the rules themselves, so a few of those will do.
        if kind_for(game) is ReferenceModel and not pruning.safe_reach and random.random() < 0.9:
            continue
        if check_from_the_deal(game, random)[True]:
            met.update(uses)
    assert set(met) == everything


DOZEN = GAMES["bakers-dozen"]


@pytest.mark.parametrize(
    ("part", "board", "first"),
    [
        (Foundations(give_back=True), "t1: KC\nt2: KH QH TH JH" + home([12, 13, 9, 13]), "f1-t1"),
        (replace(DOZEN.tableau, spaces=Spaces.KINGS), "t1: QH KH" + home([13, 13, 11, 13]), "t1-t"),
        (
            replace(DOZEN.tableau, spaces=Spaces.ANY_CARD),
            "t1: JH KH QH" + home([13, 13, 10, 13]),
            "t1-t",
        ),
    ],
    ids=["take-backs", "kings fill spaces", "spaces fill"],
)
def test_a_new_combination_of_parts_does_not_lose_a_win(part, board, first):
    assert solve(Session(DOZEN, parse_board(DOZEN, board)), 60).verdict == "lost"
    game = with_parts(DOZEN, part)
    session = Session(game, parse_board(game, board))
    result = solve(session, 60)
    assert str(result.moves[0]).startswith(first)
    assert wins(session, result.moves)


@dataclass(frozen=True)
class KindToKings(Tableau):
    def drop_refusal(self, layout, position, source, target, count):
        return None if position[source][-count] >= 48 else Refusal("No.")


def test_a_part_that_nobody_has_argued_about_gets_the_reference_model_and_no_pruning():
    game = with_parts(DOZEN, KindToKings(13, DOZEN.tableau.build))
    assert (kind_for(game), pruning_for(game)) == (ReferenceModel, NO_PRUNING)
    session = Session(game, parse_board(game, "t1: QH KH" + home([13, 13, 11, 13])))
    assert wins(session, solve(session, 60).moves)


def test_a_change_to_the_parts_takes_no_model_or_pruning_from_a_game():
    klondike = Pruning(2, pile_order=True, safe_colours=True, late_parents=True, free_talon=True)
    expected = {
        "bristol": Pruning(1, pile_order=True, suit_blind=True, lone_cards=True, loose_runs=True),
        "ripple-fan": Pruning(
            13, pile_order=True, deadlock=True, lone_cards=True, counted_parents=True
        ),
        "ripple-fan-redeal": Pruning(frozen_front=True, open_back=True),
        "cruel": Pruning(frozen_front=True, open_back=True),
        "shamrocks": Pruning(pile_order=True, deadlock=True, lone_cards=True),
        "bakers-dozen": Pruning(
            2,
            pile_order=True,
            deadlock=True,
            lone_cards=True,
            loose_runs=True,
            counted_parents=True,
        ),
        "strategy": Pruning(1, pile_order=True, suit_blind=True, loose_stock=True, high_stock=True),
        "spider-4": Pruning(pile_order=True, sealed_runs=True),
        "freecell": Pruning(2, pile_order=True, safe_colours=True),
        "klondike-1": klondike,
        "klondike-3": klondike,
        "eight-off": Pruning(13, pile_order=True, unsplit_runs=True),
        "beleaguered-castle": Pruning(2, pile_order=True),
        "simple-simon": Pruning(pile_order=True, sealed_runs=True),
        "yukon": Pruning(1, pile_order=True, counted_parents=True),
        "la-belle-lucie": Pruning(
            pile_order=True, lone_cards=True, settled_parents=True, last_pass=True
        ),
        "scorpion": Pruning(pile_order=True, counted_parents=True),
    }
    for game_id, pruning in expected.items():
        assert pruning_for(GAMES[game_id]) == pruning, game_id
        assert kind_for(GAMES[game_id]) is not ReferenceModel


@pytest.mark.parametrize(
    ("game_id", "planted"),
    [
        ("bristol", {"safe_reach": 2}),
        ("bristol", {"deadlock": True}),
        ("strategy", {"safe_reach": 2}),
        ("bakers-dozen", {"safe_reach": 13}),
        ("shamrocks", {"safe_reach": 13}),
        ("cruel", {"lone_cards": True}),
        ("ripple-fan", {"suit_blind": True}),
    ],
    ids=str,
)
def test_planted_unsound_pruning_is_caught(game_id, planted):
    pruning = pruning_for(GAMES[game_id])._replace(**planted)
    try:
        caught = any(any(contradictions(*each, pruning)) for each in islice(endgames(game_id), 40))
    except AssertionError as error:
        caught = str(error)
        assert "a move that the rules do not have" in caught
    assert caught


@pytest.mark.parametrize(
    "spoil", [lambda moves: moves[:-1], lambda moves: [Move("t1", "f1"), *moves]]
)
def test_a_planned_win_is_replayed(monkeypatch, spoil):
    planned = StrategyModel._moves
    monkeypatch.setattr(StrategyModel, "_moves", lambda *given: spoil(planned(*given)))
    game = shortened(GAMES["strategy"], 4, 4)
    session = Session(game, game.deal(1))
    assert wins(session, solve(session, 60).moves)


@pytest.mark.parametrize("game_id", GAMES)
def test_mid_game_solutions_replay_and_leave_the_session_alone(game_id, scale):
    game, random = GAMES[game_id], Random(game_id)
    for deal in bank(game)["easy"][: 2 * scale]:
        session = new_game(game_id, deal)
        line = stored_solution(game, deal) or solve(session, 120).moves
        for move in line[: random.randint(len(line) // 2, len(line) * 3 // 4)]:
            session.play(move)
        before = (list(session.history), session.cursor)
        result = solve(session, 120)
        assert (session.history, session.cursor) == before
        assert result.verdict == "winnable"
        assert wins(session, result.moves)


def test_running_out_of_time_or_memory_is_unknown():
    session = new_game("spider-4", 1)
    assert solve(session, 0).verdict == "unknown"
    portfolio = Portfolio(session.game, session.position, memory=100_000)
    finished(portfolio.work())
    assert portfolio.result().verdict == "unknown"


@pytest.mark.parametrize("bits", [2, 6, 10])
def test_running_out_of_indexes_is_unknown(monkeypatch, bits):
    monkeypatch.setattr(search, "_INDEX_BITS", bits)
    monkeypatch.setattr(search, "_INDEX", 2**bits - 1)
    session = new_game("spider-4", 1)
    portfolio = Portfolio(session.game, session.position)
    finished(portfolio.work())
    assert portfolio.verdict == "unknown"
    assert portfolio.expanded < 4 * 2**bits
