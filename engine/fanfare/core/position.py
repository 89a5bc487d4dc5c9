"""A position: where every card is."""

from typing import TypeAlias

Position: TypeAlias = tuple[bytes, ...]
"""One pile for each name of the game's `Layout`, bottom card first."""
