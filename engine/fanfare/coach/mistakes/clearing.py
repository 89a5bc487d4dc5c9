"""Mistakes in games that are only cleared: the neighbour or the partner that a move used up."""

from itertools import takewhile

from ...core.cards import label, rank
from ...messages import mark, say, say_count
from ...rules import Role
from ...solver.covering import covering
from ...solver.relaxations import few_neighbours
from .. import pairs, runs
from ..losses.clearing import short_of_cards
from ..reasons.trace import CardId, TracedMove, face
from .finding import Finding, name, told
from .lines import Line, spot_of

_RUN_NAMED = 6
"""How many cards of a run are listed."""


def find(did: TracedMove, win: Line) -> Finding | None:
    if did.relations.pairs_cards:
        return _wrong_partner(did, win) if did.cards else _passed_pair(did, win)
    if not did.cards:
        return _passed_run(did, win)
    return _wrong_twin(did, win) or _stranded(did, win) or _short_run(did, win) or _spent(did, win)


def _id(did: TracedMove, card: int) -> CardId:
    return next(each for pile in did.ids_before for each in pile if face(each) == card)


def _leaves(win: Line, card: CardId) -> int | None:
    """The index of the move by which a card leaves play."""
    return next((at for at, step in enumerate(win) if card in _taken(step)), None)


def _taken(step: TracedMove) -> list[CardId]:
    both = step.ids_before[step.target][-1:] if step.pairs else []
    return [step.card_id, *both] if step.cards else []


def _run(win: Line) -> Line:
    return list(takewhile(lambda step: step.cards, win))


def _play_run(run: Line) -> str:
    if len(run) < 2:
        return ""
    cards = ", ".join(name(step.card_id) for step in run[:_RUN_NAMED])
    return say(
        "Play this run instead: {cards}.", cards=cards + "…" * (len(run) > _RUN_NAMED)
    ).replace("….", "…")


def _passed_run(did: TracedMove, win: Line) -> Finding | None:
    if not (run := _run(win)) or (top := run[0].onto_id) is None:
        return None
    said = [
        told(
            mark("The deal covers the {top}, which the {card} can follow now."),
            top=top,
            card=run[0].card_id,
        )
    ]
    if short := short_of_cards(did.game, did.after):
        said.append(short.text)
    return Finding("dealt", said, [top, run[0].card_id], run, instead=_play_run(run))


def _wrong_twin(did: TracedMove, win: Line) -> Finding | None:
    """The win plays another card of the same rank, and wants one from under that first."""
    twin = win[0]
    if not twin.cards or rank(twin.card) != rank(did.card):
        return None
    table = covering(did.game, did.before)
    under = {*map(face, table.faces(table.under[table.top(twin.source)]))}
    for at, step in enumerate(win[: _leaves(win, did.card_id)]):
        if step.cards and step.card in under:
            cards = {"card": did.card_id, "twin": twin.card_id, "under": step.card_id}
            said = [told(mark("Playing the {card} leaves the {twin} on the {under}."), **cards)]
            if at < len(_run(win)):
                message = mark("This run needs the {under}, to follow the {before}.")
            else:
                message = mark("A later run needs the {under}, to follow the {before}.")
            said.append(told(message, under=step.card_id, before=step.onto_id or 0))
            return Finding("twin", said, [twin.card_id, step.card_id], win[: at + 1])
    return None


def _stranded(did: TracedMove, win: Line) -> Finding | None:
    """It is proven that some cards now have too few neighbours to follow."""
    if not (short := short_of_cards(did.game, did.after)) or did.onto_id is None:
        return None
    needy = _id(did, short.cards[0])
    if did.card in did.relations.neighbours(short.cards[0]):
        message = mark("The {card} goes too soon for the {other} to follow it.")
    else:
        message = mark("The {card} uses up the {top}, which the {other} could have followed.")
    said = [told(message, card=did.card_id, top=did.onto_id, other=needy), short.text]
    return Finding("neighbour", said, [needy], win[: (_leaves(win, needy) or 0) + 1])


def _short_run(did: TracedMove, win: Line) -> Finding | None:
    run = _run(win)
    if len(run) < 2 or not (longest := runs.longest_run(did, min(len(run) - 1, 8))):
        return None
    said = say_count(
        "A run that starts with the {card} ends after {count} card.",
        "A run that starts with the {card} ends after {count} cards at most.",
        longest,
        card=name(did.card_id),
    )
    return Finding(
        "short-run", [said], [run[0].card_id], run[: longest + 2], instead=_play_run(run)
    )


def _spent(did: TracedMove, win: Line) -> Finding | None:
    """The win keeps the card for later, where another follows it."""
    at = _leaves(win, did.card_id)
    if at is None or (before := win[at].onto_id) is None:
        return None
    for step in win[at + 1 : at + 2]:
        if step.cards:
            message = mark(
                "The win saves the {card} for later, to lead from the {before} to the {after}."
            )
            said = told(message, card=did.card_id, before=before, after=step.card_id)
            return Finding("neighbour", [said], [step.card_id, before], win[: at + 2])
    if win[0].cards and did.onto_id is not None:
        message = mark(
            "The {card} uses up the {top}, a neighbour that the win needs for the {other}."
        )
        said = told(message, card=did.card_id, top=did.onto_id, other=win[0].card_id)
        return Finding(
            "neighbour", [said], [win[0].card_id], _run(win), instead=_play_run(_run(win))
        )
    return None


def _wrong_partner(did: TracedMove, win: Line) -> Finding | None:
    """The win pairs one of the two cards with a card of the tableau that needs it more."""
    layout, both = did.game.layout, _taken(did)
    short = short_of_cards(did.game, did.after)
    found = []
    for at, step in enumerate(win):
        for card in set(both) & set(_taken(step)):
            for other in set(_taken(step)) - set(both):
                needy = bool(short and face(other) in short.cards)
                in_tableau = spot_of(did.ids_before, other)[0] in layout.tableau
                found.append((not needy, not in_tableau, at, card, other))
    if not found or len(both) < 2:
        return None
    spare, _, at, card, other = min(found)
    message = mark(
        "Pairing the {card} with the {partner} uses up the partner that the win needs for the {other}."
    )
    said = [told(message, card=card, partner=both[card == both[0]], other=other)]
    if short and not spare:
        said.append(short.text)
    return Finding("partner", said, [both[1], other], win[: at + 1])


def _passed_pair(did: TracedMove, win: Line) -> Finding | None:
    """The win first uses the top card of the stock or the waste."""
    layout = did.game.layout
    tops = [
        card
        for role in (Role.WASTE, Role.STOCK)
        for i in layout.places[role]
        for card in did.ids_before[i][-1:]
    ]
    for at, step in enumerate(_run(win)):
        for card in (card for card in tops if card in _taken(step) and step.pairs):
            other = next(each for each in _taken(step) if each != card)
            message = mark(
                "That passes over the {card}, which the win pairs with the {other} first."
            )
            return Finding(
                "dealt", [told(message, card=card, other=other)], [card, other], win[: at + 1]
            )
    return None
