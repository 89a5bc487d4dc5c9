"""Games in which single cards move between open piles, with or without reserves."""

from functools import cache

from ...core.cards import CARDS
from ...core.position import Position
from ...play.safety import ALWAYS
from ...rules import (
    DealTo,
    Foundations,
    Game,
    Reserves,
    Role,
    Shows,
    Spaces,
    Stock,
    Tableau,
    TurnDown,
)
from ...rules.patterns import ANY, Like, made_of
from ..memo import Memo
from ..pruning import Pruning
from ..pruning.deadlock import Deadlocks
from ..tuning import Ordering
from .base import GAP, ONE, Child, Key, Model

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
    """A key is these parts joined by `GAP`: each tableau pile, each reserve, and five counters.

    The counters are the four foundations' sizes, as `Game.heights` orders them, and the stock's
    size. In the loops `card >> 2` is a rank and `card & 3` a suit.
    """

    def __init__(self, game: Game, start: Position, ordering: Ordering, pruning: Pruning) -> None:
        super().__init__(game, start, ordering, pruning)
        self.reserves = len(game.layout.reserves)
        self.suited = game.foundations.same_suit
        self.limit = game.tableau.limit or _NO_LIMIT
        self.deadlocks = pruning.deadlock and Deadlocks(self.hosts)
        # Where every card is safe at home, one that came back would be sent straight up again.
        self.takes_back = game.foundations.give_back and pruning.safe_reach < ALWAYS
        self.fillers = _fillers(game)
        self.finished = ONE[game.layout.king + 1] * 4 + ONE[0]
        self.reserve_costs = Memo(
            lambda pile: self.pile_cost(pile) + ordering.reserve * len(pile) if pile else 0
        )

    @staticmethod
    def covers(game: Game) -> bool:
        stock = Like(Stock, shows=(Shows.ALL, Shows.NONE)), Like(DealTo, role=(Role.RESERVE,))
        dealt = bool(game.stock) == bool(game.actions)
        return all_open(game) and dealt and made_of(game, TABLEAU, *HOMES, Like(Reserves), *stock)

    def key(self, position: Position) -> Key:
        piles = [self.strip(pile) for pile in position[: self.width + self.reserves]]
        stock = len(self.game.layout.stock(position))
        return self._join([*piles, bytes([*self.game.heights(position), stock])])

    def _join(self, parts: list[bytes]) -> Key:
        if self.pruning.pile_order:
            piles = parts[: self.width]
            piles.sort()
            parts = piles + parts[self.width :]
        return GAP.join(parts)

    def won(self, key: Key) -> bool:
        return key.endswith(self.finished)

    def queue(self, counters: bytes) -> int:
        stages = self.ordering.stages
        return (sum(counters[:4]) // stages if stages else 0) - _STAGES_A_DEAL * counters[STOCK]

    def _recount(self, counters: bytes, slot: int, change: int) -> bytes:
        """The counters after a card has gone on or come off one foundation."""
        after = bytearray(counters)
        after[slot] += change
        return bytes(after) if self.suited else bytes(sorted(after[:4])) + counters[4:]

    def children(self, key: Key) -> list[Child]:
        parts = key.split(GAP)
        counters = parts[-1]
        width, costs, join = self.width, self.costs, self._join
        tableau = parts[:width]
        if self.deadlocks and self.deadlocks.found(tableau, counters):
            return []
        total = sum(map(costs.__getitem__, tableau))
        if self.reserves:
            total += sum(map(self.reserve_costs.__getitem__, parts[width:-1]))
        suited, limit, safe = self.suited, self.limit, self.pruning.safe_reach
        children: list[Child] = []
        tops = []
        open_piles: dict[int, list[int]] = {}

        # Moves home. The same pass notes each top card, and the piles that have room by theirs.
        for i, pile in enumerate(parts[:-1]):
            if not pile:
                continue
            card = pile[-1]
            tops.append((i, card))
            if i < width and len(pile) < limit:
                if card in open_piles:
                    open_piles[card].append(i)
                else:
                    open_piles[card] = [i]
            slot = card & 3 if suited else counters.find(card >> 2, 0, 4)
            if slot >= 0 and counters[slot] == card >> 2:
                own = costs if i < width else self.reserve_costs
                after = parts.copy()
                rest = after[i] = pile[:-1]
                raised = after[-1] = self._recount(counters, slot, 1)
                child = (join(after), total - own[pile] + own[rest], self.queue(raised))
                if safe and (card >> 2) - min(counters[:4]) < safe:
                    return [child]
                children.append(child)

        # Moves onto the tableau. A child's cost is the total, put right for the two piles changed.
        queue = self.queue(counters)
        hosts, fillers = self.hosts, self.fillers
        spaces = [i for i in range(width) if not parts[i]] if fillers else []
        for i, card in tops:
            targets = spaces if card in fillers else []
            for host in hosts[card]:
                if host in open_piles:
                    targets = targets + open_piles[host]
            if targets:
                own = costs if i < width else self.reserve_costs
                rest = parts[i][:-1]
                lifted = total - own[parts[i]] + own[rest]
                for j in targets:
                    after = parts.copy()
                    after[i] = rest
                    grown = after[j] = parts[j] + ONE[card]
                    children.append((join(after), lifted - costs[parts[j]] + costs[grown], queue))

        if counters[STOCK]:
            children.append(self._dealt(parts, total))
        if self.takes_back:
            children += self._taken_back(parts, total)
        return children

    def _dealt(self, parts: list[bytes], total: int) -> Child:
        after, left = parts.copy(), parts[-1][STOCK]
        for seat in range(self.width, self.width + min(self.reserves, left)):
            left -= 1
            after[seat] += ONE[self.stock[left]]
            total += self.reserve_costs[after[seat]] - self.reserve_costs[parts[seat]]
        after[-1] = parts[-1][:4] + ONE[left]
        return self._join(after), total, self.queue(after[-1])

    def _taken_back(self, parts: list[bytes], total: int) -> list[Child]:
        children = []
        for slot, height in enumerate(parts[-1][:4]):
            card = (height - 1) * 4 + slot
            for j, pile in enumerate(parts[: self.width] if height else ()):
                fits = pile[-1] in self.hosts[card] if pile else card in self.fillers
                if fits and len(pile) < self.limit:
                    after = parts.copy()
                    after[j] += ONE[card]
                    after[-1] = self._recount(parts[-1], slot, -1)
                    cost = total - self.costs[pile] + self.costs[after[j]]
                    children.append((self._join(after), cost, self.queue(after[-1])))
        return children
