"""Finds how strong a game's simulated player should be, and remembers it in `skills.json`.

A player tells deals apart only if it wins some and loses some.
"""

import json
from itertools import count, islice
from pathlib import Path
from random import Random

from fanfare.rules import Game
from fanfare.rules.relations import relations

from ..data_writing import json_lines, locked, replace_text
from .grading import NODE_BUDGET, searched
from .players import Skill, player_for

FILE = Path(__file__).with_name("skills.json")
_CANDIDATES = (
    *(Skill(lookahead) for lookahead in (2, 4, 10)),
    Skill(25, tries=6),
    *(Skill(lookahead, noise=15, tries=6) for lookahead in (60, 150, 400)),
)
"""From weak to strong. The strong are slow, and so get fewer tries. The strongest are for games,
like Baker's, in which most moves lose."""
_BY_SIGHT = (
    *(Skill(0, noise, tries=9, credit=50) for noise in (40, 20)),
    Skill(0, noise=10, tries=9, credit=90),
)
"""The same, for natural players. Where even the last seldom wins, near misses tell deals apart."""
_DEALS, _WINS = 20, 7
"""The first candidate to win this many of that many winnable deals is chosen."""


def _load() -> dict[str, list[int]]:
    skills: dict[str, list[int]] = json.loads(FILE.read_bytes())
    return skills


def recorded(game: Game) -> Skill | None:
    """The skill that the game's bank was graded with."""
    skill = _load().get(game.id)
    return Skill(*skill) if skill else None


def _by_sight(game: Game) -> bool:
    """Whether a lookahead would be a poor likeness of a player: where cards are only cleared, or
    it would see through a shuffle, a face-down reserve or a stock that does not come round."""
    cards, layout = relations(game), game.layout
    hidden_reserve = any(layout.kinds[i].hides_cards for i in layout.reserves)
    return cards.deals_run_out or hidden_reserve


def calibrated(game: Game, keep: bool) -> Skill:
    """The recorded skill, or else one found by trial and recorded. Unless it is to be kept, as for
    a trial bank, the default will do."""
    if (skill := recorded(game)) or not keep:
        return skill or (_BY_SIGHT[-1] if _by_sight(game) else Skill())
    starts = (game.deal(deal) for deal in count(1))
    winnable = (each for each in starts if searched(game, each, NODE_BUDGET).verdict == "winnable")
    sample, random = list(islice(winnable, _DEALS)), Random(game.id)
    for skill in _BY_SIGHT if _by_sight(game) else _CANDIDATES:
        if sum(player_for(game, start, skill, random).wins() for start in sample) >= _WINS:
            break
    assert skill
    with locked():
        replace_text(FILE, json_lines({**_load(), game.id: skill}))
    return skill
