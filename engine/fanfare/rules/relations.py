"""How a game's cards relate to each other, found by putting small positions to its rules.

Nothing here reads an option, so the answers are right for any part, old or new.
"""

from dataclasses import replace
from functools import cache, cached_property

from ..core.cards import ACE, Card, rank
from ..core.position import Position
from .actions import CountedRedeal, Redeal
from .covering import OverlappingTableau
from .game import Game
from .piles import Role

_NONE = frozenset[Card]()


class Relations:
    """Answers questions about cards in one game. A face-down or unknown card relates to none."""

    def __init__(self, game: Game, base: int = ACE) -> None:
        """`base` is the lowest rank, in a game where the deal decides that."""
        self.game = game
        self.cards = sorted(set(game.deck))
        self.lowest = next(card for card in self.cards if rank(card) == base or base == ACE)
        """A card of the lowest rank."""
        self._first, self._second = game.layout.tableau[:2]
        self._parents: dict[Card, frozenset[Card]] = {}
        self._run_parents: dict[Card, frozenset[Card]] = {}
        self._neighbours: dict[Card, frozenset[Card]] = {}
        self._partners: dict[Card, frozenset[Card]] = {}

    def _table(self, piles: dict[int, bytes], others: bytes = b"") -> Position:
        """A position to ask the rules about: those piles, and `others` in each of the rest."""
        layout = self.game.layout
        count = len(layout.names)
        table = [others] * count
        if layout.base_place is not None:
            table[layout.base_place] = bytes([self.lowest])
        for index, pile in piles.items():
            table[index] = pile
        return (*table, *layout.empty[count:])

    def accepts(self, card: Card, pile: bytes) -> bool:
        """Whether a tableau pile with these cards takes that one from another."""
        table = self._table({self._first: bytes([card]), self._second: pile})
        refusal = self.game.tableau.drop_refusal
        return not refusal(self.game.layout, table, self._first, self._second, 1)

    def _lifts(self, *cards: Card) -> bool:
        """Whether a tableau pile of these cards can be picked up whole."""
        table = self._table({self._first: bytes(cards)})
        return not self.game.lift_refusal(table, self._first, len(cards))

    def parents(self, card: Card) -> frozenset[Card]:
        """The cards that this one may be built on."""
        if card not in self._parents:
            found = (onto for onto in self.cards if self.accepts(card, bytes([onto])))
            self._parents[card] = frozenset(found) if card in self.cards else _NONE
        return self._parents[card]

    def children(self, card: Card) -> list[Card]:
        """The cards that may be built on this one."""
        return [child for child in self.cards if card in self.parents(child)]

    def builds_on(self, card: Card, onto: Card) -> bool:
        return onto in self.parents(card)

    def in_run(self, card: Card, onto: Card) -> bool:
        """Whether the card is built on the other, and the two can then move together."""
        if card not in self._run_parents:
            found = (parent for parent in self.parents(card) if self._lifts(parent, card))
            self._run_parents[card] = frozenset(found)
        return onto in self._run_parents[card]

    def run_around(self, pile: bytes, at: int) -> range:
        """The places in a tableau pile of the longest run that holds the card at that place."""
        start, end = at, at + 1
        while start and self.in_run(pile[start], pile[start - 1]):
            start -= 1
        while end < len(pile) and self.in_run(pile[end], pile[end - 1]):
            end += 1
        return range(start, end)

    @cached_property
    def space_fillers(self) -> frozenset[Card]:
        """The cards that an empty tableau pile takes."""
        return frozenset(card for card in self.cards if self.accepts(card, b""))

    @cached_property
    def spaces_take_any(self) -> bool:
        """Whether an empty pile can hold any card, and so serves as a cell does."""
        return len(self.space_fillers) == len(self.cards)

    @cached_property
    def groups_move(self) -> bool:
        """Whether a card can move with unrelated cards on it."""
        return self._lifts(self.lowest, self.lowest)

    @cached_property
    def builds_move_freely(self) -> bool:
        """Whether a card with a child on it can always move to a parent, even on a full table."""
        child = self.lowest
        chains = [
            (card, onto)
            for card in self.parents(child)
            for onto in self.parents(card)
            if onto != child
        ]

        def moves(card: Card, onto: Card) -> bool:
            piles = {self._first: bytes([card, child]), self._second: bytes([onto])}
            table = self._table(piles, others=bytes([child]))
            return any(move.cards == 2 for move in self.game.moves(table, [self._second]))

        return bool(chains) and all(moves(card, onto) for card, onto in chains)

    @cached_property
    def scores_by_runs(self) -> bool:
        """Whether the player never puts a card on a foundation, so that only whole runs score."""
        return not any(self.is_due(self._table({}), card) for card in self.cards)

    @cached_property
    def plays_runs(self) -> bool:
        """Whether the foundation goes down as well as up, so that cards leave in runs."""
        return any(rank(card) == ACE for card in self.neighbours(self.cards[0] + 4))

    @cached_property
    def pairs_cards(self) -> bool:
        """Whether cards leave two at a time."""
        return bool(self.game.pairing)

    @cached_property
    def clears(self) -> bool:
        """Whether the foundation only collects the cards that leave, in runs or in pairs."""
        return self.plays_runs or self.pairs_cards

    def neighbours(self, card: Card) -> frozenset[Card]:
        """The cards that a foundation takes next, if it has this one on top."""
        if card not in self._neighbours:
            pile, order = bytes([card]), self.game.layout.order(self._table({}))
            found = (c for c in self.cards if not self.game.foundations.misfit(c, pile, order))
            self._neighbours[card] = frozenset(found) if card in self.cards else _NONE
        return self._neighbours[card]

    def partners(self, card: Card) -> frozenset[Card]:
        """The cards that this one may leave with, as a pair."""
        if card not in self._partners:
            pairing, layout = self.game.pairing, self.game.layout
            others = self.cards if card in self.cards else ()
            self._partners[card] = frozenset(
                c for c in others if pairing and not pairing.pair_refusal(layout, card, bytes([c]))
            )
        return self._partners[card]

    @cached_property
    def overlaps(self) -> dict[int, frozenset[int]]:
        """Each tableau place that others overlap, with all that must be empty for it to be free."""
        tableau, found = self.game.tableau, dict[int, frozenset[int]]()
        if isinstance(tableau, OverlappingTableau):
            full = self._table({}, others=self.game.deck[:1])
            for place in self.game.layout.tableau:
                over = tableau.covering(full, place)
                for nearer in over:
                    over += [i for i in tableau.covering(full, nearer) if i not in over]
                if over:
                    found[place] = frozenset(over)
        return found

    @cached_property
    def foundations_follow_suit(self) -> bool:
        """Whether a foundation that has been started waits for one particular card."""
        started, misfit = self.game.deck[:1], self.game.foundations.misfit
        return sum(not misfit(card, started) for card in self.cards) == 1

    @cached_property
    def foundations_give_back(self) -> bool:
        """Whether a card on a foundation can be picked up again."""
        home = self.game.layout.foundations[0]
        return not self.game.lift_refusal(self._table({home: self.game.deck[:1]}), home, 1)

    @cached_property
    def stock_is_placed(self) -> bool:
        """Whether the stock's top card can go on a tableau card that is no parent of it."""
        table = self._table({}, others=self.game.deck[:1])
        stock = self.game.layout.places[Role.STOCK]
        return any(self.game.moves(table, [self._first], stock))

    @cached_property
    def stock_recycles(self) -> bool:
        """Whether a waste can become the stock again, at least once."""
        game = self.game
        places = (self._first, *game.layout.places[Role.WASTE])
        table = self._table(dict.fromkeys(places, game.deck[:1]))
        actions = (move for move in game.moves(table) if not move.target)
        return any(game.layout.stock(game.apply(table, move)) for move in actions)

    @cached_property
    def stock_cycles(self) -> bool:
        """Whether the player may go round the stock without limit."""
        return self.stock_recycles and self.redeals_left(self.game.layout.empty) is None

    @cached_property
    def redeal_shuffles(self) -> bool:
        """Whether a redeal lays the cards out in an order that the player can't know."""
        return any(action.hides_cards for action in self.game.actions)

    @cached_property
    def deals_run_out(self) -> bool:
        """Whether cards are turned or shuffled only so often, so that each time is a cost."""
        one_way = self.game.layout.has_waste and not self.stock_cycles
        return self.clears or self.redeal_shuffles or one_way

    @cached_property
    def with_endless_redeals(self) -> Game:
        """The game with no limit on redeals that keep the order, and so with no counters."""
        actions = tuple(
            replace(each, limit=None) if type(each) is Redeal else each
            for each in self.game.actions
        )
        return self.game if actions == self.game.actions else replace(self.game, actions=actions)

    def may_redeal(self, position: Position) -> bool:
        """Whether the game has a redeal that is not used up, whether or not it is legal now."""
        limits = (each.limit for each in self.game.actions if isinstance(each, CountedRedeal))
        return any(limit != 0 for limit in limits) and self.redeals_left(position) != 0

    def redeals_left(self, position: Position) -> int | None:
        """How many redeals may still be made. None in a game that does not count them."""
        return self.game.layout.redeals_left(position)

    def shuffle_to_come(self, position: Position) -> bool:
        """Whether a redeal is left that shuffles the cards."""
        return self.redeal_shuffles and bool(self.redeals_left(position))

    def is_due(self, position: Position, card: Card) -> bool:
        """Whether a card is face up, and a foundation would take it if it were free."""
        if card not in self.cards:
            return False
        layout, source = self.game.layout, self._first
        lifted = (*position[:source], bytes([card]), *position[source + 1 :])
        refusal = self.game.foundations.drop_refusal
        return any(not refusal(layout, lifted, source, i, 1) for i in layout.foundations)


_remembered = cache(Relations)


def relations(game: Game, position: Position | None = None) -> Relations:
    """The game's `Relations`, which remembers its answers.

    Give the position to ask about particular cards, since its deal may decide the lowest rank.
    """
    dealt = position and game.layout.base_place is not None
    return _remembered(game, game.layout.order(position).base if position and dealt else ACE)
