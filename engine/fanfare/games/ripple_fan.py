"""Ripple Fan: thirteen open fans built in suit, as written and with Cruel's redeal."""

from dataclasses import replace

from ..core.weights import Weights
from ..messages import mark
from ..rules import FAN, Build, Foundations, Game, Group, Redeal, Rows, Suits, Tableau
from .cruel import REDEAL_WEIGHTS

_FANS = Tableau(13, Build(Suits.SAME), noun=FAN)
CLASSIC = Game(
    id="ripple-fan",
    name=mark("Ripple Fan"),
    family=mark("Ripple Fan"),
    option=mark("No redeal"),
    tagline=mark("Every card in view, and one narrow way through."),
    reminder=mark("Fans down, foundations up, in suit. Empty fans stay empty."),
    place=2,
    group=Group.FEATURED,
    piles=(_FANS, Foundations(give_back=True)),
    dealing=(Rows((4,) * 13),),
    weights=(Weights(stages=0),),
)
WITH_REDEALS = replace(
    CLASSIC,
    id="ripple-fan-redeal",
    name=mark("Ripple Fan with redeals"),
    option=mark("With redeals"),
    reminder=mark("Fans down, foundations up, in suit. Redeals keep the order."),
    piles=(_FANS, Foundations()),
    actions=(Redeal(4),),
    weights=REDEAL_WEIGHTS,
)
GAMES = [CLASSIC, WITH_REDEALS]
