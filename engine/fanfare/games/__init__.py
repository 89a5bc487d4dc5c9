"""The games. Each module in this folder lists its own in `GAMES`, and is found by being here."""

from functools import lru_cache
from importlib import import_module
from pkgutil import iter_modules

from ..errors import UnknownGame, quote
from ..messages import say
from ..rules import Game
from ..rules.variants import parse_options, variant

_found: list[Game] = [
    game
    for module in iter_modules(__path__)
    for game in import_module(f"{__name__}.{module.name}").GAMES
]
GAMES = {game.id: game for game in sorted(_found, key=lambda game: game.place)}


@lru_cache(maxsize=64)
def _with_options(base: Game, *options: str) -> Game:
    """Remembered, since a move looks its game up several times."""
    return variant(base, parse_options(base, options))


def find_game(game_id: object) -> Game:
    """The game or variant with that id. Every spelling of an id gives the same object."""
    if isinstance(game_id, str):
        base, *options = game_id.split(".")
        if base in GAMES:
            return _with_options(GAMES[base], *options)
    raise UnknownGame(
        say("There is no game called {text}. Try {ids}.", text=quote(game_id), ids=", ".join(GAMES))
    )
