"""Well-known games and variants that do not ship, defined to test the parts that they need."""

from dataclasses import replace

from fanfare import GAMES as SHIPPED
from fanfare.core.cards import deck
from fanfare.rules import (
    Build,
    CardHome,
    Cells,
    DealTo,
    Draw,
    Foundations,
    Game,
    Lifts,
    OverlappingTableau,
    PairFoundation,
    Ranking,
    Redeal,
    Reserves,
    RestToStock,
    Role,
    Rows,
    Shows,
    ShuffledRedeal,
    Spaces,
    Stock,
    Suits,
    Tableau,
    TableauCleared,
    TuckKings,
    TurnDown,
    TurnOver,
    UpOrDownFoundation,
    Waste,
)

ACE_OF_SPADES = 3
COLOURS, IN_SUIT = Build(Suits.ALTERNATE_COLOURS), Build(Suits.SAME)
WRAPPING = Ranking(wraps=True)


def game(game_id, piles, dealing, actions=(), **others):
    return Game(game_id, game_id.title(), "", "", piles, dealing, actions, **others)


def pyramid(rows):
    """For each place of a pyramid above its last row, the two that overlap it."""
    row_of = [row for row in range(1, rows) for _ in range(row)]
    return tuple((place + row, place + row + 1) for place, row in enumerate(row_of))


def changed(original, game_id, options=(), **others):
    """A copy of a game, in which the part of each class in `options` has those options."""
    options = dict(options)

    def each(parts):
        return tuple(replace(part, **options.get(type(part), {})) for part in parts)

    parts = {"piles": each(original.piles), "actions": each(original.actions)}
    return replace(original, id=game_id, **parts | others)


PEAKS = tuple((first, first + 1) for first in (3, 5, 7, 9, 10, 12, 13, 15, 16, *range(18, 27)))
GOLF = game(
    "golf",
    (Tableau(7, build=None), UpOrDownFoundation(), Stock()),
    (Rows((5,) * 7), Rows((1,), Role.FOUNDATION), RestToStock()),
    (DealTo(Role.FOUNDATION),),
    goal=TableauCleared(),
)
BLACK_HOLE = game(
    "black-hole",
    (Tableau(17, build=None), UpOrDownFoundation()),
    (CardHome(ACE_OF_SPADES), Rows((3,) * 17)),
    ranking=WRAPPING,
    goal=TableauCleared(),
)
TRIPEAKS = game(
    "tripeaks",
    (OverlappingTableau(28, covered_by=PEAKS), UpOrDownFoundation(), Stock()),
    (Rows((1,) * 28), TurnDown(showing=0, first=18), Rows((1,), Role.FOUNDATION), RestToStock()),
    (DealTo(Role.FOUNDATION),),
    ranking=WRAPPING,
    goal=TableauCleared(),
)
PYRAMID = game(
    "pyramid",
    (
        OverlappingTableau(28, covered_by=pyramid(7)),
        PairFoundation(),
        Waste(),
        Stock(shows=Shows.TOP),
    ),
    (Rows((1,) * 28), RestToStock()),
    (Draw(1), TurnOver(limit=2)),
    goal=TableauCleared(),
)
CANFIELD = game(
    "canfield",
    (
        Tableau(4, COLOURS, Spaces.ANY_CARD, Lifts.BUILT_RUN),
        Reserves(1, face_down=True, fills_spaces=True),
        Foundations(),
        Waste(),
        Stock(),
    ),
    (Rows((13,), Role.RESERVE), Rows((1, 0, 0, 0), Role.FOUNDATION), Rows((1,) * 4), RestToStock()),
    (Draw(3), TurnOver()),
    ranking=Ranking(base_is_dealt=True),
)
FORTY_THIEVES = game(
    "forty-thieves",
    (
        Tableau(10, IN_SUIT, Spaces.ANY_CARD, Lifts.BUILT_RUN, supermoves=True),
        Foundations(8),
        Waste(),
        Stock(),
    ),
    (Rows((4,) * 10), RestToStock()),
    (Draw(1), TurnOver(limit=0)),
    deck=deck(copies=2),
)
LA_BELLE_LUCIE = game(
    "la-belle-lucie",
    (Tableau(18, IN_SUIT), Foundations()),
    (Rows((3,) * 17 + (0,)), Rows((0,) * 17 + (1,))),
    (ShuffledRedeal(3, limit=2),),
)


def variant(game_id, options=(), **others):
    originals = SHIPPED | {each.id: each for each in (GOLF, PYRAMID, FORTY_THIEVES)}
    return changed(originals[game_id.partition(".")[0]], game_id, options, **others)


VARIANTS = [
    variant(
        "bristol.reserves-2.stock-hidden",
        {Reserves: {"count": 2}, Stock: {"shows": Shows.NONE}},
        dealing=(Rows((3,) * 8), TuckKings(), Rows((1, 1), Role.RESERVE), RestToStock()),
    ),
    variant(
        "bristol.build-colour.foundations-suit.spaces-any",
        {Tableau: {"build": COLOURS, "spaces": Spaces.ANY_CARD}, Foundations: {"same_suit": True}},
    ),
    variant(
        "ripple-fan.kings-tucked.spaces-kings",
        {Tableau: {"spaces": Spaces.KINGS}},
        dealing=(Rows((4,) * 13), TuckKings()),
    ),
    variant(
        "cruel.redeals-2.takeback-yes", {Redeal: {"limit": 2}, Foundations: {"give_back": True}}
    ),
    variant(
        "shamrocks.build-suit.wrap-yes",
        {Tableau: {"build": Build(Suits.SAME, up_too=True)}},
        ranking=WRAPPING,
    ),
    variant("strategy.foundations-suit", {Foundations: {"same_suit": True}}),
    variant("freecell.cells-2", {Cells: {"count": 2}}),
    variant("freecell.spaces-kings", {Tableau: {"spaces": Spaces.KINGS}}),
    variant("klondike-3.redeals-2", {TurnOver: {"limit": 2}}),
    variant(
        "klondike-1.build-any.spaces-any.takeback-no",
        {Tableau: {"build": Build(), "spaces": Spaces.ANY_CARD}, Foundations: {"give_back": False}},
    ),
    variant("forty-thieves.redeals-1", {TurnOver: {"limit": 1}}),
    variant("golf.wrap-yes", ranking=WRAPPING),
    variant("pyramid.redeals-0", {TurnOver: {"limit": 0}}),
]
GAMES = {
    each.id: each
    for each in (
        *(GOLF, BLACK_HOLE, TRIPEAKS, PYRAMID, CANFIELD, FORTY_THIEVES, LA_BELLE_LUCIE),
        *VARIANTS,
    )
}
