"""Writes the parts of a rules page that follow from the game's definition: the list of terms, and
the note on the automatic finish."""

from fanfare.messages import mark, say
from fanfare.rules import FAN, Game, Lifts, Redeal, Spaces

_WORDS = {
    "foundation": mark("A **foundation** is where cards are built up from the ace."),
    "runs' foundation": mark("A **foundation** is where a finished run is put away."),
    "fan": mark("A **fan** is a pile that is spread out, so that all its cards show."),
    "pile": mark("A **pile** is a column of overlapping cards."),
    "top": mark(
        "The **top card** is the one that no other covers. In a pile that is spread downwards, it "
        "is the lowest on the screen."
    ),
    "rank": mark(
        "A card’s **rank** is its value, from the ace, which is lowest, to the king. Its **suit** "
        "is ♣, ♦, ♥ or ♠."
    ),
    "run": mark("A **run** is a sequence of cards that can move together."),
    "whole run": mark("A **run** is a sequence of cards that go down in one suit."),
    "group": mark("A **group** is a face-up card with all the cards that lie on it, in any order."),
    "space": mark("A **space** is an empty pile that can be filled."),
    "stock": mark("The **stock** holds the cards that are still to come."),
    "reserve": mark("A **reserve** is a pile that only the stock adds to."),
    "waste": mark("The **waste** is where the stock’s cards are turned face up."),
    "cell": mark("A **cell** is a place to park one card."),
    "redeal": mark("A **redeal** gathers the cards and lays them out again."),
}


def words(games: list[Game]) -> str:
    """Define the terms that these games' page uses, as a Markdown list."""
    game, layout = games[0], games[0].layout
    moves_groups = game.tableau.lifts is Lifts.ANY_FACE_UP
    used = {
        "foundation" if game.foundations.ever_takes else "runs' foundation": True,
        "fan" if game.tableau.noun is FAN else "pile": True,
        "top": True,
        "rank": True,
        "run": game.tableau.lifts is not Lifts.ONE_CARD and not moves_groups,
        "whole run": moves_groups and not game.foundations.ever_takes,
        "group": moves_groups,
        "space": game.tableau.spaces is not Spaces.NOTHING or game.tableau.takes_stock,
        "stock": layout.has_stock,
        "reserve": bool(layout.reserves),
        "waste": layout.has_waste,
        "cell": bool(layout.cells),
        "redeal": any(each.part(Redeal) for each in games),
    }
    return "\n".join(f"- {say(_WORDS[word])}" for word, is_used in used.items() if is_used)


def finish(game: Game) -> str:
    """Say when the game plays its last moves by itself."""
    if not game.foundations.ever_takes:
        return say("There is no automatic finish: the game is won when the last run leaves.")
    if game.layout.has_waste:
        return say(
            "Once the piles are all face up, and turning the stock and moves to the foundations "
            "are proven to be enough, the game finishes by itself."
        )
    if game.layout.has_stock:
        return say(
            "Once the stock is empty, and moves to the foundations are proven to be enough, the "
            "game finishes by itself."
        )
    return say(
        "Once moves to the foundations are proven to be enough, the game finishes by itself."
    )
