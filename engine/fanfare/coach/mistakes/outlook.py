"""Searches on from a losing move, as a player would who doubts the coach.

Few positions follow most losing moves, so the search often ends, and proves what never happens.
If it does not end, it has still tried the nearest ways round.
"""

from functools import cached_property

from ...core.cards import FACE_UP, Card
from ...core.position import Position
from ...core.work import Work
from ...messages import say, say_count
from ..reasons.trace import CardId, TracedMove, face
from .finding import names

_POSITIONS = 1400, 500
"""The second is for a game that hides cards, where the search is slower and seldom ends, and for
one with redeals, which has a faster search to follow."""
_NAMED, _COUNTED = 3, 10
"""How many cards can still reach a foundation after a dead end."""


class Outlook:
    """The positions that have been met. Until `search` has run, nothing is known."""

    def __init__(self, did: TracedMove) -> None:
        self.did, self.layout = did, did.game.layout
        self.positions: list[Position] = []
        self.complete = False
        cards = did.relations
        self.keeps_order = cards.may_redeal(did.before) and not (
            cards.redeal_shuffles or cards.stock_recycles
        )
        """Whether a redeal is to be had that lays the piles out again in the same order."""
        self.covered: set[Card] = set()
        """Cards that another search has proven never to come to the top."""

    def search(self) -> Work[None]:
        game, found = self.did.game, self.positions
        found.append(self.did.after)
        met = {self._key(found[0])}
        for tried, position in enumerate(found):
            if len(found) > _POSITIONS[game.hides_cards or self.keeps_order]:
                return
            for move in game.moves(position):
                if (key := self._key(after := game.apply(position, move))) not in met:
                    met.add(key)
                    found.append(after)
            if tried % 10 == 9:
                yield
        self.complete = True

    def _key(self, position: Position) -> Position:
        """The order of the cells, and of the foundations, makes no difference."""
        piles = list(position)
        for alike in self.layout.cells, self.layout.foundations:
            for place, pile in zip(alike, sorted(position[i] for i in alike), strict=True):
                piles[place] = pile
        return tuple(piles)

    @cached_property
    def _piles(self) -> set[bytes]:
        """Every pile that is met in play."""
        places = *self.layout.tableau, *self.layout.reserves, *self.layout.cells
        return {each[i].translate(FACE_UP) for each in self.positions for i in places}

    @cached_property
    def scored(self) -> set[Card]:
        """The cards that are seen to reach a foundation."""
        homes = self.layout.foundations
        met = set(b"".join({each[i] for each in self.positions for i in homes}))
        return met.difference(*(self.did.after[i] for i in homes))

    def frees(self, card: CardId) -> bool:
        """Whether a card is seen with nothing on it."""
        tops = (pile[-1] for pile in self._piles if pile)
        return face(card) in self.scored or face(card) in tops

    def never_frees(self, card: CardId) -> bool:
        return face(card) in self.covered or (self.complete and not self.frees(card))

    def parts(self, cover: CardId, low: CardId) -> bool:
        """Whether a card is seen without that one over it."""
        cuts = (pile.partition(bytes([face(low)])) for pile in self._piles)
        return face(low) in self.scored or any(at and face(cover) not in on for _, at, on in cuts)

    @cached_property
    def cells_stay_full(self) -> bool:
        cells = self.layout.cells
        return bool(self.complete and cells and all(p[i] for p in self.positions for i in cells))

    @property
    def dead_end(self) -> str:
        """The words for how little the foundations can still get, if it is little."""
        if not self.complete or (count := len(self.scored)) > _COUNTED:
            return ""
        if count > _NAMED:
            return say_count(
                "After your move at most {count} card ever reaches a foundation.",
                "After your move at most {count} cards ever reach a foundation.",
                count,
            )
        if count:
            cards = names(sorted(self.scored))
            return say("After your move only the {cards} can reach a foundation.", cards=cards)
        return say("After your move no card ever reaches a foundation.")
