"""Patterns, with which a proof or a fast model says which rules it covers.

A pattern lists what is allowed, never what is not. So a new kind of part, a subclass, or a new
option of an old part matches nothing until somebody has thought about it.
"""

from collections.abc import Container
from dataclasses import fields
from typing import TypeAlias

from .actions import Action
from .game import Game
from .goals import AllHome, Goal
from .piles import Piles
from .ranks import Ranking

Rule: TypeAlias = Piles | Action | Ranking | Goal
"""The parts that decide which moves are legal, what they do, and which positions are won."""


class _Anything:
    def __contains__(self, value: object) -> bool:
        return True


ANY = _Anything()


class Like:
    """Matches parts of exactly this class. An option that is not named must have its default."""

    def __init__(self, kind: type[Rule], **options: Container[object]) -> None:
        self.kind = kind
        # How many piles there are, and what they are called, changes no rule.
        self.options = {"count": ANY, "noun": ANY, **options}

    def matches(self, part: Rule) -> bool:
        return type(part) is self.kind and all(
            getattr(part, option.name) in self.options.get(option.name, (option.default,))
            for option in fields(part)
        )


_USUAL = (Like(Ranking), Like(AllHome))
"""Aces are low, nothing wraps, and every card has to go home. No pattern needs to list these."""


def made_of(game: Game, *allowed: Like) -> bool:
    """Whether each of the game's piles and actions, its ranking and its goal match a pattern.

    Counters need no pattern of their own, since only an action's options bring them in.
    """
    parts: tuple[Rule, ...] = (*game.piles, *game.actions, game.ranking, game.goal)
    patterns = (*allowed, *_USUAL)
    return type(game) is Game and all(any(like.matches(p) for like in patterns) for p in parts)
