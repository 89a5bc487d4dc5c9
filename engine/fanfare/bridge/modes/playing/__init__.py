"""The mode in which the player plays a game of their own.

`state` has the mode, `moves` the requests that move cards, `dealing` those that change the game,
`coaching` every state of a question, and `checking` the questions about a move. `answer_panels`,
`hint_panel`, `guide`, `offers` and `won` have panels.
`deal_search` is the wait for a variant's next deal. `naming` and `naming_requests` ask for the
cards of a game that is played along.
"""

from .state import Playing

__all__ = ["Playing"]
