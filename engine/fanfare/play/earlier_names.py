"""Finds the name that a card was given before its turning was undone.

Lines are compared as text, with no replay. A pile's own face-down cards turn up in the same order
in every line, and so do the cards that are dealt to it. So "the third card dealt to the waste" is
the same card in each, whatever was played in between.
"""

from collections import Counter
from collections.abc import Iterator

from ..core.cards import Card
from ..core.moves import DEAL, REDEAL, Naming
from ..rules import Role
from .session import Session

_Turn = tuple[str, str, int]
"""The pile, the action that brought the card (if any), and how many it had brought before."""


def earlier_name(session: Session, pile: str) -> Card | None:
    """The latest name for the card that the pile needs one for, if it can still be that card."""
    tree, left = session.tree, session.possible_names
    here = [entry.token for entry in session.history[: session.cursor]]
    *_, (wanted, _) = _namings([*here, f"{pile}=??"])
    ends = (session.path.end, *tree.variations, *(each.end for each in tree.tries))
    names = (dict(_namings(tree.tokens_to(end))).get(wanted) for end in ends)
    return next((card for card in names if card is not None and card in left), None)


def _namings(tokens: list[str]) -> Iterator[tuple[_Turn, Card]]:
    counts, action = Counter[tuple[str, str]](), ""
    for token in tokens:
        if "=" in token:
            naming = Naming(token)
            # A stock's cards turn up in one order, whether they are dealt or played.
            source = naming.pile, "" if naming.pile == Role.STOCK.value else action
            yield (*source, counts[source]), naming.card
            counts[source] += 1
        else:
            action = token if token in (DEAL.source, REDEAL.source) else ""
