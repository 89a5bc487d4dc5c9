"""Soundness with the whole deck, where counters and piles reach values that short decks never do.

Brute force can't follow here. So wins are known from playing backwards, and other verdicts are held
to each other. Every limit is in positions, and every test needs a quota of real answers.
"""

from collections import Counter
from functools import cache
from itertools import cycle, islice
from random import Random

import pytest

from fanfare import GAMES, Session, from_board, solve
from fanfare.core.cards import suit
from fanfare.rules import DealTo, OverlappingTableau, Redeal, Role, ShuffledRedeal, Suits
from fanfare.solver import Portfolio
from fanfare.solver.chains import CHAIN
from fanfare.solver.models import lost_at_sight, model_for
from fanfare.solver.relaxations import high_stock
from fanfare.text.notation import write_board
from support.backwards import line_to_a_win, shapes
from support.engine import reference, searched, wins
from support.full_size import mixed_positions

LINES = 10


@cache
def lines(game_id, count):
    game, random = GAMES[game_id], Random(game_id)
    return [line_to_a_win(game, seats, random) for seats in islice(cycle(shapes(game)), count)]


def verdict(game, position, steps=300):
    portfolio = Portfolio(game, position)
    work = portfolio.work()
    for _ in islice(work, steps):
        if portfolio.verdict != "unknown":
            break
    assert portfolio.verdict != "winnable" or wins(Session(game, position), portfolio.moves)
    return portfolio.verdict


def relaxed(game, position):
    """Whether each relaxed game is won, or None where that takes too long to say."""
    return [searched(space, 100) for space in model_for(game, position).relaxations(position)]


def is_pruned(game, position):
    """Whether the solver gives the position up without a search."""
    model = model_for(game, position)
    return lost_at_sight(game, position) or not model.children(model.root)


@pytest.mark.parametrize("game_id", GAMES)
def test_the_positions_are_full_size_and_of_extreme_shapes(game_id):
    game = GAMES[game_id]
    starts = [line[0] for line in lines(game_id, LINES)]
    tableaus = [each[: game.tableau.count] for line in lines(game_id, LINES) for each in line]
    assert sum(game.layout.home(start) <= 4 for start in starts) > LINES / 2
    assert max(len(pile) for piles in tableaus for pile in piles) >= (game.tableau.limit or 25)
    assert not game.stock or any(game.layout.stock(start) for start in starts)
    for start in starts:
        assert from_board(game_id, write_board(game, start)).position == start


@pytest.mark.parametrize("game_id", GAMES)
def test_a_position_from_playing_backwards_is_never_lost(game_id, scale):
    game, seen = GAMES[game_id], Counter()
    for line in lines(game_id, LINES * scale):
        assert [position for position in line[:-1] if is_pruned(game, position)] == []
        for position in line[: -1 : len(line) // 3]:
            seen[verdict(game, position)] += 1
            assert not seen["lost"], write_board(game, position)
    assert seen["winnable"] > 2 * seen["unknown"]


RELAXED = [
    game_id
    for game_id, game in GAMES.items()
    if any(model_for(game, game.deal(1)).relaxations(game.deal(1)))
]


def relaxed_verdicts(game_id, count):
    """Of every position, since each counter passes through all its values along a line."""
    game, random = GAMES[game_id], Random(game_id)
    for line in lines(game_id, count):
        for position in line:
            if spaces := list(model_for(game, position).relaxations(position)):
                yield searched(random.choice(spaces), 200)


@pytest.mark.parametrize("game_id", RELAXED)
def test_nor_is_it_lost_in_any_relaxed_game(game_id, scale):
    seen = Counter(relaxed_verdicts(game_id, LINES * scale))
    assert not seen[False]
    assert seen[True] > max(2 * seen[None], 50 * scale)


def test_a_count_that_is_taken_for_padding_is_caught(monkeypatch):
    """The fault is a padding byte of 15, which only a whole deck's counts can reach."""

    def won(self, key):
        return key[high_stock._STEPS :].rstrip(CHAIN + bytes([15])) == self.finished

    monkeypatch.setattr(high_stock.HighStock, "won", won)
    assert False in relaxed_verdicts("strategy", LINES)


def test_a_long_last_pile_in_strategy_is_won():
    session = from_board("strategy", reference("hard-cases")[6]["board"])
    assert False not in relaxed(session.game, session.position)
    assert wins(session, solve(session, 120).moves)


def with_suits_swapped(game, position, random):
    """Where building is by colour, the two suits of a colour stay together."""
    if game.part(ShuffledRedeal):  # It sorts the cards first, suits and all.
        return position
    suits = sorted({suit(card) for card in game.deck})
    swap = dict(zip(suits, random.sample(suits, len(suits)), strict=True))
    if game.tableau.build and game.tableau.build.suits is Suits.ALTERNATE_COLOURS:
        one, other = random.sample([random.sample(pair, 2) for pair in ([0, 3], [1, 2])], 2)
        swap = dict(zip((0, 3, 1, 2), one + other, strict=True))
    piles = [bytes(c & ~3 | swap[suit(c)] for c in pile) for pile in game.layout.piles(position)]
    return (*piles, *position[len(piles) :])


def with_piles_swapped(game, position, random):
    """Piles of one kind are equal, unless overlaps, a redeal or a coming deal tell them apart."""
    piles, deal = list(position), game.part(DealTo)
    ordered = (
        [Role.TABLEAU] if type(game.part(Redeal)) is Redeal or game.part(OverlappingTableau) else []
    )
    ordered += [deal.role] if deal and game.layout.stock(position) else []
    for role, seats in game.layout.places.items():
        if role not in ordered:
            piles[seats.start : seats.stop] = random.sample([piles[i] for i in seats], len(seats))
    return tuple(piles)


@pytest.mark.parametrize("game_id", GAMES)
def test_swapping_equal_piles_or_suits_changes_no_verdict(game_id, scale):
    game, random, agreed = GAMES[game_id], Random(game_id), Counter()
    for position in islice(mixed_positions(game_id, random), 150 * scale):
        twins = [swap(game, position, random) for swap in (with_piles_swapped, with_suits_swapped)]
        verdicts = [verdict(game, each, 60) for each in (position, *twins)]
        assert not {"winnable", "lost"} <= set(verdicts), write_board(game, position)
        for each in zip(*(relaxed(game, each) for each in (position, *twins)), strict=True):
            assert not {True, False} <= set(each), write_board(game, position)
            assert not (False in each and "winnable" in verdicts), write_board(game, position)
        if len(set(verdicts)) == 1:
            agreed[verdicts[0]] += 1
        if min(agreed["winnable"], agreed["lost"]) >= 3 * scale:
            return
    pytest.fail(f"Too few positions were decided: {agreed}")
