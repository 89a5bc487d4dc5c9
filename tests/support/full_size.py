"""A supply of positions with the whole deck in play, both winnable and lost."""

from itertools import cycle

from fanfare import GAMES
from fanfare.core.cards import DOWN

from .backwards import line_to_a_win, shapes
from .engine import wander


def spoilt(game, position, random):
    """With some cards of the tableau changed round, which often loses the game."""
    piles = [bytearray(pile) for pile in position]
    spots = [(i, at) for i in game.layout.tableau for at in range(len(piles[i]))]
    for _ in range(random.choice([0, 1, 4, 30]) if spots else 0):
        (i, a), (j, b) = random.choices(spots, k=2)
        change = (piles[i][a] ^ piles[j][b]) & ~DOWN
        piles[i][a] ^= change
        piles[j][b] ^= change
    return game.settle(tuple(map(bytes, piles)))


def mixed_positions(game_id, random):
    """Extreme shapes, and games that random play has made from real deals."""
    game = GAMES[game_id]
    for seats in cycle(shapes(game)):
        line = line_to_a_win(game, seats, random)
        yield spoilt(game, random.choice(line[: len(line) * 3 // 4]), random)
        yield wander(game_id, random, random.choice([10, 60, 200])).position
