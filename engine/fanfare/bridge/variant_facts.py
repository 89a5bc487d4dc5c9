"""Describes a variant to the page, whose build has the facts of only the games themselves."""

from functools import lru_cache
from random import Random

from ..messages import language
from ..play.session import new_game
from ..rules import Game, Rows
from .facts import game_facts
from .protocol.replies import VariantFacts
from .protocol.table import Piles
from .view import faces


def picture(game: Game) -> Piles:
    """The position for a game's thumbnail. A table that starts empty is shown in mid-game."""
    session, chance = new_game(game.id, 1), Random(game.base.id)
    while not game.part(Rows) and session.cursor < 22:
        session.play(chance.choice(session.legal_moves()))
    return faces(game, session.position)


def variant_facts(game: Game) -> VariantFacts | None:
    """None for a game without house rules."""
    return _described(game, language()) if game.variant_of else None


@lru_cache(maxsize=8)
def _described(game: Game, _language: str) -> VariantFacts:
    return {**game_facts(game), "base": game.base.id, "picture": picture(game)}
