"""Mistakes in games that build: what the losing move did to the move of the win that it stops."""

from ...core.cards import rank
from ...messages import mark
from ...rules import Role
from ..losses.cycles import PAIR
from ..losses.one_card import ONLY_HOME
from ..reasons.trace import TracedMove, face, seen
from . import dealing
from .better import is_listed
from .certain import Certain
from .clash import Clash
from .finding import Finding, told
from .lines import Line, id_of, shortest_way, spot_of, way_to
from .outlook import Outlook
from .replay import obstacles, ways_off

TAKES_PLACE = mark("The {card} takes the {base} away from the {other}.")
FILLS_SPACE = mark("The {card} takes a space away from the {other}.")
_NO_ROOM = (
    mark("With the {card} in a space, there is too little room to move the run {other}–{top}."),
    mark("With the {card} in a cell, there is too little room to move the run {other}–{top}."),
)
_NO_ROOM_LEFT = mark(
    "The {first} needs a cell too, so the {card} leaves too little room to move the run "
    "{other}–{top}."
)
_EMPTIES = {
    "early": mark(
        "The {card} empties its pile for good, and is no longer a place for the {other}."
    ),
    "place": mark("The {card} empties its pile for good, and takes the {base} from the {other}."),
    "full": mark(
        "The {card} empties its pile for good and fills another, so it can’t take the {other}."
    ),
}
_WRONG_COPY = mark("The {card} takes that place away from its twin.")
_LOOP = mark(
    "The {card} waits for the {wanted} under the {other}, which waits for the {needed} under the "
    "{third}, which waits for the {last} under the {card}."
)


def find(outlook: Outlook, win: Line) -> Finding | None:
    """From the obstacle that has no way round, or else the first that the move itself put there."""
    did, certain = outlook.did, Certain(outlook)
    met = list(obstacles(did, win))
    for obstacle in met[-1:] + met[:-1]:
        if plain := _blame(Clash(certain, win, obstacle)):
            sooner, at = shortest_way(win, obstacle.at)
            same = (each for each in obstacles(did, sooner[: at + 1]) if each.at == at)
            found = (_blame(Clash(certain, sooner, each)) for each in same)
            return _emptied(did, next(filter(None, found), plain))
    return None


def _blame(clash: Clash) -> Finding | None:
    """None if the losing move is not plainly what stops the other."""
    did, ids = clash.did, clash.last.ids_after
    if any(step.redeals for step in clash.obstacle.losing):
        return dealing.redeal(clash)
    if not did.cards or (clash.step.origin is Role.WASTE and not clash.is_free):
        return dealing.deal(clash)
    if did.scores:
        return _foundation(clash)
    if did.base:
        return _build(clash) if clash.cover(did.onto_id) == did.card_id else None
    return _room(clash) if ids[did.target][:1] == [did.card_id] else None


def _emptied(did: TracedMove, found: Finding) -> Finding:
    """A pile's last card had no need to move, and moving it leaves one place fewer."""
    for_good = not (did.makes_space or did.relations.may_redeal(did.before))
    if not (did.empties_pile and for_good and found.kind in _EMPTIES):
        return found
    cards = {"card": did.card_id, "base": did.onto_id or 0, "other": found.winning[-1].card_id}
    first = told(_EMPTIES[found.kind], **cards)
    return found._replace(kind="emptied", sentences=[first, *found.sentences[1:]])


def _foundation(clash: Clash) -> Finding | None:
    did, step = clash.did, clash.step
    if step.takes_back and clash.cover(clash.other) == did.card_id:
        message = mark("The {card} covers the {other}, which could have come back into play.")
        return clash.found("early", message)
    if not clash.is_free:
        return None
    if did.completes_run:
        if step.onto_id is None or not any(
            step.onto_id in did.ids_after[i] for i in did.game.layout.foundations
        ):
            return None
        message = mark(
            "The {card} completes a run, which takes away the {onto}, a place for the {other}."
        )
        return clash.found("early", message)
    if step.goes_home and rank(step.card) == rank(did.card):
        if step.card == did.card:
            message = _WRONG_COPY
        elif clash.is_soon and not did.relations.is_due(did.after, step.card):
            message = mark("The {card} takes the only foundation open to the {other}.")
        else:
            message = mark("The {card} takes a foundation away from the {other}.")
        return clash.found("twin", message)
    if step.goes_home or not did.relations.builds_on(step.card, did.card):
        return None
    return clash.found(
        "early", mark("On a foundation, the {card} is no longer a place for the {other}.")
    )


