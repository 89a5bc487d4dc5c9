"""Fill the last free cell only to uncover a card that can be used at once.

Take a shortest win that starts by filling that cell. Its second move can't be the parked card's, or
one move would have done for both. If it doesn't touch the pile that the card left, the two moves
can be swapped, since a free cell only lengthens supermoves. So some shortest win starts otherwise,
or goes on to move the uncovered card or to build on it. In

    game: freecell.cells-1.spaces-none
    t1: JC KC
    t2: QC KS

the KC may be parked, since the JC can then go home. The KS may not, as nothing would take the QC.

The rule is not used while a space could be filled, or if the move makes one, as runs may then move.

It needs one deck, single cards or supermoves, and no cards but those of the tableau and the cells.
It is used where a search often has to be exhaustive: with few cells, or no space that fills. Runs
in suit have `unsplit_runs` instead.
"""

from collections.abc import Callable, Container

from ...core.cards import Card
from ...rules import Build, Cells, Foundations, Game, Lifts, Spaces, Suits, Tableau
from ...rules.patterns import ANY, Like, made_of
from ...rules.tables import Tables


def holds(game: Game) -> bool:
    builds, cells = (Build(), Build(Suits.ALTERNATE_COLOURS)), len(game.layout.cells)
    tight = cells > 0 and (cells < 4 or game.tableau.spaces is Spaces.NOTHING)
    parts = (
        Like(Tableau, build=builds, spaces=ANY),
        Like(Tableau, build=builds, spaces=ANY, lifts=(Lifts.BUILT_RUN,), supermoves=(True,)),
        Like(Foundations, give_back=ANY),
        Like(Cells),
    )
    return tight and game.one_deck and made_of(game, *parts)


def usable(
    tables: Tables, piles: list[bytes], others: bytes, due: Container[Card]
) -> Callable[[Card, Card], bool]:
    """A test of whether a card can be used once the one on it is parked.

    `others` are the cards in the cells and on top of the foundations.
    """
    tops = {pile[-1] for pile in piles if pile}

    def test(card: Card, parked: Card) -> bool:
        return (
            card in due
            or not tops.isdisjoint(tables.parents[card])
            or any(c != parked and (c in tops or c in others) for c in tables.children[card])
        )

    return test
