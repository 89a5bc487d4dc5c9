"""A position that the player is setting up. It may lack cards, or be wrong in any way."""

from collections import Counter
from dataclasses import dataclass, replace

from ..core.cards import DOWN, UNKNOWN, Card, label, turned_down
from ..core.position import Position
from ..errors import BadBoard
from ..messages import say
from ..rules import Game, OverlappingTableau
from ..rules.counters import encoded
from ..text.board_faults import Spot, miscounted, spots_of
from ..text.discarded import has_top_discard, with_rest_discarded


def _shown(cards: bytes) -> bytes:
    """Face up, but for those that nobody knows."""
    return bytes(card if card == UNKNOWN else card & ~DOWN for card in cards)


@dataclass(frozen=True)
class Draft:
    game: Game
    piles: Position
    pile: int = 0
    height: int = -1
    """With `pile`, the chosen card. The next goes on top of it, or with -1 at the bottom."""

    @staticmethod
    def of(game: Game, piles: Position) -> "Draft":
        """A stock's or a reserve's cards are shown face up, since play turns them as it needs."""
        turned = [i for i, kind in enumerate(game.layout.kinds) if kind.hides_cards]
        shown = tuple(_shown(pile) if i in turned else pile for i, pile in enumerate(piles))
        return Draft(game, shown, 0, len(piles[0]) - 1)

    @staticmethod
    def empty(game: Game) -> "Draft":
        """A draft with only the cards that every deal has in the same place."""
        return Draft(game, game.fixed_cards)

    @property
    def unused(self) -> Counter[Card]:
        return miscounted(self.game, self.piles)[1]

    @property
    def offered(self) -> Counter[Card]:
        """The unused cards, and those that one of them could stand in for."""
        unused = self.unused
        return unused | Counter({card for card in self.game.deck if self._filler(card, unused)})

    def _filler(self, card: Card, unused: Counter[Card]) -> tuple[int, Card] | None:
        """The foundation where the card only makes up the height, and an unused one that would do.

        Where foundations ignore suits, nobody remembers which lie under the top card.
        """
        spare = [each for each in self.game.foundations.stand_ins(card) if unused[each]]
        homes = (i for i in self.game.layout.foundations if card in self.piles[i][:-1])
        return next(((i, each) for i in homes for each in spare), None)

    @property
    def chosen(self) -> Card | None:
        return self.piles[self.pile][self.height] if self.height >= 0 else None

    @property
    def doubtful(self) -> list[Spot]:
        """The cards that are unknown, or there too often. Another card replaces one of these."""
        extra = sorted(miscounted(self.game, self.piles)[0])
        return [
            spot for card in (UNKNOWN, *extra) for spot in spots_of(self.game, self.piles, card)
        ]

    @property
    def can_turn(self) -> bool:
        """A card that should not be face down can always be turned up."""
        if self.chosen is None or self.chosen == UNKNOWN:
            return False
        kind = self.game.layout.kinds[self.pile]
        is_free = isinstance(kind, OverlappingTableau) and not kind.covering(self.piles, self.pile)
        return bool(self.chosen & DOWN) or (self.pile in self.game.dealt_face_down and not is_free)

    @property
    def can_discard_rest(self) -> bool:
        """Whether the discard pile is chosen, and is ready to take all the unused cards."""
        is_chosen = self.pile in self.game.layout.foundations
        settled = bool(self.unused) and not self.doubtful
        return is_chosen and settled and has_top_discard(self.game, self.piles)

    def choose(self, pile: int, height: int | None = None) -> "Draft":
        """By default the pile's top card."""
        top = len(self.piles[pile]) - 1
        # Nothing can be put under the card of a place.
        least = min(0, top) if isinstance(self.game.layout.kinds[pile], OverlappingTableau) else -1
        return replace(
            self, pile=pile, height=top if height is None else max(least, min(height, top))
        )

    def choose_doubtful(self) -> "Draft":
        return self.choose(*next(iter(self.doubtful), (self.pile, self.height)))

    def place(self, card: Card) -> "Draft":
        """A card on a foundation brings those that belong beneath it."""
        unused, layout, pile = self.unused, self.game.layout, self.piles[self.pile]
        if not unused[card] and (filler := self._filler(card, unused)):
            (home, other), piles = filler, list(self.piles)
            piles[home] = piles[home].replace(bytes([card]), bytes([other]), 1)
            return replace(self, piles=tuple(piles)).place(card)
        if not unused[card]:
            raise BadBoard(say("The {card} is already on the table.", card=label(card)))
        if (self.pile, self.height) in self.doubtful:
            covered = self.pile in layout.tableau and self.height < len(pile) - 1
            card |= pile[self.height] & DOWN if covered else 0
            return self._spliced(self.height, 1, bytes([card]))._faced().choose_doubtful()
        cards = bytes([card])
        if isinstance(layout.kinds[self.pile], OverlappingTableau):
            return self._spliced(0, len(pile), cards)._faced()._on_to_next_dealt()
        if (
            self.pile in layout.foundations
            and layout.base_place
            and not self.piles[layout.base_place]
        ):
            if self.pile != layout.base_place:
                raise BadBoard(say("Start with the first foundation: it gives the base rank."))
        elif self.pile in layout.foundations and self.height == len(pile) - 1:
            under = self.game.foundations.beneath(card, unused, layout.order(self.piles))
            under = under[len(pile) :]
            if elsewhere := [label(each) for each in under if not unused[each]]:
                raise BadBoard(
                    say(
                        "The {card} can’t go to a foundation while these are elsewhere: {cards}.",
                        card=label(card),
                        cards=", ".join(elsewhere),
                    )
                )
            cards = under + cards
        elif pile[self.height + 1 :][:1] >= bytes([DOWN]):
            cards = turned_down(cards)
        draft = self._spliced(self.height + 1, 0, cards)
        return draft._on_to_next() if draft._is_full() else draft

    def remove(self) -> "Draft":
        return self if self.chosen is None else self._spliced(self.height, 1, b"")._faced()

    def turn(self) -> "Draft":
        """Face-down cards lie under the others, so those beneath, or those above, turn too."""
        pile, height = self.piles[self.pile], self.height
        if not self.can_turn:
            return self
        if not pile[height] & DOWN:
            return self._spliced(0, height + 1, turned_down(pile[: height + 1]))
        shown = _shown(pile[height:])
        return self._spliced(height, len(shown), shown).choose(self.pile, height)

    def discard_rest(self) -> "Draft":
        if not self.can_discard_rest:
            return self
        return replace(self, piles=with_rest_discarded(self.game, self.piles)).choose(self.pile)

    def counted(self, name: str, value: int) -> "Draft":
        """With another value for one of the counters."""
        piles = list(self.piles)
        piles[self.game.layout.counter_places[name]] = encoded(value)
        return replace(self, piles=tuple(piles))

    def _spliced(self, start: int, count: int, cards: bytes) -> "Draft":
        """With `cards` in the place of that many of the chosen pile's, and the last one chosen."""
        piles, pile = list(self.piles), self.piles[self.pile]
        piles[self.pile] = pile[:start] + cards + pile[start + count :]
        return replace(self, piles=tuple(piles)).choose(self.pile, start + len(cards) - 1)

    def _faced(self) -> "Draft":
        """Where overlapped cards lie face down, turn the chosen one and those under it to suit."""
        kind, piles = self.game.layout.kinds[self.pile], list(self.piles)
        if not isinstance(kind, OverlappingTableau) or self.pile not in self.game.dealt_face_down:
            return self
        under = [i for i, over in enumerate(kind.covered_by) if self.pile in over]
        for i in (self.pile, *under):
            piles[i] = turned_down(piles[i]) if kind.covering(self.piles, i) else _shown(piles[i])
        return replace(self, piles=tuple(piles))

    def _is_full(self) -> bool:
        return len(self.piles[self.pile]) == self.game.layout.kinds[self.pile].capacity

    def _on_to_next(self) -> "Draft":
        kinds, following = self.game.layout.kinds, self.pile + 1
        return self.choose(following) if kinds[following] is kinds[self.pile] else self

    def _on_to_next_dealt(self) -> "Draft":
        """Choose the next pile that a deal puts cards on."""
        dealt = self.game.dealt_piles(1)
        return self.choose(
            next((i for i in range(self.pile + 1, len(dealt)) if dealt[i]), self.pile)
        )