def _room(clash: Clash) -> Finding | None:
    """The move filled a cell or a space."""
    did, step = clash.did, clash.step
    if not clash.is_free or step.goes_home:
        return None
    if did.fills_cell and step.onto_id == did.card_id:
        return clash.found(
            "cell", mark("In a cell, the {card} is no longer a place for the {other}.")
        )
    if clash.cover(step.onto_id) is not None:
        return None
    has_target = step.base or b"" in clash.last.after[: did.game.layout.tableau.stop]
    if step.moves_run and has_target:
        message, top = _NO_ROOM[did.fills_cell], step.ids_before[step.source][-1]
        cells = (clash.last.ids_after[i] for i in did.game.layout.cells)
        held = {card for cell in cells for card in cell} - {did.card_id}
        parked = [each.card_id for each in clash.win[: clash.obstacle.at] if each.fills_cell]
        if did.fills_cell and (first := next((c for c in parked if c in held), None)) is not None:
            return clash.found("no-room", _NO_ROOM_LEFT, top=top, first=first)
        return clash.found("no-room", message, top=top)
    if step.base:
        return None
    if did.fills_space:
        return clash.found("space", _WRONG_COPY if step.card == did.card else FILLS_SPACE)
    if not all(did.after[i] for i in did.game.layout.cells):
        return clash.found(
            "cell",
            mark("The {card} ties up a cell, and the cells run out before the {other} can move."),
        )
    return _last_cell(clash)


def _last_cell(clash: Clash) -> Finding:
    if not clash.outlook.cells_stay_full:
        message = mark("The {card} takes the last cell away from the {other}.")
        return clash.found("last-cell", message)
    message = mark("The {card} fills the last cell, and no cell ever comes free again.")
    win, start = clash.win, clash.obstacle.at + 1
    at = next((at for at in range(start, len(win)) if win[at].frees_cell), 0)
    if not (clash.step.fills_cell and at):
        return clash.found("last-cell", message)
    freed, gained = win[at].card_id, way_to(win, start, at)
    # To swap a card in a cell for one in a space gains nothing until another goes on it.
    builds = (i for i in range(at + 1, len(win)) if win[i].builds and win[i].onto_id == freed)
    if win[at].fills_space and (use := next(builds, 0)):
        second = mark(
            "With the {other} there instead, the {freed} can come out and take the {child}."
        )
        cards = {"freed": freed, "child": win[use].card_id}
        found = clash.found("last-cell", message, second, at_stake=False, **cards)
        found = found._replace(harmed=[clash.other, freed], gained=way_to(win, start, use))
        if freed != clash.other and is_listed(clash.did, found):
            return found
    seconds = (
        mark("With the {other} there instead, the {freed} can get out of its cell."),
        mark("Keep it for a card that helps to win a cell back, like the {other}."),
    )
    exact, general = (
        clash.found("last-cell", message, second, at_stake=False, freed=freed)._replace(
            harmed=[clash.other, freed], gained=gained
        )
        for second in seconds
    )
    # The card is named only if there is room to list the moves that get it out.
    return exact if freed != clash.other and is_listed(clash.did, exact) else general


