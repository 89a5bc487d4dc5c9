"""Keeps the player's own mistakes, which come back as puzzles until one is solved at the first try.

Each has a key of its own, so tabs never collide. When there are too many, the solved ones shrink to
their ids, which is enough to stop a review or an old file from bringing them back.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple
from zlib import crc32

from ..core.moves import Move
from ..errors import FanfareError
from ..messages import mark, say
from ..play.saves import replay
from ..play.session import Session, from_board
from ..rules.unknown import has_unknown
from ..text.notation import parse_move
from ..text.packed import pack, unpack
from .fields import Check, checked, is_count, is_day, is_flag, is_game, is_text, is_theme, wrong
from .store import Store, packed, unpacked

PRACTICE_FORMAT = 1
MISTAKES, SOLVED = "mistake:", "solved-mistakes"
NEXT_DUE = "mistakes-due"
"""The day on which each game next has one due, so that the table need not read the mistakes."""
KEYS = (f"{MISTAKES}*", SOLVED, NEXT_DUE)
"""All that is read here, for a caller that asks for its keys in one trip."""
KEPT, SOLVED_KEPT = 200, 10_000
"""Whole mistakes, and the ids of earlier solved ones, over all games."""
A_DAY = 3
"""The most that come back in one game on one day."""
GAPS = (1, 2, 4, 7, 14)
"""Days until a mistake comes back, by how often it has been missed."""
UNREADABLE = mark("One of your mistakes can’t be opened. {cause}")

_LONGEST_WIN = 400
"""Moves. A longer one is not kept, and the puzzle has to search for its own."""
_IDS = re.compile("(?:[0-9a-f]{8}(?: |$))*")
_FIELDS: dict[str, Check] = {
    "game": is_game,
    "board": lambda value: is_text(value) and len(value) < 2_000,
    "played": is_text,
    "kind": is_theme,
    "solution": lambda value: is_text(value) and len(value) <= 4 * _LONGEST_WIN,
    "made": is_day,
    "tried": lambda value: value == "" or is_day(value),
    "misses": is_count,
    "solved": is_flag,
}


class OwnMistake(NamedTuple):
    """A position that could be won, and the player's move that lost it."""

    game: str
    board: str
    played: str
    kind: str
    """A key of `coach.mistakes.KINDS`, or "". An older or newer release may have other keys."""
    solution: str
    """A win from the position, packed, or "" if none was given."""
    made: str
    """The date on which it was found."""
    tried: str = ""
    """The date of its last try as a puzzle."""
    misses: int = 0
    solved: bool = False

    @property
    def id(self) -> str:
        """The same on every device, since it rests on the position alone."""
        return f"{crc32(f'{self.game} {self.board}'.encode(errors='replace')):08x}"

    @property
    def key(self) -> str:
        return f"{MISTAKES}{self.game}:{self.id}"

    @property
    def move(self) -> Move:
        return parse_move(self.played)

    @property
    def win(self) -> list[Move]:
        return unpack(self.session().game, self.solution)

    def session(self) -> Session:
        """A new session that starts from the position."""
        return from_board(self.game, self.board)

    @property
    def returns(self) -> int:
        """The day from which it is due, as an ordinal."""
        gap = GAPS[min(self.misses, len(GAPS) - 1)]
        return date.fromisoformat(self.tried or self.made).toordinal() + gap

    def is_due(self, today: date) -> bool:
        return not self.solved and self.returns <= today.toordinal()


def mistake_from(data: object) -> OwnMistake:
    """This checks the shape. Only `replayed` checks the cards and the moves."""
    fields = checked(data, _FIELDS)
    return OwnMistake(**{name: fields[name] for name in _FIELDS})


def replayed(mistake: OwnMistake) -> OwnMistake:
    """Check the board, the move and the win against the rules."""
    session = mistake.session()
    if session.plays_along:
        raise wrong("board")
    session.copy().play(mistake.played)
    try:
        replay(session, [str(move) for move in mistake.win])
    except (IndexError, ValueError) as error:
        raise wrong("solution") from error
    if mistake.solution and not session.won:
        raise wrong("solution")
    return mistake


def are_ids(value: object) -> bool:
    """Whether it lists ids of mistakes, with a space between them."""
    return isinstance(value, str) and _IDS.fullmatch(value) is not None


# Reading


def _under(key: str, text: str) -> OwnMistake:
    mistake = mistake_from(unpacked(text, PRACTICE_FORMAT))
    if mistake.key != key:
        raise wrong("board")
    return mistake


def _read(store: Store, key: str) -> OwnMistake | None:
    return store.read(key, partial(_under, key), UNREADABLE)


def _stored(store: Store, prefix: str = MISTAKES) -> list[OwnMistake]:
    return [mistake for key in store.scan(prefix) if (mistake := _read(store, key))]


def _is_sound(store: Store, mistake: OwnMistake) -> bool:
    """Whether it can be played. If not, it is reported as damaged."""
    try:
        replayed(mistake)
    except FanfareError as error:
        store.report_damage(mistake.key, say(UNREADABLE, cause=error))
        return False
    return True


def everything(store: Store) -> list[OwnMistake]:
    return [mistake for mistake in _stored(store) if _is_sound(store, mistake)]


