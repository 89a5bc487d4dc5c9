"""The mode in which the player reviews a game: its `state`, its `requests` and its `panel`."""

from . import requests
from .state import Reviewing

__all__ = ["Reviewing", "requests"]
