"""The mode in which the player reviews a game: its `state`, its `requests` and its `panel`.

Moves are tried by the requests in `trying`, and a win's review also shows its `extra_moves`.

Where cards were hidden it is the `fair` one, with its `fair_panel`, unless the player peeks.
"""

from . import requests
from .state import Reviewing

__all__ = ["Reviewing", "requests"]
