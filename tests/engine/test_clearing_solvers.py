"""The searches for Golf, TriPeaks, Black Hole and Pyramid, held to searches that prune nothing.

The models' own steps are checked to be the rules' moves. An exhaustive search by those steps is
then the truth for endgames that are too large to list by the rules.
"""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

import pytest

from fanfare import Session, from_board
from fanfare.core.cards import deck, rank
from fanfare.core.moves import DEAL
from fanfare.games import find_game
from fanfare.rules import AllHome, Cells, Draw, Ranking, Shows, Stock, TurnOver
from fanfare.solver import Portfolio
from fanfare.solver.beam import BeamSearch
from fanfare.solver.families.golf import euler, one_run, runs, sweep
from fanfare.solver.families.golf.board import Board
from fanfare.solver.families.golf.model import GolfModel
from fanfare.solver.families.pyramid import free_talon, talon
from fanfare.solver.families.pyramid.model import PyramidModel
from fanfare.solver.models import kind_for, model_for
from fanfare.text.notation import write_board
from support.engine import brute_force, finished, reference, searched, wins
from support.parts import with_parts

BASES = ["golf", "tripeaks", "black-hole", "pyramid"]
RUNS = ["golf", "golf.wrap-yes", "tripeaks", "tripeaks.wrap-no"]
ONE_RUN = ["black-hole", "black-hole.wrap-no"]
PAIRS = ["pyramid", *(f"pyramid.redeals-{n}" for n in (0, 1, 9, "any"))]
ALL = RUNS + ONE_RUN + PAIRS


def laid_out(game, tableau, home, waste=(), stock=()):
    piles = list(game.layout.empty)
    piles[: len(tableau)] = map(bytes, tableau)
    for name, cards in (("f1", home), ("w", waste), ("s", stock)):
        if cards:
            piles[game.layout.index[name]] = bytes(cards)
    return game.start_from(tuple(piles))


