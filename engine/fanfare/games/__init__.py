"""The games. Each module in this folder lists its own in `GAMES`, and is found by being here."""

from importlib import import_module
from pkgutil import iter_modules

from ..errors import UnknownGame, quote
from ..messages import say
from ..rules import Game

_found: list[Game] = [
    game
    for module in iter_modules(__path__)
    for game in import_module(f"{__name__}.{module.name}").GAMES
]
GAMES = {game.id: game for game in sorted(_found, key=lambda game: game.place)}


def find_game(game_id: object) -> Game:
    if isinstance(game_id, str) and game_id in GAMES:
        return GAMES[game_id]
    raise UnknownGame(
        say("There is no game called {text}. Try {ids}.", text=quote(game_id), ids=", ".join(GAMES))
    )
