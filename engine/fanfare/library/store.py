"""The engine's view of the browser's storage: some text by key, and the writes to make.

The engine remembers nothing of it from one request to the next, since another tab may change it.
It asks for keys by name, or by prefix with a `*`. Keys that start with `TAB` are this tab's own.
Reading never writes. Text that cannot be read is only reported, for `set_aside_damaged` to move.
"""

import json
from collections.abc import Callable, Iterable
from datetime import date
from random import choices
from typing import Literal, NamedTuple, TypeVar
from zlib import adler32, crc32

from ..errors import BadSave, FanfareError
from ..messages import say
from ..play.saves import check_format
from ..text.documents import read_json

T = TypeVar("T")

TAB = "tab/"
ASIDE = "aside:"


class NotLoaded(Exception):
    """The request has to be made again, with these keys and prefixes too."""

    def __init__(self, patterns: list[str]) -> None:
        self.patterns = patterns


class Damage(NamedTuple):
    """Stored text that cannot be read, and the reason in words."""

    text: str
    why: str

    def id(self, key: str) -> str:
        """Name it by its key and text, so that it is one item however often it is found."""
        data = f"{key} {self.text}".encode(errors="surrogatepass")
        return f"{crc32(data):x}{adler32(data):x}"


class Notice(NamedTuple):
    """Something to tell the player about their storage."""

    topic: Literal["aside", "tabs", "address"]
    text: str


def day_at(milliseconds: int) -> date:
    return date.fromordinal(date(1970, 1, 1).toordinal() + milliseconds // 86_400_000)


def new_token(length: int = 10) -> str:
    return "".join(choices("0123456789abcdefghijklmnopqrstuvwxyz", k=length))


def packed(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def unpacked(text: str, newest: int) -> dict[str, object]:
    """Parse a stored JSON object, and check that this release can read its format."""
    try:
        data = read_json(text)
    except ValueError as error:
        raise BadSave(say("It is damaged: it is cut short, or is not JSON.")) from error
    return check_format(data, newest)


class Store:
    """The loaded part of the storage, during one request."""

    def __init__(
        self, loaded: Iterable[str], texts: dict[str, str], now: int, zone: int = 0
    ) -> None:
        """`texts` has whatever matches the `loaded` patterns. `now` is in milliseconds, and `zone`
        in minutes ahead of UTC."""
        self.now = now
        self.today = day_at(now + zone * 60_000)
        self.clocks: dict[str, int] = {}
        """The page's reading of a game's clock, in milliseconds, by the game's id."""
        self.writes: dict[str, str | None] = {}
        """None removes the key."""
        self.notices: list[Notice] = []
        self.damaged: dict[str, Damage] = {}
        """By key. For the rest of the request, these read as absent."""
        self._loaded = set(loaded)
        self._prefixes = tuple(each[:-1] for each in self._loaded if each.endswith("*"))
        self._texts = texts

    def need(self, *patterns: str) -> None:
        """Raise `NotLoaded` unless these are loaded. Asking for several at once saves trips."""
        missing = [
            each
            for each in patterns
            if not (each in self._loaded or each in self.writes or each.startswith(self._prefixes))
        ]
        if missing:
            raise NotLoaded(missing)

    def get(self, key: str) -> str | None:
        self.need(key)
        return self._texts.get(key)

    def scan(self, prefix: str) -> dict[str, str]:
        self.need(f"{prefix}*")
        return {key: text for key, text in self._texts.items() if key.startswith(prefix)}

    def set(self, key: str, text: str | None) -> None:
        self.writes[key] = text
        if text is None:
            self._texts.pop(key, None)
        else:
            self._texts[key] = text

    def read(self, key: str, parse: Callable[[str], T], complaint: str) -> T | None:
        """Parse what is stored. If that fails, report it with the marked complaint."""
        text = self.get(key)
        try:
            return None if text is None else parse(text)
        except FanfareError as error:
            self.report_damage(key, say(complaint, cause=error))
            return None

    def report_damage(self, key: str, why: str) -> None:
        """Note that what is stored under a key cannot be read."""
        if (text := self.get(key)) is not None:
            self.damaged[key] = Damage(text, why)
            del self._texts[key]

    def set_aside_damaged(self) -> None:
        """Move all the reported text out of the way, whole, and tell the player."""
        for key, damage in self.damaged.items():
            self.set(ASIDE + damage.id(key), damage.text)
            if key not in self._texts:
                self.set(key, None)
            kept = say("It has been kept aside, and nothing else was touched.")
            self.notices.append(Notice("aside", f"{damage.why} {kept}"))
        self.damaged = {}
