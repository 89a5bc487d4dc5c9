"""Shamrocks: fans of three that build both ways."""

from ..messages import mark
from ..rules import FAN, Build, Foundations, Game, Rows, Tableau, TuckKings

GAMES = [
    Game(
        id="shamrocks",
        name=mark("Shamrocks"),
        tagline=mark("Build up or down, but three cards fill a fan."),
        reminder=mark("Fans up or down, any suit, three at most. Foundations in suit."),
        place=4,
        piles=(Tableau(18, Build(up_too=True), limit=3, noun=FAN), Foundations()),
        dealing=(Rows((3,) * 17 + (0,)), Rows((0,) * 17 + (1,)), TuckKings()),
    )
]
