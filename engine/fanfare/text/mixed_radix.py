"""Packs a sequence of choices into one integer, with no bit wasted between them.

Each choice is a digit whose radix is its number of options, and the first is the least significant.
Option 2 of 3 and then option 4 of 5 make 2 + 3 * (4 + 5 * 1) = 29, where the 1 marks the end.
"""

from collections.abc import Sequence
from string import ascii_letters, ascii_lowercase, digits
from typing import TypeVar

T = TypeVar("T")

_NUMBER_BITS = range(54)
"""The possible lengths of a number, which is one that JavaScript holds exactly."""
_ALPHABETS: tuple[Sequence[int], ...] = (
    (digits + ascii_lowercase).encode(),
    (digits + ascii_letters + "-._").encode(),
    range(256),
)
"""A text is written in the first of these that has all its bytes."""


class Writer:
    """Collects choices. Each method raises `ValueError` for a value that it cannot write."""

    def __init__(self) -> None:
        self._digits: list[tuple[int, int]] = []

    def choice(self, value: T, options: Sequence[T]) -> None:
        self._digits.append((options.index(value), len(options)))

    def number(self, value: int) -> None:
        """Write its length in bits, and then the bits below the top one."""
        self.choice(bits := value.bit_length(), _NUMBER_BITS)
        if bits:
            self._digits.append((value - 2 ** (bits - 1), 2 ** (bits - 1)))

    def optional_number(self, value: int | None) -> None:
        self.choice(value is None, (False, True))
        if value is not None:
            self.number(value)

    def text(self, value: str) -> None:
        data = value.encode()
        alphabet = next(each for each in _ALPHABETS if all(byte in each for byte in data))
        self.choice(alphabet, _ALPHABETS)
        self.number(len(data))
        for byte in data:
            self.choice(byte, alphabet)

    def to_bytes(self) -> bytes:
        packed = 1
        for digit, radix in reversed(self._digits):
            packed = packed * radix + digit
        return packed.to_bytes((packed.bit_length() + 7) // 8)


class Reader:
    """Reads choices in the order in which they were written. Raises `ValueError` past the end."""

    def __init__(self, data: bytes) -> None:
        self._rest = int.from_bytes(data)

    @property
    def at_end(self) -> bool:
        return self._rest == 1

    def _digit(self, radix: int) -> int:
        if not 0 < radix <= self._rest:
            raise ValueError("There is no such choice to read.")
        self._rest, digit = divmod(self._rest, radix)
        return digit

    def choice(self, options: Sequence[T]) -> T:
        return options[self._digit(len(options))]

    def number(self) -> int:
        top = (1 << self.choice(_NUMBER_BITS)) >> 1
        return top and top + self._digit(top)

    def optional_number(self) -> int | None:
        return None if self.choice((False, True)) else self.number()

    def text(self) -> str:
        alphabet = self.choice(_ALPHABETS)
        return bytes(self.choice(alphabet) for _ in range(self.number())).decode()
