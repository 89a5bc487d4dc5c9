"""The parts that games are made of."""

from .actions import Action, DealTo, Draw, Redeal, ShuffledRedeal, TurnOver
from .building import Build, Suits
from .cells import Cells
from .covering import OverlappingTableau
from .dealing import AcesHome, CardHome, DealStep, RestToStock, Rows, TuckKings, TurnDown
from .discards import DiscardPile, PairFoundation, UpOrDownFoundation
from .foundations import Foundations, RunFoundations
from .game import Game, NamedVariant
from .goals import AllHome, Goal, TableauCleared
from .groups import Group
from .nouns import FAN, HOLE, PILE
from .piles import Layout, Piles, Role
from .ranks import Ranking
from .stocks import Reserves, Shows, Stock, Waste
from .tableau import Lifts, Spaces, Tableau

__all__ = [
    "FAN",
    "HOLE",
    "PILE",
    "AcesHome",
    "Action",
    "AllHome",
    "Build",
    "CardHome",
    "Cells",
    "DealStep",
    "DealTo",
    "DiscardPile",
    "Draw",
    "Foundations",
    "Game",
    "Goal",
    "Group",
    "Layout",
    "Lifts",
    "NamedVariant",
    "OverlappingTableau",
    "PairFoundation",
    "Piles",
    "Ranking",
    "Redeal",
    "Reserves",
    "RestToStock",
    "Role",
    "Rows",
    "RunFoundations",
    "Shows",
    "ShuffledRedeal",
    "Spaces",
    "Stock",
    "Suits",
    "Tableau",
    "TableauCleared",
    "TuckKings",
    "TurnDown",
    "TurnOver",
    "UpOrDownFoundation",
    "Waste",
]
