"""Mistakes with a stock or a redeal: what a deal covered, or a move made fall badly."""

from ...core.work import Work
from ...messages import mark
from ...rules import Role
from ...rules.relations import relations
from ..losses import redeals
from ..losses.blocking import BlockingGraph
from ..losses.loss import Loss
from ..reasons.trace import CardId, TracedMove, face
from .clash import Clash
from .finding import Finding, told
from .lines import Line, id_of, shortest_way
from .replay import Obstacle, going_round, waste_top, ways_off

_POSITIONS = 10_000
"""For the proof that no redeal uncovers a card."""
_SOON = 3
"""A win that makes its point within this many moves shows more than that proof does."""
_SKIPS = (
    mark("After this deal, going round the stock skips the {other}."),
    mark("Taking the {card} shifts the stock by one, so the next pass skips the {other}."),
)
_SKIPS_LATER = (
    mark("This deal changes how the cards fall, so a later pass skips the {other}."),
    mark("Taking the {card} shifts the stock by one, so a later pass skips the {other}."),
)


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
    return later.found(kind, _SKIPS_LATER[bool(did.cards)])


def redeal(clash: Clash) -> Finding | None:
    """A redeal has been made, and has left a card covered that the win goes on to use."""
    did, step = clash.did, clash.step
    lost = clash.other if clash.cover(clash.other) is not None else step.onto_id
    if lost is None or (cover := clash.cover(lost)) is None:
        return None
    second = [mark("That stops the {other} going on the {onto}.")] * (lost != clash.other)
    if not did.cards:
        first = mark("Redealing now puts the {lost} under the {cover}.")
    elif did.relations.redeal_shuffles:
        first = mark("Without the {card}, the shuffle puts the {lost} under the {cover}.")
    elif second:
        first = mark(
            "Moving the {card} makes the redeal cover the {lost}, a place for the {other}."
        )
        second = []
    elif _comes_to_top(clash, lost):
        first = mark("Moving the {card} shifts the redeal: the {lost} ends up covered, not on top.")
    else:
        first = mark("Moving the {card} shifts the redeal: the {lost} ends up under the {cover}.")
    # Which cards a redeal leaves under it can't be seen on the table.
    unproven = Clash(clash.certain, clash.win, clash.obstacle._replace(final=False))
    found = unproven.found(redeal_kind(did), first, *second, lost=lost, cover=cover)
    return found._replace(harmed=[lost, cover])


def _comes_to_top(clash: Clash, card: CardId) -> bool:
    """Whether the win's last redeal before the clash leaves a card on top of its pile."""
    redealt = [step.ids_after for step in clash.win[: clash.obstacle.at] if step.redeals]
    return any(pile[-1:] == [card] for ids in redealt[-1:] for pile in ids)


def redeal_kind(did: TracedMove) -> str:
    return "early" if did.goes_home else "shifted" if did.cards else "redealt"


def _graph(did: TracedMove) -> BlockingGraph | None:
    """Of the position after the move, if redeals keep the order. A limit on them is left out."""
    game = relations(did.game).with_endless_redeals
    if not (game.one_deck and redeals.holds(game) and did.relations.may_redeal(did.after)):
        return None
    return BlockingGraph(game, did.game.layout.piles(did.after))


def frozen(did: TracedMove, win: Line) -> Finding | None:
    """The card lands over a lower one of its suit in the first pile, where no redeal parts them."""
    if not (did.builds and (graph := _graph(did)) and (loss := redeals.frozen(graph))):
        return None
    if loss.cards[0] != did.card:
        return None
    return _held_down(
        did,
        win,
        loss,
        "buried",
        mark("On the {base}, the {card} buries the {low} for good."),
        mark("The {card} can’t reach a foundation before the {low}, and no redeal parts them."),
    )


def never_uncovered(did: TracedMove, win: Line, found: Finding) -> Work[Finding]:
    """The same mistake in stronger words, if it is proven that no redeal uncovers some card."""
    is_plain = bool(did.cards) or len(found.winning) <= _SOON
    if (is_plain and not found.winning[-1].goes_home) or not (graph := _graph(did)):
        return found
    loss = yield from redeals.explain(graph, _POSITIONS, counted=True)
    if not loss or len(loss.cards) < 2:
        return found
    if is_plain:
        lost = found.harmed[0]
        if face(lost) not in loss.cards[1:]:
            return found
        never = told(mark("No later move or redeal uncovers the {card}."), card=lost)
        first, *rest = found.sentences
        return found._replace(sentences=[first, never], aside=" ".join(rest))
    if loss.kind == "never uncovered":
        why = ""
    elif len(loss.cards) > 2:
        why = mark("The {cover} needs the {parent}, which stays buried too.")
    else:
        why = mark("The {cover} can only move to a foundation, after the {low}.")
    first = mark("This redeal leaves the {low} under the {cover} for good.")
    return _held_down(did, win, loss, found.kind, first, why)


def _held_down(did: TracedMove, win: Line, loss: Loss, kind: str, *messages: str) -> Finding:
    """The win is shown up to where it first moves one of the loss's cards."""
    ids = [id_of(did, card) for card in loss.cards]
    cards = dict(zip(("cover", "low", "parent"), ids, strict=False))
    if did.cards:
        cards |= {"card": did.card_id, "base": did.onto_id or 0}
    wanted = set(ids) - {cards.get("card")}
    at = next(at for at, step in enumerate(win) if step.cards and step.card_id in wanted)
    sooner, at = shortest_way(win, at)
    then = [step.move for step in win if step.redeals][: bool(did.cards)]
    return Finding(
        kind,
        [told(message, **cards) for message in messages],
        [cards["low"], cards["cover"]],
        sooner[: at + 1],
        [move for move in then if not did.game.refusal(did.after, move)],
    )
