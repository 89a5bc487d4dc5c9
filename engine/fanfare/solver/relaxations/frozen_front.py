"""A deadlock test for games with a redeal: a card at the very front that can never move.

Spaces stay empty, so nothing ever gets ahead of the first pile's first few cards, and a redeal
keeps those together and in order. If one of them covers a lower card of its suit it cannot go home.
If it also covers every card that would take it (a king may have none) it cannot move at all. In

    game: cruel
    t1: KH JH QH

the QH covers both the JH, which has to go home first, and the KH, its only parent.

It needs one deck, every card in view, single cards, spaces that stay empty, foundations by suit,
and a redeal that keeps the order.
"""

from collections.abc import Sequence

from ...core.cards import suit
from ...rules import Foundations, Game, Redeal, Tableau
from ...rules.patterns import ANY, Like, made_of


def holds(game: Game) -> bool:
    parts = (
        Like(Tableau, build=ANY, limit=ANY),
        Like(Foundations, give_back=ANY),
        Like(Redeal, size=ANY, limit=ANY),
    )
    return (
        bool(game.part(Redeal)) and game.one_deck and not game.hides_cards and made_of(game, *parts)
    )


def frozen(front: bytes, parents: Sequence[Sequence[int]]) -> bool:
    """Whether a card can never move, of those that a redeal would leave in the first pile."""
    return any(
        any(suit(under) == suit(card) and under < card for under in front[:i])
        and all(parent in front[:i] for parent in parents[card])
        for i, card in enumerate(front)
    )