def _build(clash: Clash) -> Finding | None:
    did, step, cards = clash.did, clash.step, clash.did.relations
    if clash.is_under and not (clash.is_free and step.onto_id == did.onto_id):
        found = _locked(clash) or _blocked(clash)
        if found and not (found.aside or clash.is_free) and step.builds and seen(clash.other):
            rule = mark("Move the {other} away before you build there.")
            return found._replace(aside=told(rule, other=clash.other))
        return found
    if not clash.is_free or step.goes_home:
        return None
    if step.onto_id == did.card_id and clash.cover(did.card_id) is None:
        return clash.found(
            "full", mark("On the {base}, the {card} fills its pile, so it can’t take the {other}.")
        )
    if not cards.builds_on(step.card, did.base[-1]):
        return None
    if step.card == did.card:
        return clash.found("place", _WRONG_COPY)
    if clash.obstacle.final and clash.is_soon and clash.has_no_place:
        return clash.found(
            "place", mark("The {card} takes the {base}, the only place open to the {other}.")
        )
    if step.onto_id == did.onto_id:
        return clash.found("place", TAKES_PLACE)
    rival = clash.cover(step.onto_id)
    if any(each.cards and each.card_id == rival for each in clash.obstacle.losing[1:]):
        message = mark(
            "The {card} takes the {base}, "
            "and the {rival} and the {other} can’t both have the {onto}."
        )
        return clash.found("place", message, rival=rival or 0)
    return clash.found(
        "place",
        mark("The {card} takes the {base}, and the places run out before the {other} has one."),
    )


def _locked(clash: Clash) -> Finding | None:
    """It is proven that the card can never move again."""
    did, certain = clash.did, clash.certain
    if did.card not in certain.stuck:
        return None
    if (first := certain.waits_for(did.card, under_it=True)) is not None:
        low = id_of(did, first)
        found = clash.found(
            "buried",
            mark("On the {base}, the {card} buries the {low} for good."),
            mark("The {card} has no other place, and can’t reach a foundation before the {low}."),
            at_stake=False,
            low=low,
        )
        return found._replace(harmed=[low, clash.other])
    # A longer loop says less than that the card buries one which is needed now, and leaves no room
    # to speak of other places.
    loop = certain.loop(did.card)
    has_others = bool(loop) and certain.has_other_places(loop)
    if loop and (len(loop) == 3 or not (has_others or clash.buries_needed)):
        harmed = [id_of(did, card) for card in loop]
        found = clash.found(
            "blocked",
            mark("On the {base}, the {card} is stuck for good."),
            PAIR if len(loop) == 3 else _LOOP,
            *[mark("Their other places stay blocked.")] * has_others,
            at_stake=False,
            **dict(zip(("wanted", "other", "needed", "third", "last"), harmed, strict=False)),
        )
        kings = (card for card in loop[1::2] if not did.relations.parents(card))
        why = next((told(ONLY_HOME, card=card) for card in kings), "")
        return found._replace(harmed=harmed, aside=why)
    if (first := certain.waits_for(did.card)) is not None:
        message = mark("The {card} blocks the {other}, and must wait there for the buried {first}.")
        return clash.found("blocked", message, first=id_of(did, first))
    return clash.found("blocked", mark("The {card} blocks the {other}, and can never move again."))


def _blocked(clash: Clash) -> Finding | None:
    did, step = clash.did, clash.step
    if step.onto_id in clash.moved:
        message = mark(
            "Moving the {card} puts the {onto} over the {other}, which could have gone on it."
        )
        if step.onto_id == did.card_id:
            message = mark(
                "The {card} covers the {other}, which could have gone on the {card} instead."
            )
    elif clash.is_free:
        if clash.cover(step.onto_id) is not None or did.relations.builds_move_freely:
            return None
        message = mark("With the {card} added, the run from the {other} is too long to move.")
    elif not any(ways_off(each, did.card_id) for each in clash.obstacle.losing):
        message = mark("The {card} blocks the {other}, and has nowhere to go from there.")
    elif step.goes_home:
        message = mark("The {card} keeps the {other} from its foundation.")
    else:
        message = mark("The {card} blocks the {other}.")
    return clash.found(_buries(clash), message)


def _buries(clash: Clash) -> str:
    """The kind: whether the card that stays buried is lower than the one that moved."""
    did, low = clash.did, clash.dug_for
    height = did.game.layout.order(did.before).height
    under = spot_of(did.ids_after, low)[0] == did.target and not did.relations.scores_by_runs
    return "buried" if under and height(face(low)) < height(did.card) else "blocked"
