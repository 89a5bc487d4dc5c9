"""The type of a position, which is all that a game's future depends on."""

from typing import TypeAlias

Position: TypeAlias = tuple[bytes, ...]
"""The piles and then the counters, in the order of the game's `Layout`, which names them.

A pile has its bottom card first. A counter, such as the redeals that are left, is a number in
decimal digits. So a position can be hashed, compared and joined into an exact key as it is.
"""
Spot: TypeAlias = tuple[int, int]
"""Where a card lies: its pile's place in the position, and how many cards are beneath it."""
