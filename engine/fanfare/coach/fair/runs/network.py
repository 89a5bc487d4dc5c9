"""The learned correction to the heuristic's log-odds of a win.

Each input has a row of weights, from `tools/training/spider`. The sum of a position's rows feeds
one layer of rectified units, and linear terms that count by the suits and the deals that are left.
All the arithmetic is exact.
"""

from functools import cache
from operator import mul
from pathlib import Path
from struct import Struct

from .features import ONE, Context, pile_inputs

# The page has no files once the engine is imported, so this is read now and unpacked on first use.
_WEIGHTS = Path(__file__).with_name("weights.bin").read_bytes()
_UNITS, _LANES, _SCALE = 26, 31, 256

# A row is one big integer with 32 bits for each lane, so that adding two takes one operation.
_ROW = Struct(f"<{_LANES}i")
_SIGNS = sum(1 << 32 * lane + 31 for lane in range(_LANES))


@cache
def _rows() -> list[int]:
    return [
        sum(weight << 32 * lane for lane, weight in enumerate(row))
        for row in Struct(f"<{_LANES}h").iter_unpack(_WEIGHTS)
    ]


class Network:
    """The network within one search."""

    def __init__(self, context: Context) -> None:
        self._rows, suits, deals = _rows(), context.suits, context.deals
        self._gates = 4, 2 * (suits == 1), 2 * (suits == 4), deals - 2, 2 * (deals == 0)
        self._constant = sum(self._rows[each] * size for each, size in context.constant_inputs)

    def pile_row(self, pile: bytes, hidden: int) -> int:
        return ONE * sum(map(self._rows.__getitem__, pile_inputs(pile, hidden)))

    def correction(self, pile_rows: int, inputs: list[tuple[int, int]]) -> float:
        """From the sum of the piles' rows, and the inputs of the whole position."""
        rows = self._rows
        total = sum([rows[each] * size for each, size in inputs if size], pile_rows)
        signed = total + self._constant + _SIGNS ^ _SIGNS
        lanes = _ROW.unpack(signed.to_bytes(_ROW.size, "little"))
        units = [lane if lane > 0 else 0 for lane in lanes[:_UNITS]]
        linear = sum(map(mul, lanes[_UNITS:], self._gates))
        halves: int = sum(units[: _UNITS // 2]) - sum(units[_UNITS // 2 :]) + linear
        return halves / (2 * ONE * _SCALE)
