"""Computations that can be paused."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Work: TypeAlias = Generator[None, None, T]
"""It yields every millisecond or so, and can be paused or dropped there."""