def of_game(store: Store, game_id: str) -> list[OwnMistake]:
    """A game's mistakes, not yet checked by the rules: missed ones first, and then the newest."""
    return sorted(_stored(store, f"{MISTAKES}{game_id}:"), key=_worth, reverse=True)


def of_kind(store: Store, game_id: str, kind: str) -> Iterator[OwnMistake]:
    """Those of one kind that can be played, due or not, in the same order. Solved ones are last."""
    return (e for e in of_game(store, game_id) if e.kind == kind and _is_sound(store, e))


def solved_ids(store: Store) -> list[str]:
    """Those that are no longer kept whole, oldest first."""

    def parse(text: str) -> list[str]:
        return str(checked(unpacked(text, PRACTICE_FORMAT), {"ids": are_ids})["ids"]).split()

    return store.read(SOLVED, parse, UNREADABLE) or []


def find(store: Store, game_id: str, mistake_id: str) -> OwnMistake | None:
    """Look one up, whether or not it is due. A solved one is found until its room is needed."""
    mistake = _read(store, f"{MISTAKES}{game_id}:{mistake_id}")
    return mistake if mistake and _is_sound(store, mistake) else None


def due(store: Store, game_id: str) -> list[OwnMistake]:
    """A game's mistakes that are still to try today."""
    mistakes = of_game(store, game_id)
    room = A_DAY - sum(each.tried == str(store.today) for each in mistakes)
    found: list[OwnMistake] = []
    for each in mistakes:
        if len(found) < room and each.is_due(store.today) and _is_sound(store, each):
            found.append(each)
    return found


def any_due(store: Store, game_id: str) -> bool:
    """Whether a game has one due. Its key only points to mistakes, so damage to it is ignored."""
    day = None
    with suppress(FanfareError):
        if text := store.get(NEXT_DUE):
            day = unpacked(text, PRACTICE_FORMAT).get(game_id)
    return isinstance(day, int) and day <= store.today.toordinal()


def _worth(mistake: OwnMistake) -> tuple[bool, bool, str, str]:
    """Orders them by how much they are worth keeping and trying."""
    return not mistake.solved, mistake.misses > 0, mistake.tried or mistake.made, mistake.id


# Writing


def _write(store: Store, mistake: OwnMistake) -> None:
    store.set(mistake.key, packed({"format": PRACTICE_FORMAT, **mistake._asdict()}))


def note_next_due(store: Store) -> None:
    """Bring `NEXT_DUE` up to date."""
    store.need(*KEYS)
    mistakes, today = _stored(store), store.today
    tried = Counter(each.game for each in mistakes if each.tried == str(today))
    days: dict[str, int] = {}
    for each in mistakes:
        if not each.solved:
            day = max(each.returns, today.toordinal() + 1 if tried[each.game] >= A_DAY else 0)
            days[each.game] = min(day, days.get(each.game, day))
    text = packed({"format": PRACTICE_FORMAT, **dict(sorted(days.items()))}) if days else None
    if text != store.get(NEXT_DUE):
        store.set(NEXT_DUE, text)


def remember(
    store: Store, before: Session, move: Move, kind: str, win: Sequence[Move] = ()
) -> bool:
    """Keep a move that is proven to lose, with a win from its position if one is at hand.

    Returns whether it is new. A position that is known already is left as it is, and one with an
    unknown card is no puzzle.
    """
    game, today = before.game, str(store.today)
    if has_unknown(game, before.position):
        return False
    store.need(*KEYS)
    solution = pack(game, win if len(win) <= _LONGEST_WIN else ())
    new = OwnMistake(game.id, before.board(), str(move), kind, solution, today)
    if _read(store, new.key):
        return False
    merge(store, [new], [])
    return store.get(new.key) is not None


def note_try(store: Store, mistake: OwnMistake, solved_first_time: bool) -> None:
    """Record a try. It counts only if the mistake is due, so a second one that day does not."""
    here = _read(store, mistake.key)
    if here and here.is_due(store.today):
        misses = here.misses + (not solved_first_time)
        _write(
            store, here._replace(tried=str(store.today), misses=misses, solved=solved_first_time)
        )
        note_next_due(store)


def merge(store: Store, mistakes: Iterable[OwnMistake], solved: Iterable[str]) -> None:
    """Add mistakes and solved ids. Of two copies the solved one stays, or else the last tried."""
    store.need(*KEYS)
    here, ids_here = {each.key: each for each in _stored(store)}, solved_ids(store)
    known = set(ids_here)
    ids = dict.fromkeys([*(each for each in solved if each not in known), *ids_here])
    joined = dict(here)
    for each in mistakes:
        own = joined.get(each.key, each)
        joined[each.key] = max(own, each, key=lambda copy: (copy.solved, copy.tried, copy.misses))
    ranked = sorted((each for each in joined.values() if each.id not in ids), key=_worth)
    ids |= dict.fromkeys(each.id for each in ranked[:-KEPT] if each.solved)
    kept = {each.key: each for each in ranked[-KEPT:]}
    for key in here.keys() - kept.keys():
        store.set(key, None)
    for key, each in kept.items():
        if each != here.get(key):
            _write(store, each)
    if (latest := list(ids)[-SOLVED_KEPT:]) != ids_here:
        store.set(SOLVED, packed({"format": PRACTICE_FORMAT, "ids": " ".join(latest)}))
    note_next_due(store)
