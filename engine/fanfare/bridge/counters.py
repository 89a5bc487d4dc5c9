"""The counts in the header."""

from ..messages import say
from ..play.session import Session
from ..rules.relations import relations
from .facts import reserves_name

MOST = 4
"""As many as fit the narrowest screen."""


def counters(session: Session) -> list[tuple[str, str]]:
    """Each count with its name: the progress first, and the moves last."""
    game, layout, position = session.game, session.game.layout, session.position
    if relations(game).clears:
        found = [(say("To clear"), str(layout.in_tableau(position)))]
    else:
        found = [(say("Foundations"), f"{layout.home(position)}/{len(game.deck)}")]
    if layout.has_stock:
        found.append((say("Stock"), str(len(layout.stock(position)))))
    if (left := relations(game).redeals_left(position)) is not None:
        found.append((say("Redeals"), str(left)))
    if layout.reserves:
        found.append((reserves_name(game), str(sum(len(position[i]) for i in layout.reserves))))
    return [*found[: MOST - 1], (say("Moves"), str(session.moves_made))]
