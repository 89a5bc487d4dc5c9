"""The solver in Klondike, Canfield and Forty Thieves, under their house rules."""

from collections import Counter
from functools import cache
from itertools import islice, product
from random import Random

import pytest

from fanfare import GAMES, Session, from_board, house_rules, new_game, solve
from fanfare.games import find_game
from fanfare.play import safety
from fanfare.play.autoplay import safe_move
from fanfare.rules.variants import variant
from fanfare.solver import Portfolio
from fanfare.solver.families.klondike import model as klondike
from fanfare.solver.families.klondike import talons
from fanfare.solver.families.thieves.model import ThievesModel
from fanfare.solver.models import kind_for, lost_at_sight, model_for
from fanfare.solver.pruning import NO_PRUNING, Pruning
from fanfare.solver.relaxations import stuck_kings
from fanfare.solver.search import Search
from fanfare.text.notation import write_board
from support.backwards import line_to_a_win, shapes
from support.engine import brute_force, reference, searched, wins
from support.parts import with_short_talon
from support.waste_games import alike, random_variant, some_way_in

WITH_A_WASTE = ["klondike-1", "klondike-3", "canfield", "forty-thieves"]


def verdict(game, position, node_budget=20_000):
    """The solver's, which it gives only once any win has been replayed."""
    portfolio = Portfolio(game, position)
    for _ in portfolio.work():
        if portfolio.verdict != "unknown" or portfolio.expanded > node_budget:
            break
    return {"winnable": True, "lost": False, "unknown": None}[portfolio.verdict]


@pytest.mark.parametrize("game_id", WITH_A_WASTE)
def test_every_combination_of_house_rules_has_a_fast_model(game_id):
    options = house_rules(game_id) | {"redeals": ["0", "1", "any"]}
    expected = ThievesModel if GAMES[game_id].two_decks else klondike.KlondikeModel
    for values in product(*options.values()):
        game = variant(GAMES[game_id], dict(zip(options, values, strict=True)))
        assert kind_for(game) is expected, game.id


def small_games(game_id):
    """One after another: a variant on a short deck, a start, and the truth about all in reach."""
    random = Random(game_id)
    while True:
        ranks, suits = random.choice([(3, "CD"), (4, "CD"), (6, "S")])
        game = random_variant(game_id, random)
        ranks = min(ranks, 4) if game.one_deck else ranks
        game = with_short_talon(game, ranks, 2, random.randint(3, 5), suits)
        start = alike(game, some_way_in(game, random, 10))
        if truths := brute_force(game, start, 200, alike):
            yield game, start, truths


@pytest.mark.parametrize("game_id", WITH_A_WASTE)
def test_keys_verdicts_and_autoplay_agree_with_brute_force(game_id, scale):
    random, seen = Random(1), Counter()
    for game, start, truths in islice(small_games(game_id), 200 * scale):
        key, by_key = model_for(game, start).key, {}
        for position, truth in truths.items():
            assert by_key.setdefault(key(position), truth) == truth, write_board(game, position)
            if move := safe_move(game, position):
                assert truths[alike(game, game.apply(position, move))] == truth
        for position in random.sample(list(truths), min(len(truths), 8)):
            assert verdict(game, position) == truths[position], write_board(game, position)
            seen[truths[position]] += 1
        if min(seen[True], seen[False]) >= 40 * scale:
            return
    pytest.fail(f"Too few positions were checked: {seen}")


@cache
def middle(game_id, seed):
    """A position on a deck too long for brute force, and the verdict of an unpruned search."""
    random = Random(f"{game_id} {seed}")
    ranks = random.randint(4, 6)
    game = random_variant(game_id, random)
    game = with_short_talon(game, ranks, random.randint(2, 3), random.randint(ranks, 2 * ranks))
    position = some_way_in(game, random, 8)
    return game, position, searched(model_for(game, position, pruning=NO_PRUNING), 1000)


def is_refuted(game, position):
    """By any of the solver's means, each asked on its own: in a portfolio a win may come first."""
    model = model_for(game, position)
    spaces = (model, *model.relaxations(position))
    return lost_at_sight(game, position) or False in map(searched, spaces)


@pytest.mark.parametrize("game_id", WITH_A_WASTE)
def test_pruning_changes_no_verdict(game_id, scale):
    seen = Counter()
    for game, position, truth in (middle(game_id, seed) for seed in range(60 * scale)):
        if truth is not None:
            assert is_refuted(game, position) != truth, (game.id, write_board(game, position))
            seen[truth] += 1
    assert min(seen[True], seen[False]) > 10 * scale, seen


def with_nothing_needed(original):
    return lambda *sets: 0


def with_every_due_card_safe(original):
    return lambda self, due: (homes := original(self, due))._replace(safe=set(homes.raised))


def with_undrawn_kings_forgotten(original):
    return lambda game, position: (b"", 0)


