"""A position that the player is entering, with a cursor. It may lack cards, or be wrong in any way.

A face-up place that waits for its card holds `BLANK`, and a face-down one `UNKNOWN`. What follows
from the rest is never entered: the size of a stock, or the cards in a discard pile.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property

from ..core.cards import DOWN, FACE_UP, TURNED, UNKNOWN, Card, is_unknown
from ..core.position import Position, Spot
from ..rules import DealTo, DiscardPile, Game, OverlappingTableau, Role
from ..rules.counters import SEED, UNKNOWN_SEED, encoded
from ..text.board_faults import miscounted
from ..text.discarded import has_top_discard, with_rest_discarded

BLANK = TURNED
A_BLANK, A_BACK = bytes([BLANK]), bytes([UNKNOWN])
_UNNAMED = A_BLANK + A_BACK


@cache
def blank_deal(game: Game) -> Position:
    """The shape of every deal, with only the cards that are the same in all."""
    layout = game.layout
    piles = [
        fixed + bytes(UNKNOWN if card & DOWN else BLANK for card in pile[len(fixed) :])
        for pile, fixed in zip(layout.piles(game.deal(1)), game.fixed_cards, strict=False)
    ]
    counters = (encoded(UNKNOWN_SEED) if c == SEED else c.at_deal(1) for c in layout.counters)
    return (*piles, *counters)


def has_deal_shape(game: Game, piles: Position) -> bool:
    dealt = game.layout.piles(blank_deal(game))
    return all(len(pile) == len(each) for pile, each in zip(piles, dealt, strict=False))


def count_face_down(pile: bytes) -> int:
    """How many cards lie face down at the bottom of a pile."""
    return next((height for height, card in enumerate(pile) if card < DOWN), len(pile))


@dataclass(frozen=True)
class Draft:
    game: Game
    piles: Position
    underway: bool = False
    """Piles have any length, and grow as cards are added. Otherwise they have a deal's."""
    cursor: Spot | None = None
    """Where the next card goes. A height just above the top card adds one to the pile."""

    @staticmethod
    def of(game: Game, piles: Position, underway: bool = False) -> "Draft":
        """The draft of some piles, with its cursor on the first place that lacks a card."""
        tidy = tidied(game, piles)
        draft = Draft(game, tidy, underway or not has_deal_shape(game, tidy))
        return replace(draft, cursor=next(iter(draft.blanks), None))

    @staticmethod
    def blank(game: Game) -> "Draft":
        """A new deal with nothing entered."""
        return Draft.of(game, blank_deal(game))

    @property
    def is_blank(self) -> bool:
        piles = self.game.layout.piles
        return piles(self.piles) == piles(Draft.blank(self.game).piles)

    def carried_to(self, game: Game) -> "Draft | None":
        """The same cards as a draft of another game, if it has them and is dealt in that shape."""
        old, new = self.game.layout, game.layout
        cards, blank = old.piles(self.piles), blank_deal(game)
        if old.names != new.names or old.piles(blank_deal(self.game)) != new.piles(blank):
            return None
        piles = (*cards, *blank[len(cards) :])
        if miscounted(game, piles)[0]:
            return None
        return replace(Draft.of(game, piles, self.underway), cursor=self.cursor)

    @cached_property
    def unused(self) -> Counter[Card]:
        return miscounted(self.game, self.piles)[1]

    @property
    def shortfall(self) -> int:
        """How many more cards the deck has than the position has places."""
        return len(self.game.deck) - sum(map(len, self.game.layout.piles(self.position)))

    @cached_property
    def position(self) -> Position:
        """The piles, with the cards that are nowhere else in a discard pile, if there is one."""
        count = sum(map(len, self.game.layout.piles(self.piles)))
        if count < len(self.game.deck) and has_top_discard(self.game, self.piles):
            return with_rest_discarded(self.game, self.piles)
        return self.piles

    @property
    def chosen(self) -> Card | None:
        """What lies at the cursor."""
        if not self.cursor:
            return None
        pile, height = self.cursor
        return self.piles[pile][height] if height < len(self.piles[pile]) else None

    def role(self, pile: int) -> Role:
        return self.game.layout.kinds[pile].role

    def overlaps(self, pile: int) -> bool:
        return isinstance(self.game.layout.kinds[pile], OverlappingTableau)

    def has_room(self, pile: int) -> bool:
        """Whether a card can be added on top of the pile."""
        kind, size = self.game.layout.kinds[pile], len(self.piles[pile])
        if not size:
            return True
        if not self.underway or kind.hides_cards or kind.role in (Role.FOUNDATION, Role.STOCK):
            return False
        return kind.capacity is None or size < kind.capacity

    def heights(self, pile: int) -> list[int]:
        """The pile's places, in the order of entry. A stock is entered as it is dealt."""
        cards = self.piles[pile]
        if cards and self.role(pile) is Role.FOUNDATION:
            return [len(cards) - 1]
        if cards and self.role(pile) is Role.STOCK:
            return list(reversed(range(len(cards))))[: len(cards.lstrip(_UNNAMED)) + 1]
        return list(range(len(cards) + self.has_room(pile)))

    @cached_property
    def spots(self) -> list[Spot]:
        """Every place, in the order of entry."""
        piles = range(len(self.game.layout.names))
        return [(pile, height) for pile in piles for height in self.heights(pile)]

    def holding(self, wanted: bytes, after: Spot | None = None) -> Iterator[Spot]:
        """The places with one of these cards, going round from the one after a given place."""
        start = self.spots.index(after) + 1 if after in self.spots else 0
        for pile, height in self.spots[start:] + self.spots[:start]:
            if height < len(self.piles[pile]) and self.piles[pile][height] in wanted:
                yield pile, height

    @property
    def blanks(self) -> list[Spot]:
        return list(self.holding(A_BLANK))

    def choose(self, pile: int, height: int | None = None) -> "Draft":
        """Move the cursor: by default to the pile's first blank, or else to its last place."""
        heights = self.heights(pile)
        if height is None:
            height = next((h for i, h in self.blanks if i == pile), heights[-1])
        return replace(self, cursor=(pile, min(heights, key=lambda each: abs(each - height))))

    def step(self, by: int) -> "Draft":
        """Move the cursor to the next place, or with -1 to the one before."""
        at = self.spots.index(self.cursor) if self.cursor else min(0, -by)
        return replace(self, cursor=self.spots[(at + by) % len(self.spots)])

    def step_pile(self, by: int) -> "Draft":
        """The same by piles. It passes over one that only collects pairs."""
        if not self.cursor:
            return self.step(by)
        layout = self.game.layout
        draft = self.choose(pile := (self.cursor[0] + by) % len(layout.names))
        return draft.step_pile(by) if layout.kinds[pile] is self.game.pairing else draft

    def step_row(self, by: int) -> "Draft":
        """The same down the table: in a pyramid or peaks, to the nearest place of the next row."""
        shape = self.game.tableau
        if not (self.cursor and isinstance(shape, OverlappingTableau)):
            return self.step(by)
        pile = self.cursor[0]
        if not self.overlaps(pile) or not 0 <= shape.row_of(pile) + by < len(shape.rows):
            return self.step(by)
        row = shape.rows[shape.row_of(pile) + by]
        return self.choose(min(row, key=lambda i: abs(shape.columns[i] - shape.columns[pile])))

    def changed(self, piles: dict[int, bytes]) -> "Draft":
        """With other cards in some piles, and the cursor as near as it can stay."""
        given = tuple(piles.get(i, pile) for i, pile in enumerate(self.piles))
        draft = replace(self, piles=tidied(self.game, given))
        if not self.cursor:
            return draft
        pile, height = self.cursor
        # A stock grows and shrinks at its bottom.
        grown = len(draft.piles[pile]) - len(self.piles[pile])
        return draft.choose(pile, height + grown * (self.role(pile) is Role.STOCK))


