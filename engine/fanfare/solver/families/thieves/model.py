"""A fast model for two decks and a waste that is drawn one card at a time: Forty Thieves.

A step is one move. The search is too large to exhaust until late in a game, so it is shaped to find
wins: each turn of the stock has a queue, and the queues take long turns in the order of play. That
is a beam search which comes back for what it left out.
"""

from collections.abc import Container, Iterator
from typing import NamedTuple

from ....core.cards import DOWN, FACE_DOWN, KING, rank
from ....core.position import Position
from ....play.safety import twin_reach
from ....rules import Build, Draw, Foundations, Game, Lifts, Stock, Suits, Tableau, TurnOver, Waste
from ....rules.patterns import ANY, Like, made_of
from ....rules.tables import tables_for
from ....rules.talon import is_endless
from ...heuristics import Weights
from ...heuristics.novelty import VisitCounts
from ...memo import Memo
from ...model import Model
from ...pruning import NO_PRUNING, Pruning
from ...space import AT_ONCE, GAP, ONE, Child, Key, Space
from . import lone_suits

_PARTS = (
    Like(
        Tableau,
        build=tuple(map(Build, Suits)),
        spaces=ANY,
        lifts=(Lifts.BUILT_RUN,),
        supermoves=ANY,
    ),
    Like(Foundations, give_back=ANY),
    Like(Waste),
    Like(Stock),
    Like(Draw, size=(1,)),
    Like(TurnOver, limit=ANY),
)
_BELOW_KING = bytes(max(KING - rank(card), 0) for card in range(256))


class _Lift(NamedTuple):
    """Cards that can leave a pile together."""

    cards: bytes
    left: bytes
    change: int
    """In cost, as they leave."""


class _Homes(NamedTuple):
    """What follows from the cards that are due."""

    raised: dict[int, bytes]
    """For each of them, those that are due once it has gone home."""
    safe: frozenset[int]
    lowered: dict[int, bytes]
    """The same for each card that can be taken back."""
    cards: int


