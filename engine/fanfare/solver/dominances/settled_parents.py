"""Where each card has one parent, build on it at once if that parent will never be moved aside.

No other card could use the place, and the parent can't go home before its child. So building only
keeps the parent from moving to another pile, and whatever a line does with the child it can still
do. A parent is *settled* if it has nowhere to go, because it is a king or covers its own parent and
no space would take it. It is also settled if it is a pile's last card and gains nothing by moving:
a king, or any card under `lone_cards`. In

    game: la-belle-lucie
    t1: KH 9S JH    t3: KS TS QS
    t2: TH QH       t4: KD JS

the QS covers the KS, so the JS goes on it at once. The JH is not forced onto the QH, which may yet
have to go on the KH.

It needs one deck, single cards built down in suit, and a redeal that shuffles, whose outcome does
not depend on where the cards lie.
"""

from ...core.cards import rank
from ...rules import Build, Foundations, Game, ShuffledRedeal, Spaces, Suits, Tableau
from ...rules.patterns import ANY, Like, made_of


def holds(game: Game) -> bool:
    return (
        game.one_deck
        and bool(game.part(ShuffledRedeal))
        and made_of(
            game,
            Like(Tableau, build=(Build(Suits.SAME),), spaces=ANY),
            Like(Foundations, give_back=ANY),
            Like(ShuffledRedeal, size=ANY, limit=ANY),
        )
    )


def settled(game: Game, pile: bytes) -> bool:
    """Whether a pile's top card is."""
    spaces, king = game.tableau.spaces, rank(pile[-1]) == game.layout.king
    if len(pile) == 1:
        return king or spaces is Spaces.NOTHING
    if king:
        return spaces is Spaces.NOTHING
    # Adding 4 gives the next rank of the same suit.
    return pile[-1] + 4 in pile and spaces is not Spaces.ANY_CARD
