"""A relaxation for games with a redeal, in which only the first few cards block anything.

A redeal keeps the order of the cards and spaces stay empty, so what lies behind a card has no say
in where that card is dealt. Follow the first piles only, and let every other card be available: as
a parent, to be built on one of those piles, or to go home first. After a redeal, stop following the
cards behind the last of the chosen ones. Any real move is one of these moves or changes nothing
here, so if the chosen cards can't all be got rid of, the game is lost. In

    game: cruel
    t1: KC KD JH QH
    t2: KH KS JS QS
    t3: QC QD

the QH could leave for the KH if only t1 were followed. With t2 followed as well, neither queen can
move and a redeal changes nothing, whatever t3 does.

It needs one deck, single cards, spaces that stay empty, foundations by suit, and a redeal that
keeps the order. A limit on redeals is ignored, and a card that can come back from a foundation is
available like any other.
"""

from collections.abc import Container, Iterator, Sequence

from ...core.cards import CARDS
from ...core.position import Position
from ...rules import Foundations, Game, Redeal, Tableau
from ...rules.patterns import ANY, Like, made_of
from ..space import GAP, ONE, Child, Key, Space

_LENGTHS = (2, 4, 6, 7, 8, 9, 10, 11, 12, 14, 16, 18, 20)
"""How many cards each relaxation chooses."""
_LOWER = [bytes(range(card & 3, card, 4)) for card in CARDS]
"""The lower cards of each card's suit."""


def holds(game: Game) -> bool:
    parts = (
        Like(Tableau, build=ANY),
        Like(Foundations, give_back=ANY),
        Like(Redeal, size=ANY, limit=ANY),
    )
    return len(game.actions) == 1 and game.one_deck and made_of(game, *parts)


def relaxations(
    game: Game, position: Position, parents: Sequence[Sequence[int]]
) -> Iterator[Space]:
    cards = sum(len(position[i]) for i in game.layout.tableau)
    return (OpenBack(game, position, parents, length) for length in _LENGTHS if length < cards)


class OpenBack(Space):
    """The relaxation for the first `length` cards.

    A key is the piles that are followed, joined by `GAP`, less any that are empty.
    """

    def __init__(
        self, game: Game, position: Position, parents: Sequence[Sequence[int]], length: int
    ) -> None:
        redeal = game.part(Redeal)
        assert redeal
        self.redeal, self.width = redeal, len(game.layout.tableau)
        piles = [bytes(card & 63 for card in pile) for pile in position[: self.width] if pile]
        cards = b"".join(piles)
        self.root = GAP.join([pile for pile in piles if pile[0] in cards[:length]])
        if game.foundations.give_back:
            cards += b"".join(position[i] for i in game.layout.foundations)
        self.others = cards[length:]
        self.parents = [[parent for parent in each if parent in cards] for each in parents]
        self.child_cards = [[card for card in cards if parent in parents[card]] for parent in CARDS]

    def won(self, key: Key) -> bool:
        return not key

    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        piles = key.split(GAP)
        tops = [pile[-1] for pile in piles]
        found = []
        for card in tops:
            rest = key.replace(ONE[card], b"").replace(GAP + GAP, GAP).strip(GAP)
            leaves = len(key.translate(None, _LOWER[card])) == len(key)
            for parent in self.parents[card]:
                if parent in tops:
                    found.append(rest.replace(ONE[parent], ONE[parent] + ONE[card]))
                leaves = leaves or parent not in key
            if leaves:
                found.append(rest)
            for child in self.child_cards[card]:
                if child not in key:
                    found.append(key.replace(ONE[card], ONE[card] + ONE[child]))
        redealt = self.redeal.regroup(b"".join(piles).rstrip(self.others), self.width)
        found.append(GAP.join(redealt).rstrip(GAP))
        return [(child, len(child), 0) for child in found]
