"""Finds puzzles where fans have a limit, and a wrong move soon leaves no room for another.

About one position in 20,000 will do, which is too few to go through with the solver's model. The
moves here are only a quick sketch of the rules: whatever it finds is replayed and proven.
"""

from collections import Counter
from heapq import heappop, heappush

from fanfare.core.moves import Move
from fanfare.core.position import Position
from fanfare.play.autoplay import move_home
from fanfare.rules import Game

from .finder import FEWEST_CARDS, LONGEST, NOISE, Finder

POSITIONS = 1000
DEAD_END, LIVE = 8, 60
"""No more positions than this follow a wrong move, and more than that the right one."""
ROOM, DEPTH, VARIETY, DEAD_END_BONUS = 30, 3, 80, 200
"""The cheapest position is next. These are the costs of a free place, a move from the deal, and a
rank among the top cards, and what each dead end from the position before takes off."""
RANKS = bytes(value >> 2 for value in range(256))
HOME, EMPTY = -1, 255

Table = tuple[tuple[bytes, ...], bytes, tuple[int, ...], tuple[int, ...]]
"""The fans, their top cards, the fans that have room, and the next card of each suit."""
FanMove = tuple[int, int]
"""From one fan to another, or `HOME`."""


class FullFanFinder(Finder):
    def __init__(self, game: Game, deal: int) -> None:
        super().__init__(game, deal)
        assert game.tableau.limit
        self.limit = game.tableau.limit
        parents = self.model.parents
        self.takes = {
            top: bytes(top in each for each in parents).ljust(256, b"\0") for top in game.deck
        }
        """For each top card, a table that turns the cards it takes into 1."""
        self.parents: dict[tuple[bytes, ...], tuple[Table, FanMove] | None] = {}

    def _steps(self, table: Table) -> list[FanMove]:
        _, tops, roomy, due = table
        steps = [(tops.find(card), HOME) for card in due if card in tops]
        for target in roomy:
            taken = tops.translate(self.takes[tops[target]])
            source = -1
            while (source := taken.find(1, source + 1)) >= 0:
                steps.append((source, target))
        return steps

    def _after(self, table: Table, step: FanMove) -> Table:
        fans, tops, roomy, due = list(table[0]), bytearray(table[1]), set(table[2]), table[3]
        source, target = step
        card, rest = fans[source][-1:], fans[source][:-1]
        fans[source], tops[source] = rest, rest[-1] if rest else EMPTY
        (roomy.add if rest else roomy.remove)(source)
        if target == HOME:
            due = tuple([each + 4 * (each == card[0]) for each in due])
        else:
            fans[target] += card
            tops[target] = card[0]
            if len(fans[target]) == self.limit:
                roomy.remove(target)
        return tuple(fans), bytes(tops), tuple(sorted(roomy)), due

    def _runs_out(self, table: Table, step: FanMove, within: int) -> bool:
        frontier = [self._after(table, step)]
        seen = {frontier[0][0]}
        while frontier:
            steps = self._steps(here := frontier.pop())
            if len(seen) > within or len(steps) * 2 > within:
                return False
            for each in steps:
                if (there := self._after(here, each))[0] not in seen:
                    seen.add(there[0])
                    frontier.append(there)
        return True

    def _dead_ends(self, table: Table, steps: list[FanMove]) -> list[FanMove]:
        """Only moves are tried that can't be taken back, and uncover a card that takes few."""
        fans, tops, _, _ = table
        dead = []
        for step in steps:
            fan = fans[step[0]]
            if len(fan) > 1:
                takes = self.takes[fan[-2]]
                if (takes[fan[-1]] and step[1] != HOME) or tops.translate(takes).count(1) > 1:
                    continue
            if self._runs_out(table, step, DEAD_END):
                dead.append(step)
        return dead

    def _replayed(self, table: Table) -> tuple[Position, list[Move]]:
        if not (parent := self.parents[table[0]]):
            return self.start, []
        (position, moves), (source, target) = self._replayed(parent[0]), parent[1]
        game, names = self.game, self.game.layout.names
        move = Move(names[source], names[target])
        if target == HOME:
            move = move_home(game, position, move.source) or move
        assert not game.refusal(position, move)
        return game.apply(position, move), [*moves, move]

    def run(self) -> list[list[Move]]:
        fans = self.start[: self.model.width]
        roomy = tuple(i for i, fan in enumerate(fans) if len(fan) < self.limit)
        start = fans, bytes(fan[-1] for fan in fans), roomy, (0, 1, 2, 3)
        room = self.limit * len(fans) - len(self.game.deck)
        heap: list[tuple[float, int, int, int, tuple[Table, FanMove] | None]] = [
            (0, 0, 0, room, None)
        ]
        met, tried = Counter[tuple[int, int]](), set[bytes]()
        while heap and len(self.parents) < POSITIONS and not self.done:
            _, depth, home, room, parent = heappop(heap)
            table: Table = self._after(*parent) if parent else start
            if table[0] in self.parents:
                continue
            self.parents[table[0]] = parent
            dead = self._dead_ends(table, steps := self._steps(table))
            alive = [step for step in steps if step not in dead]
            if len(dead) >= 2 and len({source for source, _ in alive}) == 1:
                cards = bytes(sorted(table[1][source] for source, _ in steps))
                if cards not in tried and not self._runs_out(table, alive[0], LIVE):
                    tried.add(cards)
                    self.examine(*self._replayed(table))
            if depth == LONGEST or len(self.game.deck) - home < FEWEST_CARDS:
                continue
            base = (
                DEPTH * depth
                - DEAD_END_BONUS * len(dead)
                + VARIETY * len(set(table[1].translate(RANKS)))
            )
            for step in alive:
                goes_home, empties = step[1] == HOME, len(table[0][step[0]]) == 1
                sort = home + goes_home, room + goes_home - self.limit * empties
                met[sort] += 1
                price = base + ROOM * sort[1] + met[sort] + NOISE * self.random.random()
                heappush(heap, (price, depth + 1, *sort, (table, step)))
        return self.found
