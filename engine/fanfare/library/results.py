"""Results, and the statistics that follow from them.

What is stored is a set of events, each a short line. Joining two sets can neither lose nor double
a result, whichever tab or file they come from and however often. Lines are stored in segments, and
like a game's record a segment is replaced by one under a new key, and never written over.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ..errors import BadSave, UnknownGame
from ..games import GAMES, find_game
from ..messages import mark, say
from .fields import ID, THEME, checked, is_day, is_game, is_text
from .store import Store, new_token, packed, unpacked

SEGMENT_FORMAT = 3
RESULTS = "results:"
SEGMENT_LINES = 250
"""A new result rewrites its game's open segment, so that is closed once it has this many."""
UNREADABLE = mark("Part of the statistics can’t be opened. {cause}")

WON, GAVE_UP = "w", "g"
WENT_BACK = "b"
"""It cancels the giving up that has the same time."""

_NUMBER = "[0-9]{1,16}"
_LINE = re.compile(
    f"({ID}),([wgb]),([01]),({_NUMBER}),({_NUMBER}),([a-z]?),({_NUMBER}|)"
    f"(?:,([0-9-]{{10}}|)(?:,([01]?)(?:,({_NUMBER}|)"
    rf"(?:,([0-9]{{1,4}})(?:,({THEME}(?:\+{THEME})*))?)?)?)?)?"
)


class Event(NamedTuple):
    id: str
    """The game's."""
    outcome: str
    hinted: bool
    moves: int
    at: int
    kind: str = ""
    """The first letter of how it was dealt. Format 1 kept neither this nor the deal."""
    deal: str = ""
    day: str = ""
    """Of a deal of the day."""
    took_back: bool | None = None
    """Of a win: whether a move was taken back before it. None if nobody knows."""
    seconds: int | None = None
    """Of a win that was timed from its first move."""
    losing: int | None = None
    """How many losing moves its review proved, undone ones too. None unless it proved them all."""
    kinds: str = ""
    """The kinds of those that have a name, with `+` between them."""

    @property
    def is_clean(self) -> bool:
        """Whether it is a win that is known to have had no hint, undo or restart."""
        return self.outcome == WON and not self.hinted and self.took_back is False

    def __str__(self) -> str:
        """The fields from `day` on are left out while they are empty."""
        texts = ["" if v is None else str(int(v) if isinstance(v, bool) else v) for v in self]
        return ",".join(texts[:7]) + f",{','.join(texts[7:])}".rstrip(",")


class Tally(NamedTuple):
    played: int
    won: int
    unaided: int
    streak: int
    best_streak: int
    fewest_moves: int | None


def read_events(lines: str) -> tuple[Event, ...]:
    """From lines with a space between them."""
    events = []
    for line in lines.split():
        match = _LINE.fullmatch(line)
        if not match or (match[8] and not is_day(match[8])):
            raise BadSave(say("It is damaged: a result can’t be read."))
        name, outcome, hinted, moves, at, kind, deal, day, back, seconds, losing, kinds = (
            match.groups("")
        )
        how = (back == "1" if back else None, int(seconds) if seconds else None)
        review = (int(losing) if losing else None, kinds)
        events.append(
            Event(name, outcome, hinted == "1", int(moves), int(at), kind, deal, day, *how, *review)
        )
    return tuple(events)


def joined(events: Iterable[Event]) -> list[Event]:
    """Each event once. A copy that has been reviewed takes the place of one that has not."""
    found: dict[object, Event] = {}
    for event in events:
        other = found.setdefault(same := event[:-2], event)
        if event.losing is not None and (other.losing is None or event > other):
            found[same] = event
    return list(found.values())


def written(events: Iterable[Event]) -> str:
    return " ".join(map(str, events))


@lru_cache(maxsize=400)
def _segment(text: str) -> tuple[Event, ...]:
    return read_events(checked(unpacked(text, SEGMENT_FORMAT), {"lines": is_text})["lines"])


def _events(store: Store, prefix: str) -> list[Event]:
    segments = (store.read(key, _segment, UNREADABLE) for key in store.scan(prefix))
    return joined(event for segment in segments for event in segment or ())


def events(store: Store, game: str) -> list[Event]:
    return _events(store, f"{RESULTS}{game}:")


def by_game(store: Store) -> dict[str, list[Event]]:
    """All the events there are: the games in their usual order, each followed by its variants."""
    found: dict[str, set[str]] = {game: set() for game in GAMES}
    for key in store.scan(RESULTS):
        try:
            game = find_game(key.split(":")[1])
            found[game.base.id].add(game.id)
        except UnknownGame as error:
            store.report_damage(key, say(UNREADABLE, cause=error))
    return {game: events(store, game) for games in found.values() for game in sorted(games)}


def variants_with_results(store: Store) -> set[str]:
    """Their ids, found without loading the results of any game without house rules."""
    prefixes = [f"{RESULTS}{game}." for game in GAMES]
    store.need(*(f"{prefix}*" for prefix in prefixes))
    named = {key.split(":")[1] for prefix in prefixes for key in store.scan(prefix)}
    return set(filter(is_game, named))


def open_prefix(game: str) -> str:
    """The start of the key of a game's latest results, those that do not yet fill a segment."""
    return f"{RESULTS}{game}:open:"


def add(store: Store, game: str, new: Iterable[Event]) -> None:
    closed, opened = f"{RESULTS}{game}:", open_prefix(game)
    lines = joined([*_events(store, opened), *new])
    for key in store.scan(opened):
        store.set(key, None)
    for start in range(0, len(lines), SEGMENT_LINES):
        part = lines[start : start + SEGMENT_LINES]
        key = (closed if len(part) == SEGMENT_LINES else opened) + new_token()
        store.set(key, packed({"format": SEGMENT_FORMAT, "lines": written(part)}))


def results(events: Iterable[Event]) -> list[Event]:
    """One for each game that counts, oldest first.

    A game that was ever won counts as its first win, with its fewest moves. So what is done after
    a win changes neither its help nor its time. Any other game counts as the first time that it was
    given up, unless the player went straight back.
    """
    ordered = sorted(events, key=lambda event: (event.at, event.id))
    cancelled = {(event.id, event.at) for event in ordered if event.outcome == WENT_BACK}
    found: dict[str, Event] = {}
    for event in ordered:
        earlier = found.get(event.id)
        if event.outcome == GAVE_UP and not earlier and (event.id, event.at) not in cancelled:
            found[event.id] = event
        elif event.outcome == WON and earlier and earlier.outcome == WON:
            found[event.id] = earlier._replace(moves=min(earlier.moves, event.moves))
        elif event.outcome == WON:
            found.pop(event.id, None)
            found[event.id] = event
    return list(found.values())


def first_wins(events: Iterable[Event]) -> dict[str, int]:
    """When each game that has been won first was, by its id."""
    return {each.id: each.at for each in results(events) if each.outcome == WON}


def best_time(results: Iterable[Event]) -> int | None:
    """The seconds of the quickest win that was wholly timed, and had no hint."""
    timed = (each for each in results if each.outcome == WON and not each.hinted)
    return min((each.seconds for each in timed if each.seconds is not None), default=None)


def tally(results: list[Event]) -> Tally:
    wins = [each for each in results if each.outcome == WON]
    streak = best = 0
    for each in results:
        streak = streak + 1 if each.outcome == WON else 0
        best = max(best, streak)
    fewest = min((win.moves for win in wins), default=None)
    return Tally(len(results), len(wins), sum(not win.hinted for win in wins), streak, best, fewest)