def tidied(game: Game, piles: Position) -> Position:
    """The piles with each unnamed card facing as it must, and with a stock of what is left."""
    tidy = list(piles)
    # From the last, since a place of a pyramid depends on those that overlap it.
    for place in reversed(range(len(game.layout.names))):
        tidy[place] = _faced(game, tuple(tidy), place)
    if game.stock and not isinstance(game.foundations, DiscardPile):
        tidy[game.layout.index["s"]] = game.stock.facing(_fitted_stock(game, tuple(tidy)))
    return tuple(tidy)


def _faced(game: Game, piles: Position, place: int) -> bytes:
    kind, pile = game.layout.kinds[place], piles[place]
    hides = place in game.dealt_face_down
    if isinstance(kind, OverlappingTableau):
        if not kind.covering(piles, place):
            return pile.translate(FACE_UP)
        pile = pile or A_BLANK
        return pile.replace(A_BLANK, A_BACK) if hides else pile.replace(A_BACK, A_BLANK)
    if isinstance(kind, DiscardPile):
        top = b"" if game.pairing or (pile and not is_unknown(pile[-1])) else A_BLANK
        return pile.translate(None, _UNNAMED) + top
    if kind.hides_cards or kind.role is Role.STOCK:
        return kind.facing(pile)
    if place == game.layout.base_place and not pile:
        return A_BLANK
    hidden = len(pile) if kind.role is Role.WASTE else count_face_down(pile) if hides else 0
    hidden = min(hidden, len(pile) - 1)
    return pile[:hidden] + pile[hidden:].replace(A_BACK, A_BLANK)


def _fitted_stock(game: Game, piles: Position) -> bytes:
    """The stock with as many unnamed cards as the other piles leave for it.

    It only grows or shrinks to a size that play can leave, so that a miscount shows.
    """
    layout, deal = game.layout, game.part(DealTo)
    stock = layout.stock(piles)
    rest = len(game.deck) - sum(map(len, layout.piles(piles))) + len(stock)
    if rest == len(stock):
        return stock
    most = len(layout.stock(blank_deal(game))) - len(layout.waste(piles))
    sizes = range(most, 0, -len(layout.places[deal.role]) if deal else -1)
    more = next((size for size in sizes if size <= rest), 0) - len(stock)
    stock = stock.replace(A_BLANK, A_BACK)
    return A_BACK * more + stock.replace(A_BACK, b"", max(0, -more))