def endgame(game_id, random, size):
    """A game on a deck of any length, and a position with `size` cards in its tableau."""
    real = find_game(game_id)
    game = replace(real, deck=deck(ranks=random.choice([4, 5, 5, 6, 7, 7, 13])))
    cards = random.sample(game.deck, len(game.deck))
    tableau = [[] for _ in game.layout.tableau]
    if covered_by := getattr(game.tableau, "covered_by", None):
        for _ in range(size):
            hidden = {
                i for place, over in enumerate(covered_by) if not tableau[place] for i in over
            }
            places = [i for i, pile in enumerate(tableau) if not pile and i not in hidden]
            tableau[random.choice(places)].append(cards.pop())
    else:
        for _ in range(size):
            tableau[random.randrange(5)].append(cards.pop())
    if game.pairing:
        # Mostly with enough partners, so that the order of the talon decides.
        king = game.layout.king
        wanted = Counter(king - 1 - rank(pile[0]) for pile in tableau if pile)
        cards.sort(key=lambda card: random.random() - (wanted[rank(card)] > card % 4) * 0.9)
        kept = cards[: size + random.randint(0, 5)]
        random.shuffle(kept)
        turned = random.randint(0, len(kept))
        position = laid_out(game, tableau, cards[len(kept) :], kept[:turned], kept[turned:])
        if game.layout.counters:
            position = (*position[:-1], b"%d" % random.choice(game.layout.counters[0].values))
        return game, position
    left = random.randint(1, size // 2 + 1) if game.stock else 0
    home = cards[left:] if random.random() < 0.9 else []
    return game, laid_out(game, tableau, home, stock=cards[:left])


def decided(game, position):
    """Whether it can be won, with any win played through a session."""
    portfolio = Portfolio(game, position)
    finished(portfolio.work())
    assert portfolio.verdict != "unknown"
    assert wins(Session(game, position), portfolio.moves) == (portfolio.verdict == "winnable")
    return portfolio.verdict == "winnable"


@cache
def truths(game_id, quota):
    """Endgames with their verdicts: that many wins, and that many losses with some play left."""
    random, found = Random(game_id), {True: [], False: []}
    for _ in range(300 * quota):
        game, position = endgame(game_id, random, random.randint(4, 8 if game_id in PAIRS else 13))
        model = model_for(game, position)
        if (truth := searched(model, 1500)) is False and searched(model, 8) is False:
            continue
        if truth is not None and len(found[truth]) < quota:
            found[truth].append((game, position, truth))
        if min(map(len, found.values())) == quota:
            return found[True] + found[False]
    pytest.fail(f"Too few endgames: {[len(each) for each in found.values()]}")


def contradictions(cases):
    return (write_board(*case) for *case, truth in cases if decided(*case) != truth)


@pytest.mark.parametrize("game_id", ALL)
def test_the_models_steps_are_the_rules_moves(game_id, scale):
    game, random = find_game(game_id), Random(game_id)
    # The coach takes keys from a model of another deal.
    model = model_for(game, game.deal(1))
    assert isinstance(model, PyramidModel if game.pairing else GolfModel)
    for deal in range(2, 2 + 2 * scale):
        position = game.deal(deal)
        for _ in range(90):
            afters = list(model.following(position))
            children = {child for child, _, _ in model.children(model.key(position))}
            assert children == set(map(model.exact_key, afters))
            assert model.key(position) not in children
            assert model.won(model.key(position)) == game.won(position)
            if not afters:
                break
            position = random.choice(afters)


@pytest.mark.parametrize("game_id", ALL)
def test_verdicts_equal_brute_force_by_the_rules(game_id, scale):
    def alike(game, position):
        home = game.layout.foundations[0]
        return (
            *position[:home],
            b"" if game.pairing else position[home][-1:],
            *position[home + 1 :],
        )

    random, seen = Random(game_id), Counter()
    for _ in range(100 * scale):
        game, start = endgame(game_id, random, random.randint(1, 2 if game_id in PAIRS else 7))
        verdicts = brute_force(game, start, 150, alike) or {}
        for position in random.sample(list(verdicts), min(len(verdicts), 5)):
            assert decided(game, position) == verdicts[position], write_board(game, position)
            seen[verdicts[position]] += 1
        if min(seen[True], seen[False]) >= 8 * scale:
            return
    pytest.fail(f"Too few positions were checked: {seen}")


@pytest.mark.parametrize("game_id", ALL)
def test_verdicts_equal_an_unpruned_search(game_id, scale):
    assert list(contradictions(truths(game_id, 20 * scale))) == []


@pytest.mark.parametrize("game_id", ALL)
def test_a_beam_widens_until_it_has_the_verdict(game_id, scale):
    for game, position, truth in truths(game_id, 20 * scale):
        beam = model_for(game, position).beam(position)
        beam.first_width, beam.widening = 1, 2
        assert (finished(BeamSearch.work(beam)) is not None) == truth, write_board(game, position)


def swept(game, position):
    board = Board(game, position, game.layout.stock(position))
    search = sweep.Sweep(board)
    finished(search.work())
    return board.moves(search.order)


@pytest.mark.parametrize("game_id", RUNS)
def test_a_sweep_has_the_verdict_and_wins_with_the_fewest_deals(game_id, scale):
    for game, position, truth in truths(game_id, 20 * scale):
        moves = swept(game, position)
        assert wins(Session(game, position), moves) == truth, write_board(game, position)
        if deals := moves.count(DEAL):
            one_short = (*position[:-1], position[-1][len(position[-1]) - deals + 1 :])
            assert searched(model_for(game, one_short), 50_000) is False


def spoiled(owner, name, spoil):
    """A planted fault: the method's result goes through `spoil`."""
    method = getattr(owner, name)
    return owner, name, lambda *given, **named: spoil(method(*given, **named))


FAULTS = {
    "no pairs within the talon": (
        "pyramid.redeals-0",
        spoiled(talon.Talon, "followers", lambda found: [each & -each for each in found]),
    ),
    "no pairs within the tableau": (
        "pyramid",
        (free_talon.FreeTalon, "_meets", lambda self, needs: not needs),
    ),
    "a run ends on the lowest rank that it can": (
        "black-hole",
        spoiled(euler.EdgeCounts, "last_ranks", lambda ranks: ranks[:1]),
    ),
    "one card will do for all": (
        "black-hole",
        spoiled(one_run.OneRunSearch, "_plays_from", lambda plays: plays[:1] + plays[1:][-1:]),
    ),
    "no deal after the first": (
        "golf",
        spoiled(runs.RunsSearch, "_waits_for", lambda waits: waits[:1] + [None] * len(waits)),
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_caught(monkeypatch, fault, scale):
    game_id, patch = FAULTS[fault]
    monkeypatch.setattr(*patch)
    assert any(contradictions(truths(game_id, 20 * scale)))


@pytest.mark.parametrize(
    ("talon_lines", "winnable"),
    [
        ("w: 9C\ns: [TC] [8H] [KD] [5S] 3D", True),
        ("w: 9C 3D KD 5S\ns: [TC] 8H", True),
        ("w: 9C 3D 5S 8H\ns: TC", False),
        ("w: 9C 5S 3D\ns: [TC] 8H", False),
    ],
)
def test_the_waste_is_dug_out_only_by_pairs_with_the_stock(talon_lines, winnable):
    game = find_game("pyramid.redeals-0")
    text = f"t1: 4H\n{talon_lines}"
    rest = [r + s for r in "A23456789TJQK" for s in "CDHS" if r + s not in text]
    position = from_board(game.id, f"{text}\nf1: {' '.join(rest)}").position
    assert decided(game, position) == winnable


@pytest.mark.parametrize("game_id", BASES)
def test_deals_have_the_reference_verdicts(game_id, scale):
    game, known = find_game(game_id), reference("catalogue-verdicts")[game_id]
    for verdict in ("winnable", "lost"):
        for deal in known[verdict][: 6 if scale == 1 else None]:
            assert decided(game, game.deal(deal)) == (verdict == "winnable"), deal


@pytest.mark.parametrize("game_id", ["golf.wrap-yes", "black-hole"])
@pytest.mark.parametrize("piles", [1, 2, 7])
@pytest.mark.parametrize("stock", [0, 1, 9, 50])
def test_a_whole_deck_in_an_extreme_shape_is_won(game_id, piles, stock):
    """The cards go four times round the ranks: first the stock, and then the tableau's."""
    game = find_game(game_id)
    top, *cards = [r * 4 + suit for suit in range(4) for r in range(13)]
    early, late = cards[:stock], cards[stock:]
    tableau = [late[i::piles][::-1] for i in range(piles)]
    home, left = ([top], early[::-1]) if game.stock else ([top, *early], [])
    assert decided(game, laid_out(game, tableau, home, stock=left))


@pytest.mark.parametrize("game_id", PAIRS)
@pytest.mark.parametrize("turned", [0, 25, 51])
def test_a_talon_of_the_whole_deck_is_searched_to_its_end(game_id, turned):
    """The aces come first, and only they pair with the queen. No other neighbours are a pair."""
    game = find_game(game_id)
    order = (0, 1, 2, 3, 4, 5, 7, 6, 8, 9, 10, 12, 11)
    *cards, queen = [r * 4 + suit for r in order for suit in range(4)]
    position = laid_out(game, [[queen]], [], cards[:turned], cards[turned:][::-1])
    assert decided(game, position) == (not turned or game_id != "pyramid.redeals-0")


def test_a_beam_that_runs_out_of_memory_says_nothing_and_gives_it_back():
    game = find_game("black-hole")
    portfolio = Portfolio(game, game.deal(64), memory=300_000)
    finished(portfolio.work())
    assert portfolio.verdict == "unknown"
    assert portfolio.expanded > 0
    beam = model_for(game, game.deal(64)).beam(game.deal(64))
    list(islice(beam.work(), 100))
    assert beam.memory > 300_000
    finished(beam.release())
    assert beam.memory == 0


def test_rules_that_the_searches_do_not_know_are_left_to_another_model():
    golf, pyramid = find_game("golf"), find_game("pyramid")
    others = [
        replace(golf, goal=AllHome()),
        replace(golf, ranking=Ranking(base_is_dealt=True)),
        with_parts(golf, Stock(shows=Shows.TOP)),
        with_parts(golf, Cells(1)),
        replace(pyramid, goal=AllHome()),
        replace(pyramid, actions=(Draw(3), TurnOver())),
        replace(pyramid, actions=(TurnOver(),)),
        with_parts(pyramid, Stock()),
    ]
    assert not {GolfModel, PyramidModel} & set(map(kind_for, others))
