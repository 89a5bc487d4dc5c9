"""Says when the page may draw a cached reply before Python has started.

The page caches the last screen of each game, and the build prepares some first deals. Each comes
with the conditions under which `Open` is sure to put those cards on the table. The page only
compares values, so the choice of game is made here and nowhere else.
"""

from ..games import GAMES
from ..library import dealer
from ..library.game_store import COPY, CURRENT, LAST, TAB_CURRENT
from ..library.pending import PENDING
from ..library.records import Record
from ..library.store import TAB
from .addresses import IN_FRAGMENT, YES
from .protocol.replies import Condition, FirstLook

_PLAYS: Condition = {
    f"address:{name}": False for name in (*IN_FRAGMENT, "puzzle", "review", "preview")
}
"""The address asks for no other mode, and brings no position or moves of its own."""
_NO_CHOICE: Condition = {"address:bookmark": False, "address:deal": False}
"""Neither the history entry nor the address names a deal."""


def _opens(game: str, also: Condition) -> list[Condition]:
    """The ways in which an address that names no deal leads to that game."""
    unnamed: Condition = {**also, "address:game": False}
    no_tab: Condition = {**unnamed, f"stored:{TAB}{LAST}": False}
    first: list[Condition] = [{**no_tab, f"stored:{LAST}": False}]
    return [
        {**also, "address:game": game},
        {**unnamed, f"stored:{TAB}{LAST}": game},
        {**no_tab, f"stored:{LAST}": game},
        *(first if game == next(iter(GAMES)) else []),
    ]


def opens(game: str) -> list[list[Condition]]:
    """The conditions for an address to be about that game. If no game's are met, as for a variant,
    only the engine can tell."""
    links = [f"address:{name}" for name in ("deal", "board", "puzzle")]
    ways: list[Condition] = [{"address:game": game}, *_opens(game, dict.fromkeys(links, False))[1:]]
    if game == next(iter(GAMES)):
        ways += [{"address:game": False, link: True} for link in links]
    return [ways]


def of_saved(record: Record) -> FirstLook:
    """The conditions for the screen of a stored game. Using it makes that the tab's own game."""
    game, key = record.game, record.key
    return {
        "when": [
            [{**_PLAYS, f"stored:{key}": True, f"stored:{PENDING}{key}": False}],
            [
                {f"stored:{TAB_CURRENT}{game}": key},
                {f"stored:{COPY}{game}": False, f"stored:{CURRENT}{game}": key},
            ],
            [
                {"address:bookmark": dealer.bookmark(record)},
                *_opens(game, {**_NO_CHOICE, "address:guide": False}),
            ],
        ],
        "writes": {TAB_CURRENT + game: key},
        "copies": {COPY + game: key},
    }


def _never_dealt(game: str, also: Condition) -> list[list[Condition]]:
    unplayed: Condition = {f"stored:{COPY}{game}": False, f"stored:{CURRENT}{game}": False}
    return [[{**_PLAYS, **_NO_CHOICE, **unplayed, **also}], _opens(game, {})]


def for_new_deal(game: str) -> list[list[Condition]]:
    """The conditions for a prepared deal of the default grade."""
    ungraded: Condition = {"setting:grade": False, f"setting:grades.{game}": False}
    return _never_dealt(game, {"address:guide": False, **ungraded})


def for_newcomer(game: str) -> list[list[Condition]]:
    """The conditions for the prepared welcome."""
    nothing_played: Condition = {f"stored:{LAST}": False, f"stored:{CURRENT}*": False}
    return _never_dealt(game, {"address:guide": False, "address:embedded": False, **nothing_played})


def for_guide(game: str) -> list[list[Condition]]:
    """The conditions for the prepared guided opening."""
    return _never_dealt(game, {"address:guide": YES})
