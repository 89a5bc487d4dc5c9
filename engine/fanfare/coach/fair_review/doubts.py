"""Where the samples decide little: the moves at which the fair player would have done otherwise."""

from ...core.work import Work
from ..fair import plan_from
from ..natural import move_score
from .alternatives import is_sound
from .sampling import SampledLine
from .searches import Searches
from .suspects import Finding

_ASKED_ABOUT = 8
"""How many moves the fair player is asked about, since each takes it several searches."""


def find_doubts(searches: Searches, line: SampledLine, most: int) -> Work[list[Finding]]:
    """Moves that it does not approve of. It is asked about the least natural ones."""
    game, gaps = line.session.game, []
    hopeless = False
    for stretch in line.stretches:
        # One with no samples is taken to be like the last that has some.
        hopeless = set(stretch.verdicts(0)) == {"lost"} if stretch.bounds else hopeless
        for step in () if hopeless else line.choices(stretch):
            yield
            seen = stretch.seen[step]
            scores = {move: move_score(game, seen, move) for move in game.moves(seen)}
            gap = max(scores.values()) - scores[stretch.moves[step]]
            if not (yield from stretch.waits(step)):
                gaps.append((gap, stretch, step))
    found: list[Finding] = []
    for _, stretch, step in sorted(gaps, key=lambda each: -each[0])[:_ASKED_ABOUT]:
        if len(found) < most and not (yield from is_sound(searches, line, stretch, step)):
            plan = yield from plan_from(game, stretch.seen[step])
            found += [Finding(stretch.first + step, "doubt", None, plan)] if plan else []
    return found
