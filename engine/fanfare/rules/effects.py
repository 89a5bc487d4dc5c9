"""What a move does in a position: the facts that the coach, taps and announcements read.

Each effect is derived from the rules, and from the positions before and after the move. None
names a game or an option, so a new game has them all.
"""

from functools import cached_property

from ..core.cards import DOWN, Card
from ..core.moves import Move, Naming
from ..core.position import Position
from .game import Game
from .piles import Role
from .relations import Relations, relations

NO_PILE = -1
"""The source and the target of a deal or a redeal."""


class Effects:
    """The effects of one legal move. Each is worked out only when it is read.

    t1: [9D] 7H 6S       `t1-t2:2` builds, moves a run, turns up the 9D and buries the 8C.
    t2: 8C               `t2-c1` empties a pile and fills a cell.
    c1:
    """

    def __init__(self, game: Game, before: Position, move: Move) -> None:
        self.game, self.before, self.move = game, before, move
        self.source = self.target = NO_PILE
        self.origin: Role | None = None
        """The role of the source."""
        self.destination: Role | None = None
        """The role of the pile that the cards end on. For a pair, that is not the target."""
        self.partner = b""
        """The target's top card, if it leaves with the lifted one as a pair."""
        self.cards = b""
        """The cards that the player lifts, the lowest-lying first."""
        self.left = b""
        """What stays in the source, as it lay before."""
        self.base = b""
        """What the target held before."""
        if move.target:
            layout = game.layout
            self.source, self.target = layout.index[move.source], layout.index[move.target]
            self.origin = layout.kinds[self.source].role
            self.destination = layout.kinds[self.target].role
            pile = before[self.source]
            self.cards, self.left = pile[-move.cards :], pile[: -move.cards]
            self.base = before[self.target]
            if game.pairing and self.destination is not Role.FOUNDATION:
                self.destination, self.partner = Role.FOUNDATION, self.base[-1:]

    @cached_property
    def relations(self) -> Relations:
        return relations(self.game, self.before)

    @cached_property
    def after(self) -> Position:
        return self.game.apply(self.before, self.move)

    @property
    def card(self) -> Card:
        """The lowest-lying card that is lifted. A deal or a redeal has none."""
        return self.cards[0]

    @property
    def names(self) -> bool:
        """Whether it is no move, but gives a card its name."""
        return isinstance(self.move, Naming)

    # Foundations

    @property
    def goes_home(self) -> bool:
        """Whether the player puts a card on a foundation."""
        return self.destination is Role.FOUNDATION

    @property
    def takes_back(self) -> bool:
        """Whether a card leaves a foundation."""
        return self.origin is Role.FOUNDATION

    @property
    def scores(self) -> bool:
        """Whether the foundations gain cards, by the move itself or by what follows from it.

        A card that the stock turns onto one does not count.
        """
        if self.relations.clears:
            return self.goes_home
        return self.game.layout.home(self.after) > self.game.layout.home(self.before)

    @property
    def discards(self) -> bool:
        """Whether cards leave play, alone or as a pair, where no foundation is built up."""
        return self.goes_home and self.relations.clears

    @property
    def pairs(self) -> bool:
        return bool(self.partner)

    @property
    def completes_run(self) -> bool:
        """Whether a whole run leaves the tableau by itself."""
        return not self.goes_home and self.scores

    # Covering and uncovering

    @property
    def turned_up(self) -> bytes:
        """The face-down cards that turn face up where they lie, outside the stock."""
        return bytes(
            new[-1]
            for kind, old, new in zip(self.game.layout.kinds, self.before, self.after, strict=False)
            if 0 < len(new) <= len(old)
            and old[len(new) - 1] == new[-1] + DOWN
            and kind.role is not Role.STOCK
        )

    @property
    def freed(self) -> bytes:
        """The cards that become free to move alone: uncovered, turned up or dealt."""
        return self._only_free(self.after, self.before)

    @property
    def buried(self) -> bytes:
        """The cards that were free to move alone, and are now covered."""
        in_play = b"".join(self.after[i] for i in self._changed_in_play)
        return bytes(card for card in self._only_free(self.before, self.after) if card in in_play)

    @property
    def _changed_in_play(self) -> list[int]:
        return [i for i in self._changed if i not in self.game.layout.foundations]

    @property
    def _changed(self) -> list[int]:
        piles = self.game.layout.piles(self.before)
        return [i for i, pile in enumerate(piles) if pile != self.after[i]]

    def _only_free(self, here: Position, there: Position) -> bytes:
        """The top cards that are free in one position and not the other, less those lifted."""
        places, covered = self._changed_in_play, self.game.lift_refusal
        overlapped = (i for i, over in self.relations.overlaps.items() if over.intersection(places))
        places, lifted = sorted({*places, *overlapped}), self.cards + self.partner
        free, others = (
            [position[i][-1] for i in places if not covered(position, i, 1)]
            for position in (here, there)
        )
        return bytes(card for card in free if card not in others and card not in lifted)

    # Spaces and cells

    @property
    def empties_pile(self) -> bool:
        """Whether all the cards of a tableau pile are lifted, and none takes their place."""
        return self.origin is Role.TABLEAU and not self.left and not self.refilled

    @property
    def refilled(self) -> bytes:
        """The reserve's card that takes the place of a whole pile at once, if one does."""
        all_lifted = self.origin is Role.TABLEAU and not self.left
        return self.after[self.source] if all_lifted and self.game.layout.reserves else b""

    @property
    def makes_space(self) -> bool:
        """Whether it empties a pile that the rules let some card fill again."""
        return self.empties_pile and bool(self.relations.space_fillers)

    @property
    def fills_space(self) -> bool:
        return self.destination is Role.TABLEAU and not self.base

    @property
    def fills_cell(self) -> bool:
        return self.destination is Role.CELL

    @property
    def frees_cell(self) -> bool:
        return self.origin is Role.CELL and not self.fills_cell

    @property
    def is_idle(self) -> bool:
        """Whether it only trades one empty pile or cell for another."""
        return bool(self.cards) and self.origin is self.destination and not self.left + self.base

    # Building

    @property
    def builds(self) -> bool:
        """Whether the cards land on a parent: a card that the building rule lets them lie on."""
        return self._lies_on_parent(self.destination, self.base)

    @property
    def leaves_parent(self) -> bool:
        """Whether the cards lay on a parent already."""
        return self._lies_on_parent(self.origin, self.left)

    def _lies_on_parent(self, role: Role | None, pile: bytes) -> bool:
        in_tableau = role is Role.TABLEAU and bool(pile)
        return in_tableau and self.relations.builds_on(self.card, pile[-1])

    @property
    def joins_run(self) -> bool:
        """Whether the cards land on a parent that they can then move with."""
        return self.builds and self.relations.in_run(self.card, self.base[-1])

    @property
    def splits_run(self) -> bool:
        """Whether the cards leave a parent that they could move with."""
        return self.leaves_parent and self.relations.in_run(self.card, self.left[-1])

    @property
    def moves_run(self) -> bool:
        """Whether several cards move, each built on the one beneath."""
        return 1 < len(self.cards) == len(self.relations.run_around(self.cards, 0))

    @property
    def moves_group(self) -> bool:
        """Whether several cards move that are not a run."""
        return len(self.cards) > 1 and not self.moves_run

    # The stock

    @property
    def places(self) -> bool:
        """Whether the player puts the stock's own top card on a tableau pile."""
        return self.origin is Role.STOCK and self.destination is Role.TABLEAU

    @property
    def dealt_to(self) -> list[int]:
        """The piles that a deal puts cards of the stock on."""
        layout = self.game.layout
        if self.cards or len(layout.stock(self.after)) >= len(layout.stock(self.before)):
            return []
        # A pile can also lose a run that the deal completes.
        others = (Role.STOCK, Role.FOUNDATION) if self.completes_run else (Role.STOCK,)
        return [i for i in self._changed if layout.kinds[i].role not in others]

    @property
    def drawn(self) -> bytes:
        """The cards that are turned from the stock onto the waste, or onto a foundation that
        serves as one, the first turned first."""
        layout = self.game.layout
        places = layout.foundations if self.relations.plays_runs else layout.places[Role.WASTE]
        return b"".join(self.after[i][len(self.before[i]) :] for i in places if not self.cards)

    @property
    def recycles(self) -> bool:
        """Whether the waste becomes the stock again."""
        stock = self.game.layout.stock
        return not self.cards and len(stock(self.after)) > len(stock(self.before))

    @property
    def redeals(self) -> bool:
        """Whether the cards in play are gathered and laid out again."""
        stock = self.game.layout.stock
        return not (self.cards or self.names) and stock(self.after) == stock(self.before)

    @property
    def shuffles(self) -> bool:
        """Whether it is a redeal whose outcome the player can't know."""
        return self.redeals and self.relations.redeal_shuffles

    @property
    def redeals_left(self) -> int | None:
        """After a move that uses up one of a limited number of redeals, how many are left."""
        counted = self.recycles or self.redeals
        return self.relations.redeals_left(self.after) if counted else None
