"""Saying which rules an argument or a fast model covers.

A pattern lists what is allowed, never what is not. So a new kind of part, a subclass, or a new
option of an old part matches nothing until somebody has thought about it.
"""

from collections.abc import Container
from dataclasses import fields

from .actions import Action
from .game import Game
from .piles import Piles


class _Anything:
    def __contains__(self, value: object) -> bool:
        return True


ANY = _Anything()


class Like:
    """Parts of exactly this class. An option that is not named must have its default."""

    def __init__(self, kind: type[Piles | Action], **options: Container[object]) -> None:
        self.kind = kind
        # How many piles there are, and what they are called, changes no rule.
        self.options = {"count": ANY, "noun": ANY, **options}

    def matches(self, part: Piles | Action) -> bool:
        return type(part) is self.kind and all(
            getattr(part, option.name) in self.options.get(option.name, (option.default,))
            for option in fields(part)
        )


def made_of(game: Game, *allowed: Like) -> bool:
    """Whether each of the game's piles and actions matches one of the patterns."""
    parts: tuple[Piles | Action, ...] = (*game.piles, *game.actions)
    return type(game) is Game and all(any(like.matches(p) for like in allowed) for p in parts)
