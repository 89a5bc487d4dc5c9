"""An admissible heuristic: the fewest moves that a task's goal could take.

A move parts one card from the card under it. So the bound counts the cards that have to be parted
from what they lie on, since they cannot be lifted together with it, or must not stay on it.
"""

from collections.abc import Container
from itertools import pairwise

from ...core.cards import DOWN, FACE_UP, Card, face_down_in, rank, suit
from ...core.position import Position
from ...rules import Game
from ...rules.relations import relations
from .task import Task


class Bound:
    """For one task. It is called with positions in which the goal is not yet met."""

    def __init__(self, game: Game, start: Position, task: Task) -> None:
        self.game, self.task, self.cards = game, task, relations(game, start)
        layout = game.layout
        self.height = layout.order(start).height
        # A reserve may fill a space by itself, which uncovers a card at no cost.
        self.piles = [*layout.tableau, *(() if self.cards.space_fillers else layout.reserves)]
        self.redeals = self.cards.may_redeal(start) and not layout.has_stock
        self.in_suit = self.cards.foundations_follow_suit
        self.needed = {card for card in self.cards.cards if self._is_needed(card)}
        self._known: dict[bytes, int] = {}

    def _is_needed(self, card: Card) -> bool:
        goal = self.task.card
        if goal is None or self.task.goal != "home" or not (self.in_suit and self.game.one_deck):
            return card == goal
        return suit(card) == suit(goal) and self.height(card) <= self.height(goal)

    def __call__(self, position: Position) -> int:
        goal, card = self.task.goal, self.task.card
        tableau = position[: self.game.layout.tableau.stop]
        if goal == "keep":
            return 1
        if goal == "run":
            return max(min(self._pieces(tableau, each) for each in range(4)) - 1, 1)
        if self.cards.clears:
            return self._to_clear(tableau)
        if goal == "space":
            return 1 if self.redeals else 1 + min(self._partings(pile, ()) for pile in tableau)
        if goal == "turn":
            return min(self._to_turn(pile) for pile in tableau if face_down_in(pile))
        digging = sum(self._digging(position[i]) for i in self.piles)
        digging = min(digging, 1) if self.redeals else digging
        assert card is not None
        return max(digging, 1) if goal == "uncover" else digging + self._sending(position, card)

    def _partings(self, pile: bytes, needed: Container[Card]) -> int:
        """How many moves take off all but the first card, less those that send needed ones home."""
        cards = self.cards
        return sum(
            under & ~DOWN in needed
            or not (cards.in_run(card, under) or (cards.groups_move and not under & DOWN))
            for under, card in pairwise(pile)
            if card & ~DOWN not in needed
        )

    def _to_turn(self, pile: bytes) -> int:
        card = self.task.card
        at = face_down_in(pile) - 1 if card is None else pile.find(card | DOWN)
        return self._partings(pile[at:], ()) if at >= 0 else len(self.game.deck)

    def _digging(self, pile: bytes) -> int:
        if pile not in self._known:
            lowest = (at for at, card in enumerate(pile) if card & ~DOWN in self.needed)
            self._known[pile] = self._partings(pile[next(lowest, len(pile)) :], self.needed)
        return self._known[pile]

    def _sending(self, position: Position, card: Card) -> int:
        """The moves to a foundation that are not counted as digging."""
        homes = [position[i] for i in self.game.layout.foundations]
        if self.in_suit:
            return max(len(self.needed.difference(*homes)), 1)
        height = self.height(card)
        nearest = max(len(home) for home in homes if len(home) <= height)
        over = b"".join(position[i].partition(bytes([card]))[2] for i in self.piles)
        return 1 + len({*range(nearest, height)} - {*map(self.height, over)})

    def _to_clear(self, tableau: Position) -> int:
        for i, pile in enumerate(tableau):
            if self.task.card in (faces := list(pile.translate(FACE_UP))):
                over = faces[::-1].index(self.task.card)
                over += sum(len(tableau[j]) for j in self.cards.overlaps.get(i, ()))
                return 1 + ((over + 1) // 2 if self.cards.pairs_cards else over)
        return 1

    def _pieces(self, tableau: Position, wanted: int) -> int:
        """The fewest runs that hold each rank of a suit between them."""
        reach = dict[int, int]()
        for pile in tableau:
            lowest = 0
            for at in reversed(range(len(pile))):
                if at + 1 == len(pile) or not self.cards.in_run(pile[at + 1], pile[at]):
                    lowest = rank(pile[at])
                if suit(pile[at]) == wanted:
                    reach[rank(pile[at])] = min(lowest, reach.get(rank(pile[at]), lowest))
        pieces, following = 0, self.game.layout.king
        while following in reach:
            pieces, following = pieces + 1, reach[following] - 1
        return pieces if following < 0 else len(self.game.deck)
