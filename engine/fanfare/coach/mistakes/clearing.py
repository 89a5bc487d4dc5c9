"""Mistakes in games that are only cleared: the neighbour or the partner that a move used up."""

from itertools import takewhile

from ...core.cards import rank
from ...messages import mark, say_count
from ...rules import Role
from ...solver.covering import covering
from .. import runs
from ..losses.clearing import short_of_cards
from ..reasons.trace import CardId, TracedMove, face
from .finding import Finding, name, told
from .lines import Line, id_of, spot_of

_LONGEST = 8
"""A longer run than this is not a short one."""


def find(did: TracedMove, win: Line) -> Finding | None:
    if did.relations.pairs_cards:
        return _wrong_partner(did, win) if did.cards else _passed_pair(did, win)
    if not did.cards:
        return _passed_run(did, win)
    return _wrong_twin(did, win) or _stranded(did, win) or _short_run(did, win) or _spent(did, win)


def _taken(step: TracedMove) -> list[CardId]:
    """The cards that a move plays."""
    partner = step.ids_before[step.target][-1:] if step.pairs else []
    return [step.card_id, *partner] if step.cards else []


def _until_played(win: Line, card: CardId) -> Line:
    """The win up to and with the move that plays a card, or nothing if none does."""
    return next((win[: at + 1] for at, step in enumerate(win) if card in _taken(step)), [])


def _run(win: Line) -> Line:
    """The moves before the first deal."""
    return list(takewhile(lambda step: step.cards, win))


def in_the_way(did: TracedMove, card: CardId) -> str:
    """How many cards wait for one of the tableau to leave, if any do."""
    place, height = spot_of(did.ids_before, card)
    if place not in did.game.layout.tableau:
        return ""
    overlapped = (i for i, over in did.relations.overlaps.items() if place in over)
    if not (count := height + sum(len(did.before[i]) for i in overlapped)):
        return ""
    return say_count(
        "The {card} is in the way of {count} card.",
        "The {card} is in the way of {count} cards.",
        count,
        card=name(card),
    )


def _passed_run(did: TracedMove, win: Line) -> Finding | None:
    if not (run := _run(win)) or (top := run[0].onto_id) is None:
        return None
    message = mark("The deal covers the {top}, which the {card} could follow now.")
    short = short_of_cards(did.game, did.after)
    said = [told(message, top=top, card=run[0].card_id), short.text if short else ""]
    return Finding("dealt", said, [top, run[0].card_id], run)


def _wrong_twin(did: TracedMove, win: Line) -> Finding | None:
    """The win plays another card of the same rank, and wants one from under that first."""
    twin = win[0]
    if not twin.cards or rank(twin.card) != rank(did.card):
        return None
    table = covering(did.game, did.before)
    under = {*map(face, table.faces(table.under[table.top(twin.source)]))}
    for at, step in enumerate(_until_played(win, did.card_id)):
        if step.cards and step.card in under:
            cards = {"card": did.card_id, "twin": twin.card_id, "under": step.card_id}
            first = mark("The {twin} fits too, and playing the {card} leaves it over the {under}.")
            if at < len(_run(win)):
                second = mark("The {under} could follow the {before} in this run.")
            else:
                second = mark("The {under} could follow the {before} in a later run.")
            said = [told(each, before=step.onto_id or 0, **cards) for each in (first, second)]
            return Finding("twin", said, [twin.card_id, step.card_id], win[: at + 1])
    return None


def _stranded(did: TracedMove, win: Line) -> Finding | None:
    """It is proven that some cards now have too few neighbours to follow."""
    if not (short := short_of_cards(did.game, did.after)) or did.onto_id is None:
        return None
    needy, neighbours = id_of(did, short.cards[0]), did.relations.neighbours(short.cards[0])
    if did.card in neighbours:
        message = mark("The {card} goes too soon for the {other} to follow it.")
    elif did.base[-1] in neighbours:
        message = mark("The {card} uses up the {top}, a neighbour of the {other}.")
    else:
        return None
    said = [told(message, card=did.card_id, top=did.onto_id, other=needy), short.text]
    return Finding("neighbour", said, [needy], _until_played(win, needy))


def _short_run(did: TracedMove, win: Line) -> Finding | None:
    run = _run(win)
    if len(run) < 2 or not (longest := runs.longest_run(did, min(len(run) - 1, _LONGEST))):
        return None
    if longest == 1:
        said = told(
            mark("No free card can follow the {card}, so the run ends there."), card=did.card_id
        )
    else:
        said = say_count(
            "A run that starts with the {card} has {count} card at most.",
            "A run that starts with the {card} has {count} cards at most.",
            longest,
            card=name(did.card_id),
        )
    return Finding("short-run", [said], [run[0].card_id], run[: longest + 3])


def _spent(did: TracedMove, win: Line) -> Finding | None:
    """The win keeps the card for later, where another follows it, or has another follow now."""
    at = len(_until_played(win, did.card_id))
    if at < len(win) and win[at].cards and (before := win[at - 1].onto_id) is not None:
        message = mark(
            "That spends the {card}, which could later link the {before} to the {after}."
        )
        said = told(message, card=did.card_id, before=before, after=win[at].card_id)
        return Finding(
            "neighbour",
            [said, in_the_way(did, win[at].card_id)],
            [win[at].card_id, before],
            _run(win) or win[:1],
            gained=win[len(_run(win)) or 1 : at + 1],
        )
    if not win[0].cards or did.onto_id is None:
        return None
    message = mark("The {card} uses up the {top}, a neighbour of the {other}.")
    said = told(message, card=did.card_id, top=did.onto_id, other=win[0].card_id)
    return Finding(
        "neighbour", [said, in_the_way(did, win[0].card_id)], [win[0].card_id], _run(win)
    )


def _wrong_partner(did: TracedMove, win: Line) -> Finding | None:
    """The win pairs one of the two cards with another, in the tableau if there is a choice."""
    if not did.pairs:
        return None
    both = dict(zip(("card", "partner"), _taken(did), strict=True))
    if short := short_of_cards(did.game, did.after):
        needy = id_of(did, short.cards[0])
        message = mark("Pairing the {card} with the {partner} uses up a partner of the {other}.")
        said = [told(message, other=needy, **both), short.text]
        return Finding("partner", said, [both["partner"], needy], _until_played(win, needy))
    choices = [
        (spot_of(did.ids_before, other)[0] not in did.game.layout.tableau, len(line), card, other)
        for card in both.values()
        if (line := _until_played(win, card))
        for other in _taken(line[-1])
        if other not in both.values()
    ]
    if not choices:
        return None
    _, length, card, other = min(choices)
    message = mark("Pairing the {card} with the {partner} takes the {used} away from the {other}.")
    said = [told(message, used=card, other=other, **both), in_the_way(did, other)]
    return Finding("partner", said, [both["partner"], other], win[:length])


def _passed_pair(did: TracedMove, win: Line) -> Finding | None:
    """The win first uses the top card of the stock or the waste."""
    places = did.game.layout.places
    tops = [c for i in (*places[Role.WASTE], *places[Role.STOCK]) for c in did.ids_before[i][-1:]]
    for at, step in enumerate(_run(win)):
        for card in tops:
            if step.pairs and card in _taken(step):
                other = next(each for each in _taken(step) if each != card)
                message = mark(
                    "That passes over the {card} before it has been paired with the {other}."
                )
                said = told(message, card=card, other=other)
                return Finding(
                    "dealt", [said, in_the_way(did, other)], [card, other], win[: at + 1]
                )
    return None
