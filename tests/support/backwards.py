"""Full-size positions that are known to be winnable, made by playing backwards from a win."""

from itertools import pairwise

from fanfare import Move
from fanfare.core.cards import DOWN, FACE_UP, KING, rank, suit
from fanfare.rules import (
    AcesHome,
    DealTo,
    OverlappingTableau,
    Redeal,
    TurnDown,
    TurnOver,
    UpOrDownFoundation,
)


def _won(game, random):
    piles, homes = list(game.layout.empty), game.layout.foundations
    suits = [suit(card) for card in game.deck if rank(card) == KING]
    ranks = [random.sample(suits, len(suits)) for _ in range(13)]
    if game.goal.ends_play:
        # The one discard pile goes round the ranks, or has them in pairs with the kings between.
        groups = [[KING], *([low, KING - 1 - low] for low in range(6))] * 4
        order = [*range(13)] * 4
        if game.pairing:
            order = [value for group in random.sample(groups, len(groups)) for value in group]
        piles[homes[0]] = bytes(value * 4 + ranks[value].pop() for value in order)
        return tuple(piles)
    for n, i in enumerate(homes):
        own = [each[n] for each in ranks] if not game.foundations.same_suit else [ranks[0][n]] * 13
        piles[i] = bytes(value * 4 + each for value, each in enumerate(own))
    return tuple(piles)


def _covering(game, pile, cards, random):
    """The pile with those cards back on it. In the tableau, its top may have been face down."""
    hides = game.part(TurnDown) and all(card & DOWN for card in pile[:-1])
    if pile and hides and random.random() < 0.7:
        pile = pile[:-1] + bytes([pile[-1] | DOWN])
    return pile + cards


def _before_a_move(game, position, source, target, random):
    """A guess at the position before cards went from one pile to another, and that move."""
    layout, piles = game.layout, list(position)
    count = random.randint(1, game.tableau.movable(piles[target]) or 1)
    count = count if source in layout.tableau and target in layout.tableau else 1
    cards, piles[target] = piles[target][-count:], piles[target][:-count]
    if source in layout.tableau:
        piles[source] = _covering(game, piles[source], cards, random)
    else:
        piles[source] = layout.kinds[source].facing(piles[source] + cards)
    return piles, Move(layout.names[source], layout.names[target], count)


def _before_a_discard(game, position, random):
    """The same where places overlap: a card or a pair goes back, to places that can hold one."""
    layout, piles = game.layout, list(position)
    over = zip(game.tableau.covered_by, piles, strict=False)
    unsupported = {i for places, pile in over if not pile for i in places}
    places = [i for i in layout.tableau if not piles[i] and i not in unsupported]
    home, talon = layout.foundations[0], [layout.index[name] for name in "ws" if game.pairing]
    count = 2 if game.pairing and piles[home] and rank(piles[home][-1]) != KING else 1
    sources = random.sample(places + talon, count) if places + talon else [0]
    for i in reversed(sources):
        piles[i], piles[home] = (
            layout.kinds[i].facing(piles[i] + piles[home][-1:]),
            piles[home][:-1],
        )
    return piles, Move(*[layout.names[i] for i in (*sources, home)][:2])


def _before_an_action(game, position, action, places, random):
    """The same for a deal or a redeal. Before a redeal, all the cards lay on `places`."""
    layout, piles = game.layout, list(position)
    stock, waste = layout.index.get("s"), layout.index.get("w")
    if isinstance(action, Redeal):
        cards = b"".join(piles[i] for i in layout.tableau)
        cuts = sorted(random.choices(range(len(cards) + 1), k=len(places) - 1))
        parts = dict(zip(sorted(places), pairwise([0, *cuts, None]), strict=True))
        piles[: len(layout.tableau)] = [cards[slice(*parts.get(i, [0]))] for i in layout.tableau]
    elif isinstance(action, TurnOver):
        piles[waste], piles[stock] = piles[waste] + piles[stock][::-1].translate(FACE_UP), b""
    else:
        takers = layout.places[action.role] if isinstance(action, DealTo) else [waste] * action.size
        if not piles[stock] and random.random() < 0.3:
            takers = takers[: random.randint(1, len(takers))]
        for i in reversed(takers):
            piles[stock], piles[i] = piles[stock] + piles[i][-1:], piles[i][:-1]
        piles[stock] = game.stock.facing(piles[stock].translate(FACE_UP))
    return piles, action.move


def _is_board(game, position):
    layout, started = game.layout, game.part(AcesHome) or game.part(UpOrDownFoundation)
    hidden = game.part(TurnDown) is not None
    faults = (kind.fault(layout, position, i, "", hidden) for i, kind in enumerate(layout.kinds))
    return (
        not any(faults)
        and (not started or all(position[i] for i in layout.foundations))
        and (layout.base_place is None or position[layout.base_place])
        and game.settle(position) == position
    )


def _guess(game, position, places, haste, random):
    """A step back, mostly onto one of the `places`. `haste` is the share that undo a move home."""
    layout, position = game.layout, list(position)
    homes = [i for i in layout.foundations if position[i]]
    others = [i for i in layout.index.values() if i not in (*layout.tableau, *layout.foundations)]
    if game.foundations.wait_for_stock and layout.home(position) > 4:
        others = []
    # The shorter of two, so that no space stands in the way of a deal.
    pair = random.choices(others if others and random.random() < 0.25 else places, k=2)
    source = min(pair, key=lambda i: len(position[i]))
    if game.actions and random.random() < 0.15:
        return _before_an_action(game, position, random.choice(game.actions), places, random)
    if isinstance(game.tableau, OverlappingTableau):
        return _before_a_discard(game, position, random)
    if not homes or random.random() > haste:
        filled = [i for i in (*layout.tableau, *layout.cells, *homes[:1]) if position[i]]
        if game.foundations.give_back and random.random() < 0.1:
            source = random.choice(layout.foundations)
        return _before_a_move(game, position, source, random.choice(filled or places), random)
    if game.foundations.ever_takes:
        return _before_a_move(game, position, source, random.choice(homes), random)
    # A whole run left by itself, once the move had completed it.
    target, run, position[homes[-1]] = random.choice(places), position[homes[-1]][::-1], b""
    position[target] = _covering(game, position[target], run, random)
    return _before_a_move(game, position, random.choice(layout.tableau), target, random)


def shapes(game):
    """The piles that get the cards: all of them, or a few at one end with the rest empty."""
    every = game.layout.tableau
    return [every] if game.tableau.limit else [every, every[-1:], every[:2], every, every[-3:]]


def line_to_a_win(game, places, random):
    """The positions of a won game. It starts with few cards home, and most of the rest on `places`.

    Each step back is a guess, which is kept only if the rules make the same step forward.
    """
    layout, line = game.layout, [_won(game, random)]
    haste, further = random.choice([0.5, 0.1]), random.choice([5, 100, 1000])
    for _ in range(3000):
        further -= layout.home(line[-1]) <= 4
        if not further:
            break
        piles, move = _guess(game, line[-1], places, haste, random)
        before = tuple(piles)
        if before in line[-9:] or game.refusal(before, move) or not _is_board(game, before):
            continue
        if game.apply(before, move) == line[-1]:
            line.append(before)
    return line[::-1]
