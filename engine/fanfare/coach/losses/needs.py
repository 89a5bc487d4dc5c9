"""Wording what a card that can never move needs, and where that is.

Only face-up cards are named and lit. A parent is described by its colour and rank, as it may be one
that the player has not seen.
"""

from typing import NamedTuple

from ...core.cards import DOWN, FACE_UP, RANKS, UNKNOWN, Card, is_red, label, rank, suit
from ...core.position import Position, Spot
from ...messages import mark, say
from ...rules.relations import Relations
from ...solver.face_up_search import unknown_elsewhere
from ...solver.relaxations.reachability import Reach
from ...text.speech import rank_name
from .loss import Loss, loss_at


class _Need(NamedTuple):
    """The words for what a card needs, if it is face up and if it is not."""

    face_up: str
    face_down: str


_RED = _Need(
    mark("The {card} is stuck for good: it needs a red {rank}."),
    mark("A card under the {card} is stuck: it needs a red {rank}."),
)
_BLACK = _Need(
    mark("The {card} is stuck for good: it needs a black {rank}."),
    mark("A card under the {card} is stuck: it needs a black {rank}."),
)
_IN_SUIT = _Need(
    mark("The {card} is stuck for good: it needs the {rank} of its suit."),
    mark("A card under the {card} is stuck: it needs the {rank} of its suit."),
)
_ANY_SUIT = _Need(
    mark("The {card} is stuck for good: it needs a {rank}."),
    mark("A card under the {card} is stuck: it needs a {rank}."),
)
_AFTER_AN = _Need(
    mark("The {card} is stuck for good: it needs an {rank}."),
    mark("A card under the {card} is stuck: it needs an {rank}."),
)
_SPACE = _Need(
    mark("The {card} is stuck for good: it needs a space, and no pile can ever be emptied."),
    mark("A card under the {card} is stuck: it needs a space, and none can be made."),
)
_HOME = _Need(
    mark("The {card} is stuck for good: only a foundation takes it, and none gets that far."),
    mark("A card under the {card} is stuck: only a foundation takes it, and none gets that far."),
)


class _Place(NamedTuple):
    """The words for where the only parent is, or both, or one of two, or the other."""

    kind: str
    only: str
    both: str
    one: str
    other: str


_UNDER_IT = _Place(
    "own parents",
    mark("That card lies under it."),
    mark("Both lie under it."),
    mark("One lies under it."),
    mark("The other lies under it."),
)
_BURIED = _Place(
    "buried parents",
    mark("That card is buried under the {card}, which is stuck too."),
    mark("Both are buried under the {card}, which is stuck too."),
    mark("One is buried under the {card}."),
    mark("The other is buried under the {card}."),
)
_TAKEN = _BURIED._replace(
    kind="parent taken",
    one=mark("One is taken by the {card}."),
    other=mark("The other is taken by the {card}."),
)
_FACE_DOWN = _Place(
    "face-down parents",
    mark("That card is face down, and never turns up."),
    mark("Both are face down, and never turn up."),
    mark("One stays face down."),
    mark("The other stays face down."),
)
_GONE = _Place(
    "parents gone",
    mark("That card is on a foundation for good."),
    mark("Both are on foundations for good."),
    mark("One is on a foundation."),
    mark("The other is on a foundation."),
)
_OUT_OF_REACH = _Place(
    "parents out of reach",
    mark("That card never comes to the top of the waste."),
    mark("Neither ever comes to the top of the waste."),
    mark("One never comes to the top of the waste."),
    mark("The other never comes to the top of the waste."),
)
_UNPLAYABLE = _Place(
    "unplayable parents",
    mark("That card never gets from the waste to a pile."),
    mark("Neither ever gets from the waste to a pile."),
    mark("One never gets from the waste to a pile."),
    mark("The other never gets from the waste to a pile."),
)
_PLAINEST_FIRST = (_UNDER_IT, _TAKEN, _BURIED, _FACE_DOWN, _GONE, _OUT_OF_REACH, _UNPLAYABLE)


