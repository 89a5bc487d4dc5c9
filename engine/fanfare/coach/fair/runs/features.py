"""What the search's heuristic and the value network see of a Spider position.

`tools/training/spider/features.h` works out the same for self-play, so change the two together.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, pairwise
from math import sqrt
from operator import lshift

from ....core.cards import ACE, DOWN, KING, Card, rank, suit
from ....core.position import Position
from ....rules import Game
from ....rules.unknown import unseen_cards

ONE = 16
"""Inputs are whole numbers of sixteenths."""
# Where each block of inputs starts: first those of a pile, then those of the whole position.
# fmt: off
(
    _BARE, _LENGTH, _HEAD, _BREAK, _BURIED, _OFF_SUIT, _KING_OVER, _SEQUENCE, _LONG_BURIED, _TOP,
    _TOP_RUN, _SHAPE, _RUNS, _TOP_SEQUENCE, _KING_BASE,
    _STAGE, _UNSEEN, _OPENINGS, _TURNING, _RUNS_LEFT, _MATCHES, _MISSING, _OUT_OF_REACH, INPUTS,
) = accumulate((0, 6, 12, 52, 14, 13, 6, 6, 7, 3, 13, 6, 30, 20, 12, 4, 18, 3, 20, 6, 8, 32, 4, 7))
# fmt: on
_ON_NOTHING, _ON_HIDDEN, _ON_BREAK, _ON_PARENT = range(4)
"""What a run lies on. At a break, the card beneath is not one rank higher."""
_SHIFTS = range(0, 13 * 104, 104)
"""A set of cards has a bit for each of the deck's, and a pile's thirteen sets share one integer."""
_ALL_CARDS = (1 << 104) - 1


def _runs(pile: bytes, hidden: int) -> Iterator[tuple[int, int, int, int]]:
    """Each run from the top: its start and end, what it lies on, and the breaks above it."""
    end, depth = len(pile), 0
    for start in range(end - 1, hidden, -1):
        under, head = pile[start - 1], pile[start]
        if under != head + 4:
            fits = under >> 2 == (head >> 2) + 1
            yield start, end, _ON_PARENT if fits else _ON_BREAK, depth
            end, depth = start, depth + (not fits)
    if end > hidden:
        yield hidden, end, _ON_HIDDEN if hidden else _ON_NOTHING, depth


def pile_costs(pile: bytes, hidden: int) -> tuple[int, int]:
    """The hand-made heuristic's costs of a pile with that many cards face down: of searching on
    from it, and of stopping at it.

    Each is the cost that the network corrects, plus biases that won more games of self-play. The
    search's biases make it turn cards first, and take sequences of mixed suits apart.
    """
    if not pile:
        return -44, -44
    if pile[-1] >= DOWN:
        cost = round(92 * sqrt(hidden)) + 10 * hidden - 85 - 16 * (hidden == 1)
        return cost - 150, cost + 12 * (hidden - 3)
    cost, runs, order_bias, stop_bias = 25 * len(pile), 0, 0, 0
    for start, end, base, _ in _runs(pile, hidden):
        runs, square = runs + 1, (end - start) ** 2
        cost += (0, 0, 70, 90)[base] - 16 * square // 5
        if start and pile[start] >> 2 == KING:
            cost += 38
        order_bias += (0, 0, -45, 145 if runs == 1 else 80)[base] - square
        stop_bias += 20 * (base == _ON_PARENT) - square // 2
    cost += 25 * (runs - 1) if hidden else -54 * (runs == 1)
    cost += round(92 * sqrt(runs + hidden))
    return cost + order_bias, cost + stop_bias


def pile_inputs(pile: bytes, hidden: int) -> Iterator[int]:
    """The inputs that a pile adds one to. A sequence is runs that descend in any suits."""
    under, covers = min(hidden, 5), hidden > 0
    if len(pile) == hidden:
        yield _BARE + under
        return
    runs, sequences, sequence_end = 0, 0, len(pile)
    for start, end, base, depth in _runs(pile, hidden):
        head, length = pile[start] >> 2, min(end - start, 12)
        runs += 1
        yield _LENGTH + length - 1
        yield _HEAD + 13 * base + head
        if runs == 1:
            yield _TOP_RUN + (length - 1) // 2
        if depth and length >= 4:
            yield _LONG_BURIED + min(depth, 3) - 1
        if base == _ON_PARENT:
            yield _OFF_SUIT + 2 * min(depth, 2) + covers
            continue
        if base == _ON_BREAK:
            buried = pile[start - 1] >> 2
            yield _BREAK + 7 * covers + bisect((-4, -2, 0, 1, 2, 5), head - buried)
            yield _BURIED + buried
        if head == KING:
            yield _KING_OVER + under if start else _KING_BASE + min(depth, 3)
        if not depth:
            yield _TOP_SEQUENCE + 4 * base + min(runs, 4) - 1
        yield _SEQUENCE + (sequence_end - start - 1) // 2
        sequences, sequence_end = sequences + 1, start
    yield _TOP + (pile[-1] >> 2)
    yield _SHAPE + 5 * under + min(sequences, 5) - 1
    yield _RUNS + 10 * covers + min(runs, 10) - 1


class Context:
    """What stays the same throughout a search: the deals that are left, and the unseen cards."""

    def __init__(self, game: Game, seen: Position) -> None:
        suits = sorted(set(map(suit, game.deck)))
        self.suits, self.piles = len(suits), len(game.layout.tableau)
        self.deals = min(-(-len(game.layout.stock(seen)) // self.piles), 5)
        width = 8 // self.suits
        self._slots: dict[Card, int] = {
            card: (1 << width) - 1 << 8 * rank(card) + width * suits.index(suit(card))
            for card in set(game.deck)
        }
        """The bits of a card's copies. A rank has eight, which its suits share."""
        self._suit_slots = [
            sum(1 << 8 * each + width * i for each in range(13)) for i in range(self.suits)
        ]
        unseen = unseen_cards(game, seen)
        self._unseen = sum(
            self._slots[card] & ~(self._slots[card] << copies)
            for card, copies in Counter(unseen).items()
        )
        ranks = Counter(map(rank, unseen))
        imbalance = sum(max(ranks[high] - ranks[low], 0) for low, high in pairwise(range(13)))
        self.constant_inputs = [
            (_STAGE + 6 * (self.suits // 2) + self.deals, ONE),
            *enumerate((2 * imbalance, 2 * ranks[KING], 2 * ranks[ACE]), _UNSEEN),
        ]

    def pile_sets(self, pile: bytes, hidden: int) -> int:
        """The cards that a pile needs and offers, in the order in which `inputs` names them."""
        needs = [0] * 4
        needs_next = tops = next_tops = near_ranks = top_cards = heads = tails = near = visible = 0
        for start, end, base, depth in _runs(pile, hidden):
            head, tail = pile[start], pile[end - 1]
            cards = sum(map(self._slots.__getitem__, pile[start:end]))
            parents = 255 << 8 * ((head >> 2) + 1) & _ALL_CARDS
            visible |= cards
            if depth == 1 and base != _ON_PARENT:
                needs_next = parents
            if depth:
                continue
            near |= cards
            near_ranks |= (1 << 8 * (end - start)) - 1 << 8 * (tail >> 2)
            heads |= self._slots[head]
            tails |= self._slots[tail]
            if end == len(pile):
                tops, top_cards = 255 << 8 * (tail >> 2), self._slots[tail]
            if base != _ON_PARENT or end == len(pile):
                needs[base] = parents
            if base == _ON_BREAK:
                next_tops = 255 << 8 * (pile[start - 1] >> 2)
        sets = needs_next, tops, next_tops, near_ranks, top_cards, heads, tails, near, visible
        return sum(map(lshift, (*needs, *sets), _SHIFTS))

    def inputs(self, sets: int, turned: int, spaces: int, cards: int) -> list[tuple[int, int]]:
        """The other inputs of the whole position and their sizes, from its piles' sets together."""
        # Parents are needed by each top sequence, by what it lies on; by each top run that lies on
        # another suit; and by the next sequence down. Near cards are those of the top sequences.
        # fmt: off
        (
            for_space, for_turn, for_break, for_shift, needs_next,
            tops, next_tops, near_ranks, top_cards, heads, tails, near, visible,
        ) = [sets >> shift & _ALL_CARDS for shift in _SHIFTS]
        # fmt: on
        needs, unseen = for_space | for_turn | for_break, self._unseen
        total = unseen.bit_count() or 1
        matches = [
            *[(each & tops).bit_count() for each in (for_space, for_turn, for_break, for_shift)],
            (needs_next & tops).bit_count(),
            (needs & next_tops).bit_count(),
            (needs_next & next_tops).bit_count(),
            (needs & near_ranks).bit_count() // 2,
            tops.bit_count() // 2,
            near_ranks.bit_count() // 4,
            (heads << 8 & tails).bit_count() * self.suits // 2,
            *[
                64 * (welcome & unseen).bit_count() // total
                for welcome in (tops >> 8, top_cards >> 8, for_space, for_turn, for_break)
            ],
        ]
        found = [
            *enumerate(matches, _MATCHES + 16 * (turned > 0)),
            (_OPENINGS + 4 * min(turned, 4) + min(spaces, 3), ONE),
            (_TURNING + self.deals, ONE * (turned > 0)),
            (_RUNS_LEFT + min(max((cards + self.piles * self.deals) // 13, 1), 8) - 1, ONE),
        ]
        for ranks in self._suit_slots:
            found.append((_MISSING + min(13 - (visible & ranks).bit_count(), 3), ONE))
            found.append((_OUT_OF_REACH + min(13 - (near & ranks).bit_count(), 6), ONE))
        return found
