"""The mode in which the player plays a game of their own.

`state` has the mode, `moves` the requests that move cards, `dealing` those that change the game,
and `coaching` every state of a hint. `guide`, `offers` and `won` have the other panels.
`deal_search` is the wait for a variant's next deal.
"""

from .state import Playing

__all__ = ["Playing"]
