"""Searches on from a losing move, as a player would who doubts the coach.

Few positions follow most losing moves, so the search often ends, and proves what never happens.
If it does not end, it has still tried the nearest ways round.
"""

from functools import cached_property

from ...core.cards import FACE_UP, Card
from ...core.position import Position
from ...core.work import Work
from ...rules import Role
from ..reasons.trace import CardId, TracedMove, face

_POSITIONS = 1400, 500
"""The second is for a game that hides cards, where the search is slower and seldom ends, and for
one with redeals, which has a faster search to follow."""
_NEAREST = 30
"""From this many positions, every card that can is also played straight up."""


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
            reached = [game.apply(position, move) for move in game.moves(position)]
            if tried < _NEAREST:
                reached.append(self._played_up(position))
            for after in reached:
                if (key := self._key(after)) not in met:
                    met.add(key)
                    found.append(after)
            if tried % 10 == 9:
                yield
        self.complete = True

    def _played_up(self, position: Position) -> Position:
        game, layout = self.did.game, self.layout
        moves = (move for move in game.moves(position) if move.target)
        ups = (game.apply(position, m) for m in moves if layout.role(m.target) is Role.FOUNDATION)
        up = next((after for after in ups if layout.home(after) > layout.home(position)), None)
        return self._played_up(up) if up else position

    @cached_property
    def _at_once(self) -> Position:
        return self._played_up(self.did.after)

    def goes_up(self, card: CardId) -> bool:
        """Whether a card reaches a foundation by foundation moves alone."""
        homes = self.layout.foundations
        return self.did.game.one_deck and any(face(card) in self._at_once[i] for i in homes)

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