class _Parent(NamedTuple):
    """Why one parent never takes the card."""

    place: _Place
    spot: Spot | None = None
    """Where it lies, if it can be lit."""
    blocker: Spot | None = None


def is_foot(reach: Reach, spot: Spot) -> bool:
    """Whether it is a card of the tableau or a reserve that is not in a run with the one below."""
    (place, at), layout = spot, reach.game.layout
    pile = reach.position[place]
    if place not in layout.tableau:
        return place in layout.reserves
    return not (at and reach.rules.in_run(pile[at], pile[at - 1]))


def lowest_face_up(position: Position, spot: Spot) -> Spot:
    """The card itself, or if it is face down the first face-up card over it."""
    place, at = spot
    return place, next(i for i in range(at, len(position[place])) if not position[place][i] & DOWN)


def plainest_need(reach: Reach) -> Loss | None:
    """The words for whichever stuck card has the case that is easiest to see."""
    stuck = (spot for spot in sorted(reach.lifted - reach.left) if spot[1] and is_foot(reach, spot))
    found = filter(None, (_told(reach, spot) for spot in stuck))
    return min(found, default=(0, None))[1]


def _told(reach: Reach, spot: Spot) -> tuple[int, Loss] | None:
    """The cause that one stuck card gives, after a number that is lower for a plainer one."""
    position, rules, (place, at) = reach.position, reach.rules, spot
    if position[place][at] == UNKNOWN:
        return None
    card, shown = FACE_UP[position[place][at]], lowest_face_up(position, spot)
    names = rules.parents(card)
    parents = _parents(reach, spot, names)
    if parents is None or reach.due >> card & 1 or (reach.space and card in rules.space_fillers):
        return None
    need = _need(rules, card) if names else _SPACE if card in rules.space_fillers else _HOME
    if need is _SPACE and reach.emptied:
        return None
    texts = [
        say(
            need.face_up if shown == spot else need.face_down,
            card=_label(position, shown),
            rank=rank_name(rank(min(names, default=card))),
        ),
        *_where(position, parents),
    ]
    places = {parent.place for parent in parents}
    if len(parents) > 2 and places - {_UNDER_IT, _TAKEN, _BURIED, _FACE_DOWN, _GONE}:
        return None
    blockers = [parent.blocker for parent in parents if parent.blocker]
    lit = [shown, *(blockers if len(parents) <= 2 else ())]
    in_view = (parent.spot for parent in parents if parent.spot)
    lit += sorted(in_view, key=lambda each: len(position[each[0]]) - each[1])[:2]
    hardest = max(places, key=_PLAINEST_FIRST.index, default=None)
    kind = hardest.kind if hardest else "no space" if need is _SPACE else "only home"
    order = 20 * (shown != spot) + 3 * len(texts) + 6 * (not position[place][at - 1] & DOWN)
    order += _PLAINEST_FIRST.index(hardest) if hardest else 5
    # A card that lies on a parent of another suit seems to have what it needs.
    order += 40 * rules.builds_on(card, position[place][at - 1])
    # The panel has room for a third sentence only beside two short ones.
    short = len(parents) > 2 or (len(texts) < 3 and not blockers)
    if short and shown == spot and (first := _first_sentence(reach, need)):
        texts.insert(0, first)
    return order, loss_at(kind, texts, position, lit)


def _first_sentence(reach: Reach, need: _Need) -> str:
    """What holds of the whole table, if that is why the card has no other way out."""
    layout, position = reach.game.layout, reach.position
    if need in (_SPACE, _HOME):
        return ""
    if reach.rules.spaces_take_any and not any(position[i] for i in layout.reserves):
        return say("No pile can ever be emptied.")
    piles = (*layout.tableau, *layout.reserves)
    down = {(i, at) for i in piles for at, card in enumerate(position[i]) if card & DOWN}
    return say("No card can be turned up.") if down and not down & reach.lifted else ""


