"""Mistakes in games where the player puts each card of the stock on a pile of their choice."""

from ...core.cards import rank
from ...messages import mark
from ..reasons.trace import TracedMove, face
from .finding import Finding, told
from .lines import Line, moves_of, traced


def find(did: TracedMove, win: Line) -> Finding | None:
    card, pile = did.card_id, did.ids_before[did.target]
    lower = [each for each in pile if rank(face(each)) < rank(did.card)]
    cards = {"card": card, "base": did.onto_id or 0}
    if lower and lower[-1] == pile[-1]:
        low = lower[-1]
        said = told(
            mark(
                "The {card} buries the {low}, and can’t leave until a foundation is past that rank."
            ),
            low=low,
            **cards,
        )
        return Finding("buried", [said], [low], win[:1])
    for at, step in enumerate(win[1:], 1):
        if step.places and step.target == did.target and rank(step.card) > rank(did.card):
            if pile:
                message = mark(
                    "The {card} takes the {base}, a place that the win needs for the {other}."
                )
            else:
                message = mark("The {card} fills a space that the win needs for the {other}.")
            said = [
                told(message, other=step.card_id, **cards),
                told(
                    mark("There the {other} would now bury the lower {card}."),
                    other=step.card_id,
                    card=card,
                ),
            ]
            then = moves_of(traced(did.game, did.after, moves_of(win[1 : at + 1])))
            return Finding("place" if pile else "space", said, pile[-1:], win[: at + 1], then)
    return None
