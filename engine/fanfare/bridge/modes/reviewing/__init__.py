"""The mode in which the player reviews a game: its `state`, its `requests` and its `panel`.

Where cards were hidden it is the `fair` one, with its `fair_panel`, unless the player peeks.
"""

from . import requests
from .state import Reviewing

__all__ = ["Reviewing", "requests"]
