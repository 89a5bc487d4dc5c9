"""Positions with a few unknown cards, and brute force over every way that those could lie."""

from functools import cache
from itertools import permutations

from fanfare import new_game
from fanfare.core.cards import DOWN, UNKNOWN
from fanfare.games import find_game
from tools.bench.one_move import one_move

from .engine import homes_in_order
from .parts import shortened, with_short_talon
from .variants import miniature
from .waste_games import random_variant


def blanked(game, position, random, most):
    """With up to `most` of its face-down cards unknown, and each position that it stands for."""
    piles = game.layout.piles(position)
    down = [(i, at) for i, pile in enumerate(piles) for at, c in enumerate(pile) if c & DOWN]
    spots = random.sample(down, min(len(down), most))

    def with_cards(cards):
        changed = list(map(bytearray, position))
        for (i, at), card in zip(spots, cards, strict=True):
            changed[i][at] = card
        return tuple(map(bytes, changed))

    orders = sorted(set(permutations(position[i][at] for i, at in spots)))
    return with_cards([UNKNOWN] * len(spots)), list(map(with_cards, orders))


def all_positions(game, position, most):
    """Every position that can be reached, or the first win alone. None if there are too many."""
    met, waiting = {position: None}, [position]
    while waiting:
        here = waiting.pop()
        if game.won(here):
            return [here]
        for move in game.moves(here):
            after = homes_in_order(game, game.apply(here, move))
            if after not in met:
                met[after] = None
                waiting.append(after)
        if len(met) > most:
            return None
    return list(met)


def small_game(game_id, random):
    """The game on a short deck, half the time under random house rules."""
    game = find_game(game_id)
    if game_id.startswith("spider") or game_id == "scorpion":
        return shortened(game, random.randint(4, 6), random.randint(3, 4))
    if game.layout.has_waste and not game.pairing:
        game = random_variant(game_id, random) if random.random() < 0.5 else game
        return with_short_talon(
            game, random.randint(4, 5), random.randint(2, 3), random.randint(3, 6)
        )
    if game_id == "yukon":
        return shortened(game, 4, random.randint(3, 4))
    return (
        shortened(game, random.randint(3, 4), 4) if game_id == "golf" else miniature(game, random)
    )


def some_way_in(game, random):
    position = game.deal(random.randint(1, 2**31 - 1))
    for _ in range(random.randint(0, 10)):
        if legal := list(game.moves(position)):
            position = game.apply(position, random.choice(legal))
    return position


@cache
def played_out(game_id, deal):
    """A whole deal, as far as a player who looks one move ahead gets."""
    session = new_game(game_id, deal)
    while not session.won and session.cursor < 300 and (move := one_move(session)):
        session.play(move)
    return session
