"""Tableaus of single cards that overlap, such as a pyramid."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from ..core.cards import DOWN, TURNED, label, top_turned_up
from ..core.moves import Refusal
from ..core.position import Position
from ..messages import mark, say
from .building import Build
from .piles import Fault, Layout, face_down_fault
from .tableau import Tableau

_OVERLAPPED = mark("The {card} is covered: it is free once no card overlaps it.")


@dataclass(frozen=True)
class OverlappingTableau(Tableau):
    """Places for one card each. A card is free, and turns up, once those that overlap it are gone.

    A pyramid of three rows has `covered_by=((1, 2), (3, 4), (4, 5))`:

          t1
        t2  t3
      t4  t5  t6
    """

    build: Build | None = None
    limit: int | None = 1
    covered_by: tuple[tuple[int, ...], ...] = ()
    """For each place, from 0, the places that overlap it. Those after the last are always free."""

    ever_takes = False

    @cached_property
    def _spots(self) -> list[tuple[int, int]]:
        """For each place, the rows that lie below it, and its column in half cards."""
        last_row = len(self.covered_by)
        spots = {place: (0, 2 * (place - last_row)) for place in range(last_row, self.count)}
        for place in reversed(range(last_row)):
            below, columns = zip(*(spots[i] for i in self.covered_by[place]), strict=True)
            spots[place] = max(below) + 1, sum(columns) // len(columns)
        return [spots[place] for place in range(self.count)]

    @cached_property
    def rows(self) -> tuple[range, ...]:
        """The places of each row, from the top down."""
        rows = (list(row) for _, row in groupby(range(self.count), lambda i: self._spots[i][0]))
        return tuple(range(row[0], row[-1] + 1) for row in rows)

    @cached_property
    def columns(self) -> tuple[int, ...]:
        """How far each place is from the left, in half cards."""
        return tuple(column for _, column in self._spots)

    def row_of(self, place: int) -> int:
        """From 0 at the top."""
        return next(i for i, row in enumerate(self.rows) if place in row)

    def over(self, place: int) -> tuple[int, ...]:
        """The places that overlap this one, whether or not they hold a card."""
        return self.covered_by[place] if place < len(self.covered_by) else ()

    def _numbers(self, number: int) -> dict[str, int]:
        """A place's row, and which of that row's places it is, both from 1."""
        row = self.row_of(number - 1)
        return {"row": row + 1, "place": number - self.rows[row].start}

    def name(self, number: int) -> str:
        return say("place {place} of row {row}", **self._numbers(number))

    def title(self, number: int) -> str:
        return say("Row {row}, place {place}", **self._numbers(number))

    def covering(self, position: Position, place: int) -> list[int]:
        """The places that still hold a card which overlaps this one."""
        return [i for i in self.over(place) if position[i]]

    def lift_refusal(
        self, layout: Layout, position: Position, source: int, count: int
    ) -> Refusal | None:
        if self.covering(position, source):
            return Refusal(_OVERLAPPED, position[source][-count])
        return super().lift_refusal(layout, position, source, count)

    def settle(self, layout: Layout, position: Position) -> Position:
        piles = list(position)
        for i in layout.tableau:
            if piles[i] and piles[i][-1] & DOWN and not self.covering(position, i):
                piles[i] = top_turned_up(piles[i])
        return tuple(piles)

    def fault(
        self, layout: Layout, position: Position, place: int, name: str, dealt_face_down: bool
    ) -> Fault | None:
        pile, over = position[place], self.covering(position, place)
        if over and not pile:
            card = position[over[0]][-1]
            if card >= TURNED:
                return Fault(say("{name} can’t be empty while a card lies on it.", name=name), 0)
            text = say(
                "{name} can’t be empty while the {card} lies on it.", name=name, card=label(card)
            )
            return Fault(text, 0)
        if len(pile) > 1:
            return Fault(say("{name} has room for only one card.", name=name), 1)
        return None if over and dealt_face_down else face_down_fault(name, pile)
