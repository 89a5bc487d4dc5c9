"""The request for what the chooser says of the player's own games."""

from ...games import GAMES
from ...library import game_store, results
from ...rules import Group
from ..context import RequestContext, query
from ..protocol.replies import Played
from ..protocol.requests import GetPlayed

_YOURS = 3
"""Any more would push the classics far down a small screen."""


@query
def get_played(context: RequestContext, request: GetPlayed) -> Played:
    """List the games that have been played, latest first. One that was only looked at has not.

    It reads one record and the latest results of each game, however large the library is.
    """
    store = context.store
    latest = {game: results.open_prefix(game) for game in GAMES}
    store.need(
        *game_store.POINTERS, f"{game_store.COPY}*", *(f"{each}*" for each in latest.values())
    )
    store.need(*store.scan(game_store.CURRENT).values())
    current = {game: record for game in GAMES if (record := game_store.current(store, game))}
    begun = [game for game, record in current.items() if record.in_progress]
    played = [game for game in GAMES if game in begun or store.scan(latest[game])]
    played.sort(key=lambda game: -current[game].updated if game in current else 0)
    one_a_tile: dict[str, str] = {}
    for game in map(GAMES.__getitem__, played):
        if game.group is not Group.FEATURED:
            one_a_tile.setdefault(game.family or game.name, game.id)
    return {"games": played, "yours": list(one_a_tile.values())[:_YOURS], "begun": begun}
