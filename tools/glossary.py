"""What a rules page's words mean, and how its game ends, from the game's own definition."""

from fanfare.messages import mark, say
from fanfare.rules import FAN, Game, Lifts, Redeal

_WORDS = {
    "foundation": mark(
        "A **foundation** is where cards are built up from the ace. A card that goes there has "
        "gone *up*, or *home*."
    ),
    "runs' foundation": mark("A **foundation** is where a finished run is put away."),
    "fan": mark("A **fan** is a pile that is spread out, so that all its cards show."),
    "pile": mark("A **pile** is a column of overlapping cards."),
    "top": mark(
        "The **top card** is the one that no other covers. In a column, that is the lowest on "
        "the screen."
    ),
    "rank": mark(
        "A card’s **rank** is its value, from the ace, which is lowest, to the king. Its **suit** "
        "is ♣, ♦, ♥ or ♠."
    ),
    "run": mark("A **run** is a sequence of cards that can move together."),
    "stock": mark("The **stock** holds the cards that are still to come."),
    "reserve": mark("A **reserve** is a pile that only the stock adds to."),
    "waste": mark("The **waste** is where the stock’s cards are turned face up."),
    "cell": mark("A **cell** is a place to park one card."),
    "redeal": mark("A **redeal** gathers the cards and lays them out again."),
}


def words(games: list[Game]) -> str:
    """A Markdown list."""
    game, layout = games[0], games[0].layout
    used = {
        "foundation" if game.foundations.ever_takes else "runs' foundation": True,
        "fan" if game.tableau.noun is FAN else "pile": True,
        "top": True,
        "rank": True,
        "run": game.tableau.lifts is not Lifts.ONE_CARD,
        "stock": layout.has_stock,
        "reserve": bool(layout.reserves),
        "waste": layout.has_waste,
        "cell": bool(layout.cells),
        "redeal": any(each.part(Redeal) for each in games),
    }
    return "\n".join(f"- {say(_WORDS[word])}" for word, is_used in used.items() if is_used)


def finish(game: Game) -> str:
    if not game.foundations.ever_takes:
        return say("There is no automatic finish: the game is won when the last run leaves.")
    if game.layout.has_waste:
        return say(
            "Once the piles are all face up, and going up and turning the stock are proven to be "
            "enough, the game finishes by itself."
        )
    if game.layout.has_stock:
        return say(
            "Once the stock is empty, and moves to the foundations are proven to be enough, the "
            "game finishes by itself."
        )
    return say(
        "Once moves to the foundations are proven to be enough, the game finishes by itself."
    )
