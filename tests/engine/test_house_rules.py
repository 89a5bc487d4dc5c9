"""Which house rules each game has, and the ids of its variants, against the table of the rules."""

from itertools import permutations
from random import Random

import pytest

from fanfare import GAMES
from fanfare.errors import UnknownGame
from fanfare.games import find_game
from fanfare.rules import house_rules
from tools.bench.variants import random_variant, sample

OWN_RULES = {
    "bristol": "build-any foundations-any kings-tucked reserves-3 spaces-none stock-open",
    "ripple-fan": "build-suit kings-dealt spaces-none takeback-yes",
    "ripple-fan-redeal": "build-suit kings-dealt redeals-any spaces-none takeback-no",
    "cruel": "build-suit kings-dealt redeals-any spaces-none takeback-no",
    "shamrocks": "build-any kings-tucked spaces-none takeback-no wrap-no",
    "bakers-dozen": "build-any kings-tucked spaces-none takeback-no",
    "strategy": "foundations-any",
    "freecell": "build-colour cells-4 spaces-any takeback-no",
    "klondike-1": "build-colour redeals-any spaces-kings takeback-yes",
    "klondike-3": "build-colour redeals-any spaces-kings takeback-yes",
    "bakers-game": "build-suit cells-4 spaces-any takeback-no",
    "eight-off": "build-suit cells-8 spaces-kings takeback-no",
    "seahaven": "build-suit cells-4 spaces-kings takeback-no",
    "beleaguered-castle": "build-any cells-0 spaces-any takeback-no",
    "yukon": "build-colour spaces-kings takeback-no",
    "scorpion": "spaces-kings",
    "la-belle-lucie": "build-suit kings-dealt redeals-2 spaces-none takeback-no",
    "canfield": "build-colour redeals-any",
    "forty-thieves": "build-suit redeals-0 spaces-any takeback-no",
    "golf": "wrap-no",
    "black-hole": "wrap-yes",
    "tripeaks": "wrap-yes",
    "pyramid": "redeals-2",
}
YES_OR_NO = {"yes", "no"}
SPIDERS = {"spider-1", "spider-2", "spider-4", "simple-simon"}
LISTED = [*OWN_RULES, *sorted(SPIDERS)]
"""The games of the table. One that is added later gets its options from its parts."""
BUILDERS = set(LISTED) - {"strategy", "golf", "black-hole", "tripeaks", "pyramid"}
WITH_BUILD = BUILDERS - SPIDERS - {"scorpion"}
FANS = {"bristol", "ripple-fan", "ripple-fan-redeal", "cruel", "shamrocks", "bakers-dozen"}
TURNING = {"klondike-1", "klondike-3", "canfield", "forty-thieves", "pyramid"}


def numbers(least, most):
    return {str(number) for number in range(least, most + 1)}


TABLE = [
    ("build", {"any", "suit", "colour"}, WITH_BUILD),
    ("spaces", {"none", "kings", "any"}, BUILDERS - SPIDERS - {"canfield"}),
    ("takeback", YES_OR_NO, WITH_BUILD - {"bristol", "canfield"}),
    ("cells", numbers(0, 8), {"freecell", "bakers-game", "beleaguered-castle"}),
    ("cells", numbers(2, 8), {"seahaven"}),
    ("cells", numbers(4, 8), {"eight-off"}),
    ("kings", {"tucked", "dealt"}, {*FANS, "la-belle-lucie"}),
    ("redeals", {*numbers(0, 9), "any"}, {*TURNING, "cruel", "ripple-fan-redeal"}),
    ("redeals", numbers(0, 9), {"la-belle-lucie"}),
    ("wrap", YES_OR_NO, {"golf", "black-hole", "tripeaks", "shamrocks"}),
    ("foundations", {"suit", "any"}, {"bristol", "strategy"}),
    ("reserves", numbers(1, 4), {"bristol"}),
    ("stock", {"open", "hidden"}, {"bristol"}),
]


def allowed(game_id):
    return {name: values for name, values, game_ids in TABLE if game_id in game_ids}


def refusal(variant_id):
    with pytest.raises(UnknownGame) as caught:
        find_game(variant_id)
    return str(caught.value)


@pytest.mark.parametrize("game_id", LISTED)
def test_a_game_has_just_the_options_and_values_of_the_table(game_id):
    found = house_rules.options(GAMES[game_id])
    assert {name: set(values) for name, values in found.items()} == allowed(game_id)


@pytest.mark.parametrize("game_id", LISTED)
def test_a_games_own_rules_drop_out_of_an_id_and_every_other_value_stays(game_id):
    game, own = GAMES[game_id], OWN_RULES.get(game_id, "").split()
    assert find_game(".".join([game_id, *own])) is game
    for name, values in allowed(game_id).items():
        for value in values:
            word = f"{name}-{value}"
            found = find_game(f"{game_id}.{word}")
            assert found.id == (game_id if word in own else f"{game_id}.{word}")
            assert house_rules.values(found) == house_rules.values(game) | {name: value}


@pytest.mark.parametrize("game_id", OWN_RULES)
def test_options_in_any_order_give_one_game_whose_id_has_them_alphabetically(game_id):
    random = Random(game_id)
    for _ in range(5):
        game = random_variant(GAMES[game_id], random)
        words = [f"{name}-{value}" for name, value in house_rules.changes(game).items()]
        assert game.id == ".".join([game_id, *sorted(words)])
        assert all(find_game(".".join([game_id, *each])) is game for each in permutations(words))


@pytest.mark.parametrize("game_id", LISTED)
def test_each_refusal_names_the_option_and_its_values(game_id):
    for name in sorted({name for name, _, _ in TABLE}):
        every = set().union(*(values for each, values, _ in TABLE if each == name))
        if name not in allowed(game_id):
            text = refusal(f"{game_id}.{name}-{min(every)}")
            assert all(each in text for each in (name, *allowed(game_id)))
            continue
        values = house_rules.options(GAMES[game_id])[name]
        wrong = [f"{name}-{each}" for each in (*every - set(values), "", "10", "01", "Yes", "-1")]
        for words in (name, *wrong, f"{name}-{values[0]}.{name}-{values[0]}"):
            text = refusal(f"{game_id}.{words}")
            assert name in text
            assert ", ".join(values) in text


def test_twins_stay_separate_games():
    twin = find_game("freecell.build-suit")
    assert twin.base is GAMES["freecell"]
    assert twin.deal(617) == GAMES["bakers-game"].deal(617)


def test_the_benchmarks_variants_are_fifty_with_one_to_three_real_changes():
    games = sample()
    assert len({game.id for game in games}) == 50
    assert {len(house_rules.changes(game)) for game in games} == {1, 2, 3}
