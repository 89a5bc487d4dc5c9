"""Where each card has one parent, never leave a card in a cell while its parent is uncovered.

Dropping such a card on its parent can be undone, since its cell is then free. So it is done at
once, and a run goes to the cells only whole, as one step. In

    game: eight-off
    t1: KH 9H KS QH JH
    c1: TH

the TH drops on the JH. Three cards then go to the cells together, or none does.

No move is lost. Had the last k cards of a run stayed in the cells, the rest could go to the cells
too, which is the one step. Or m of the rest could go to another pile: but k more free cells
lengthen a supermove by at least k, so the m + k cards can go there together. Only a run's top card
can go to a foundation, and it can from either place.

It needs one deck, building down in suit, supermoves, and no stock or reserve. A card that comes
back from a foundation goes on its parent or a space, and a dropped card takes neither from it.
"""

from ...core.moves import Move
from ...core.position import Position
from ...rules import Build, Cells, Foundations, Game, Lifts, Suits, Tableau
from ...rules.patterns import ANY, Like, made_of


def holds(game: Game) -> bool:
    runs = (Lifts.BUILT_RUN, Lifts.SUIT_RUN)
    tableau = Like(Tableau, build=(Build(Suits.SAME),), spaces=ANY, lifts=runs, supermoves=(True,))
    parts = tableau, Like(Cells), Like(Foundations, give_back=ANY)
    return game.one_deck and bool(game.layout.cells) and made_of(game, *parts)


def moves_to_cells(game: Game, position: Position, cards: bytes) -> list[Move]:
    """The moves that bring those of `cards` that lie in the tableau to the free cells."""
    layout = game.layout
    sources = [i for i in layout.tableau for card in position[i] if card in cards]
    free = [i for i in layout.cells if not position[i]]
    return [Move(layout.names[i], layout.names[j]) for i, j in zip(sources, free, strict=False)]
