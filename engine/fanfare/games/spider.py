"""Spider: two decks, ten piles, and runs that leave whole. In one, two or four suits."""

from ..core.cards import deck
from ..rules.game import Game
from ..rules.parts import Build, Foundations, Tableau
from ..rules.shortcuts import Ordering, PileOrderFree
from ..rules.stocks import ToTableau

_BASE = Ordering(card=3, suit_block=7, buried=0, space=-20, hidden=21, stages=0)
_ORDERINGS = (
    _BASE._replace(block=1, gap=6, mixed=58, buried=1, space=-46),
    _BASE._replace(card=4, block=2, gap=8, mixed=58, space=-23, step=2),
    _BASE._replace(block=4, suit_block=2, gap=17, mixed=28, hidden=20),
    _BASE._replace(card=1, block=0, suit_block=10, gap=20, mixed=8, hidden=6, step=1),
)
GAMES = [
    Game(
        id=f"spider-{len(set(suits))}",
        name=f"Spider, {option.lower()}",
        family="Spider",
        option=option,
        tagline="Two decks. Weave eight runs from king to ace.",
        reminder="Down in any suit. One-suit runs move; king to ace clears.",
        place=7,
        deck=deck(suits, copies=2),
        tableau=Tableau(
            (6,) * 4 + (5,) * 6, Build(), face_down=44, runs_move=True, spaces_fill=True
        ),
        foundations=Foundations(whole_runs=True),
        stock=ToTableau(),
        shortcuts=(PileOrderFree(),),
        orderings=_ORDERINGS,
    )
    for suits, option in (("SSSS", "One suit"), ("SHHS", "Two suits"), ("CDHS", "Four suits"))
]
