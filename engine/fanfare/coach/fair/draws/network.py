"""The learned chance of winning from a state in which a card is about to turn up.

Each card's inputs pick rows of weights, whose sum goes through a ReLU. The sum of that over the
cards, with the inputs about the whole state, feeds one more hidden layer and then the log-odds.
The weights are signed bytes, from `tools/training/klondike`, and all the arithmetic is exact.
"""

from collections.abc import Iterable
from functools import cache
from itertools import islice
from math import exp
from operator import getitem, mul
from pathlib import Path
from struct import Struct

from ....solver.memo import Memo
from .features import CAN_RETURN, CARD_INPUTS, CARD_TABLES, WHOLE_TABLES, describe
from .states import State, Table

# The page has no files once the engine is imported, so they are read now and unpacked on first use.
_WEIGHTS = {size: Path(__file__).with_name(f"draw-{size}.bin").read_bytes() for size in (1, 3)}
_WIDTH, _UNIT, _POOL = 32, 32, 8
"""A layer's size, the weight that stands for 1, and the divisor of the sum over the cards."""

# A layer is one big integer with 32 bits for each unit, so that adding two takes one operation.
_LAYER = Struct(f"<{_WIDTH}I")
_ONES = sum(1 << 32 * unit for unit in range(_WIDTH))
_SIGNS = _ONES << 31


class Network:
    def __init__(self, weights: bytes) -> None:
        *layers, self._out = Struct(f"{_WIDTH}b").iter_unpack(weights)
        rows = map(_packed, layers)
        tables = [list(islice(rows, size)) for size in CARD_TABLES]
        self._card_tables = [tables[each] for each in CARD_INPUTS]
        self._pooled = list(islice(rows, _WIDTH))
        self._whole_tables = [list(islice(rows, size)) for size in WHOLE_TABLES]
        self._cards = Memo(self._card, 5000)

    def log_odds(self, table: Table, state: State, base: int) -> float:
        cards, whole = describe(table, state, base)
        pooled = _unpacked(sum(map(self._cards.__getitem__, cards)))
        layer = sum(map(getitem, self._whole_tables, whole)) * _UNIT * _POOL
        hidden = _unpacked(_relu(sum(map(mul, pooled, self._pooled), layer)))
        total: int = sum(map(mul, hidden, self._out))
        return total / (_UNIT**3 * _POOL)

    def _card(self, inputs: tuple[int, ...]) -> int:
        if inputs[0] <= CAN_RETURN:
            return 0
        return _relu(sum(map(getitem, self._card_tables, inputs)))


@cache
def network(size: int) -> Network:
    """For a stock that is drawn that many at a time."""
    return Network(_WEIGHTS[1 if size == 1 else 3])


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def _packed(units: Iterable[int]) -> int:
    return sum(value << 32 * unit for unit, value in enumerate(units))


def _unpacked(layer: int) -> tuple[int, ...]:
    return _LAYER.unpack(layer.to_bytes(_LAYER.size, "little"))


def _relu(layer: int) -> int:
    layer += _SIGNS
    positive = layer & _SIGNS
    return layer & positive - (positive >> 31)