@pytest.mark.parametrize(
    ("game_id", "owner", "name", "plant"),
    [
        ("canfield", klondike, "needed", with_nothing_needed),
        ("forty-thieves", ThievesModel, "_homes", with_every_due_card_safe),
        ("forty-thieves", stuck_kings, "talon", with_undrawn_kings_forgotten),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_planted_unsound_pruning_is_caught(monkeypatch, game_id, owner, name, plant):
    monkeypatch.setattr(owner, name, plant(getattr(owner, name)))
    positions = (middle(game_id, seed) for seed in range(500))
    assert any(truth and is_refuted(game, position) for game, position, truth in positions)


def cards_reached(game, position, pruning):
    """Each way that the cards can lie, whatever the clock, and how many keys that took."""
    model = model_for(game, position, pruning=pruning)
    model.won = lambda key: False
    search = Search(model)
    search.advance(400)
    return search.exhausted and {key[:-2] for key in search.keys}, len(search.keys)


def late_clocks(count):
    """Counts of whether the dominance lost any way for the cards to lie, and saved any keys."""
    random, seen = Random(1), Counter()
    for _ in range(count):
        game_id = random.choice(["klondike-1.takeback-no", "klondike-3.takeback-no", "canfield"])
        game = with_short_talon(find_game(f"{game_id}.redeals-{random.randint(1, 3)}"), 5, 2, 10)
        position = some_way_in(game, random, 8)
        every, keys = cards_reached(game, position, NO_PRUNING)
        if every:
            kept, fewer = cards_reached(game, position, Pruning(late_parents=True))
            seen[kept != every, fewer < keys] += 1
    return seen


def test_a_later_turn_of_the_stock_leads_nowhere_new(scale):
    seen = late_clocks(60 * scale)
    assert not seen[True, True] + seen[True, False]
    assert seen[False, True] > 10 * scale


def test_a_dominance_that_ignores_the_redeals_left_is_caught(monkeypatch):
    clock_sets = talons._clock_sets
    monkeypatch.setattr(
        talons, "_clock_sets", lambda game, cards, clock: clock_sets(game, cards, (clock[0], 0))
    )
    assert late_clocks(60)[True, True]


def test_a_card_is_not_safe_while_its_twin_may_need_the_foundation():
    """The queen in the open must wait for the one that covers the last jack."""
    others = "".join(f"\nf{i}: K{suit}" for i, suit in enumerate("CCDDHH", 3))
    board = "t1: QS\nt2: JS QS\nt3: KS KS\nf1: JS\nf2: TS" + others
    session = from_board("forty-thieves", board)
    assert not safety.is_safe(session.game, session.position, session.position[0][0])
    board = "t1: QS\nt2: QS\nt3: KS KS\nf1: JS\nf2: JS" + others
    session = from_board("forty-thieves", board)
    assert str(safe_move(session.game, session.position)) == "t1-f1"


@pytest.mark.parametrize(
    "game_id",
    [
        "klondike-3.build-any.redeals-9.spaces-any",
        "klondike-1.build-suit.redeals-0.spaces-none",
        "canfield.build-any.redeals-9",
        "forty-thieves.build-colour.redeals-9.takeback-yes",
    ],
)
def test_whole_decks_in_extreme_shapes_are_not_lost(game_id, scale):
    game, random, seen = find_game(game_id), Random(game_id), Counter()
    for places in shapes(game)[1:3] * scale:
        line = line_to_a_win(game, places, random)
        for position in line[: -1 : len(line) // 4 + 1]:
            assert not lost_at_sight(game, position)
            seen[verdict(game, position, 600)] += 1
    assert not seen[False]
    assert seen[True] >= 2 * scale


@pytest.mark.parametrize("game_id", ["klondike-1", "klondike-3", "forty-thieves"])
def test_a_whole_deck_in_the_talon_keeps_each_turn_of_the_stock_apart(game_id):
    game = find_game(f"{game_id}.redeals-9")
    position = list(game.layout.empty)
    position[game.layout.index["s"]] = game.stock.facing(game.deck)
    line = [tuple(position)]
    while turns := [move for move in game.moves(line[-1], sources=()) if not move.target]:
        line.append(game.apply(line[-1], *turns))
    model = model_for(game, line[0])
    assert len(set(map(model.key, line))) == len(set(map(model.exact_key, line))) == len(line)
    assert len(line) > 170
    assert verdict(game, line[0], 5000)


def test_a_redeal_can_decide_the_game():
    board = "w: JS QS KS\nf1: KC\nf2: KD\nf3: KH\nf4: TS\nredeals: "
    results = [solve(from_board("klondike-1.redeals-2.spaces-none", board + n), 60) for n in "01"]
    assert [result.verdict for result in results] == ["lost", "winnable"]


def test_canfield_agrees_with_another_solver(scale):
    known, game, seen = reference("catalogue-verdicts")["canfield"], GAMES["canfield"], Counter()
    for truth, deals in ((True, known["winnable"]), (False, known["lost"])):
        for deal in deals[: 8 * scale]:
            found = verdict(game, game.deal(deal), 3000 * scale)
            assert found in (truth, None), deal
            seen[found] += 1
    assert min(seen[True], seen[False]) >= 5


@pytest.mark.parametrize(
    ("game_id", "deal"), [("forty-thieves", 208), ("forty-thieves.redeals-1", 202)]
)
def test_forty_thieves_is_won_in_few_positions(game_id, deal):
    session = new_game(game_id, deal)
    result = solve(session, 120)
    assert result.expanded < 3000
    assert wins(Session(session.game, session.position), result.moves)
