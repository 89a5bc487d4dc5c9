"""A fast model for the fan games, in which single cards move between open piles."""

from collections.abc import Container, Sequence
from functools import cache, partial

from ....core.cards import CARDS
from ....core.position import Position
from ....play.safety import ALWAYS
from ....rules import (
    DealTo,
    Foundations,
    Game,
    Ranking,
    Reserves,
    Role,
    Shows,
    Spaces,
    Stock,
    Tableau,
    TurnDown,
)
from ....rules.patterns import ANY, Like, made_of
from ...heuristics import Weights
from ...heuristics.novelty import VisitCounts
from ...memo import Memo
from ...model import Model
from ...pruning import Pruning
from ...relaxations.deadlock import deadlocks_for
from ...space import AT_ONCE, GAP, ONE, Child, Key

STOCK = 4
"""Where the stock's size lies among a key's counters."""
_NO_LIMIT = 255
_STAGES_A_DEAL = 64
"""More than the cards can make, so that queues for different sizes of stock never meet."""

TABLEAU = Like(
    Tableau, build=ANY, limit=ANY, spaces=(Spaces.NOTHING, Spaces.KINGS, Spaces.ANY_CARD)
)
# A key holds only the foundations' sizes, which name their top cards only if they are by suit.
HOMES = (Like(Foundations, same_suit=ANY), Like(Foundations, give_back=ANY))


@cache
def _fillers(game: Game) -> frozenset[int]:
    """The cards that an empty pile takes, found by asking the rules about each."""
    layout = game.layout
    # The card lies alone on the last foundation, which is no part of the question.
    source, bare = layout.foundations[-1], [b""] * len(layout.names)

    def taken(card: int) -> bool:
        position = (*bare[:source], ONE[card], *bare[source + 1 :])
        return not game.tableau.drop_refusal(layout, position, source, 0, 1)

    return frozenset(filter(taken, CARDS))


def all_open(game: Game) -> bool:
    """Whether the game has one deck, and no card face down in its tableau."""
    return game.one_deck and not game.part(TurnDown)


