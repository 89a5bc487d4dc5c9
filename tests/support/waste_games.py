"""Games with a waste, under random house rules."""

from fanfare import GAMES
from fanfare.core.cards import FACE_UP
from fanfare.rules import house_rules
from fanfare.rules.variants import variant

from .engine import homes_in_order


def random_variant(game_id, random):
    """Any of the game's house rules. Few redeals are the likeliest, since they matter most."""
    options = house_rules.options(GAMES[game_id]) | {"redeals": ["0", "1", "2", "5", "any"]}
    chosen = {name: random.choice(values) for name, values in options.items()}
    return variant(GAMES[game_id], {k: v for k, v in chosen.items() if random.random() < 0.7})


def some_way_in(game, random, moves):
    """A position after up to that many random moves. In some, the tableau starts face up."""
    position, width = game.deal(random.randint(1, 2**31 - 1)), game.tableau.count
    if random.random() < 0.3:
        position = (*[pile.translate(FACE_UP) for pile in position[:width]], *position[width:])
    for _ in range(random.randint(0, moves)):
        if legal := list(game.moves(position)):
            position = game.apply(position, random.choice(legal))
    return position


def alike(game, position):
    """With the piles and the foundations sorted."""
    width = game.tableau.count
    return homes_in_order(game, (*sorted(position[:width]), *position[width:]))
