"""Games in which single cards move between open piles, with or without reserves."""

from ..core.position import Position
from ..rules.game import Game
from ..rules.shortcuts import Deadlock, Ordering
from .deadlocks import Deadlocks
from .model import GAP, ONE, Child, Key, Memo, Model


class FanModel(Model):
    """The key is the tableau, the reserves, then the foundations' heights and the stock's size."""

    def __init__(self, game: Game, start: Position, ordering: Ordering) -> None:
        super().__init__(game, start, ordering)
        self.reserves = game.stock.reserves
        self.suited = game.foundations.same_suit
        self.limit = game.tableau.limit or 255
        self.deadlocks = game.shortcut(Deadlock) and Deadlocks(self.tables)
        self.takes_back = game.foundations.give_back and not self.tables.safe
        self.reserve_costs = Memo(
            lambda pile: self.pile_cost(pile) + ordering.reserve * len(pile) if pile else 0
        )

    def key(self, position: Position) -> Key:
        piles = [self.strip(pile) for pile in position[: self.width + self.reserves]]
        stock = len(self.game.layout.stock(position))
        return self._join([*piles, bytes([*self.game.heights(position), stock])])

    def _join(self, parts: list[bytes]) -> Key:
        if self.tables.any_order:
            piles = parts[: self.width]
            piles.sort()
            parts = piles + parts[self.width :]
        return GAP.join(parts)

    def won(self, key: Key) -> bool:
        return key.endswith(b"\x0d\x0d\x0d\x0d\x00")

    def queue(self, counters: bytes) -> int:
        stages = self.ordering.stages
        return (sum(counters[:4]) // stages if stages else 0) - 64 * counters[4]

    def _recount(self, counters: bytes, slot: int, change: int) -> bytes:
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
        suited, limit, safe = self.suited, self.limit, self.tables.safe
        children: list[Child] = []
        tops = []
        open_piles: dict[int, list[int]] = {}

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
                if safe and safe.allows(card >> 2, min(counters[:4])):
                    return [child]
                children.append(child)

        queue = self.queue(counters)
        hosts = self.tables.hosts
        spaces = self.game.tableau.spaces_fill and [i for i in range(width) if not parts[i]]
        for i, card in tops:
            targets = spaces or []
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

        if counters[4]:
            children.append(self._dealt(parts, total))
        if self.takes_back:
            children += self._taken_back(parts, total)
        return children

    def _dealt(self, parts: list[bytes], total: int) -> Child:
        after, left = parts.copy(), parts[-1][4]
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
                if not self.game.tableau.refusal(card, pile):
                    after = parts.copy()
                    after[j] += ONE[card]
                    after[-1] = self._recount(parts[-1], slot, -1)
                    cost = total - self.costs[pile] + self.costs[after[j]]
                    children.append((self._join(after), cost, self.queue(after[-1])))
        return children
