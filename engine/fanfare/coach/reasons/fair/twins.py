"""Tells identical cards apart, by where they lie."""

from ....core.cards import DOWN, label
from ....messages import say
from ..sentence import Reason
from ..trace import CardId, MoveTrace, TracedMove, face


def located(trace: MoveTrace, card: CardId) -> str:
    """A card's name, with what it lies on if it is in the tableau."""
    first, name = trace.steps[0], label(card)
    for i in trace.game.layout.tableau:
        if card in (ids := first.ids_before[i]):
            if not (under := first.before[i][: ids.index(card)]):
                return say("{card} (first in its pile)", card=name)
            if under[-1] & DOWN:
                return say("{card} (on a face-down card)", card=name)
            alike = bytes([under[-1], face(card)]) == first.base[-1:] + first.cards[:1]
            if alike and card != first.card_id:
                return say("{card} (the other one)", card=name)
            return say("{card} (now on the {other})", card=name, other=label(under[-1]))
    return name


def naming(trace: MoveTrace, play: TracedMove, kind: str, message: str, **cards: CardId) -> Reason:
    """A reason in which no card can be taken for one that a play moves or lands on."""
    own = {play.card_id, play.onto_id or play.card_id}
    twins = {card for card in cards.values() if card not in own and face(card) in map(face, own)}
    names = {key: located(trace, c) if c in twins else label(c) for key, c in cards.items()}
    carried = play.ids_before[play.source][len(play.left) :]
    for key, card in cards.items():
        if face(card) in play.cards[1:] and card not in carried:
            names[key] = say("{card} (the other one)", card=label(card))
    return Reason(kind, say(message, **names), tuple(map(face, cards.values())))


def which_twin(trace: MoveTrace, said: list[Reason]) -> Reason | None:
    """Which card the first move means, if another move would be told in the same words."""
    first = trace.steps[0]
    # After a sentence about the twin, it would seem to mean that one.
    named = {card for each in said if each.kind != "joins" for card in each.cards}
    for other in trace.other_plays() if first.builds and not trace.game.one_deck else ():
        if other.builds and (other.card, other.base[-1]) == (first.card, first.base[-1]):
            for ours, theirs in ((first.card_id, other.card_id), (first.onto_id, other.onto_id)):
                if not (ours and theirs) or face(ours) in named:
                    continue
                if (name := located(trace, ours)) != located(trace, theirs):
                    return Reason("which", say("Use the {card}.", card=name), (face(ours),))
    return None
