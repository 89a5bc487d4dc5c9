"""Tells the player whether they are improving at a game, and what to practise."""

from collections import Counter
from itertools import pairwise
from math import ceil, sqrt
from typing import Literal, NamedTuple

from ..coach.answers import sentences
from ..coach.mistakes import KINDS
from ..library import practice, puzzle_results
from ..library.results import WON, Event
from ..library.store import Store
from ..messages import number, percent, say, say_count
from ..rules import Game
from .buttons import button
from .protocol.replies import Button
from .protocol.statistics import Change, Lesson, Progress, Trend

RECENT = 50
"""The most games that count as recent. With few, it is the later half."""
LEAST_CHARTED, LEAST_COMPARED = 5, 10
_BARS = 30
_STANDARD_ERRORS = 2
"""A smaller change may well be chance."""


class _Measure(NamedTuple):
    """A score for each of some games, oldest first."""

    name: str
    scores: dict[int, int]
    """By the game's place among the results, from 1."""
    is_share: bool
    """It is a share of wins, and more is better. Otherwise it counts mistakes."""

    def written(self, mean: float) -> str:
        return percent(mean) if self.is_share else number(mean, 1)


def needs(game: Game) -> list[str]:
    """The keys that `progress` reads."""
    return [f"{practice.MISTAKES}{game.id}:*", f"{puzzle_results.PROGRESS}{game.id}:*"]


def has_practised(store: Store, game: Game) -> bool:
    """Whether there is anything to show of a game that has no result."""
    return bool(practice.of_game(store, game.id) or puzzle_results.ratings(store, game.id))


def progress(store: Store, game: Game, counted: list[Event]) -> Progress:
    measure = _clean_wins(counted) if game.hides_cards else _losing_moves(counted)
    scores, headline, figures = list(measure.scores.values()), None, []
    split = len(scores) - min(RECENT, ceil(len(scores) / 2)) if len(scores) >= LEAST_COMPARED else 0
    if recent := scores[split:]:
        games = say_count("in {count} game", "in the last {count} games", len(recent))
        hinted = sum(counted[place - 1].hinted for place in list(measure.scores)[split:])
        if hinted:
            games = say_count(
                "in {count} game ({number} with hints)",
                "in the last {count} games ({number} with hints)",
                len(recent),
                number=number(hinted),
            )
        headline = measure.name, measure.written(_mean(recent)), games
    if counted:
        clean = sum(each.is_clean for each in counted)
        name = say_count("Clean win", "Clean wins", clean)
        figures.append((name, number(clean), say("no hint, undo or restart")))
    if ratings := puzzle_results.ratings(store, game.id):
        tried = say_count("from {count} puzzle", "from {count} puzzles", len(ratings))
        figures.append((say("Puzzle rating"), number(ratings[-1]), tried))
    return {
        "headline": headline,
        "change": _change(measure, scores[:split], recent) if split else None,
        "trend": _trend(measure, split) if len(scores) >= LEAST_CHARTED else None,
        "about": sentences(_about(game, bool(counted), bool(scores)), _awaited(len(scores))),
        "figures": figures,
        "lesson": _lesson(store, game, counted),
        "due": _due(store, game),
    }


def _losing_moves(counted: list[Event]) -> _Measure:
    scores = {i: each.losing for i, each in enumerate(counted, 1) if each.losing is not None}
    return _Measure(say("Losing moves a game"), scores, is_share=False)


def _clean_wins(counted: list[Event]) -> _Measure:
    """It starts after the last win that may or may not have been clean."""
    games = list(enumerate(counted, 1))
    unknown = (i for i, e in games if e.outcome == WON and not e.hinted and e.took_back is None)
    scores = {i: int(each.is_clean) for i, each in games[max(unknown, default=0) :]}
    return _Measure(say("Won cleanly"), scores, is_share=True)


def _about(game: Game, finished: bool, measured: bool) -> str:
    if not finished:
        return say("A game counts here once you win it, or leave it for a new deal.")
    if game.hides_cards:
        return say("Losing moves aren’t counted here: with hidden cards, a good move can lose.")
    if measured:
        return say("A losing move throws away a win. Those that you undid count too.")
    return say("Play a game out, won or lost, and its losing moves are counted here.")


