"""Give a position up when a card at the very front of a redeal can never move.

Spaces stay empty, so nothing ever gets ahead of the first pile's first few cards, and a redeal
keeps those together and in order. If one of them covers a lower card of its suit it cannot go home.
If it also covers every card that would take it (a king may have none) it cannot move at all.
"""

from collections.abc import Sequence

from ...core.cards import suit
from ...rules import Foundations, Game, Redeal, Tableau
from ...rules.patterns import ANY, Like, made_of


def holds(game: Game) -> bool:
    parts = (
        Like(Tableau, build=ANY, limit=ANY),
        Like(Foundations, give_back=ANY),
        Like(Redeal, size=ANY),
    )
    return (
        bool(game.part(Redeal)) and game.one_deck and not game.hides_cards and made_of(game, *parts)
    )


def frozen(front: bytes, parents: Sequence[Sequence[int]]) -> bool:
    """`front` is what a redeal leaves in the first pile, of the cards that are there now."""
    return any(
        any(suit(under) == suit(card) and under < card for under in front[:i])
        and all(parent in front[:i] for parent in parents[card])
        for i, card in enumerate(front)
    )
