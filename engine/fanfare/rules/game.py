"""A game: its parts put together, and the one predicate that decides every move."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from ..core.cards import ACE, DOWN, deck, rank, suit, top_turned_up
from ..core.position import Layout, Move, Position, Refusal
from ..core.shuffle import shuffled
from .parts import FULL_RUNS, Foundations, Tableau
from .shortcuts import Ordering, Shortcut
from .stocks import Stock

S = TypeVar("S", bound=Shortcut)


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    name: str
    tagline: str
    """What sets the game apart, for the chooser."""
    reminder: str
    """The rules in one line, for under the table."""
    tableau: Tableau
    foundations: Foundations = field(default_factory=Foundations)
    stock: Stock = field(default_factory=Stock)
    deck: bytes = field(default_factory=deck)
    family: str = ""
    """Games with the same family name share a tile in the chooser..."""
    option: str = ""
    """...where this tells them apart."""
    place: int = 100
    """Lower comes first in the chooser."""
    shortcuts: tuple[Shortcut, ...] = ()
    orderings: tuple[Ordering, ...] = (Ordering(), Ordering(stages=0))

    @cached_property
    def layout(self) -> Layout:
        piles = len(self.tableau.sizes)
        return Layout(piles, self.stock.reserves, len(self.deck) // 13, self.stock.has_pile)

    @property
    def hides_cards(self) -> bool:
        return self.stock.hidden or self.tableau.face_down > 0

    def shortcut(self, kind: type[S]) -> S | None:
        return next((each for each in self.shortcuts if isinstance(each, kind)), None)

    def deal(self, number: int) -> Position:
        cards = shuffled(self.deck, number)
        homes = [b""] * len(self.layout.foundations)
        if self.foundations.aces_start:
            homes = [bytes([card]) for card in self.deck if rank(card) == ACE]
            cards = bytes(card for card in cards if rank(card) != ACE)
        piles = self.tableau.deal(cards)
        rest = cards[sum(self.tableau.sizes) :]
        piles += [bytes([card]) for card in rest[: self.stock.reserves]]
        piles += homes
        if self.stock.has_pile:
            piles.append(self.stock.facing(rest[self.stock.reserves :][::-1]))
        return tuple(piles)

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
        if not move.target:
            if move != self.stock.action:
                return Refusal("no-action")
            return self.stock.refusal(self.layout, position)
        index = self.layout.index
        if move.source not in index or move.target not in index:
            return Refusal("no-pile")
        source = index[move.source]
        return self.lift_refusal(position, source, move.cards) or self._drop_refusal(
            position, source, index[move.target], move.cards
        )

    def lift_refusal(self, position: Position, source: int, count: int) -> Refusal | None:
        """Why the top `count` cards of a pile cannot be picked up, if they cannot."""
        pile = position[source]
        kind = self.layout.names[source][0]
        if not 0 < count <= len(pile):
            return Refusal("too-few" if pile else "empty")
        card = pile[-count]
        if kind == "s" and not self.stock.playable:
            return Refusal("stock-deals")
        if card & DOWN:
            return Refusal("face-down")
        if kind == "f" and not self.foundations.give_back:
            return Refusal("stays-home", (card,))
        if count > 1 and not (kind == "t" and self.tableau.runs_move):
            return Refusal("covered", (card,))
        if count > 1 and count > self.tableau.movable(pile):
            return Refusal("broken-run", (card,))
        return None

    def _drop_refusal(
        self, position: Position, source: int, target: int, count: int
    ) -> Refusal | None:
        card = position[source][-count]
        origin, kind = self.layout.names[source][0], self.layout.names[target][0]
        if source == target:
            return Refusal("same-pile", (card,))
        if kind == "t":
            return None if origin == "s" else self.tableau.refusal(card, position[target])
        if kind != "f":
            return Refusal("onto-reserve" if kind == "r" else "onto-stock", (card,))
        if origin == "f":
            return Refusal("between-homes", (card,))
        if count > 1 and not self.foundations.whole_runs:
            return Refusal("covered", (card,))
        if self.stock.playable and position[-1] and rank(card) != ACE:
            return Refusal("aces-only", (card,))
        return self.foundations.refusal(card, position[target])

    def moves(self, position: Position, targets: range | None = None) -> Iterator[Move]:
        """The legal moves: all of them, or those onto the piles in `targets`."""
        names = self.layout.names
        onto = targets or (*self.layout.tableau, *self.layout.foundations)
        for source, name in enumerate(names):
            count = 1
            while not self.lift_refusal(position, source, count):
                for target in onto:
                    if not self._drop_refusal(position, source, target, count):
                        yield Move(name, names[target], count)
                count += 1
        action = self.stock.action
        if action and not targets and not self.refusal(position, action):
            yield action

    def apply(self, position: Position, move: Move) -> Position:
        """The position after a legal move."""
        if not move.target:
            return self.settle(self.stock.act(self.layout, position))
        source, target = self.layout.index[move.source], self.layout.index[move.target]
        piles = list(position)
        piles[target] += position[source][-move.cards :]
        piles[source] = top_turned_up(position[source][: -move.cards])
        return self.settle(tuple(piles))

    def settle(self, position: Position) -> Position:
        """The position once every finished run has left the tableau."""
        if not self.foundations.whole_runs:
            return position
        piles = list(position)
        for i in self.layout.tableau:
            while piles[i].endswith(FULL_RUNS):
                home = next(f for f in self.layout.foundations if not piles[f])
                piles[home] = piles[i][-13:][::-1]
                piles[i] = top_turned_up(piles[i][:-13])
        return tuple(piles)

    def card_moved(self, position: Position, move: Move) -> int:
        """The lowest-lying card that a move between piles lifts."""
        return position[self.layout.index[move.source]][-move.cards]
