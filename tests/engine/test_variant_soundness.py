"""Random combinations of house rules, of every game, against brute force on short decks."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from fanfare import GAMES, Session, from_board
from fanfare.core.work import finished
from fanfare.games import find_game
from fanfare.play import autoplay, safety
from fanfare.play.autoplay import safe_move
from fanfare.rules import house_rules
from fanfare.rules.last_pass import without_redeals
from fanfare.solver import Portfolio
from fanfare.solver.models import ReferenceModel, kind_for, lost_at_sight, model_for
from fanfare.solver.pruning import NO_PRUNING, pruning_for
from fanfare.text.notation import write_board
from support.backwards import line_to_a_win, shapes
from support.engine import brute_force, can_win, home, searched, wins
from support.soak import mostly_soak
from support.variants import alike, miniature
from tools.bench.variants import random_variant, sample

WITH_OPTIONS = [game_id for game_id, game in GAMES.items() if house_rules.options(game)]


class Fault(AssertionError):
    def __init__(self, kind, game, position):
        super().__init__(f"Wrong {kind} in a small {game.id}:\n{write_board(game, position)}")


def solved(game, position, pruning):
    portfolio = Portfolio(game, position, pruning=pruning, memory=300_000)
    finished(portfolio.work())
    return portfolio


def check_a_win(game, position, moves, pruning):
    assert wins(Session(game, position), moves)
    if False in map(searched, model_for(game, position, pruning=pruning).relaxations(position)):
        raise Fault("verdict", game, position)
    move = safe_move(game, position)
    if move and solved(game, game.apply(position, move), NO_PRUNING).verdict == "lost":
        raise Fault("autoplay", game, position)


def check_keys(game, start):
    """Positions that share a key, of all that are in reach, are all winnable or all lost."""
    model, by_key = model_for(game, start), {}
    for position, winnable in (brute_force(game, start, 60, alike) or {}).items():
        if by_key.setdefault(model.key(position), winnable) != winnable:
            raise Fault("key", game, position)


def check_a_game(variant, random, pruning=None):
    """Play a miniature at random up to its first loss, and give the verdicts that the rules proved.

    A loss counts only if it takes more than seeing that no move is left.
    """
    game, proven = miniature(variant, random), set()
    position = game.deal(random.randint(1, 2**31 - 1))
    for _ in range(4):
        found = solved(game, position, pruning)
        if found.verdict == "lost":
            winnable = can_win(game, position, 300, alike)
            if winnable:
                raise Fault("verdict", game, position)
            return proven | ({"lost"} if winnable is False and any(game.moves(position)) else set())
        if found.verdict == "unknown" or game.won(position):
            break
        check_a_win(game, position, found.moves, pruning)
        if not proven:
            check_keys(game, position)
        proven.add("winnable")
        for _ in range(random.randint(1, 4)):
            if moves := list(game.moves(position)):
                position = game.apply(position, random.choice(moves))
    return proven


@pytest.mark.parametrize("game_id", WITH_OPTIONS)
def test_random_house_rules_give_the_verdicts_of_brute_force(game_id, scale):
    random, seen = Random(f"{game_id} {scale}"), Counter()
    for _ in range(200 * scale):
        seen.update(check_a_game(random_variant(GAMES[game_id], random), random))
        if min(seen["winnable"], seen["lost"]) >= 2 * scale:
            return
    pytest.fail(f"Too few games had wins, or losses: {seen}")


def test_no_variant_is_left_to_the_reference_model(scale):
    assert [each.id for each in sample(1, 200 * scale) if kind_for(each) is ReferenceModel] == []


def assert_caught(kind, variant_id, pruning=None):
    random = Random(variant_id)
    with pytest.raises(Fault, match=f"Wrong {kind}"):
        for _ in range(200):
            check_a_game(find_game(variant_id), random, pruning)


PLANTED = [
    ("la-belle-lucie.redeals-1", {"safe_reach": 13}),
    ("cruel.redeals-1.spaces-kings", {"frozen_front": True}),
    ("bakers-dozen.kings-dealt.spaces-kings", {"deadlock": True}),
    ("la-belle-lucie.redeals-1.spaces-any", {"lone_cards": True}),
    ("freecell.cells-1", {"counted_cells": True}),
]


@pytest.mark.parametrize(("variant_id", "planted"), mostly_soak(PLANTED, *PLANTED[:3]), ids=str)
def test_pruning_that_a_house_rule_makes_unsound_is_caught(variant_id, planted):
    assert_caught("verdict", variant_id, pruning_for(find_game(variant_id))._replace(**planted))


def test_autoplay_that_forgets_a_redeal_is_caught(monkeypatch):
    for module in (safety, autoplay):
        monkeypatch.setattr(module, "rules_ahead", lambda game, _: without_redeals(game))
    assert_caught("autoplay", "la-belle-lucie.redeals-1")


def test_a_card_that_can_come_back_breaks_a_deadlock():
    board = "t1: KC\nt2: KH QH TH JH" + home([12, 13, 9, 13])
    ids = "bakers-dozen", "bakers-dozen.takeback-yes"
    sessions = [from_board(each, board) for each in ids]
    assert [lost_at_sight(each.game, each.position) for each in sessions] == [True, False]


def relaxed_wins(game, random):
    """Hold the pruning to a whole deck's game that is known to be won, from playing backwards."""
    line, count = line_to_a_win(game, random.choice(shapes(game)), random), 0
    for position in line[: -1 : len(line) // 12 + 1]:
        model = model_for(game, position)
        assert model.children(model.root), write_board(game, position)
        assert not lost_at_sight(game, position), write_board(game, position)
        verdicts = [searched(each, 20) for each in islice(model.relaxations(position), 5)]
        assert False not in verdicts, write_board(game, position)
        count += verdicts.count(True)
    return count


@pytest.mark.parametrize(
    ("variant_id", "has_relaxations"),
    [
        ("freecell.cells-2.spaces-none", True),
        ("eight-off.build-colour.cells-4.takeback-yes", True),
        ("strategy.foundations-suit", True),
        ("cruel.build-colour.redeals-3.takeback-yes", True),
        ("yukon.takeback-yes", False),
        ("shamrocks.takeback-yes.wrap-yes", False),
    ],
)
def test_no_pruning_loses_a_whole_deck_that_is_winnable(variant_id, has_relaxations, scale):
    random = Random(variant_id)
    wins_seen = sum(relaxed_wins(find_game(variant_id), random) for _ in range(scale))
    assert wins_seen >= 5 * scale or not has_relaxations
