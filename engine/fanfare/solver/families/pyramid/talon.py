"""The waste and the stock as one row of cards, and which of them a pass can still reach.

Kings are left out, since each can go as soon as it is in the way. A cursor parts the waste from the
stock. Any card from the waste's top onwards is reached by dealing.

A pair of the stock's top and the waste's top clears nothing from the tableau. It only helps to get
back to a card beneath it in the same pass, as the next pass meets that pair again. So the search
decides on such pairs afterwards, when it wants that card. Two neighbours in the waste were once the
two tops, and could have left then:

    w: 9C 3D 5S 8H TC      The 9 is in reach: the 5 left with the 8, and then the 3 with the 10.

Only the cards that were in the waste before the search began can't have left with one another.
"""

from ....core.cards import rank
from ....core.position import Position
from ....rules import Game
from ...blocking import members


class Talon:
    """Numbers the cards in the order of a pass. A set of cards is their bits."""

    def __init__(self, game: Game, position: Position) -> None:
        king, layout = game.layout.king, game.layout
        waste = [card for card in layout.waste(position) if rank(card) != king]
        stock = [card for card in reversed(layout.stock(position)) if rank(card) != king]
        self.ranks = [rank(card) for card in waste + stock]
        self.cursor = len(waste)
        self.all = (1 << len(self.ranks)) - 1
        self.partners = [0] * king
        """For each rank, the cards that it pairs with."""
        for card, value in enumerate(self.ranks):
            self.partners[king - 1 - value] |= 1 << card

    def followers(self, cards: int, first_pass: bool) -> list[int]:
        """For each of the cards, those that can come next once all between have left in pairs.

        The end of the row counts as one more card.
        """
        ranks, partners = self.ranks, self.partners
        dealt = -1 << self.cursor if first_pass else -1
        followers, after = [0] * len(ranks), self.all + 1
        while cards:
            card = cards.bit_length() - 1
            cards ^= 1 << card
            followers[card] = after
            closers, after = after & partners[ranks[card]] & dealt, 1 << card
            if closers:
                for closer in members(closers):
                    after |= followers[closer]
        return followers

    def closers(self, block: int, first_pass: bool) -> int:
        """For neighbours that can all leave in pairs, the later card of each pair."""
        followers, closers = self.followers(block, first_pass), 0
        dealt = -1 << self.cursor if first_pass else -1
        # Each card still to be paired, with the card that has to follow its part of the block.
        parts = [(block & -block, self.all + 1)]
        while parts:
            first, end = parts.pop()
            if first != end:
                card = first.bit_length() - 1
                options = followers[card] & self.partners[self.ranks[card]] & dealt
                closer = next(each for each in members(options) if followers[each] & end)
                closers |= 1 << closer
                parts.append((followers[card] & -followers[card], 1 << closer))
                parts.append((followers[closer] & -followers[closer], end))
        return closers
