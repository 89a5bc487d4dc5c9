"""The fair player for stocks that come round: its search, its network and its choices."""

import json
from functools import reduce
from itertools import product

import pytest

from fanfare import GAMES, Move, from_board
from fanfare.coach.fair import fair_plan, plan_from, sensible
from fanfare.coach.fair.draws import cards
from fanfare.coach.fair.draws.lines import Line
from fanfare.coach.fair.draws.network import network
from fanfare.coach.fair.draws.search import find_turns
from fanfare.coach.fair.draws.states import Table, read
from fanfare.core.cards import BLANKED, CARDS, DOWN, TURNED, is_red, rank, suit
from fanfare.core.moves import DEAL, REDEAL
from fanfare.play.safety import colour_limits
from fanfare.play.seen import seen_position
from fanfare.rules.unknown import shows_unseen
from fanfare.text.notation import parse_move
from support.engine import finished
from tools.setup import ROOT

WASTE = "2C 7S QH 3D JC 6H 2S TC KH 4D 7D JH 3S QC 6C 2H TS KC 5C JD 3H 6D QS"
each_size = pytest.mark.parametrize("size", [1, 3])


def start(game_id, tops, waste=f"{WASTE} 6S"):
    """A deal with those cards on top of its piles, whose whole stock has been turned."""
    piles = [f"t{i + 1}: {'[??] ' * i}{top}" for i, top in enumerate(tops.split())]
    return from_board(game_id, "\n".join([*piles, f"w: {waste}"]))


def plan(session):
    return finished(fair_plan(session))


def approved(session, move):
    return finished(sensible(session, parse_move(move)))


def with_stock_seen(game, position):
    tableau = game.layout.tableau
    return tuple(p.translate(BLANKED) if i in tableau else p for i, p in enumerate(position))


def played(size, deals):
    """The seen positions at which the player plans, in those deals."""
    game = GAMES[f"klondike-{size}"]
    for position in map(game.deal, deals):
        while line := finished(plan_from(game, seen := with_stock_seen(game, position))):
            yield game, seen
            position = reduce(game.apply, line, position)


def test_a_parent_is_four_bits_higher_and_a_successor_is_of_the_same_suit():
    for card in CARDS:
        bit = 1 << cards.NUMBERED[card]
        above = [other for other in CARDS if rank(other) == rank(card) + 1]
        parents = [cards.NUMBERED[other] for other in above if is_red(other) != is_red(card)]
        following = [cards.NUMBERED[other] for other in above if suit(other) == suit(card)]
        assert cards.with_twins(bit << 4) == cards.set_of(parents)
        assert cards.successors(bit) == cards.set_of(following)


def test_safe_cards_are_those_that_autoplay_takes():
    for heights in product([0, 1, 2, 3, 4, 5, 12], repeat=4):
        limits = colour_limits(heights, True)
        home = cards.set_of(cards.NUMBERED[c] for c in CARDS if rank(c) < heights[suit(c)])
        safe = cards.set_of(cards.NUMBERED[c] for c in CARDS if rank(c) <= limits[suit(c)])
        assert cards.safe(home) & cards.DECK == safe


@each_size
def test_every_turn_that_is_found_is_a_legal_line_that_turns_a_card(size, scale):
    checked = 0
    for game, seen in played(size, range(5001, 5001 + scale)):
        table, state = read(game, seen, size)
        for turn in finished(find_turns(table, state, 100, 100)).turns[:10]:
            position = seen
            for move in Line(game, seen, table, state).take(turn.steps):
                assert not shows_unseen(position)
                assert not game.refusal(position, move)
                position = game.apply(position, move)
            assert shows_unseen(position)
            checked += 1
    assert checked > 10


@each_size
def test_it_looks_through_the_stock_first(size):
    tops = "t1: 9S\nt2: [??] 8H\n"
    stock = from_board(f"klondike-{size}", f"{tops}s: {'[??] ' * 49}")
    assert plan(stock) == [DEAL]
    waste = from_board(f"klondike-{size}", f"{tops}w: {'[??] ' * 48}KD")
    assert plan(waste) == [REDEAL, DEAL]


@each_size
def test_it_turns_the_deepest_pile_first(size):
    assert plan(start(f"klondike-{size}", "9S 8H KD 4H KS 4C 8D")) == [Move("t7", "t1")]


def test_it_builds_a_chain_of_parents_from_the_stock_and_nothing_else():
    line = plan(start("klondike-1", "KD KS 4H 4C 4S 8D 9D", f"{WASTE} 6S".replace("5C", "TD")))
    builds = [str(move) for move in line if move not in (DEAL, REDEAL)]
    assert [each[:2] for each in builds] == ["w-", "w-", "w-", "t7"]


def test_it_makes_use_of_a_card_that_undo_has_shown():
    """Either eight can go on the nine. The other nine lies under the 8H, so both can move."""
    session = start("klondike-1", "9S 4H KD 4C KS 8H 8D", f"{WASTE} 6S".replace("TC", "5H"))
    assert plan(session) == [Move("t7", "t1")]
    game, position = session.game, list(seen_position(session))
    nine_of_clubs = 8 * 4
    position[5] = position[5][:-2] + bytes([nine_of_clubs | DOWN]) + position[5][-1:]
    assert finished(plan_from(game, tuple(position))) == [Move("t6", "t1")]


def test_moves_that_transpose_are_both_sensible():
    session = start("klondike-3", "9S 5D KD 4H KS 8H 4C")
    assert approved(session, "t6-t1")
    assert approved(session, "t7-t2")


@each_size
def test_a_move_that_spoils_the_best_turn_is_not_sensible(size):
    session = start(f"klondike-{size}", "9S 5S KD 4H KS 4C 8H", f"{WASTE} 8D")
    assert approved(session, "t7-t1")
    assert not approved(session, "w-t1")


def test_a_move_made_before_the_stock_is_seen_is_judged_on_samples_of_it():
    session = start("klondike-1", "9S 5S KD 4H KS 4C 8H", f"8D\ns: {'[??] ' * 23}")
    assert approved(session, "t7-t1")
    assert not approved(session, "w-t1")


@pytest.mark.soak
@pytest.mark.parametrize(("size", "least"), [(1, 65), (3, 42)])
def test_it_wins_about_as_often_as_in_training(size, least):
    game, wins = GAMES[f"klondike-{size}"], 0
    for position in map(game.deal, range(5001, 5101)):
        while line := finished(plan_from(game, with_stock_seen(game, position))):
            position = reduce(game.apply, line, position)
        wins += game.won(position)
    assert wins >= least


@each_size
def test_the_search_and_the_network_agree_with_the_trainers(size):
    samples = (ROOT / f"tools/training/klondike/samples-{size}.jsonl").read_text().splitlines()
    assert len(samples) > 10
    for up, bases, home, talon, drawn, depths, count, mean in map(json.loads, samples):
        state = up, bases, home, bytes.fromhex(talon), drawn
        sizes = zip(cards.each(bases), map(int, depths), strict=True)
        under = {base: bytes([TURNED] * depth) for base, depth in sizes if depth}
        down = cards.DECK & ~(up | home | cards.set_of(state[3]))
        table = Table(size, 7, True, under, cards.set_of(under), down)
        turns = finished(find_turns(table, state, 100, 100)).turns
        odds = [network(size).log_odds(table, turn.state, turn.base) for turn in turns]
        assert len(odds) == count
        assert sum(odds) / count == pytest.approx(mean, abs=1e-3)
