"""The parts that games are made of."""

from .actions import Action, DealTo, Draw, Redeal, TurnOver
from .building import Build, Suits
from .cells import Cells
from .dealing import AcesHome, RestToStock, Rows, Step, TuckKings, TurnDown
from .foundations import Foundations, RunFoundations
from .game import Game
from .nouns import FAN, PILE
from .piles import Layout, Piles, Role
from .stocks import Reserves, Shows, Stock, Waste
from .tableau import Lifts, Spaces, Tableau

__all__ = [
    "FAN",
    "PILE",
    "AcesHome",
    "Action",
    "Build",
    "Cells",
    "DealTo",
    "Draw",
    "Foundations",
    "Game",
    "Layout",
    "Lifts",
    "Piles",
    "Redeal",
    "Reserves",
    "RestToStock",
    "Role",
    "Rows",
    "RunFoundations",
    "Shows",
    "Spaces",
    "Step",
    "Stock",
    "Suits",
    "Tableau",
    "TuckKings",
    "TurnDown",
    "TurnOver",
    "Waste",
]
