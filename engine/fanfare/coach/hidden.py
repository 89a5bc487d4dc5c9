"""What a proof about a position would use that the player has not seen."""

from typing import Literal, TypeAlias

from ..core.position import Position
from ..play.seen import seen_position
from ..play.session import Session
from ..rules.relations import relations
from ..rules.unknown import count_unknown, has_unknown

Hidden: TypeAlias = Literal["nothing", "cards", "shuffles", "unknown"]
"""With "nothing", a proof is fair. The coach can peek at "cards" and at coming "shuffles", but not
at cards that are "unknown" to it too, as when it plays along with another game."""


def hidden_in(session: Session, seen: Position | None = None) -> Hidden:
    """What is hidden at the session's position. `seen` is by default its seen position."""
    game, position = session.game, session.position
    if not game.hides_cards or session.won:
        return "nothing"
    if has_unknown(game, position):
        return "unknown"
    if count_unknown(seen or seen_position(session)):
        return "cards"
    return "shuffles" if relations(game).shuffle_to_come(position) else "nothing"


def can_peek(hidden: Hidden) -> bool:
    return hidden in ("cards", "shuffles")
