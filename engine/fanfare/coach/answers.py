"""What the coach says, as the page and the command are handed it."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from ..core.cards import Card, label
from ..core.moves import Move
from ..core.position import Position, Spot
from ..core.work import Work
from ..messages import say
from ..rules import Game
from ..rules.relations import relations
from ..solver import Verdict
from ..text.phrases import Phrase, phrase
from ..text.wording import describe, pile_name
from .losses import why_lost


class Hint(TypedDict):
    move: Move
    proven: bool
    pointer: Phrase
    """What the first press says."""
    text: Phrase
    """The move, and what there is to learn from it."""
    reason: str
    goal: str
    """What the plan achieves, as a phrase."""
    plan: list[Move]
    """The moves that the hints will now give, starting with this one."""
    warning: NotRequired[Phrase]
    """That the natural move loses. It is no part of `text`, and is given once."""
    harm: NotRequired[str]
    """Beside a warning: what that move would use up or bury."""


class Answer(TypedDict):
    verdict: Verdict
    text: str
    """Beside a hint, this says only what is proven of it."""
    caveat: NotRequired[str]
    """That the proof used cards which the player has not seen."""
    hint: NotRequired[Hint]
    fair: NotRequired[bool]
    """It rests on the cards seen so far, and no proof may take its place."""
    cause: NotRequired[tuple[Card, ...]]
    """The cards that show why the position is lost, the culprit first. Absent until looked for."""
    spots: NotRequired[tuple[Spot, ...]]
    """Where those cards lie."""
    reads_face_down: NotRequired[bool]
    """The cause rests on the names of face-down cards."""
    at_limit: NotRequired[bool]
    """The search has run out of memory, so asking again would change nothing."""
    rewind: NotRequired[int]
    """How many moves to keep, to be back in a position that is proven winnable."""


def hint_at(
    game: Game,
    position: Position,
    move: Move,
    proven: bool,
    why: str,
    goal: str = "",
    plan: Sequence[Move] = (),
) -> Hint:
    on_stock = any(action.move == move and action.on_stock for action in game.actions)
    pointer = phrase(say("Look at the stock.") if on_stock else say("Look at the redeal."))
    if move.target:
        card = label(game.card_moved(position, move))
        pointer = Phrase(
            say("Look at the {card}.", card=card),
            say("Look at the {card} ({pile}).", card=card, pile=pile_name(game, move.source)),
        )
    text = phrase(describe(game, position, move, lit=True), why)
    return {
        "move": move,
        "proven": proven,
        "pointer": pointer,
        "text": text,
        "reason": why,
        "goal": goal,
        "plan": list(plan or [move]),
    }


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def caveat(game: Game, position: Position) -> str:
    """What a proof about the position may rest on that the player has not seen, if anything."""
    cards = relations(game)
    if cards.redeal_shuffles:
        return say("This answer uses the coming shuffles.") if cards.redeals_left(position) else ""
    return say("This answer uses the hidden cards.") if game.hides_cards else ""


def in_full(answer: Answer) -> str:
    """The answer's text and its caveat. A cause of loss on the face-up cards needs no caveat."""
    stands_alone = answer.get("cause") and not answer.get("reads_face_down")
    return sentences(answer["text"], "" if stands_alone else answer.get("caveat", ""))


def explain_loss(game: Game, position: Position) -> Work[Answer]:
    """Why a position that is proven lost is."""
    if loss := (yield from why_lost(game, position)):
        return {
            "verdict": "lost",
            "text": loss.text,
            "cause": loss.cards,
            "spots": loss.spots,
            "reads_face_down": loss.reads_face_down,
        }
    return {"verdict": "lost", "text": say("Every line was tried, and none wins."), "cause": ()}
