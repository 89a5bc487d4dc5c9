"""A beam search for a win in few moves. It proves nothing when it finds none."""

from .search import covers, short_win

__all__ = ["covers", "short_win"]
