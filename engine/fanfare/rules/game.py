"""A game: its parts put together, and the one predicate that decides every move."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from ..core.cards import DOWN, deck, rank, suit, top_turned_up
from ..core.moves import DEAL, Move, Refusal
from ..core.position import Position
from ..core.shuffle import shuffled
from ..core.weights import Weights
from ..messages import mark, mark_count
from .actions import NO_CHANGE, NOTHING_LEFT, Action
from .dealing import Step, TurnDown
from .foundations import Foundations
from .piles import Layout, Piles, Role
from .stocks import Shows, Stock
from .tableau import Tableau

Part = TypeVar("Part", bound=Piles | Step | Action)

_NO_DEAL = mark("{game} has no deal.")
_NO_REDEAL = mark("{game} has no redeal.")
_NO_PILE = mark("{game} has no pile called {name}.")
_EMPTY = mark("There is no card on {source}.")
_TOO_FEW = mark_count(
    "There isn't {count} card on {source}.", "There aren't {count} cards on {source}."
)
_FACE_DOWN = mark("That card is face down. It turns up when it is uncovered.")
_SAME_PILE = mark("The {card} is already there.")


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    name: str
    tagline: str
    """What sets the game apart, for the chooser."""
    reminder: str
    """The rules in one line, for under the table."""
    piles: tuple[Piles, ...]
    """A tableau, foundations, and any others."""
    dealing: tuple[Step, ...]
    actions: tuple[Action, ...] = ()
    deck: bytes = field(default_factory=deck)
    family: str = ""
    """Games with the same family name share a tile in the chooser..."""
    option: str = ""
    """...where this tells them apart."""
    place: int = 100
    """Lower comes first in the chooser."""
    weights: tuple[Weights, ...] = ()
    """One set for each search of the solver's portfolio. By default they follow from the rules."""

    def part(self, kind: type[Part]) -> Part | None:
        """The game's first group of piles, deal step or action of that class."""
        parts = (*self.piles, *self.dealing, *self.actions)
        return next((each for each in parts if isinstance(each, kind)), None)

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.piles, rank(max(self.deck)))

    @cached_property
    def tableau(self) -> Tableau:
        tableau = self.part(Tableau)
        assert tableau, "A game needs a tableau."
        return tableau

    @cached_property
    def foundations(self) -> Foundations:
        foundations = self.part(Foundations)
        assert foundations, "A game needs foundations."
        return foundations

    @cached_property
    def stock(self) -> Stock | None:
        return self.part(Stock)

    @cached_property
    def hides_cards(self) -> bool:
        return bool(self.part(TurnDown) or (self.stock and self.stock.shows is not Shows.ALL))

    @cached_property
    def one_deck(self) -> bool:
        """Whether there is one of each card, and a foundation for each suit."""
        return self.deck == deck(ranks=self.layout.king + 1) and self.foundations.count == 4

    def deal(self, number: int) -> Position:
        piles, cards = [b""] * len(self.layout.names), shuffled(self.deck, number)
        for step in self.dealing:
            cards = step.deal(self.layout, piles, cards)
        if cards:
            raise ValueError(f"The deal of {self.id} leaves {len(cards)} cards over.")
        return self.settle(tuple(piles))

    def won(self, position: Position) -> bool:
        return self.layout.home(position) == len(self.deck)

    def heights(self, position: Position) -> list[int]:
        """The foundations' sizes: by suit where that matters, and otherwise in rising order."""
        homes = [position[i] for i in self.layout.foundations]
        if not self.foundations.same_suit:
            return sorted(map(len, homes))
        by_suit = {suit(home[0]): len(home) for home in homes if home}
        return [by_suit.get(s, 0) for s in range(4)]

    def refusal(self, position: Position, move: Move) -> Refusal | None:
        """Why the move is illegal, or None if it is legal."""
        layout = self.layout
        if not move.target:
            if action := self._action(move):
                refusal = action.refusal(layout, position)
                stuck = refusal == Refusal(NO_CHANGE) and not any(self.moves(position))
                return Refusal(NOTHING_LEFT) if stuck else refusal
            return Refusal(_NO_DEAL if move == DEAL else _NO_REDEAL)
        if move.source not in layout.index or move.target not in layout.index:
            return Refusal(_NO_PILE)
        source, target = layout.index[move.source], layout.index[move.target]
        if refusal := self.lift_refusal(position, source, move.cards):
            return refusal
        if source == target:
            return Refusal(_SAME_PILE, position[source][-move.cards])
        return layout.kinds[target].drop_refusal(layout, position, source, target, move.cards)

    def lift_refusal(self, position: Position, source: int, count: int) -> Refusal | None:
        """Why the top `count` cards of a pile cannot be picked up, if they cannot."""
        pile, layout = position[source], self.layout
        if not 0 < count <= len(pile):
            return Refusal(_TOO_FEW, amount=count) if pile else Refusal(_EMPTY)
        refusal = layout.kinds[source].lift_refusal(layout, position, source, count)
        # A pile's own reason stands only if it gives no hidden card away.
        if pile[-count] & DOWN and (not refusal or refusal.card is not None):
            return Refusal(_FACE_DOWN)
        return refusal

    def moves(
        self,
        position: Position,
        targets: Sequence[int] | None = None,
        sources: Iterable[int] | None = None,
    ) -> Iterator[Move]:
        """The legal moves: all of them, or only those onto `targets`, or off `sources`.

        Deals and redeals are left out if there are `targets`.
        """
        layout = self.layout
        names = layout.names
        onto = [(i, layout.kinds[i].drop_refusal) for i in targets or layout.takers]
        for source in range(len(names)) if sources is None else sources:
            count, name = 1, names[source]
            while not self.lift_refusal(position, source, count):
                for target, refusal in onto:
                    if target != source and not refusal(layout, position, source, target, count):
                        yield Move(name, names[target], count)
                count += 1
        for action in () if targets else self.actions:
            if not action.refusal(layout, position):
                yield action.move

    def _action(self, move: Move) -> Action | None:
        return next((action for action in self.actions if action.move == move), None)

    def apply(self, position: Position, move: Move) -> Position:
        """The position after a legal move."""
        if not move.target and (action := self._action(move)):
            return self.settle(action.apply(self.layout, position))
        source, target = self.layout.index[move.source], self.layout.index[move.target]
        piles = list(position)
        piles[target] += position[source][-move.cards :]
        piles[source] = top_turned_up(position[source][: -move.cards])
        return self.settle(tuple(piles))

    def settle(self, position: Position) -> Position:
        """The position once the piles have done whatever they do by themselves."""
        for group in self.piles:
            position = group.settle(self.layout, position)
        return position

    def card_moved(self, position: Position, move: Move) -> int:
        """The lowest-lying card that a move between piles lifts."""
        return position[self.layout.index[move.source]][-move.cards]

    def takes_back(self, move: Move) -> bool:
        """Whether a move between piles takes a card off a foundation."""
        return self.layout.role(move.source) is Role.FOUNDATION
