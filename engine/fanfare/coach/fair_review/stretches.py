"""Cuts a line of play into stretches: runs of moves that were all chosen on the same knowledge."""

from bisect import bisect_left
from dataclasses import dataclass, field

from ...core.moves import Move
from ...core.position import Position
from ...core.work import Work
from ...play.safety import is_safe, may_leave, reach
from ...play.seen import seen_at_the_time
from ...play.session import Session
from ...rules.effects import Effects
from ...rules.last_pass import rules_ahead
from ...rules.unknown import hides_anything, shows_unseen


@dataclass
class Stretch:
    """A step counts moves from its start. Only its last move can show a new card."""

    first: int
    """Where it starts in the line's history."""
    seen: list[Position]
    """What could be seen at each step. At the last, any new card is still without its name."""
    moves: list[Move] = field(default_factory=list)
    ends_in_luck: bool = False
    """Its last move shows a new card, or shuffles."""


def all_seen_from(session: Session) -> int:
    """The first place in the history at which nothing was hidden, or one past the cursor."""

    def all_seen(place: int) -> bool:
        return not hides_anything(session.game, seen_at_the_time(session.at(place)))

    return bisect_left(range(session.cursor + 1), True, key=all_seen)


def stretches_of(session: Session, first: int, last: int) -> Work[list[Stretch]]:
    """The stretches between two places of the history. A naming belongs to none."""
    game, tree = session.game, session.tree
    others = {*tree.variations, *(each.end for each in tree.tries)}
    forks = {tree.shared_moves(end, session.path.end) for end in others}
    found: list[Stretch] = []
    for place in range(first, last + 1):
        yield
        if not found or found[-1].ends_in_luck or place in forks:
            seen = seen_at_the_time(session.at(place))
            if shows_unseen(seen):
                continue
            if not found or found[-1].ends_in_luck or seen != found[-1].seen[-1]:
                found.append(Stretch(place, [seen]))
        if place < last:
            stretch = found[-1]
            did = Effects(game, stretch.seen[-1], session.history[place].move)
            stretch.moves.append(did.move)
            stretch.seen.append(did.after)
            stretch.ends_in_luck = is_blind(did)
    return found


def is_blind(did: Effects) -> bool:
    """Whether a move from a seen position has an outcome that the player could not know."""
    return did.shuffles or shows_unseen(did.after)


def is_harmless(did: Effects) -> bool:
    """Whether a move is proven to lose nothing, however the unseen cards lie: it is a safe move to
    a foundation, or the only one, or one that can be taken straight back."""
    game, before, move = did.game, did.before, did.move
    if move.goes_home and reach(rules_ahead(game, before)):
        safe = is_safe(game, before, did.card) and may_leave(game, move.source)
        if safe and not did.takes_back:
            return True
    return can_be_taken_back(did) or all(each == move for each in game.moves(before))


def can_be_taken_back(did: Effects) -> bool:
    """Whether the opposite move is legal, and leads to the very same position."""
    game, back = did.game, Move(did.move.target, did.move.source, did.move.cards)
    if not did.cards or is_blind(did) or game.refusal(did.after, back):
        return False
    return game.apply(did.after, back) == did.before
