"""The exact solver: "winnable" with the moves, "lost" as a proof, or "unknown"."""

from .portfolio import Portfolio, Result, Verdict
from .solving import solve

__all__ = ["Portfolio", "Result", "Verdict", "solve"]
