"""What the player knows of a position. Whatever is fair is worked out from this alone.

A seen position has `UNKNOWN` for each card that has never been face up. A card that undo has turned
down again, or that has gone round in the stock, keeps its name. In a game that is played along, the
player gave every name that there is, so all of them count as seen.
"""

from collections.abc import Iterable
from contextlib import suppress

from ..core.cards import UNKNOWN, face_down_in
from ..core.position import Position
from ..errors import IllegalMove
from ..rules.counters import SEED
from .session import Session
from .tree import NodeId


def seen_position(session: Session) -> Position:
    """The position as far as any line of the game has shown it."""
    return _blanked(session, len(session.history), _other_lines(session))


def seen_at_the_time(session: Session) -> Position:
    """The position as it was known when the next move was chosen, for a review.

    An undone line counts if it leaves the moves in force, since it was played before that choice.
    """
    tree, end = session.tree, session.path.end
    earlier = (e for e in _other_lines(session) if tree.shared_moves(e, end) <= session.cursor)
    on_the_way = (e for e in earlier if tree.ancestor(end, tree[e].depth) != e)
    return _blanked(session, session.cursor, on_the_way)


def _other_lines(session: Session) -> set[NodeId]:
    return {*session.tree.variations, *(each.end for each in session.tree.tries)}


def _blanked(session: Session, moves: int, others: Iterable[NodeId]) -> Position:
    """Cards turn up from the top of a pile, so the unseen ones are the fewest that were ever
    face down in it, and they lie at its bottom."""
    layout, position = session.game.layout, list(session.position)
    if not session.plays_along:
        counts = [_fewest_face_down(session, moves), *(_along(session, end) for end in others)]
        for place, unseen in enumerate(map(min, zip(*counts, strict=True))):
            position[place] = bytes([UNKNOWN]) * unseen + position[place][unseen:]
    # The seed decides how a shuffle falls, so every position gets the same one.
    if (seed := layout.counter_places.get(SEED.name)) is not None:
        position[seed] = layout.empty[seed]
    return tuple(position)


def _fewest_face_down(session: Session, moves: int) -> tuple[int, ...]:
    """For each pile, over the start and that many moves of the main line."""
    positions = [entry.position for entry in session.history[:moves]]
    return tuple(
        (count := face_down_in(pile))
        and min(count, *map(face_down_in, {pile, *(each[place] for each in positions)}))
        for place, pile in enumerate(session.game.layout.piles(session.start))
    )


def _along(session: Session, end: NodeId) -> tuple[int, ...]:
    """The same for another line, which is replayed once. A damaged one shows nothing."""
    known = session.tree.face_down
    if end not in known:
        known[end] = _fewest_face_down(session, 0)
        with suppress(IllegalMove):
            line = session.along(end)
            known[end] = _fewest_face_down(line, line.cursor)
    return known[end]
