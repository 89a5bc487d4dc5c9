"""A game: its parts put together, and the one predicate that decides every move."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeAlias, TypeVar

from ..core.cards import DOWN, FACE_UP, TURNED, deck, rank, suit, top_turned_up
from ..core.moves import DEAL, Move, Naming, Refusal
from ..core.position import Position
from ..core.shuffle import shuffled
from ..core.weights import Weights
from ..messages import mark, mark_count
from .actions import NO_REDEAL, Action
from .dealing import DealStep
from .discards import PairFoundation
from .foundations import Foundations
from .goals import AllHome, Goal
from .groups import Group
from .piles import COVERED, Layout, Piles, Role
from .ranks import Ranking
from .stocks import Stock
from .tableau import Tableau

Part = TypeVar("Part", bound=Piles | DealStep | Action)
DropRule: TypeAlias = Callable[[Layout, Position, int, int, int], Refusal | None]

_NO_DEAL = mark("{game} has no deal.")
_OVER = mark("The game is won: there is nothing more to play.")
_NO_PILE = mark("{game} has no pile called {name}.")
_EMPTY = mark("There is no card on {source}.")
_TOO_FEW = mark_count(
    "There isn’t {count} card on {source}.", "There aren’t {count} cards on {source}."
)
_FACE_DOWN = mark("That card is face down. It turns up when it is uncovered.")
_NO_NAME = mark("That card needs its name first.")
_SAME_PILE = mark("The {card} is already there.")


class NamedVariant(NamedTuple):
    """House rules that are well known enough to be offered by name."""

    rules: str
    """What follows the game's id in the variant's, such as `cells-2`."""
    name: str
    about: str
    other_names: str = ""


@dataclass(frozen=True, eq=False)
class Game:
    """A game's definition. A move is legal if none of its parts has a refusal for it."""

    id: str
    name: str
    tagline: str
    """What sets the game apart, for the chooser."""
    reminder: str
    """The rules in one line, for under the table."""
    piles: tuple[Piles, ...]
    """A tableau, foundations, and any others."""
    dealing: tuple[DealStep, ...]
    actions: tuple[Action, ...] = ()
    deck: bytes = field(default_factory=deck)
    family: str = ""
    """Games with the same family name share a tile in the chooser..."""
    option: str = ""
    """...where this tells them apart."""
    place: int = 100
    """Lower comes first in its group, and in every list of the games."""
    group: Group = Group.OTHERS
    other_names: str = ""
    """What else this very game is called, with commas between, for the chooser's search. A
    translation gives the names that are used in its language."""
    named_variants: tuple[NamedVariant, ...] = ()
    weights: tuple[Weights, ...] = ()
    """One set for each search of the solver's portfolio. By default they follow from the rules."""
    ranking: Ranking = field(default_factory=Ranking)
    goal: Goal = field(default_factory=AllHome)
    variant_of: "Game | None" = None
    """The game that house rules have changed into this one."""

    @property
    def base(self) -> "Game":
        """The game without any house rules."""
        return self.variant_of or self

    def part(self, kind: type[Part]) -> Part | None:
        """The game's first group of piles, deal step or action of that class."""
        parts = (*self.piles, *self.dealing, *self.actions)
        return next((each for each in parts if isinstance(each, kind)), None)

    @cached_property
    def layout(self) -> Layout:
        counters = [counter for action in self.actions for counter in action.counters]
        return Layout(self.piles, rank(max(self.deck)), self.ranking, counters)

    @cached_property
    def tableau(self) -> Tableau:
        tableau = self.part(Tableau)
        assert tableau, "A game needs a tableau."
        return tableau

    @cached_property
    def foundations(self) -> Foundations:
        foundations = self.part(Foundations)
        assert foundations, "A game needs foundations."
        return foundations

    @cached_property
    def stock(self) -> Stock | None:
        return self.part(Stock)

    @cached_property
    def pairing(self) -> PairFoundation | None:
        return self.part(PairFoundation)

    @cached_property
    def dealt_face_down(self) -> frozenset[int]:
        """The piles that may have face-down cards under face-up ones, because of the deal."""
        return frozenset(place for step in self.dealing for place in step.hides(self.layout))

    @cached_property
    def hides_cards(self) -> bool:
        """Whether the player ever has to move without knowing where a card is, or will be."""
        parts: tuple[Piles | Action, ...] = (*self.piles, *self.actions)
        return bool(self.dealt_face_down) or any(part.hides_cards for part in parts)

    @cached_property
    def one_deck(self) -> bool:
        """Whether there is one of each card, and a foundation for each suit."""
        return self.deck == deck(ranks=self.layout.king + 1) and self.foundations.count == 4

    @cached_property
    def two_decks(self) -> bool:
        """Whether there are two of each card of some suits, and a foundation for each ace."""
        aces = sorted(card for card in self.deck if not rank(card))
        whole = [value * 4 + ace for value in range(self.layout.king + 1) for ace in aces]
        paired = aces == sorted([*set(aces)] * 2)
        return paired and sorted(self.deck) == whole and self.foundations.count == len(aces)

    @cached_property
    def fixed_cards(self) -> Position:
        """A position with only the cards that every deal has in the same place."""
        piles = list(self.layout.empty)
        for step in self.dealing:
            if step.is_fixed(self.deck):
                step.deal(self.layout, piles, self.deck)
        return tuple(piles)

    def dealt_piles(self, number: int) -> Position:
        """The piles as the deal's steps leave them, before anything happens by itself."""
        piles, cards = [b""] * len(self.layout.names), shuffled(self.deck, number)
        for step in self.dealing:
            cards = step.deal(self.layout, piles, cards)
        if cards:
            raise ValueError(f"The deal of {self.id} leaves {len(cards)} cards over.")
        return tuple(piles)

    def deal(self, number: int) -> Position:
        """The starting position of a numbered deal."""
        counters = (counter.at_deal(number) for counter in self.layout.counters)
        return self.start_from((*self.dealt_piles(number), *counters))

    def start_from(self, position: Position) -> Position:
        """Dealt or typed cards as play starts from them: facing the right way, and settled."""
        faced = [kind.facing(pile) for kind, pile in zip(self.layout.kinds, position, strict=False)]
        return self.settle((*faced, *position[len(faced) :]))

    def won(self, position: Position) -> bool:
        return self.goal.reached(self.layout, position)

    def heights(self, position: Position) -> list[int]:
        """The foundations' sizes: by suit where that matters, and otherwise in rising order."""
        homes = [position[i] for i in self.layout.foundations]
        if not self.foundations.same_suit:
            return sorted(map(len, homes))
        by_suit = {suit(home[0]): len(home) for home in homes if home}
        return [by_suit.get(s, 0) for s in range(4)]

    def refusal(self, position: Position, move: Move) -> Refusal | None:
        """Why the move is illegal, or None if it is legal."""
        layout = self.layout
        if self.goal.ends_play and self.won(position):
            return Refusal(_OVER)
        if not move.target:
            return self._action_refusal(position, move)
        try:
            source, target, count = layout.index[move.source], layout.index[move.target], move.cards
        except KeyError:
            return Refusal(_NO_PILE)
        if refusal := self.lift_refusal(position, source, count):
            return refusal
        if source == target:
            return Refusal(_SAME_PILE, position[source][-count])
        return self._drop_rules[target](layout, position, source, target, count)

    def _action_refusal(self, position: Position, move: Move) -> Refusal | None:
        if not (action := self._action(move)):
            return Refusal(_NO_DEAL if move == DEAL else NO_REDEAL)
        refusal = action.refusal(self.layout, position)
        if refusal and (instead := action.when_stuck(refusal)) and not any(self.moves(position)):
            return instead
        return refusal

    @cached_property
    def _drop_rules(self) -> list[DropRule]:
        """For each pile, what decides a move to it. In a pairing game that move names a partner."""
        homes = self.layout.foundations
        return [
            self._pair_refusal if self.pairing and i not in homes else kind.drop_refusal
            for i, kind in enumerate(self.layout.kinds)
        ]

    @cached_property
    def _targets(self) -> Sequence[int]:
        """The piles that a legal move can name as its target."""
        return range(len(self.layout.names)) if self.pairing else self.layout.takers

    def _pair_refusal(
        self, layout: Layout, position: Position, source: int, target: int, count: int
    ) -> Refusal | None:
        assert self.pairing
        if count > 1:
            return Refusal(COVERED, position[source][-count])
        if position[target] and (refusal := self.lift_refusal(position, target, 1)):
            return refusal
        return self.pairing.pair_refusal(layout, position[source][-1], position[target])

    def lift_refusal(self, position: Position, source: int, count: int) -> Refusal | None:
        """Why the top `count` cards of a pile cannot be picked up, if they cannot."""
        pile, layout = position[source], self.layout
        if not 0 < count <= len(pile):
            return Refusal(_TOO_FEW, amount=count) if pile else Refusal(_EMPTY)
        refusal = layout.kinds[source].lift_refusal(layout, position, source, count)
        # A pile's own reason stands only if it gives no hidden card away.
        if pile[-count] >= TURNED and (not refusal or refusal.card is not None):
            return Refusal(_FACE_DOWN if pile[-count] & DOWN else _NO_NAME)
        return refusal

    def moves(
        self,
        position: Position,
        targets: Sequence[int] | None = None,
        sources: Iterable[int] | None = None,
    ) -> Iterator[Move]:
        """The legal moves: all of them, or only those onto `targets`, or off `sources`.

        Deals and redeals are left out if there are `targets`.
        """
        if self.goal.ends_play and self.won(position):
            return
        layout, rules = self.layout, self._drop_rules
        names = layout.names
        onto = [(i, rules[i]) for i in targets or self._targets]
        for source in range(len(names)) if sources is None else sources:
            count, name, size = 1, names[source], len(position[source])
            while count <= size and not self.lift_refusal(position, source, count):
                for target, refusal in onto:
                    if target != source and not refusal(layout, position, source, target, count):
                        yield Move(name, names[target], count)
                count += 1
        for action in () if targets else self.actions:
            if not action.refusal(layout, position):
                yield action.move

    def _action(self, move: Move) -> Action | None:
        return next((action for action in self.actions if action.move == move), None)

    def apply(self, position: Position, move: Move) -> Position:
        """The position after a legal move, or a naming."""
        if not move.target and (action := self._action(move)):
            return self.settle(action.apply(self.layout, position))
        if isinstance(move, Naming):
            place, position = self.layout.index[move.pile], self.without_guess(position, move.card)
            named = position[place].replace(bytes([TURNED]), bytes([move.card]), 1)
            return self.settle((*position[:place], named, *position[place + 1 :]))
        source, target = self.layout.index[move.source], self.layout.index[move.target]
        if self.pairing and target not in self.layout.foundations:
            return self.settle(self.pairing.take_pair(self.layout, position, source, target))
        piles = list(position)
        piles[target] += position[source][-move.cards :]
        piles[source] = top_turned_up(position[source][: -move.cards])
        return self.settle(tuple(piles))

    def without_guess(self, position: Position, card: int) -> Position:
        """Free a card from under a foundation's top, if an unnamed one would do as well there.

        Where foundations ignore suits, nobody who copies a table can tell which lie there.
        """
        if card not in self.deck or not (others := self.foundations.stand_ins(card)):
            return position
        named = b"".join(self.layout.piles(position)).translate(FACE_UP)
        spare = [each for each in (card, *others) if named.count(each) < self.deck.count(each)]
        homes = [i for i in self.layout.foundations if card in position[i][:-1]]
        if not homes or not spare or card in spare:
            return position
        pile = position[homes[0]].replace(bytes([card]), bytes(spare[:1]), 1)
        return (*position[: homes[0]], pile, *position[homes[0] + 1 :])

    def settle(self, position: Position) -> Position:
        """The position once the piles have done whatever they do by themselves."""
        for group in self._settling:
            position = group.settle(self.layout, position)
        return position

    @cached_property
    def _settling(self) -> list[Piles]:
        return [group for group in self.piles if group.settles]

    def card_moved(self, position: Position, move: Move) -> int:
        """The lowest-lying card that a move between piles lifts."""
        return position[self.layout.index[move.source]][-move.cards]

    def takes_back(self, move: Move) -> bool:
        """Whether a move between piles takes a card off a foundation."""
        return self.layout.role(move.source) is Role.FOUNDATION