class ThievesModel(Model):
    """Searches a move at a time.

    A key's parts are the tableau's piles, sorted, then the card that is due on each foundation,
    sorted, then the waste, the stock, and the redeals that are left.
    The novelty penalty counts the talon. Stages are by the cards at home, once no deal is left.
    """

    stride = 32
    overhead = 30

    def __init__(self, game: Game, start: Position, weights: Weights, pruning: Pruning) -> None:
        super().__init__(game, start, weights, pruning)
        self.tables = tables_for(game)
        self.aces = bytes(sorted(card for card in game.deck if not rank(card)))
        self.beyond = (game.layout.king + 1) * 4
        """What is due on a finished foundation, less its suit."""
        self.finished = bytes(ace + self.beyond for ace in self.aces)
        self.endless = is_endless(game)
        self.lifts = Memo(self._lifts)
        self.homes = Memo(self._homes)
        self.talons_met: VisitCounts[bytes] = VisitCounts()

    @staticmethod
    def covers(game: Game) -> bool:
        return game.two_decks and bool(game.part(Draw)) and made_of(game, *_PARTS)

    def _lifts(self, pile: bytes) -> list[_Lift]:
        lifts, costs = self.tables.lifts(pile), self.costs
        splits = [self.weights.reversible] * (len(lifts) - 1) + [0]
        return [
            _Lift(cards, left, costs[left] - costs[pile] + split)
            for (cards, left), split in zip(lifts, splits, strict=False)
        ]

    def _homes(self, due: bytes) -> _Homes:
        def shifted(card: int, by: int) -> bytes:
            return bytes(sorted(due.replace(ONE[card], ONE[card + by], 1)))

        raised = {card: shifted(card, 4) for card in due if card < self.beyond}
        started = [card for card in due if card > 3] if self.game.foundations.give_back else []
        lowered = {card - 4: shifted(card, -4) for card in started}
        # As `safety` has it: the lowest of each suit, if it is within reach of the lowest of all.
        reach = twin_reach(self.game) if self.pruning.safe_reach else 0
        lowest = {card & 3: card for card in reversed(due)}.values()
        safe = frozenset(card for card in lowest if rank(card) - rank(due[0]) < reach)
        return _Homes(raised, safe, lowered, sum(map(rank, due)))

    def key(self, position: Position) -> Key:
        layout, due = self.game.layout, self.aces
        for home in filter(None, [position[i] for i in layout.foundations]):
            due = due.replace(home[:1], ONE[home[-1] + 4], 1)
        talon = layout.waste(position), layout.stock(position)
        redeals = ONE[self.game.layout.redeals_left(position) or 0]
        return GAP.join([*sorted(position[: self.width]), bytes(sorted(due)), *talon, redeals])

    def won(self, key: Key) -> bool:
        return key.startswith(self.finished, self.width)

    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        *piles, due, waste, stock, redeals = key.split(GAP)
        costs, weights = self.costs, self.weights
        raised, safe, lowered, at_home = self.homes[due]
        talon = GAP.join((b"", waste, stock, redeals))
        cost = sum([costs[pile] for pile in piles]) + self._waste_cost(waste)

        # Each source: cards, their pile and what they leave of it, the talon, and the cost so far.
        sources = [
            (cards, i, left, talon, cost + change)
            for i, pile in enumerate(piles)
            for cards, left, change in self.lifts[pile]
        ]
        if waste:
            drawn = GAP.join((b"", waste[:-1], stock, redeals))
            sources.append((waste[-1:], -1, b"", drawn, cost - self._waste_cost(waste[-1:])))
        steps = []
        for cards, source, left, tail, so_far in sources:
            if cards[0] in raised and len(cards) == 1:
                rest = piles.copy()
                if source >= 0:
                    rest[source] = left
                    rest.sort()
                child = GAP.join(rest) + GAP + raised[cards[0]] + tail
                if cards[0] in safe:
                    return [(child, so_far, AT_ONCE)]
                steps.append((child, so_far, tail, at_home + 1))
        self._build(piles, sources, GAP + due, at_home, steps)
        for card, after in lowered.items():
            back = ONE[card], -1, b"", talon, cost + weights.reversible
            self._build(piles, [back], GAP + after, at_home - 1, steps)

        front = key[: len(key) - len(talon)]
        if stock:
            card_up = ONE[stock[-1] & ~DOWN]
            tail = GAP.join((b"", waste + card_up, stock[:-1], redeals))
            steps.append((front + tail, cost + self._waste_cost(card_up), tail, at_home))
        elif waste and (self.endless or redeals[0]):
            fewer = redeals if self.endless else ONE[redeals[0] - 1]
            tail = GAP.join((b"", b"", waste[::-1].translate(FACE_DOWN), fewer))
            steps.append((front + tail, cost - self._waste_cost(waste), tail, at_home))

        children, met = [], self.talons_met
        for child, cost, tail, home in steps:
            if child not in seen:
                if weights.pile_novelty:
                    times = met[tail]
                    met[tail] = times + 1
                    cost += weights.pile_novelty * times.bit_length()
                children.append((child, cost, self._queue(tail, home)))
        return children

    def relaxations(self, position: Position) -> Iterator[Space]:
        if self.pruning != NO_PRUNING and lone_suits.holds(self.game):
            for fewer in lone_suits.positions(self.game, position):
                yield ThievesModel(self.game, fewer, self.weights, self.pruning)

    def _build(
        self,
        piles: list[bytes],
        sources: list[tuple[bytes, int, bytes, bytes, int]],
        due: bytes,
        at_home: int,
        steps: list[tuple[Key, int, bytes, int]],
    ) -> None:
        """Add a step for each pile that takes each source's cards. One space stands for all."""
        costs, parents, fillers = self.costs, self.parents, self.tables.fillers
        spaces, longest = piles.count(b""), self.tables.longest[0]
        tops: dict[int, list[int]] = {}
        for i in range(spaces, len(piles)):
            tops.setdefault(piles[i][-1], []).append(i)
        for cards, source, left, tail, so_far in sources:
            if len(cards) > longest[spaces]:
                continue
            targets: list[int] = []
            for parent in parents[cards[0]]:
                if parent in tops:
                    targets += tops[parent]
            fills = spaces and cards[0] in fillers and (left or source < 0)
            if fills and len(cards) <= longest[spaces - 1]:
                targets.append(0)
            for target in targets:
                after = piles.copy()
                if source >= 0:
                    after[source] = left
                grown = after[target] = piles[target] + cards
                after.sort()
                cost = so_far + costs[grown] - costs[piles[target]]
                steps.append((GAP.join(after) + due + tail, cost, tail, at_home))

    def _waste_cost(self, waste: bytes) -> int:
        weights = self.weights
        return weights.reserve * len(waste) + weights.waste_low * sum(waste.translate(_BELOW_KING))

    def _queue(self, talon: bytes, at_home: int) -> int:
        """In the order of play: by the redeals left and the stock, and last by the cards home."""
        stock = len(talon) - talon.index(GAP, 1) - 3
        # With no card in it, a talon is three gaps and the count of redeals.
        if stock or (len(talon) > 4 and (talon[-1] or self.endless)):
            return -stock - talon[-1] * len(self.game.deck)
        return 1 + (at_home // self.weights.stages if self.weights.stages else 0)
