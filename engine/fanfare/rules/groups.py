"""The headings under which the chooser lists the games."""

from enum import Enum

from ..messages import mark


class Group(Enum):
    """In the chooser's order. The games that a player plays come after the first."""

    FEATURED = mark("Featured")
    CLASSICS = mark("The classics")
    CLEARING = mark("Clear the table")
    FANS = mark("Fan games")
    LIKE_KLONDIKE = mark("Like Klondike")
    LIKE_FREECELL = mark("Like FreeCell")
    LIKE_SPIDER = mark("Like Spider")
    OTHERS = mark("Other games")
