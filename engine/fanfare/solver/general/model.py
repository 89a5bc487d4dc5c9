"""The general model's keys and moves, from a game's move tables."""

from collections.abc import Container, Iterator
from operator import getitem

from ...core.cards import ACE, rank, suit
from ...core.moves import Move
from ...core.position import Position
from ...play.safety import colour_limits, may_leave
from ...rules import (
    Cells,
    DealTo,
    Draw,
    Foundations,
    Game,
    Redeal,
    Reserves,
    Role,
    RunFoundations,
    Stock,
    Tableau,
    TurnDown,
    TurnOver,
    Waste,
)
from ...rules.patterns import ANY, Like, made_of
from ...rules.symmetries import NO_SUITS
from ...rules.tables import tables_for
from ..dominances import last_cell, unsplit_runs
from ..heuristics import Weights
from ..heuristics.novelty import VisitCounts
from ..memo import Memo
from ..model import Model
from ..pruning import Pruning, cutoffs
from ..space import AT_ONCE, GAP, ONE, Child, Key
from .sources import ANYWHERE, Source, Sources

_CELLS, _HOMES = -2, -1
_STAGES_A_DEAL = 128
"""More than the cards can make, so that queues for different sizes of stock never meet."""
_PARTS = (
    Like(Tableau, build=ANY, spaces=ANY, lifts=ANY, supermoves=ANY, limit=ANY),
    Like(Tableau, build=ANY, spaces=ANY, lifts=ANY, supermoves=ANY, takes_stock=ANY),
    Like(Foundations, same_suit=ANY, wait_for_stock=ANY),
    # A key holds only the top cards, which name the cards beneath them only if suits count.
    Like(Foundations, give_back=ANY, wait_for_stock=ANY),
    Like(RunFoundations),
    Like(Reserves),
    Like(Cells),
    Like(Waste),
    Like(Stock, shows=ANY),
    Like(DealTo, role=(Role.TABLEAU, Role.RESERVE), no_spaces=ANY),
    Like(Draw, size=ANY),
    Like(TurnOver),
    Like(Redeal, size=ANY),
)


