"""Shamrocks: fans of three that build both ways."""

from ..core.weights import Weights
from ..messages import mark
from ..rules import FAN, Build, Foundations, Game, Group, Rows, Tableau, TuckKings

_WEIGHTS = Weights(card=9, low=1, block=22, suit_block=46, gap=0, buried=10, space=10, step=1)
GAMES = [
    Game(
        id="shamrocks",
        name=mark("Shamrocks"),
        tagline=mark("Build up or down, but three cards fill a fan."),
        reminder=mark("Fans up or down, any suit, three at most. Foundations in suit."),
        place=4,
        group=Group.FANS,
        other_names=mark("Three-Card Fan"),
        piles=(Tableau(18, Build(up_too=True), limit=3, noun=FAN), Foundations()),
        dealing=(Rows((3,) * 17 + (0,)), Rows((0,) * 17 + (1,)), TuckKings()),
        weights=(
            _WEIGHTS._replace(pile_novelty=110, stages=8, node_budget=2000),
            _WEIGHTS._replace(pile_novelty=400, stages=3),
        ),
    )
]
