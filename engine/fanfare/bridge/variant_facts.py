"""Describes a variant to the page, whose build has the facts of only the games themselves."""

from functools import lru_cache
from random import Random

from ..messages import language, say_count
from ..play.session import new_game
from ..rules import Game, Rows
from ..text.game_words import change_names, changes_line
from .facts import game_facts
from .protocol.replies import VariantFacts
from .protocol.table import Piles
from .view import faces

_LABEL_ROOM = 20
"""The characters that fit under a game's name in the header."""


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
    label = changes_line(game)
    if len(label) > _LABEL_ROOM:
        label = say_count("{count} house rule", "{count} house rules", len(change_names(game)))
    return {**game_facts(game), "base": game.base.id, "label": label, "picture": picture(game)}
