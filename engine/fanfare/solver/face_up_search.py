"""The part of a game that can be played before any unknown card turns up, as a search space.

The fast models need a name for every card, so the unknown ones get stand-ins. No step depends on
those until one turns up, since the pruning here reads no face-down card. The search ends there as
it does at a win. So if it is exhausted, no line turns an unknown card or wins, however they lie.

The same pruning keeps every move that uncovers a card, so the keys also show which never move.
"""

from abc import abstractmethod
from collections.abc import Container, Iterable
from itertools import pairwise

from ..core.cards import DOWN, FACE_UP, UNKNOWN
from ..core.position import Position, Spot
from ..core.work import Work
from ..rules import Game
from ..rules.relations import relations
from ..rules.unknown import filled, unseen_cards
from .families.klondike.model import KlondikeModel
from .families.spider.model import SpiderModel
from .families.thieves.model import ThievesModel
from .general import GeneralModel
from .memo import Memo
from .models import Model, ReferenceModel, kind_for, model_for
from .pruning import Pruning, pruning_for
from .space import GAP, Child, Key, Space

_BLIND = ("safe_reach", "safe_colours", "pile_order", "late_parents")
"""The pruning that reads no face-down card, and uncovers no less than all the moves would."""
_FAST = (KlondikeModel, SpiderModel, ThievesModel, GeneralModel)


def unknown_elsewhere(game: Game, seen: Position) -> list[Spot]:
    """The unknown cards in play that are not face down in the tableau or a reserve."""
    layout = game.layout
    return [
        (i, at)
        for i, pile in enumerate(layout.piles(seen))
        for at, card in enumerate(pile)
        if card | DOWN == UNKNOWN
        and (card != UNKNOWN or i not in (*layout.tableau, *layout.reserves, *layout.foundations))
    ]


def face_up_space(game: Game, seen: Position) -> "FaceUpSpace":
    """For a position with nothing `unknown_elsewhere`, and no shuffle to come."""
    sound, kind = pruning_for(game), kind_for(game)
    pruning = Pruning(**{name: getattr(sound, name) for name in _BLIND})
    whole = filled(game, seen, unseen_cards(game, seen))
    model = model_for(game, whole, pruning=pruning, kind=kind if kind in _FAST else ReferenceModel)
    return _BySets(model, seen) if isinstance(model, KlondikeModel) else _ByPiles(model, seen)


class FaceUpSpace(Space):
    """A model's positions, which end where an unknown card turns up."""

    def __init__(self, model: Model, seen: Position) -> None:
        self.model, self.root = model, model.root
        self.stride = 3 if isinstance(model, ReferenceModel) else model.stride
        layout = model.game.layout
        self.next_unknown = [
            (i, seen[i].rindex(UNKNOWN))
            for i in (*layout.tableau, *layout.reserves)
            if UNKNOWN in seen[i]
        ]
        """The uppermost in each pile."""
        self.spots = [
            (i, at) for i, pile in enumerate(layout.piles(seen)) for at in range(len(pile))
        ]
        """Every card. A set of them has a bit for each index here."""

    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        return self.model.children(key, seen)

    def won(self, key: Key) -> bool:
        return self.model.won(key) or self.turned(key) is not None

    def in_place_when_relaxed(self) -> Work[int]:
        """Cards that a relaxation shows to stay in place, far sooner than a search would."""
        yield
        return 0

    @abstractmethod
    def turned(self, key: Key) -> Spot | None:
        """An unknown card that may have turned up. None is sure: there is none."""

    @abstractmethod
    def in_place(self, key: Key) -> int:
        """A set of cards that lie as they did, or in a waste and its stock are out of reach.

        It may leave some out. A card that is in it for every key never moves, or never shows.
        """


class _BySets(FaceUpSpace):
    """For keys that are sets of cards."""

    model: KlondikeModel

    def __init__(self, model: KlondikeModel, seen: Position) -> None:
        super().__init__(model, seen)
        start, set_of = model.start, model.twins.set_of
        self._cards = {(i, at): set_of([start[i][at]]) for i, at in self.spots}
        self._unknown = sum(map(self._cards.__getitem__, self.next_unknown))
        self._reserve = set_of(b"".join(start[i] for i in model.game.layout.reserves))
        self._as_spots: Memo[int] = Memo(
            lambda cards: sum(1 << n for n, bit in enumerate(self._cards.values()) if bit & cards)
        )

    def in_place_when_relaxed(self) -> Work[int]:
        if self._unknown or not pruning_for(self.model.game).free_talon:
            return 0
        fixed, talon = self.model.unpacked(self.root)
        always = fixed.covered | fixed.feet
        met, waiting = {always}, [always]
        while waiting and always:
            always &= waiting[-1]
            fresh = {*self.model.free_talon.following(waiting.pop(), talon.cards)} - met
            met |= fresh
            waiting += sorted(fresh, key=int.bit_count, reverse=True)
            yield
        return self._as_spots[always]

    def turned(self, key: Key) -> Spot | None:
        fixed, _ = self.model.unpacked(key)
        if shown := self._unknown & (fixed.movers | ~fixed.covered):
            return next(spot for spot in self.next_unknown if self._cards[spot] & shown)
        return None

    def in_place(self, key: Key) -> int:
        fixed, talon = self.model.unpacked(key)
        # A reserve's card that has filled a space has moved, though it is a foot.
        lying = fixed.covered | fixed.feet & ~self._reserve
        return self._as_spots[lying | talon.cards & ~talon.in_reach]


class _ByPiles(FaceUpSpace):
    """For keys that start with the tableau's piles, in any order. A pile is known by its bottom."""

    def __init__(self, model: Model, seen: Position) -> None:
        super().__init__(model, seen)
        bottoms = {(i, at): GAP + model.start[i][: at + 1] for i, at in self.next_unknown}
        self._bottoms = [(s, cards, (GAP + self.root).count(cards)) for s, cards in bottoms.items()]
        self._tableau = [(i, at) for i, at in self.spots if i < model.width]
        self._lowest = self._set(at == 0 for _, at in self._tableau)
        self._groups = relations(model.game).groups_move and model.game.one_deck
        self._matches = Memo(self._on_the_same_card if self._groups else self._on_the_same_cards)

    @staticmethod
    def _set(members: Iterable[bool]) -> int:
        return sum(member << n for n, member in enumerate(members))

    def _on_the_same_cards(self, pile: bytes) -> int:
        start, faces = self.model.start, pile.translate(FACE_UP)
        return self._set(
            faces.startswith(start[i][: at + 1].translate(FACE_UP)) for i, at in self._tableau
        )

    def _on_the_same_card(self, pile: bytes) -> int:
        start, pairs = self.model.start, {*pairwise(pile.translate(FACE_UP))}
        return self._set(
            at > 0 and (start[i][at - 1] & ~DOWN, start[i][at] & ~DOWN) in pairs
            for i, at in self._tableau
        )

    def turned(self, key: Key) -> Spot | None:
        key = GAP + key
        return next((s for s, cards, times in self._bottoms if key.count(cards) != times), None)

    def in_place(self, key: Key) -> int:
        piles, once, twice = key.split(GAP)[: self.model.width], 0, 0
        for cards in map(self._matches.__getitem__, piles):
            once, twice = once | cards, twice | once & cards
        # Between piles with equal bottoms a card could move unnoticed. The lowest cards count as in
        # place just while no pile is empty.
        above = once & ~(twice | twice << 1 | self._lowest)
        return above | self._lowest if all(piles) and not self.model.game.layout.reserves else above
