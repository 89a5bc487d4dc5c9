"""The words of a guided opening in games where cards are only cleared, in runs or in pairs."""

from ..core.cards import ACE, KING, label, rank
from ..messages import mark, say
from ..rules import Role
from ..rules.effects import Effects
from ..rules.relations import Relations
from .answers import sentences

_WRAPS = mark("King and ace are neighbours, so a run can go round the corner.")
_FREE = mark("A card is free once the two that overlap it are gone.")
_ALONE = mark("A king is 13 by itself, so it goes alone.")
_VALUES = mark("An ace counts 1, a jack 11 and a queen 12.")


def goal(cards: Relations) -> str:
    if cards.pairs_cards:
        return say("The goal is to clear the table, by removing pairs that add up to 13.")
    return say("The goal is to clear the table, by playing cards one rank up or down.")


def other_rules(cards: Relations) -> list[str]:
    """The rules to tell if no move shows them, the most important first."""
    if cards.pairs_cards:
        return [say(_ALONE), say(_VALUES), say(_FREE)]
    wraps = cards.cards[-1] in cards.neighbours(cards.lowest)
    rules = [say(_WRAPS) if wraps else say("King and ace are not neighbours.")]
    if not cards.game.layout.has_stock:
        rules.append(say("No more cards are dealt, so the whole table has to go in one run."))
    return rules


def lesson(did: Effects) -> str:
    """The rule that a play shows best."""
    return _pair_lesson(did) if did.relations.pairs_cards else _run_lesson(did)


def _pair_lesson(did: Effects) -> str:
    if not did.pairs:
        return sentences(say(_VALUES), say(_ALONE))
    if any(did.game.layout.kinds[i].role is not Role.TABLEAU for i in (did.source, did.target)):
        return say("The top cards of the stock and the waste can be paired too.")
    if min(map(rank, did.cards + did.partner)) <= ACE + 1:
        return say(_VALUES)
    return say(_FREE) if did.freed else say("Any two free cards that add up to 13 are a pair.")


def _run_lesson(did: Effects) -> str:
    ranks = [rank(card) for card in did.base[-2:] + did.cards]
    if {*ranks[-2:]} == {ACE, KING}:
        return say(_WRAPS)
    if did.turned_up:
        return say("A face-down card turns up once the cards that overlap it are gone.")
    if len(ranks) == 3 and ranks[0] == ranks[2]:
        return say("A run can change direction, as often as you like.")
    if sum(bool(move.target) for move in did.game.moves(did.before)) > 1:
        return say("Where several cards fit, look at what each uncovers, and what could follow.")
    return say("A free card fits if it is one rank above or below the last, in any suit.")


def instruction(did: Effects) -> str:
    card = label(did.card)
    if did.pairs:
        return say("Tap the {card}, and then the {other}.", card=card, other=label(did.partner[0]))
    if did.relations.pairs_cards:
        return say("Tap the {card} to remove it.", card=card)
    return say("Tap the {card} to play it.", card=card)
