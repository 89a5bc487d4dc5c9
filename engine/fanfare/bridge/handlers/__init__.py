"""A function for each request. Importing them registers them."""

from . import (
    browsing,
    coaching,
    dealing,
    opening,
    playing,
    puzzles,
    recent,
    reviewing,
    setting_up,
    statistics,
    studying,
    today,
)

__all__ = [
    "browsing",
    "coaching",
    "dealing",
    "opening",
    "playing",
    "puzzles",
    "recent",
    "reviewing",
    "setting_up",
    "statistics",
    "studying",
    "today",
]
