"""The mode in which the player solves a puzzle: a built-in one, or a mistake of their own."""

from . import listing, requests
from .choosing import named
from .opening import resume
from .state import Puzzling

__all__ = ["Puzzling", "listing", "named", "requests", "resume"]
