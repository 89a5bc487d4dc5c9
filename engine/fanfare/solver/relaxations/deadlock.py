"""A deadlock test: cards that wait for each other, and so can never leave their piles.

Let a card leave its pile once its foundation is ready or any card that takes it has been
uncovered, and then wait out of everybody's way. Each real win is a win under those rules too, so a
card that they cannot free is never freed. In

    game: ripple-fan
    t1: KH JS QS
    t2: KS JH QH

each queen covers the jack that has to go home before it, and the other queen's only parent.

It needs every way out to be counted: no space that fills, no cards but the tableau's, and no group
moves. A card that can come back from a foundation counts as uncovered.
"""

from functools import cache
from itertools import pairwise
from typing import TypeAlias

from ...rules import Build, Foundations, Game, Ranking, Suits, Tableau
from ...rules.patterns import ANY, Like, made_of
from ...rules.tables import tables_for
from ..memo import Memo


def holds(game: Game) -> bool:
    homes, ranking = Like(Foundations, give_back=ANY), Like(Ranking, wraps=ANY)
    parts = Like(Tableau, build=ANY, limit=ANY), homes, ranking
    return game.one_deck and not game.hides_cards and made_of(game, *parts)


_DUE = 52
"""Bit `card` says that a card is uncovered, and bit `_DUE + card` that its foundation is ready."""
_UP_TO = [sum(1 << _DUE + c for c in range(card & 3, card + 1, 4)) for card in range(56)]
"""The due bits of a card and the lower ones of its suit. 52 to 55 stand for a finished suit."""

Chain: TypeAlias = "tuple[int, int, Chain] | None"
"""A pile from the top down: bits that would each let a card leave, and the bit that it uncovers."""


@cache
def _exits(parents: tuple[tuple[int, ...], ...]) -> list[int]:
    return [
        sum(1 << parent for parent in each) | 1 << _DUE + card for card, each in enumerate(parents)
    ]


def deadlocks_for(game: Game) -> "Deadlocks":
    # In suit, all that a card could take is home before it, so its return changes nothing.
    returns = game.foundations.give_back and game.tableau.build != Build(Suits.SAME)
    return Deadlocks(tables_for(game).parents, returns)


class Deadlocks:
    def __init__(self, parents: tuple[tuple[int, ...], ...], returns: bool = False) -> None:
        self.returns = returns
        self.exits = _exits(parents)
        self.chains = Memo(self._chain)

    def _chain(self, pile: bytes) -> tuple[int, Chain]:
        chain: Chain = None
        for beneath, card in pairwise(pile):
            chain = (self.exits[card], 1 << beneath, chain)
        return 1 << pile[-1] if pile else 0, chain

    def lost(self, tableau: list[bytes], stock: bytes, tops: bytes) -> bool:
        heights = bytearray(4)
        for top in tops:
            heights[top & 3] = (top >> 2) + 1
        return self.blocked(tableau, bytes(heights)) is None

    def blocked(self, tableau: list[bytes], heights: bytes) -> int | None:
        """How many times a pile has to wait for the others, or None if one waits for ever.

        `heights` starts with the foundations' sizes, by suit.
        """
        # The next card of each suit to go home.
        wanted = [heights[0] * 4, heights[1] * 4 + 1, heights[2] * 4 + 2, heights[3] * 4 + 3]
        bits = blocked = 0
        if self.returns:
            bits = sum(_UP_TO[card - 4] for card in wanted if card >= 4) >> _DUE
        waiting = []
        for top, chain in map(self.chains.__getitem__, tableau):
            bits |= top
            waiting.append(chain)
        while True:
            for s, card in enumerate(wanted):
                while card < 52 and bits >> card & 1:
                    card += 4
                wanted[s] = card
                bits |= _UP_TO[card]
            before = bits
            stuck: list[Chain] = []
            for chain in waiting:
                while chain:
                    if not chain[0] & bits:
                        stuck.append(chain)
                        break
                    _, uncovered, chain = chain
                    bits |= uncovered
            if not stuck or bits == before:
                return None if stuck else blocked
            blocked += len(stuck)
            waiting = stuck
