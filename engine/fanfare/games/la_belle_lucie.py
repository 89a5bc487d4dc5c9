"""La Belle Lucie: fans of three built in suit, with two shuffled redeals."""

from ..messages import mark
from ..rules import FAN, Build, Foundations, Game, Group, Rows, ShuffledRedeal, Suits, Tableau

GAMES = [
    Game(
        id="la-belle-lucie",
        name=mark("La Belle Lucie"),
        tagline=mark("The classic fan game, with two shuffles for when you’re stuck."),
        reminder=mark("Fans down, foundations up, in suit. No refills. A redeal shuffles."),
        place=23,
        group=Group.FANS,
        other_names=mark("Lovely Lucy, Fair Lucy"),
        piles=(Tableau(18, Build(Suits.SAME), noun=FAN), Foundations()),
        dealing=(Rows((3,) * 17 + (0,)), Rows((0,) * 17 + (1,))),
        actions=(ShuffledRedeal(3, limit=2),),
    )
]
