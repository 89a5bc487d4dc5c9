"""Puts cards and piles into words for a screen reader."""

from functools import lru_cache

from ..core.cards import DOWN, Card, is_unknown, rank, suit
from ..messages import language, mark, say, say_count

_RANKS = (mark("ace"), *map(str, range(2, 11)), mark("jack"), mark("queen"), mark("king"))
_SUITS = (
    mark("{rank} of clubs"),
    mark("{rank} of diamonds"),
    mark("{rank} of hearts"),
    mark("{rank} of spades"),
)


def rank_name(value: int) -> str:
    return say(_RANKS[value])


def card_name(card: Card) -> str:
    if is_unknown(card):
        return say("an unknown card")
    return say(_SUITS[suit(card)], rank=rank_name(rank(card)))


def pile_label(pile: str, cards: bytes, fanned: bool) -> str:
    """The pile's title and what can be seen of it, top card first."""
    return _label(pile, cards, fanned, language())


def covered_label(pile: str, card: Card, over: bytes) -> str:
    """A place's title and its card, with the one or two cards that overlap it."""
    own, first, last = (
        say("a face-down card") if each & DOWN else card_name(each)
        for each in (card, over[0], over[-1])
    )
    if len(over) == 1:
        return say("{pile}: {card}, covered by {first}", pile=pile, card=own, first=first)
    if over[0] & over[-1] & DOWN:
        return say("{pile}: {card}, covered by two face-down cards", pile=pile, card=own)
    words = {"pile": pile, "card": own, "first": first, "second": last}
    return say("{pile}: {card}, covered by {first} and {second}", **words)


@lru_cache(maxsize=256)
def _label(pile: str, cards: bytes, fanned: bool, _language: str) -> str:
    if not cards:
        return say("{pile}: empty", pile=pile)
    seen = [card_name(card) for card in (cards[::-1] if fanned else cards[-1:]) if not card & DOWN]
    if not seen:
        return say_count("{pile}: {count} card", "{pile}: {count} cards", len(cards), pile=pile)
    words = {"pile": pile, "top": seen[0], "cards": ", ".join(seen[1:])}
    hidden = len(cards) - len(seen)
    if not fanned:
        return say_count(
            "{pile}: {count} card, {top} on top",
            "{pile}: {count} cards, {top} on top",
            len(cards),
            **words,
        )
    if not hidden:
        return (
            say("{pile}: {top}, on {cards}", **words) if seen[1:] else say("{pile}: {top}", **words)
        )
    if not seen[1:]:
        return say_count(
            "{pile}: {top}, on {count} face-down card",
            "{pile}: {top}, on {count} face-down cards",
            hidden,
            **words,
        )
    return say_count(
        "{pile}: {top}, on {cards} and {count} face-down card",
        "{pile}: {top}, on {cards} and {count} face-down cards",
        hidden,
        **words,
    )
