"""Actions: the moves `deal` and `redeal`, which are not cards going from one pile to another."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import ClassVar

from ..core.cards import FACE_UP, TURNED, turned_down
from ..core.moves import DEAL, REDEAL, Move, Refusal
from ..core.position import Position
from ..core.shuffle import shuffled
from ..messages import mark
from .counters import REDEALS_LEFT, SEED, UNKNOWN_SEED, GameCounter, encoded
from .piles import Layout, Role
from .tableau import Tableau

NO_REDEAL = mark("{game} has no redeal.")
_STOCK_EMPTY = mark("The stock is empty: there is nothing left to deal.")
_ALL_PLAYED = mark("The stock and the waste are both empty.")
_STOCK_LASTS = mark("The waste turns over only when the stock is empty.")
_NO_CHANGE = mark("A redeal would change nothing. Move a card first.")
_NOTHING_LEFT = mark("A redeal would change nothing, and no card can move.")
_ALL_USED = mark("There are no redeals left.")
_NO_CARDS = mark("There are no cards left to redeal.")


@dataclass(frozen=True)
class Action(ABC):
    """A `deal` or a `redeal`: when it is refused, and what it does."""

    move: ClassVar[Move]
    title: ClassVar[str]
    on_stock: ClassVar[bool]
    """A tap on the stock makes it. Otherwise it has a button on the table."""

    @abstractmethod
    def refusal(self, layout: Layout, position: Position) -> Refusal | None: ...

    @abstractmethod
    def apply(self, layout: Layout, position: Position) -> Position: ...

    def when_stuck(self, refusal: Refusal) -> Refusal | None:
        """What to say instead of a refusal that advises a move, to a player who has none."""
        return None

    def tells_spaces_apart(self, layout: Layout, position: Position) -> bool:
        """Whether it still matters which of the tableau's piles are the empty ones."""
        return False

    @property
    def counters(self) -> tuple[GameCounter, ...]:
        """The counters that it needs a position to have."""
        return ()

    @property
    def hides_cards(self) -> bool:
        """Whether the player can't know where it will put the cards."""
        return False


def _with_talon(layout: Layout, position: Position, waste: bytes, stock: bytes) -> Position:
    piles, place = list(position), layout.index["s"]
    piles[layout.index["w"]], piles[place] = waste, layout.kinds[place].facing(stock)
    return tuple(piles)


@dataclass(frozen=True)
class DealTo(Action):
    """Deals one card from the stock to each pile of a role, for as far as the stock goes."""

    role: Role
    no_spaces: bool = False
    """It is refused while a tableau pile is empty, unless there are too few cards to fill them."""

    move = DEAL
    title = mark("Deal")
    on_stock = True

    def refusal(self, layout: Layout, position: Position) -> Refusal | None:
        if not layout.stock(position):
            return Refusal(_STOCK_EMPTY)
        if self.no_spaces and isinstance(tableau := layout.groups[Role.TABLEAU], Tableau):
            piles = position[: tableau.count]
            if not all(piles) and sum(map(len, piles)) >= len(piles):
                return Refusal(mark("You can’t deal yet: move a card into each space first."))
        return None

    def apply(self, layout: Layout, position: Position) -> Position:
        piles, targets, place = list(position), layout.places[self.role], layout.index["s"]
        stock = position[place]
        for target, card in zip(targets, reversed(stock), strict=False):
            piles[target] += bytes([FACE_UP[card]])
        piles[place] = layout.kinds[place].facing(stock[: -len(targets)])
        return tuple(piles)

    def tells_spaces_apart(self, layout: Layout, position: Position) -> bool:
        return self.role is Role.TABLEAU and bool(layout.stock(position))


@dataclass(frozen=True)
class Draw(Action):
    """Turns `size` cards, or as many as are left, one after another onto the waste."""

    size: int

    move = DEAL
    title = mark("Deal")
    on_stock = True

    def refusal(self, layout: Layout, position: Position) -> Refusal | None:
        if layout.stock(position):
            return None
        return Refusal(_STOCK_EMPTY if layout.waste(position) else _ALL_PLAYED)

    def turn(self, waste: bytes, stock: bytes) -> tuple[bytes, bytes]:
        """The waste and the stock after one draw."""
        return waste + stock[-self.size :][::-1].translate(FACE_UP), stock[: -self.size]

    def apply(self, layout: Layout, position: Position) -> Position:
        after = self.turn(layout.waste(position), layout.stock(position))
        return _with_talon(layout, position, *after)