def _label(position: Position, spot: Spot) -> str:
    return label(position[spot[0]][spot[1]])


def _need(rules: Relations, child: Card) -> _Need:
    parents = rules.parents(child)
    if len(parents) == sum(rank(card) == rank(min(parents)) for card in rules.cards):
        return _AFTER_AN if RANKS[rank(min(parents))] in "A8" else _ANY_SUIT
    if suit(min(parents)) == suit(child):
        return _IN_SUIT
    return _RED if is_red(min(parents)) else _BLACK


def _parents(reach: Reach, child: Spot, names: frozenset[Card]) -> list[_Parent] | None:
    """Every copy of each parent, with why it never takes the child. None if any might."""
    found, position = [], reach.position
    named = {(i, at): FACE_UP[position[i][at]] for i, at in reach.names}
    for name in sorted(names):
        spots = [spot for spot, card in named.items() if card == name]
        found += [_whereabouts(reach, child, spot) for spot in spots]
        if unseen := reach.game.deck.count(name) - len(spots):
            turns = any(position[i][at] == UNKNOWN for i, at in reach.lifted)
            if turns or unknown_elsewhere(reach.game, position):
                return None
            found += [_Parent(_FACE_DOWN)] * unseen
    known = [parent for parent in found if parent]
    return known if len(known) == len(found) else None


def _whereabouts(reach: Reach, child: Spot, parent: Spot) -> _Parent | None:
    layout, position, (place, at) = reach.game.layout, reach.position, parent
    pile = position[place]
    if parent in reach.open:
        return None
    if place in layout.foundations:
        return _Parent(_GONE)
    if place not in (*layout.tableau, *layout.reserves):
        if not layout.has_waste:
            return None
        return _Parent(_UNPLAYABLE if parent in reach.lifted else _OUT_OF_REACH)
    if at + 1 == len(pile) or (place, at + 1) in reach.left:
        return None  # A reserve's card, which comes to its top.
    lit = None if pile[at] & DOWN else parent
    # A group can be carried off a card that is not directly on the parent.
    blocker = lowest_face_up(position, (place, at + 1))
    if place == child[0] and at < child[1] and (blocker == child or not reach.rules.groups_move):
        return _Parent(_UNDER_IT, lit)
    if blocker in reach.left:
        return _Parent(_FACE_DOWN) if (place, at) not in reach.lifted else None
    built_on = place in layout.tableau and reach.rules.builds_on(pile[at + 1], pile[at])
    return _Parent(_TAKEN if built_on else _BURIED, lit, blocker)


def _where(position: Position, parents: list[_Parent]) -> list[str]:
    """A sentence for all the parents if one will do, and otherwise one for each."""

    def worded(message: str, parent: _Parent) -> str:
        return say(message, card=_label(position, parent.blocker) if parent.blocker else "")

    if len(parents) > 2:
        if all(parent.place is _GONE for parent in parents):
            return [say("They are all on foundations.")]
        return [say("No move can ever uncover one.")]
    if len(parents) < 2:
        return [worded(parent.place.only, parent) for parent in parents]
    one, other = sorted(parents, key=lambda parent: _PLAINEST_FIRST.index(parent.place))
    if (one.place, one.blocker) == (other.place, other.blocker):
        return [worded(one.place.both, one)]
    if one.place is _OUT_OF_REACH:
        return [say(_UNPLAYABLE.both)]
    if one.place is _BURIED and one.blocker and other.blocker:
        names = {"card": _label(position, one.blocker), "other": _label(position, other.blocker)}
        if names["card"] == names["other"]:
            return [say("Both are buried under cards that are stuck too.")]
        return [say("They are buried under the {card} and the {other}, both stuck too.", **names)]
    return [worded(one.place.one, one), worded(other.place.other, other)]
