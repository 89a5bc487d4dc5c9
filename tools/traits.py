"""Gives a word each on a game's luck, skill and length. `docs/playing.md` states the method."""

from bisect import bisect_right

from fanfare.messages import mark, say
from fanfare.rules import Game
from fanfare.rules.relations import relations

from . import rates
from .bank import lengths, skills
from .bank.players import Skill

_OFTEN_LOST = 0.1
_SKILLS, _LOOKAHEADS = (mark("Relaxed"), mark("Thoughtful"), mark("Demanding")), (10, 100)
_LENGTHS, _MOVES = (mark("Short"), mark("Mid-length"), mark("Long")), (80, 150)
"""Each scale's words, and the figures at which its second and third begin."""
_NOISES = 30, 15


def traits(game: Game) -> list[str]:
    """The three words, less any whose figure has not been measured."""
    skill, moves = skills.recorded(game), lengths.recorded(game)
    words = [
        _luck(game),
        skill and _SKILLS[_level(skill)],
        moves and _LENGTHS[bisect_right(_MOVES, moves)],
    ]
    return [say(word) for word in words if word]


def _level(skill: Skill) -> int:
    """A player with no lookahead is as strong as it is free of error."""
    if skill.lookahead:
        return bisect_right(_LOOKAHEADS, skill.lookahead)
    return sum(skill.noise < most for most in _NOISES)


def _luck(game: Game) -> str:
    if not game.hides_cards:
        return mark("Little luck")
    if relations(game).redeal_shuffles:
        # The solver foresees the shuffles, so its rate says little about a player's luck.
        return mark("Much luck")
    if not (rate := rates.load().get(game.id)):
        return ""
    return mark("Much luck") if rate["lost"] > _OFTEN_LOST * rate["deals"] else mark("Some luck")
