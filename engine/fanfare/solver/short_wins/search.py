"""The search: each layer is one step on, and keeps the states whose wins look shortest.

A step moves a card or a run, with the turns of the stock that bring it up, and is followed by every
safe move. Every win sends each card home once, so only the other moves are counted.
"""

from collections.abc import Iterator
from functools import cache
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from ...core.cards import FACE_UP, Card
from ...core.moves import Move
from ...core.position import Position
from ...core.work import Work
from ...play.safety import by_colour, colour_limits, may_leave, reach
from ...rules import Cells, Draw, Foundations, Game, Role, Stock, Tableau, TurnOver, Waste
from ...rules.patterns import ANY, Like, made_of
from ...rules.tables import tables_for
from ...rules.talon import is_endless, talon, turns, turns_until
from ..memo import Memo
from ..space import GAP
from .estimates import MOVE, Estimates

_HOME, _CELL, _TALON = -1, -2, -3
"""Sources and targets, besides the tableau's piles."""
_MOST_STEPS = 130
_STRIDE = 20

_Line: TypeAlias = tuple["_Line", Card, int] | None
"""The moves so far, as a linked list: each has its lowest card and its target."""


class _State(NamedTuple):
    score: int
    """The moves made and the estimate."""
    made: int
    piles: list[bytes]
    cells: bytes
    heights: bytes
    waste: bytes
    stock: bytes
    """Face up, and in the order drawn."""
    line: _Line


_Step: TypeAlias = tuple[int, _State, int, bytes, int, int, bytes | int]
"""A rough score, the state, the source, the cards, the target, the moves that it counts for, and
what stays in the source pile, or the size of the waste once the card shows."""


@cache
def covers(game: Game) -> bool:
    """Whether the search knows the game's moves. It never takes a card back from a foundation."""
    parts = (
        Like(Tableau, build=ANY, spaces=ANY, lifts=ANY, supermoves=ANY),
        Like(Foundations, give_back=ANY),
        Like(Draw, size=ANY),
        *(Like(kind) for kind in (Cells, Stock, Waste, TurnOver)),
    )
    goes_round = not game.stock or is_endless(game)
    return made_of(game, *parts) and game.one_deck and goes_round and reach(game) > 0


def short_win(game: Game, start: Position, width: int) -> Work[list[Move]]:
    """The shortest win that a beam of that width finds, or no moves."""
    line, steps = (yield from _Search(game).run(start, width)), []
    while line:
        line, card, target = line
        steps.append((card, target))
    position, moves = start, list[Move]()
    for card, target in reversed(steps):
        yield
        for move in _moves_of(game, position, card, target):
            moves.append(move)
            position = game.apply(position, move)
    assert not moves or game.won(position)
    return moves


def _moves_of(game: Game, position: Position, card: Card, target: int) -> list[Move]:
    """The rules' moves for a step."""
    layout = game.layout
    in_talon = layout.has_stock and card in talon(game, position)[0].translate(FACE_UP)
    deals = turns_until(game, position, card) if in_talon else []
    for deal in deals:
        position = game.apply(position, deal)
    sources = [i for i, pile in enumerate(layout.piles(position)) if card in pile]
    targets = {_HOME: layout.foundations, _CELL: layout.cells}.get(target, [target])
    legal = game.moves(position, targets, sources)
    return [*deals, next(m for m in legal if m.target and game.card_moved(position, m) == card)]


