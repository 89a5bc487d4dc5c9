"""The tableau and foundation parts that games are made of. The stock parts are in `stocks`."""

from dataclasses import dataclass

from ..core.cards import ACE, DOWN, KING, Card, rank, suit
from ..core.position import Refusal


@dataclass(frozen=True)
class Build:
    """Which card may lie on which in the tableau."""

    same_suit: bool = False
    up_too: bool = False

    def refusal(self, card: Card, onto: Card) -> Refusal | None:
        step = rank(card) - rank(onto)
        if step != -1 and not (self.up_too and step == 1):
            return Refusal("build-neighbour" if self.up_too else "build-down", (card, onto))
        if self.same_suit and suit(card) != suit(onto):
            return Refusal("build-suit", (card, onto))
        return None

    def __str__(self) -> str:
        direction = "up or down" if self.up_too else "down"
        return f"{direction} {'in suit' if self.same_suit else 'in any suit'}"


@dataclass(frozen=True)
class Tableau:
    sizes: tuple[int, ...]
    """How many cards each pile is dealt."""
    build: Build | None
    """None means that no card moves from pile to pile."""
    noun: str = "pile"
    tuck_kings: bool = False
    limit: int | None = None
    face_down: int = 0
    """How many of the first cards dealt lie face down."""
    dealt_last: int = 0
    """How many piles on the right get their cards only once the others are full."""
    runs_move: bool = False
    spaces_fill: bool = False

    def deal(self, cards: bytes) -> list[bytes]:
        """Lay the first cards out row by row."""
        piles = [bytearray() for _ in self.sizes]
        seats = [i for row in range(max(self.sizes)) for i, n in enumerate(self.sizes) if row < n]
        if self.dealt_last:
            seats.sort(key=lambda seat: seat >= len(piles) - self.dealt_last)
        for dealt, (seat, card) in enumerate(zip(seats, cards, strict=False)):
            piles[seat].append(card | DOWN if dealt < self.face_down else card)
        if self.tuck_kings:
            return [bytes(sorted(pile, key=lambda card: rank(card) != KING)) for pile in piles]
        return [bytes(pile) for pile in piles]

    def movable(self, pile: bytes) -> int:
        """How many cards from the top can be lifted together."""
        count = min(1, len(pile))
        if self.runs_move:
            while count < len(pile) and pile[-count - 1] == pile[-count] + 4:
                count += 1
        return count

    def refusal(self, card: Card, pile: bytes) -> Refusal | None:
        if self.build is None:
            return Refusal("no-building", (card,))
        if not pile:
            return None if self.spaces_fill else Refusal("space", (card,))
        if self.limit is not None and len(pile) >= self.limit:
            return Refusal("full", (card,))
        return self.build.refusal(card, pile[-1])

    @property
    def tallest(self) -> int | None:
        """The most cards that play can put in one pile, or None if it can outgrow any table."""
        if self.limit or not self.build or self.build.up_too or self.runs_move:
            return self.limit
        return max(self.sizes) + KING


@dataclass(frozen=True)
class Foundations:
    same_suit: bool = True
    aces_start: bool = False
    """The aces are taken out of the deal and start here."""
    give_back: bool = False
    """The top card may return to the tableau."""
    whole_runs: bool = False
    """Nothing is played here: a finished run leaves the tableau by itself."""

    def refusal(self, card: Card, pile: bytes) -> Refusal | None:
        return Refusal("whole-runs") if self.whole_runs else self.misfit(card, pile)

    def misfit(self, card: Card, pile: bytes) -> Refusal | None:
        """Why the card is not the next one of this foundation, if it is not."""
        if not pile:
            return None if rank(card) == ACE else Refusal("home-ace", (card,))
        if self.same_suit and suit(card) != suit(pile[-1]):
            return Refusal("home-suit", (card, pile[-1]))
        if rank(card) != rank(pile[-1]) + 1:
            return Refusal("home-rank", (card, pile[-1]))
        return None

    def __str__(self) -> str:
        if self.whole_runs:
            return "whole suit runs"
        return "up in suit" if self.same_suit else "up in any suit"


FULL_RUNS = tuple(bytes(range(KING * 4 + s, -1, -4)) for s in range(4))
"""King to ace in each suit, as it lies in the tableau."""