def _awaited(games: int) -> str:
    """How many more games a trend needs, once there is a first."""
    if not games or (more := LEAST_CHARTED - games) <= 0:
        return ""
    return say_count("A trend needs {count} more game.", "A trend needs {count} more games.", more)


def _mean(scores: list[int]) -> float:
    return sum(scores) / len(scores)


def _change(measure: _Measure, earlier: list[int], recent: list[int]) -> Change:
    """Compare the recent games with all those before, and claim only a change beyond chance."""
    both, before = earlier + recent, _mean(earlier)
    variance = max(_mean([score * score for score in both]) - _mean(both) ** 2, 0)
    error, rise = sqrt(variance / len(earlier) + variance / len(recent)), _mean(recent) - before
    was, way = measure.written(before), _way(measure, rise, error)
    if way == "better":
        return {"way": way, "text": say("Improving: it was {figure}", figure=was)}
    if way == "worse":
        return {"way": way, "text": say("Slipping: it was {figure}", figure=was)}
    return {"way": way, "text": say("No clear change from {figure}", figure=was)}


def _way(measure: _Measure, rise: float, error: float) -> Literal["better", "worse", "same"]:
    if abs(rise) <= _STANDARD_ERRORS * error:
        return "same"
    return "better" if (rise > 0) == measure.is_share else "worse"


def _trend(measure: _Measure, split: int) -> Trend:
    """A bar for each game or, of many, for the mean of each run of them."""
    places, scores = list(measure.scores), list(measure.scores.values())
    # One game's share is all or nothing, so a share is of a few once there are enough.
    wanted = max(len(scores) // 4, LEAST_CHARTED) if measure.is_share else len(scores)
    count = min(_BARS, wanted)
    runs = list(pairwise(len(scores) * i // count for i in range(count + 1)))
    means = [_mean(scores[start:end]) for start, end in runs]
    top, third = max(ceil(max(means)), 1), len(scores) // 3
    first, last = (say("Game {number}", number=number(places[i])) for i in (0, -1))
    return {
        "bars": [mean / top for mean in means],
        "recent": sum(end > split for _, end in runs),
        "top": percent(top) if measure.is_share else number(top),
        "across": (first, last),
        "summary": say(
            "{name}: {first} in the first third of your games, then {middle}, and then {last}.",
            name=measure.name,
            first=measure.written(_mean(scores[:third])),
            middle=measure.written(_mean(scores[third:-third])),
            last=measure.written(_mean(scores[-third:])),
        ),
    }


def _lesson(store: Store, game: Game, counted: list[Event]) -> Lesson | None:
    """The commonest kind in the recent games, or else among the mistakes that are kept."""
    reviewed = [each for each in reversed(counted) if each.losing is not None][:RECENT]
    made = Counter(kind for each in reviewed for kind in each.kinds.split("+") if kind in KINDS)
    kept = Counter(each.kind for each in practice.of_game(store, game.id) if each.kind in KINDS)
    if not (made or kept):
        return None
    [(kind, times)] = (made or kept).most_common(1)
    share = say_count(
        "{number} of your last {count} losing move",
        "{number} of your last {count} losing moves",
        sum(each.losing or 0 for each in reviewed),
        number=number(times),
    )
    return {
        "title": say("Your commonest mistake") if times > 1 else say("A recent mistake"),
        "name": say(KINDS[kind].name),
        "share": share if made and times > 1 else "",
        "text": say(KINDS[kind].lesson),
        "practise": button(say("Practise"), {"op": "puzzle", "game": game.id, "theme": kind}),
    }


def _due(store: Store, game: Game) -> Button | None:
    if not (due := practice.due(store, game.id)):
        return None
    label = say_count(
        "Try {count} of your own mistakes again", "Try {count} of your own mistakes again", len(due)
    )
    return button(label, {"op": "puzzle", "game": game.id, "mistake": due[0].id})
