"""Mistakes with a stock or a redeal: what a deal covered, or a move made fall badly."""

from ...messages import mark
from ...rules import Role
from ...rules.relations import relations
from ..losses import redeals
from ..losses.blocking import BlockingGraph
from ..reasons.trace import TracedMove
from .clash import Clash
from .finding import Finding, told
from .lines import Line, cover_of, id_of, shortest_way
from .replay import Obstacle, going_round, waste_top, ways_off
from .stakes import pass_tops

REDEALT_UNDER = mark("Redealing now leaves the {cover} on the {lost}.")
SHIFTS = mark("Moving the {card} changes how the cards fall in each redeal.")
_SKIPS = (
    mark("After this deal, going round the stock skips the {other}."),
    mark("Taking the {card} shifts the stock by one, so the next pass skips the {other}."),
)
_SKIPS_LATER = mark("This deal changes how the cards fall, so a later pass skips the {other}.")
_SKIPS_SECOND = (
    mark("A win needs the {first}, then the {other}."),
    mark(
        "Take just the {first}, and the {other} shows next pass; "
        "take the {card} too, and it is skipped."
    ),
)
_REGROUPS = mark("Taking the {card} changes which cards later passes turn up.")
_COUNT_FIRST = mark("Before such a move, count which cards it would leave on top.")


def deal(clash: Clash) -> Finding | None:
    did, step = clash.did, clash.step
    if step.origin is Role.WASTE and not clash.is_free and did.relations.stock_recycles:
        return _skipped(clash) if did.origin in (Role.WASTE, None) else None
    if did.cards:
        return None
    if (cover := clash.cover(clash.other)) is not None and cover in clash.moved:
        if clash.obstacle.final and not ways_off(did, cover):
            message = mark("The deal covers the {other} with the {cover}, which has nowhere to go.")
        else:
            message = mark(
                "The deal drops the {cover} on the {other}, which could have moved first."
            )
        return clash.found("dealt", message, cover=cover)
    if (cover := clash.cover(step.onto_id)) is not None and cover in clash.moved:
        message = mark("The deal puts the {cover} on the {onto}, a place for the {other}.")
        return clash.found("dealt", message, cover=cover)
    return None


def _skipped(clash: Clash) -> Finding:
    """A card that the win takes from the waste does not come to the top.

    If deals alone would have turned one up, the player can check that by counting, so it is best.
    """
    did, kind = clash.did, "regrouped" if clash.did.cards else "dealt"
    deals = going_round(did.game, did.after, did.ids_after)
    lost = {*map(waste_top, going_round(did.game, did.before, did.ids_before))}
    lost.update(did.ids_before[did.game.layout.index["w"]][-1:])
    lost -= {*map(waste_top, (did, *deals)), *clash.moved[-1:]}
    for at, step in enumerate(clash.win[: clash.obstacle.at + 1]):
        if step.origin is Role.WASTE and step.card_id in lost:
            direct = Clash(clash.certain, clash.win, Obstacle(at, [did, *deals], final=False))
            return direct.found(kind, _SKIPS[bool(did.cards)])
    later = Clash(clash.certain, clash.win, clash.obstacle._replace(final=False))
    if not did.cards:
        return later.found(kind, _SKIPS_LATER)
    taken = [step.card_id for step in clash.win[: clash.obstacle.at] if step.origin is Role.WASTE]
    if len(taken) == 1:
        shown = pass_tops(did, taken) - pass_tops(did, [*taken, did.card_id])
        if clash.other in shown - {did.card_id}:
            return later.found(kind, *_SKIPS_SECOND, first=taken[0])
    return later.found(kind, _REGROUPS, _COUNT_FIRST, at_stake=False)


def redeal(clash: Clash) -> Finding | None:
    """A redeal has been made, and has left a card covered that the win goes on to use."""
    did, step = clash.did, clash.step
    lost = clash.other if clash.cover(clash.other) is not None else step.onto_id
    if lost is None or (cover := clash.cover(lost)) is None:
        return None
    if did.cards and not did.relations.redeal_shuffles:
        return clash.found(redeal_kind(did), SHIFTS, _COUNT_FIRST, at_stake=False)
    if not did.cards and cover_of(did.ids_after, lost) != cover:
        message = mark("Redealing before the {first} has moved changes how the cards fall.")
        return clash.found("redealt", message, at_stake=False, first=clash.win[0].card_id)
    second = [mark("That stops the {other} going on the {onto}.")] * (lost != clash.other)
    first = REDEALT_UNDER
    if did.cards:
        first = mark("Without the {card}, the shuffle puts the {lost} under the {cover}.")
    # Which cards a redeal leaves under it can't be seen on the table.
    unproven = Clash(clash.certain, clash.win, clash.obstacle._replace(final=False))
    found = unproven.found(redeal_kind(did), first, *second, lost=lost, cover=cover)
    return found._replace(harmed=[lost, cover])


def redeal_kind(did: TracedMove) -> str:
    return "early" if did.goes_home else "shifted" if did.cards else "redealt"


def redeal_graph(did: TracedMove) -> BlockingGraph | None:
    """Of the position after the move, if redeals keep the order. A limit on them is left out."""
    game = relations(did.game).with_endless_redeals
    if not (game.one_deck and redeals.holds(game) and did.relations.may_redeal(did.after)):
        return None
    return BlockingGraph(game, did.game.layout.piles(did.after))


def frozen(did: TracedMove, win: Line) -> Finding | None:
    """The card lands over a lower one of its suit in the first pile, where no redeal parts them."""
    loss = redeals.frozen(graph) if did.builds and (graph := redeal_graph(did)) else None
    if not loss or loss.cards[0] != did.card:
        return None
    low, *parents = (id_of(did, card) for card in loss.cards[1:])
    at = next(at for at, step in enumerate(win) if step.cards and step.card_id in (low, *parents))
    sooner, at = shortest_way(win, at)
    then = [step.move for step in win if step.redeals][:1]
    messages = (
        mark("On the {base}, the {card} buries the {low} for good."),
        mark("The {card} can’t reach a foundation before the {low}, and no redeal parts them."),
    )
    return Finding(
        "buried",
        [told(message, card=did.card_id, base=did.onto_id or 0, low=low) for message in messages],
        [low],
        sooner[: at + 1],
        [move for move in then if not did.game.refusal(did.after, move)],
    )