@dataclass(frozen=True)
class CountedRedeal(Action):
    """Any kind of `redeal`. If their number is limited, the position counts those that are left."""

    limit: int | None = field(default=None, kw_only=True)

    move = REDEAL
    title = mark("Redeal")

    @abstractmethod
    def cards_refusal(self, layout: Layout, position: Position) -> Refusal | None:
        """Why the cards can't be redealt as they lie, if they can't."""

    @abstractmethod
    def redealt(self, layout: Layout, position: Position) -> Position:
        """The position with its cards redealt, and its counters as they were."""

    @property
    def counters(self) -> tuple[GameCounter, ...]:
        return (GameCounter(REDEALS_LEFT, range(self.limit + 1), self.limit),) if self.limit else ()

    def refusal(self, layout: Layout, position: Position) -> Refusal | None:
        if self.limit == 0:
            return Refusal(NO_REDEAL)
        if self.limit and not layout.counter(position, REDEALS_LEFT):
            return Refusal(_ALL_USED)
        return self.cards_refusal(layout, position)

    def apply(self, layout: Layout, position: Position) -> Position:
        after = self.redealt(layout, position)
        if not self.limit:
            return after
        place = layout.counter_places[REDEALS_LEFT]
        return (*after[:place], encoded(int(after[place]) - 1), *after[place + 1 :])


@dataclass(frozen=True)
class TurnOver(CountedRedeal):
    """Makes the waste the stock again, unshuffled, once the stock is empty."""

    on_stock = True

    def cards_refusal(self, layout: Layout, position: Position) -> Refusal | None:
        if layout.stock(position):
            return Refusal(_STOCK_LASTS)
        return None if layout.waste(position) else Refusal(_ALL_PLAYED)

    def turn(self, waste: bytes, stock: bytes) -> tuple[bytes, bytes]:
        """The waste and the stock after the waste is turned face down onto the empty stock."""
        return b"", turned_down(waste[::-1])

    def redealt(self, layout: Layout, position: Position) -> Position:
        return _with_talon(layout, position, *self.turn(layout.waste(position), b""))


@dataclass(frozen=True)
class Redeal(CountedRedeal):
    """Gathers the tableau in order, and lays it out again `size` cards to a pile."""

    size: int

    on_stock = False

    def cards_refusal(self, layout: Layout, position: Position) -> Refusal | None:
        return Refusal(_NO_CHANGE) if self.redealt(layout, position) == position else None

    def when_stuck(self, refusal: Refusal) -> Refusal | None:
        return Refusal(_NOTHING_LEFT) if refusal.message == _NO_CHANGE else None

    def redealt(self, layout: Layout, position: Position) -> Position:
        count = len(layout.tableau)
        return (*self.regroup(b"".join(position[:count]), count), *position[count:])

    def regroup(self, cards: bytes, piles: int) -> list[bytes]:
        """The cards as that many piles. The last takes whatever the others have no room for."""
        size, last = self.size, (piles - 1) * self.size
        return [*[cards[i : i + size] for i in range(0, last, size)], cards[last:]]


@dataclass(frozen=True)
class ShuffledRedeal(Redeal):
    """Shuffles the tableau's cards, and lays them out again `size` cards to a pile.

    The outcome depends only on which cards they are, the seed, and the redeals that are left.
    """

    limit: int = field(kw_only=True)

    @property
    def counters(self) -> tuple[GameCounter, ...]:
        return (*super().counters, SEED)

    @property
    def hides_cards(self) -> bool:
        return self.limit > 0

    def cards_refusal(self, layout: Layout, position: Position) -> Refusal | None:
        return None if any(position[i] for i in layout.tableau) else Refusal(_NO_CARDS)

    def redealt(self, layout: Layout, position: Position) -> Position:
        count = len(layout.tableau)
        seed = layout.counter(position, SEED.name)
        state = seed * 10 + layout.counter(position, REDEALS_LEFT)
        cards = shuffled(bytes(sorted(b"".join(position[:count]))), state % 2**31)
        if seed == UNKNOWN_SEED:
            cards = bytes([TURNED]) * len(cards)
        return (*self.regroup(cards, count), *position[count:])
