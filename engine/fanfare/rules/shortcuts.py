"""What a game may tell the solver: sound shortcuts to take, and positions to try first.

A shortcut lets the solver skip positions and still say "lost", so each is argued here, and each
game's choice is tested against brute force. A game that opts into none is solved more slowly.
"""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Shortcut:
    """A claim that holds for the games that opt into it."""


@dataclass(frozen=True)
class SafeHome(Shortcut):
    """Play a card home at once when every foundation is `within` this many ranks of it.

    Autoplay uses the same test. A card is worth keeping only as a place for others, or to leave
    its foundation to another card of its rank.

    - Within 1, for any game that builds down or not at all: every lower card is home, and each
      card of this rank has a foundation waiting.
    - Within 2, if foundations are also by suit: a card one rank lower can go home whenever it
      could have been built here, and nothing that could be built on that one is left.
    - Within 13 (always), if building is down by suit as well: the only card that could lie on
      this one is home already. For the same reason taking a card back gains nothing.

    None of this holds with redeals, where every card shifts the next layout, or when building
    goes up too.
    """

    within: int

    def allows(self, rank: int, lowest_foundation: int) -> bool:
        """`rank` counts from 0 for the ace, and `lowest_foundation` in cards."""
        return rank - lowest_foundation < self.within


@dataclass(frozen=True)
class PileOrderFree(Shortcut):
    """Treat positions as one when only the order of their tableau piles differs.

    Every tableau pile obeys the same rule, so swapping two swaps the moves and nothing more.
    This fails with redeals. A stock dealt across the tableau suspends it until that is empty.
    """


@dataclass(frozen=True)
class SuitBlind(Shortcut):
    """Forget the suits. Sound when neither building nor the foundations look at one."""


@dataclass(frozen=True)
class Deadlock(Shortcut):
    """Give a position up when it is lost even under kinder rules.

    Let a card leave its pile once any card that takes it has been uncovered, and then wait
    out of everybody's way. Each real win is a win under those rules too, so a card that they
    cannot free is never freed. It needs foundations by suit, no stock, spaces that stay empty,
    and no card coming back from a foundation to take one of another suit.
    """


@dataclass(frozen=True)
class FrozenFront(Shortcut):
    """Give a position up when a card at the very front of a redeal can never move.

    A redeal keeps the first few cards of the first pile together and in order. If one of them
    covers a lower card of its suit it cannot go home, and if it also covers every card that would
    take it (a king has none) it cannot move at all.
    """


@dataclass(frozen=True)
class LooseStock(Shortcut):
    """Give a position up when the piles cannot be cleared even with the stock's cards to hand.

    Placing a card only limits when it, and what it covers, can be played. So a position that is
    lost with every stock card playable at any time is lost.
    """


class Ordering(NamedTuple):
    """What each feature of a position costs. The cheapest position is tried first.

    An ordering only changes how soon an answer comes, never the answer.
    """

    card: int = 10
    """Each card that is not home."""
    low: int = 0
    """The same, for each rank that the card is below the king."""
    block: int = 10
    """Each card above a lower one."""
    suit_block: int = 10
    """Each card above a lower one of its suit."""
    gap: int = 5
    """Each card that does not build on the one beneath it."""
    mixed: int = 0
    """Each card that builds on one of another suit."""
    buried: int = 2
    """For every card, an eighth for each higher card above it and each rank below the king."""
    space: int = 10
    """Each empty tableau pile."""
    hidden: int = 0
    """Each face-down card in the tableau."""
    reserve: int = 0
    """Each card in a reserve."""
    step: int = 0
    """Each move made so far."""
    stages: int = 1
    """Positions with this many more cards home wait in a queue of their own, and queues take
    turns. That keeps an early mistake from swallowing the search. 0 splits by the stock alone."""
