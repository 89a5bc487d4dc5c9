"""Valid positions with few cards left, where the foundations are not four piles from the ace."""

from fanfare.core.cards import DOWN, rank
from fanfare.rules.relations import relations


def cleared_endgame(game, random, cards):
    """Of a game that is only cleared. It is laid out to be won, and then often spoilt."""
    layout, facts, start = game.layout, relations(game), game.deal(1)
    piles, places = list(start), []
    while free := [i for i in layout.tableau if piles[i] and not game.lift_refusal(piles, i, 1)]:
        places.append(random.choice(free))
        piles[places[-1]] = piles[places[-1]][:-1]
        piles = list(game.settle(tuple(piles)))
    unused = random.sample(list(game.deck), len(game.deck))

    def take(among):
        card = next((card for card in unused if card in among), unused[0])
        unused.remove(card)
        return card

    table, stock, last = [], [], take(unused)
    top = [last]
    while len(table) < max(cards // 2, 3):
        if facts.pairs_cards:
            table.append(take(unused))
            stock += [take(facts.partners(table[-1]))] if facts.partners(table[-1]) else []
        elif layout.has_stock and random.random() < 0.3:
            stock.append(last := take(unused))
        else:
            table.append(last := take(facts.neighbours(last)))
    for _ in range(random.randint(0, 2)):
        at = random.randrange(len(table))
        table[at], unused[at] = unused[at], table[at]
    for place, card in reversed([*zip(places[-len(table) :], table, strict=True)]):
        piles[place] += bytes([card | start[place][0] & DOWN])
    piles[layout.foundations[0]] = bytes(unused + top)
    if layout.has_stock:
        piles[layout.index["s"]] = bytes(stock[::-1])
    return game.start_from(tuple(piles))


def waste_endgame(game, random, cards):
    """Of a game with a waste, and a dealt base rank or two decks."""
    layout, piles = game.layout, list(game.layout.empty)
    base = random.randrange(13) * (layout.base_place is not None)
    heights, left = [13] * len(layout.foundations), []
    for _ in range(cards):
        heights[random.randrange(len(heights))] -= 1
    for n, (place, height) in enumerate(zip(layout.foundations, heights, strict=True)):
        suit = sorted(range(n % 4, 52, 4), key=lambda card: (rank(card) - base) % 13)
        piles[place] = bytes(suit[: max(height, 1)])
        left += suit[max(height, 1) :]
    places = [*layout.tableau[:4], *layout.reserves, layout.index["s"]]
    for card in random.sample(left, len(left)):
        piles[random.choice(places)] += bytes([card])
    return game.start_from(tuple(piles))
