"""Three games that do not ship. They show that a game is a short list of parts."""

from fanfare.rules import (
    FAN,
    AcesHome,
    Build,
    DealTo,
    Foundations,
    Game,
    Lifts,
    Reserves,
    RestToStock,
    Role,
    Rows,
    Shows,
    Spaces,
    Stock,
    Suits,
    Tableau,
    TuckKings,
    TurnDown,
)

GAMES = [
    Game(
        id="belvedere",
        name="Belvedere",
        tagline="Bristol with one reserve, and an ace to start.",
        reminder="Fans down, foundations up, any suit. Empty fans stay empty.",
        piles=(
            Tableau(8, Build(), noun=FAN),
            Reserves(1),
            Foundations(same_suit=False),
            Stock(shows=Shows.ALL),
        ),
        dealing=(AcesHome(1), Rows((3,) * 8), TuckKings(), Rows((1,), Role.RESERVE), RestToStock()),
        actions=(DealTo(Role.RESERVE),),
    ),
    Game(
        id="streets-and-alleys",
        name="Streets and Alleys",
        tagline="Eight open rows, and a space is everything.",
        reminder="Piles down in any suit, foundations up in suit. Any card fills a space.",
        piles=(Tableau(8, Build(), Spaces.ANY_CARD), Foundations()),
        dealing=(Rows((7,) * 4 + (6,) * 4),),
    ),
    Game(
        id="russian",
        name="Russian Solitaire",
        tagline="Yukon, built in suit.",
        reminder="Piles down in suit, foundations up in suit. Kings fill spaces.",
        piles=(Tableau(7, Build(Suits.SAME), Spaces.KINGS, Lifts.ANY_FACE_UP), Foundations()),
        dealing=(Rows((1, 6, 7, 8, 9, 10, 11)), TurnDown(showing=5)),
    ),
]