class GeneralModel(Model):
    """Searches any game of known parts. Moves of cards come from tables, and deals from the rules.

    A key is these parts joined by `GAP`: each tableau pile, each reserve, any waste and stock, the
    cells' cards in rising order, and the foundations' top cards likewise. Whole runs that have left
    are simply missing.
    """

    overhead = 30

    def __init__(self, game: Game, start: Position, weights: Weights, pruning: Pruning) -> None:
        super().__init__(game, start, weights, pruning)
        layout, self.tables = game.layout, tables_for(game)
        together = (Role.CELL, Role.FOUNDATION)
        self.places = [i for i, kind in enumerate(layout.kinds) if kind.role not in together]
        """For each part that is one pile, its place in a position."""
        roles = [layout.kinds[place].role for place in self.places]
        self.stock_part = roles.index(Role.STOCK) if game.stock else 0
        self.due = Memo(self._due)
        sources = Sources(self, self.due)
        self.sources = [sources.by_role[role] for role in (*roles, *together)]
        self.cell_costs = Memo(lambda cards: sum(sources.in_cell[card] for card in cards))
        self.in_order = Memo(lambda cards: bytes(sorted(cards)))
        self.stages = Memo(self._stage)
        self.cutoffs = cutoffs(game, pruning)
        self.may_leave = [*(may_leave(game, layout.names[place]) for place in self.places), True]
        self.deals_to_tableau = any(
            isinstance(action, DealTo) and action.role is Role.TABLEAU for action in game.actions
        )
        self.stages_a_card = 0 if game.part(TurnOver) else _STAGES_A_DEAL
        self.cell_count = len(layout.cells)
        self.equal_cards = pruning.suit_blind or len(set(game.deck)) < len(game.deck)
        self.cleared = GAP * (len(self.places) + 1)
        self.piles_met: VisitCounts[bytes] = VisitCounts()
        self.shapes_met: VisitCounts[int] = VisitCounts()

    @staticmethod
    def covers(game: Game) -> bool:
        # Such a redeal could leave a face-down card on top, and the tables have none of those.
        redeals_face_down = game.part(Redeal) and game.part(TurnDown)
        return made_of(game, *_PARTS) and not redeals_face_down

    def key(self, position: Position) -> Key:
        homes = () if self.tables.whole_runs else self.game.layout.foundations
        return GAP.join(self._parts(position, self._tops([position[i] for i in homes])))

    def _parts(self, position: Position, tops: bytes) -> list[bytes]:
        layout = self.game.layout
        parts = [self.strip(position[place]) for place in self.places]
        if self._any_order(layout.stock(position)):
            parts[: self.width] = sorted(parts[: self.width])
        cells = self.strip(b"".join([position[i] for i in layout.cells]))
        return [*parts, self.in_order[cells], tops]

    def _tops(self, homes: list[bytes]) -> bytes:
        tops = b"".join([home[-1:] for home in homes])
        return self.in_order[tops if self.game.foundations.same_suit else tops.translate(NO_SUITS)]

    def _any_order(self, stock: bytes) -> bool:
        """Whether the tableau's piles are interchangeable now."""
        return self.pruning.pile_order and not (stock and self.deals_to_tableau)

    def _join_sorted(self, parts: list[bytes]) -> Key:
        piles = parts[: self.width]
        piles.sort()
        return GAP.join(piles + parts[self.width :])

    def _due(self, tops: bytes) -> dict[int, tuple[bytes, bool]]:
        """For each card that can go home: the foundations' tops then, and whether it is safe."""
        foundations, found = self.game.foundations, {}
        homes = [ONE[top] for top in tops] + [b""] * (foundations.count - len(tops))
        lowest = rank(tops[0]) + 1 if len(tops) == foundations.count else 0
        limits = [lowest + self.pruning.safe_reach - 1] * 4
        if self.pruning.safe_colours:
            heights = {suit(top): rank(top) + 1 for top in tops}
            limits = colour_limits([heights.get(s, 0) for s in range(4)], foundations.give_back)
        for i, home in enumerate(homes):
            for card in self.tables.due[home]:
                raised = self._tops([*homes[:i], ONE[card], *homes[i + 1 :]])
                found[card] = raised, rank(card) <= limits[suit(card)]
        return found

    def _stage(self, tops: bytes) -> int:
        stages = self.weights.stages
        return sum(rank(top) + 1 for top in tops) // stages if stages else 0

    def won(self, key: Key) -> bool:
        return key.startswith(self.cleared)

    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        # A move changes `parts` in place, joins them, and puts them back. A child's cost is the
        # total, put right for the two parts that changed.
        parts = key.split(GAP)
        width, tops = self.width, parts[_HOMES]
        stock = parts[self.stock_part] if self.stock_part else b""
        for lost in self.cutoffs:
            if lost(parts[:width], stock, tops):
                return []
        sources: list[Source] = list(map(getitem, self.sources, parts))
        any_order = self._any_order(stock)
        join = self._join_sorted if any_order else GAP.join
        total, queue = sum([source[0] for source in sources]), -self.stages_a_card * len(stock)

        children: list[Child] = []
        due = self.due[tops]
        aces_only = stock and self.game.foundations.wait_for_stock
        for i in range(len(parts) - 1) if due else ():
            for _, run, rest, change, _, _ in sources[i][2]:
                if run[0] in due and not (aces_only and rank(run[0]) != ACE):
                    raised, safe = due[run[0]]
                    part, parts[i], parts[_HOMES] = parts[i], rest, raised
                    child = join(parts)
                    if safe and self.may_leave[i]:
                        return [(child, total + change, AT_ONCE)]
                    children.append((child, total + change, queue + self.stages[raised]))
                    parts[i], parts[_HOMES] = part, tops
                if i < width:
                    break
        moves = self._moves(parts, sources, total, queue + self.stages[tops], any_order, seen)
        if len(moves) == 1 and moves[0][2] == AT_ONCE:
            return moves
        return children + moves + self._deals(parts) if self.game.actions else children + moves

    def _moves(
        self,
        parts: list[bytes],
        sources: list[Source],
        total: int,
        queue: int,
        any_order: bool,
        seen: Container[Key],
    ) -> list[Child]:
        """The moves to the tableau and to the cells."""
        width, costs, weights, tables = self.width, self.costs, self.weights, self.tables
        join = GAP.join
        resort = self._join_sorted if any_order else join
        # Sorted piles stay so while each keeps its bottom card, if no two cards are equal.
        keep = resort if self.equal_cards else join

        spaces: list[int] = []
        takers: dict[int, list[int]] = {}
        children_of = tables.children
        for j in range(width):
            if part := parts[j]:
                for card in children_of[part[-1]]:
                    takers[card] = [*takers[card], j] if card in takers else [j]
            else:
                spaces.append(j)
        if self.game.tableau.takes_stock:
            takers[ANYWHERE] = list(range(width))

        cells = parts[_CELLS]
        if self.pruning.unsplit_runs:
            for card, run, rest, change, _, _ in sources[_CELLS][2]:
                for j in takers.get(card, ()):
                    parts[j] += run
                    parts[_CELLS] = rest
                    return [
                        (keep(parts), total + change - sources[j][0] + costs[parts[j]], AT_ONCE)
                    ]

        free = self.cell_count - len(cells)
        longest = tables.longest[free]
        most, most_to_space = longest[len(spaces)], longest[len(spaces) - 1]
        if any_order:
            del spaces[1:]
        fillers, whole_runs, limit = tables.fillers, tables.whole_runs, self.game.tableau.limit
        piles_met, shapes_met, due = self.piles_met, self.shapes_met, self.due[parts[_HOMES]]
        pile_novelty, shape_novelty = weights.pile_novelty, weights.shape_novelty
        reversible, lone_stay = weights.reversible, self.pruning.lone_cards
        shape = sum([source[1] for source in sources]) if shape_novelty else 0
        usable = None
        if free == 1 and self.pruning.last_cell and not (spaces and fillers):
            usable = last_cell.usable(tables, parts[:width], cells + parts[_HOMES], due)
        children: list[Child] = []
        for i, source in enumerate(sources):
            part = parts[i]
            for card, run, rest, change, reshaped, cells_needed in source[2]:
                targets = takers[card] if card in takers and len(run) <= most else ()
                if spaces and card in fillers and len(run) <= most_to_space:
                    targets = [*targets, *spaces]
                if not targets and cells_needed > free:
                    continue
                lifted, rejoin = total + change, keep
                if i < width:
                    if len(rest) < 2:
                        rejoin = resort
                        if lone_stay and not rest:
                            targets = ()
                    if reversible and not reshaped and rest and rest[-1] not in due:
                        lifted += reversible
                parts[i] = rest
                for j in targets:
                    before = parts[j]
                    if j == i or (limit and len(before) + len(run) > limit):
                        continue
                    grown = parts[j] = before + run
                    if whole_runs and run[-1] < 4:  # An ace may end a whole run.
                        grown = parts[j] = tables.settled(grown)
                        child = resort(parts)
                    else:
                        child = rejoin(parts) if before else resort(parts)
                    parts[j] = before
                    if child not in seen:
                        cost = lifted - sources[j][0] + costs[grown]
                        if pile_novelty:
                            left, built = piles_met[rest], piles_met[grown]
                            piles_met[rest], piles_met[grown] = left + 1, built + 1
                            cost += pile_novelty * (left if left < built else built).bit_length()
                        if shape_novelty:
                            times = shapes_met[shape - reshaped]
                            shapes_met[shape - reshaped] = times + 1
                            cost += shape_novelty * times.bit_length()
                        children.append((child, cost, queue))
                if cells_needed <= free and not (usable and rest and not usable(rest[-1], card)):
                    parts[_CELLS] = self.in_order[cells + run]
                    child = rejoin(parts)
                    parts[_CELLS] = cells
                    if child not in seen:
                        cost = lifted + self.cell_costs[run]
                        if pile_novelty:
                            left = piles_met[rest]
                            piles_met[rest] = left + 1
                            cost += pile_novelty * left.bit_length()
                        if shape_novelty:
                            times = shapes_met[shape - reshaped]
                            shapes_met[shape - reshaped] = times + 1
                            cost += shape_novelty * times.bit_length()
                        children.append((child, cost, queue))
            parts[i] = part
        return children

    def _deals(self, parts: list[bytes]) -> list[Child]:
        """Deals and redeals, made by the rules on a position with empty foundations and cells."""
        game, piles, children = self.game, [b""] * len(self.start), []
        for place, part in zip(self.places, parts, strict=False):
            piles[place] = part
        position = tuple(piles)
        for action in game.actions:
            if not action.refusal(game.layout, position):
                dealt = game.apply(position, action.move)
                after = [*self._parts(dealt, b"")[:_CELLS], *parts[_CELLS:]]
                cost = sum([source[0] for source in map(getitem, self.sources, after)])
                queue = self.stages[after[_HOMES]] - self.stages_a_card * len(
                    game.layout.stock(dealt)
                )
                children.append((GAP.join(after), cost, queue))
        return children

    def likely_moves(self, position: Position, child: Key) -> Iterator[Move]:
        """Those from a pile that has lost cards, to one that has gained some or was empty."""
        layout = self.game.layout
        piles, cells, _ = child.rsplit(GAP, 2)
        piles = GAP + piles + GAP
        sources = [i for i in self.places if GAP + position[i] not in piles]
        sources += [i for i in layout.cells if position[i] not in cells]
        targets = [
            i for i in layout.tableau if GAP + position[i] + GAP not in piles or not position[i]
        ]
        spare = [i for i in layout.cells if not position[i]][:1]
        return self.game.moves(position, [*targets, *spare, *layout.foundations], sources)

    def route(self, position: Position, child: Key) -> list[Move]:
        if self.pruning.unsplit_runs:
            cells = child.split(GAP)[_CELLS]
            if moves := unsplit_runs.moves_to_cells(self.game, position, cells):
                return moves
        return super().route(position, child)