class FanModel(Model):
    """Searches a fan game, with or without reserves, one move a step.

    A key is these parts joined by `GAP`: each tableau pile, each reserve, and five counters. The
    counters are the four foundations' sizes, as `Game.heights` orders them, and the stock's size.
    In the loops `card >> 2` is a rank and `card & 3` a suit.
    """

    def __init__(self, game: Game, start: Position, weights: Weights, pruning: Pruning) -> None:
        super().__init__(game, start, weights, pruning)
        self.reserves = len(game.layout.reserves)
        self.suited = game.foundations.same_suit
        self.limit = game.tableau.limit or _NO_LIMIT
        # Where building goes both ways, a deadlock seldom comes later than `lost_at_sight` looks.
        both_ways = game.tableau.build and game.tableau.build.up_too
        self.deadlocks = deadlocks_for(game) if pruning.deadlock and not both_ways else None
        # Where every card is safe at home, one that came back would be sent straight up again.
        self.takes_back = game.foundations.give_back and pruning.safe_reach < ALWAYS
        self.fillers = _fillers(game)
        self.targets: Sequence[tuple[int, ...]] = self.parents
        """For each card, the top cards that take it. An empty pile's is -1."""
        if self.fillers:
            self.targets = [
                each + (-1,) * (c in self.fillers) for c, each in enumerate(self.parents)
            ]
        # Unless a pile can be started, each keeps its bottom card, and there is nothing to sort.
        self.any_order = pruning.pile_order and bool(self.fillers or game.tableau.takes_stock)
        self._join = self._join_sorted if self.any_order else GAP.join
        self.met: VisitCounts[bytes] = VisitCounts()
        """Novelty, by the counters and the pile that a move has left behind."""
        self.homes = Memo(self._homes)
        self.finished = ONE[game.layout.king + 1] * 4 + ONE[0]
        self.reserve_costs = Memo(
            lambda pile: self.costs[pile] + weights.reserve * len(pile) if pile else 0
        )
        self.lifts = Memo(partial(self._lift, self.costs))
        self.reserve_lifts = Memo(partial(self._lift, self.reserve_costs))

    @staticmethod
    def covers(game: Game) -> bool:
        stock = Like(Stock, shows=(Shows.ALL, Shows.NONE)), Like(DealTo, role=(Role.RESERVE,))
        dealt = bool(game.stock) == bool(game.actions)
        parts = TABLEAU, *HOMES, Like(Reserves), *stock, Like(Ranking, wraps=ANY)
        return all_open(game) and dealt and made_of(game, *parts)

    def key(self, position: Position) -> Key:
        piles = [self.strip(pile) for pile in position[: self.width + self.reserves]]
        stock = len(self.game.layout.stock(position))
        return self._join([*piles, bytes([*self.game.heights(position), stock])])

    def _join_sorted(self, parts: list[bytes]) -> Key:
        return GAP.join(sorted(parts[: self.width]) + parts[self.width :])

    def won(self, key: Key) -> bool:
        return key.endswith(self.finished)

    def queue(self, counters: bytes) -> int:
        stages = self.weights.stages
        return (sum(counters[:4]) // stages if stages else 0) - _STAGES_A_DEAL * counters[STOCK]

    def _recount(self, counters: bytes, slot: int, change: int) -> bytes:
        """The counters after a card has gone on or come off one foundation."""
        after = bytearray(counters)
        after[slot] += change
        return bytes(after) if self.suited else bytes(sorted(after[:4])) + counters[4:]

    def _homes(self, counters: bytes) -> dict[int, tuple[bytes, bool, int]]:
        """For each card that can go home: the counters then, whether it is safe, and the queue."""
        found, safe = {}, min(counters[:4]) + self.pruning.safe_reach
        for slot, height in enumerate(counters[:4]):
            raised = self._recount(counters, slot, 1)
            for suit in (slot,) if self.suited else range(4):
                found[height * 4 + suit] = raised, height < safe, self.queue(raised)
        return found

    def _lift(self, costs: Memo[int], pile: bytes) -> tuple[int, int, bytes, int]:
        """A pile's cost, its top card, what lies beneath, and the change in cost when it leaves."""
        rest = pile[:-1]
        return costs[pile], pile[-1] if pile else -1, rest, costs[rest] - costs[pile]

    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        parts = key.split(GAP)
        counters, weights = parts[-1], self.weights
        width, costs, join = self.width, self.costs, self._join
        total = 0
        if self.deadlocks:
            blocked = self.deadlocks.blocked(parts[:width], counters)
            if blocked is None:
                return []
            total = weights.blocked * blocked
        lifts = list(map(self.lifts.__getitem__, parts[:width]))
        lifts += map(self.reserve_lifts.__getitem__, parts[width:-1])
        limit, homes = self.limit, self.homes[counters]

        # One pass notes the piles that have room, by their top cards, and the cards that are due.
        open_piles: dict[int, list[int]] = {}
        due = []
        for i, (cost, card, rest, _) in enumerate(lifts):
            total += cost
            if card in homes:
                due.append(i)
            if i < width and len(rest) + 1 < limit:
                if card in open_piles:
                    open_piles[card].append(i)
                else:
                    open_piles[card] = [i]
        reversible = weights.reversible
        ranks = {card >> 2 for card in open_piles} if reversible or weights.variety else set()
        total -= weights.variety * len(ranks)

        children: list[Child] = []
        met, pile_novelty = self.met, weights.pile_novelty
        for i in due:
            _, card, rest, change = lifts[i]
            raised, safe, queue = homes[card]
            after = parts.copy()
            after[i], after[-1] = rest, raised
            child = join(after)
            if safe:
                return [(child, total + change, AT_ONCE)]
            if child not in seen:
                times = met[raised + rest]
                met[raised + rest] = times + 1
                children.append((child, total + change + pile_novelty * times.bit_length(), queue))

        # Moves onto the tableau change `parts` in place, and put it back. A child's cost is the
        # total, put right for the two piles changed.
        queue, parents, lone_stay = self.queue(counters), self.targets, self.pruning.lone_cards
        for i, (_, card, rest, change) in enumerate(lifts):
            if card < 0 or (lone_stay and not rest and i < width):
                continue
            for parent in parents[card]:
                if parent not in open_piles:
                    continue
                pile, parts[i] = parts[i], rest
                lifted = total + change
                if reversible and i < width and rest and rest[-1] in parents[card]:
                    lifted += 0 if self._frees_a_card(rest, ranks, homes) else reversible
                for j in open_piles[parent]:
                    before = parts[j]
                    grown = parts[j] = before + ONE[card]
                    child = join(parts)
                    parts[j] = before
                    if child in seen:
                        continue
                    cost = lifted - lifts[j][0] + costs[grown]
                    if pile_novelty:
                        times = met[feature := counters + rest]
                        met[feature] = times + 1
                        cost += pile_novelty * times.bit_length()
                    children.append((child, cost, queue))
                parts[i] = pile

        if counters[STOCK]:
            children += self.deals(parts, total)
        if self.takes_back:
            children += self._taken_back(parts, total)
        return children

    @staticmethod
    def _frees_a_card(pile: bytes, ranks: Container[int], due: Container[int]) -> bool:
        """Whether taking the pile's run apart, onto tops of those ranks, frees a card."""
        for at in range(len(pile) - 1, 0, -1):
            above = (pile[at] >> 2) + 1
            if pile[at] in due or above not in ranks:
                return pile[at] in due
            if pile[at - 1] >> 2 != above:
                return True
        return pile[0] in due

    def deals(self, parts: list[bytes], total: int) -> list[Child]:
        """What a deal makes of a key's parts, whose cost is `total`."""
        after, left = parts.copy(), parts[-1][STOCK]
        for place in range(self.width, self.width + min(self.reserves, left)):
            left -= 1
            after[place] += ONE[self.stock[left]]
            total += self.reserve_costs[after[place]] - self.reserve_costs[parts[place]]
        after[-1] = parts[-1][:4] + ONE[left]
        return [(self._join(after), total, self.queue(after[-1]))]

    def _taken_back(self, parts: list[bytes], total: int) -> list[Child]:
        children = []
        for slot, height in enumerate(parts[-1][:4]):
            if not height:
                continue
            card, lowered = (height - 1) * 4 + slot, self._recount(parts[-1], slot, -1)
            if self.homes[lowered][card][1]:
                continue  # It is safe at home, and would be sent straight up again.
            for j, pile in enumerate(parts[: self.width]):
                fits = pile[-1] in self.parents[card] if pile else card in self.fillers
                if fits and len(pile) < self.limit:
                    after = parts.copy()
                    after[j] += ONE[card]
                    after[-1] = lowered
                    cost = total - self.costs[pile] + self.costs[after[j]]
                    children.append((self._join(after), cost, self.queue(after[-1])))
        return children
