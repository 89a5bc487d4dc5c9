"""Writes and reads exported files. A file is checked whole, so that a bad one changes nothing."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from ..errors import BadSave, FanfareError
from ..games import find_game
from ..messages import mark, say
from ..play.saves import check_format, checked_line
from ..text.documents import read_json
from . import game_store, migration, practice, puzzle_results, results, settings, wins
from .days import LATEST
from .fields import checked, is_flag, is_id, is_list, is_mapping, is_text
from .practice import OwnMistake
from .puzzle_results import PuzzleResult
from .records import RECORDS, UNREADABLE, Record, record_from
from .results import Event
from .seen_deals import DEALT
from .settings import Settings
from .store import ASIDE, TAB, Store, packed

T = TypeVar("T")

EXPORT_FORMAT = 3
MAX_EXPORT_BYTES = 32 * 1024 * 1024
"""Several times what any browser lets a site store."""
TOO_LARGE = mark("The file is over 32 MB, which is too large to import.")
EVERYTHING = (
    *(
        f"{each}*"
        for each in (RECORDS, results.RESULTS, wins.WINS, puzzle_results.PROGRESS, ASIDE, TAB)
    ),
    *practice.KEYS,
    *game_store.POINTERS,
    f"{game_store.CURRENT}*",
    f"{DEALT}*",
    LATEST,
)


class Export(NamedTuple):
    games: list[Record]
    current: list[Record]
    events: dict[str, list[Event]]
    """By game."""
    aside: dict[str, str]
    settings: Settings
    wins: list[Record]
    puzzles: list[PuzzleResult]
    mistakes: list[OwnMistake]
    solved_mistakes: list[str]


def write_export(store: Store) -> str:
    """Write out the whole library. What cannot be read or replayed goes under `aside`, since one
    such game would get the file refused."""
    store.need(*EVERYTHING)
    current = game_store.all_current(store)
    stored = game_store.records(store)
    # Another tab may have removed the game that this one has on the table.
    missing = [record for record in current if record not in stored]
    stored = [each for each in stored if not any(own.supersedes(each) for own in missing)]
    games = [
        {**record.data(), "current": record in current}
        for record in missing + stored
        if _replays(store, record.key, record)
    ]
    won = [each.data() for each in wins.latest(store) if _replays(store, wins.key_of(each), each)]
    puzzles = [done._asdict() for done in puzzle_results.everything(store)]
    mistakes = [each._asdict() for each in practice.everything(store)]
    solved = " ".join(practice.solved_ids(store))
    lines = {game: results.written(events) for game, events in results.by_game(store).items()}
    chosen = settings.load(store)
    # Last, since reading the rest may find damage.
    texts = {key.removeprefix(ASIDE): text for key, text in store.scan(ASIDE).items()}
    texts |= {damage.id(key): damage.text for key, damage in store.damaged.items()}
    aside = [{"id": name, "text": text} for name, text in texts.items()]
    return packed(
        {
            "format": EXPORT_FORMAT,
            "fanfare": "backup",
            "games": games,
            "results": [{"game": game, "lines": text} for game, text in lines.items() if text],
            "wins": won,
            "puzzles": puzzles,
            "mistakes": mistakes,
            "solvedMistakes": solved,
            "aside": aside,
            "settings": chosen,
        }
    )


def _replays(store: Store, key: str, record: Record) -> bool:
    """Whether a record's moves are legal. If not, it is reported as damaged."""
    try:
        _replayed(record)
    except FanfareError as error:
        store.report_damage(key, say(UNREADABLE, cause=error))
        return False
    return True


def read_export(text: object) -> Export:
    """The file's contents, with every game in it replayed."""
    data = _document(text)
    old = data["format"] == 1

    def game(entry: object) -> tuple[Record, bool]:
        record = migration.old_record(entry) if old else record_from(entry)
        return _replayed(record), checked(entry, {"current": is_flag})["current"]

    def result(entry: object) -> tuple[str, tuple[Event, ...]]:
        if old:
            name, event = migration.old_result(entry)
            return name, (event,)
        fields = checked(entry, {"game": is_text, "lines": is_text})
        return find_game(fields["game"]).id, results.read_events(fields["lines"])

    def item(entry: object) -> tuple[str, str]:
        fields = checked(entry, {"id": is_id, "text": is_text})
        return fields["id"], fields["text"]

    events: dict[str, list[Event]] = {}
    for name, some in _each(
        data["results"], result, mark("Result {number} in the file can’t be opened. {cause}")
    ):
        events.setdefault(name, []).extend(some)
    aside = _each(
        data["aside"],
        item,
        mark("Item {number} that the file keeps aside can’t be opened. {cause}"),
    )
    games = _each(data["games"], game, mark("Game {number} in the file can’t be opened. {cause}"))
    current = [record for record, is_current in games if is_current]
    shuffled = {record.game for record in current if record.kind == "any"}
    chosen = settings.valid(migration.with_grades(data["settings"], shuffled))
    won = _each(
        data["wins"],
        lambda entry: _replayed(record_from(entry)),
        mark("Won game {number} in the file can’t be opened. {cause}"),
    )
    puzzles = _each(
        data["puzzles"],
        puzzle_results.result_from,
        mark("Puzzle result {number} in the file can’t be opened. {cause}"),
    )
    mistakes = _each(
        data["mistakes"],
        lambda entry: practice.replayed(practice.mistake_from(entry)),
        mark("Mistake {number} in the file can’t be opened. {cause}"),
    )
    solved = data["solvedMistakes"].split()
    records = [record for record, _ in games]
    won = migration.with_last_wins(won, records)
    return Export(records, current, events, dict(aside), chosen, won, puzzles, mistakes, solved)


def _replayed(record: Record) -> Record:
    """Check every line of a record against the rules."""
    session = record.replay()
    for path in session.tree.tries:
        checked_line(session, path)
    session.undone_lines()
    return replace(record, won=session.won)


def _document(text: object) -> dict[str, Any]:
    if not isinstance(text, str):
        raise BadSave(say("The file is not text."))
    if len(text) > MAX_EXPORT_BYTES:
        raise BadSave(say(TOO_LARGE))
    try:
        data = read_json(text.removeprefix("\ufeff"))
    except ValueError as error:
        raise BadSave(say("The file is cut short, or is not a Fanfare export.")) from error
    if not isinstance(data, dict) or data.get("fanfare") != "backup":
        raise BadSave(say("The file is not a Fanfare export."))
    data = {"wins": [], "puzzles": [], "mistakes": [], "solvedMistakes": "", **data}
    lists = dict.fromkeys(("games", "results", "aside", "wins", "puzzles", "mistakes"), is_list)
    fields = {**lists, "settings": is_mapping, "solvedMistakes": practice.are_ids}
    try:
        return checked(check_format(data, EXPORT_FORMAT), fields)
    except BadSave as error:
        raise type(error)(say("The file can’t be opened. {cause}", cause=error)) from error


def _each(entries: list[object], read: Callable[[object], T], complaint: str) -> list[T]:
    found = []
    for number, entry in enumerate(entries, 1):
        try:
            found.append(read(entry))
        except FanfareError as error:
            raise BadSave(say(complaint, number=number, cause=error)) from error
    return found