class _Search:
    def __init__(self, game: Game) -> None:
        self.game, self.tables, self.estimates = game, tables_for(game), Estimates(game)
        self.lifts, self.homes = Memo(self._lifts), Memo(self._homes)
        self.turns = Memo(self._turns)
        self.waste_is_safe = game.layout.has_waste and may_leave(game, Role.WASTE.value)

    def _lifts(self, pile: bytes) -> list[tuple[bytes, bytes, int]]:
        """The cards that can leave a pile, what stays, and how that changes the estimate."""
        cost = self.estimates.pile
        lifts = self.tables.lifts(pile)
        return [(cards, left, cost[left][0] - cost[pile][0]) for cards, left in lifts]

    def _homes(self, heights: bytes) -> tuple[bytes, bytes]:
        """The cards that the foundations need next, and those of them that are safe."""
        game = self.game
        limits = [min(heights) + reach(game) - 1] * 4
        if by_colour(game):
            limits = colour_limits(heights, game.foundations.give_back)
        due = bytes(h * 4 + suit for suit, h in enumerate(heights) if h <= game.layout.king)
        return due, bytes(card for card in due if card >> 2 <= limits[card & 3])

    def _turns(self, sizes: tuple[int, int]) -> list[tuple[int, int]]:
        """For the sizes of a waste and its stock: each size that turns give it, and how many."""
        later = (len(waste) for _, waste, _ in turns(self.game, *map(bytes, sizes)))
        return [(size, count) for count, size in enumerate((sizes[0], *later)) if size]

    def run(self, start: Position, width: int) -> Work[_Line]:
        game, layout = self.game, self.game.layout
        piles, cells = list(start[: game.tableau.count]), b"".join(start[i] for i in layout.cells)
        waste, stock = layout.waste(start), layout.stock(start)[::-1].translate(FACE_UP)
        root = self._settled(0, piles, cells, bytes(game.heights(start)), waste, stock, None)
        layer, best, seen = [root], None, dict[bytes, int]()
        for _ in range(_MOST_STEPS):
            steps: list[_Step] = []
            for count, state in enumerate(layer):
                if sum(state.heights) < len(game.deck):
                    steps += self._steps(state)
                elif not best or state.made < best.made:
                    best = state
                if not count % _STRIDE:
                    yield
            # Making a state is slow, so only the steps that look best are made and scored in full.
            steps.sort(key=itemgetter(0))
            layer = []
            for count, step in enumerate(steps):
                if best and step[1].made + step[5] >= best.made:
                    continue
                state = self._after(step)
                key = GAP.join([*sorted(state.piles), state.cells, state.waste, state.stock])
                if state.made < seen.get(key, state.made + 1):
                    seen[key] = state.made
                    layer.append(state)
                    if len(layer) > width * 3 // 2:
                        break
                if not count % (5 * _STRIDE):
                    yield
            layer = sorted(layer, key=itemgetter(0))[:width]
        return best.line if best else None

    def _steps(self, state: _State) -> Iterator[_Step]:
        tables, estimates, cost = self.tables, self.estimates, self.estimates.pile
        score, _, piles, cells, heights, waste, stock, _ = state
        due, free, spaces = self.homes[heights][0], len(self.game.layout.cells) - len(cells), 0
        targets: dict[Card, list[int]] = {card: [_HOME] for card in due}
        for at, pile in enumerate(piles):
            if pile or not spaces:
                for card in tables.children[pile[-1]] if pile else tables.fillers:
                    targets.setdefault(card, []).append(at)
            spaces += not pile

        # Each has its source, its cards, the change in the score, its turns, and what stays.
        lifted: list[tuple[int, bytes, int, int, bytes | int]] = []
        to_cell = score + MOVE + estimates.cells[len(cells) + 1] - estimates.cells[len(cells)]
        for at, pile in enumerate(piles):
            for cards, left, change in self.lifts[pile]:
                if cards[0] in targets:
                    lifted.append((at, cards, change, 0, left))
                if free and len(cards) == 1:
                    yield to_cell + change, state, at, cards, _CELL, 1, left
        from_cell = estimates.cells[len(cells) - 1] - estimates.cells[len(cells)]
        lifted += [(_CELL, bytes([card]), from_cell, 0, 0) for card in cells if card in targets]
        if cards := waste + stock:
            before = estimates.waste[waste][0] + estimates.stock[stock]
            for size, count in self.turns[len(waste), len(stock)]:
                if cards[size - 1] in targets:
                    after = estimates.waste[cards[: size - 1]][0] + estimates.stock[cards[size:]]
                    change = MOVE * count + after - before
                    lifted.append((_TALON, cards[size - 1 : size], change, count, size))

        longest = tables.longest[free]
        for at, cards, change, count, stays in lifted:
            for target in targets[cards[0]]:
                if target == _HOME:
                    if len(cards) == 1:
                        yield score + change, state, at, cards, _HOME, count, stays
                    continue
                onto = piles[target]
                is_idle = not onto and stays == b""
                if target != at and not is_idle and len(cards) <= longest[spaces - (not onto)]:
                    built = MOVE + cost[onto + cards][0] - cost[onto][0]
                    yield score + change + built, state, at, cards, target, count + 1, stays

    def _after(self, step: _Step) -> _State:
        _, state, source, cards, target, count, stays = step
        _, made, piles, cells, heights, waste, stock, line = state
        piles = piles.copy()
        if isinstance(stays, bytes):
            piles[source] = stays
        elif source == _CELL:
            cells = cells.replace(cards, b"")
        else:
            waste, stock = (waste + stock)[: stays - 1], (waste + stock)[stays:]
        if target == _HOME:
            heights = _raised(heights, cards[0])
        elif target == _CELL:
            cells = bytes(sorted(cells + cards))
        else:
            piles[target] += cards
        line = (line, cards[0], target)
        return self._settled(made + count, piles, cells, heights, waste, stock, line)

    def _settled(
        self,
        made: int,
        piles: list[bytes],
        cells: bytes,
        heights: bytes,
        waste: bytes,
        stock: bytes,
        line: _Line,
    ) -> _State:
        """The state after every safe move, with its score."""
        while True:
            due, safe = self.homes[heights]
            table = GAP.join(piles) + GAP
            for card in safe:
                if (at := table.find(card)) >= 0 and table[at + 1] == GAP[0]:
                    pile = table.count(GAP, 0, at)
                    piles[pile] = self.lifts[piles[pile]][0][1]
                elif card in cells:
                    cells = cells.replace(bytes([card]), b"")
                elif self.waste_is_safe and waste and waste[-1] == card:
                    waste = waste[:-1]
                else:
                    continue
                heights, line = _raised(heights, card), (line, card, _HOME)
                break
            else:
                break
        estimates, cost = self.estimates, self.estimates.pile
        score = MOVE * made + estimates.cells[len(cells)]
        score += estimates.waste[waste][0] + estimates.stock[stock]
        for cards in piles:
            score += cost[cards][0]
        table = table.translate(_SHOWN)
        for card in due:
            if (at := table.find(card)) >= 0:
                score += estimates.weights.due * (table.find(GAP, at) - at - 1)
        return _State(score, made, piles, cells, heights, waste, stock, line)


_SHOWN = bytes(value if value == GAP[0] else FACE_UP[value] for value in range(256))
"""For `bytes.translate`: turns up every card of some piles that are joined by gaps."""


def _raised(heights: bytes, card: Card) -> bytes:
    raised = bytearray(heights)
    raised[card & 3] += 1
    return bytes(raised)
