"""The browser's storage as the engine sees it: some text by key, and the writes to make.

The engine remembers nothing of it from one request to the next, since another tab may change it.
It asks for keys by name, or by prefix with a `*`. Keys that start with `TAB` are this tab's own.
"""

import json
from collections.abc import Callable, Iterable
from datetime import date
from random import choices
from typing import Literal, NamedTuple, TypeVar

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


class Notice(NamedTuple):
    topic: Literal["aside", "tabs", "address"]
    text: str


def day_at(milliseconds: int) -> date:
    return date.fromordinal(date(1970, 1, 1).toordinal() + milliseconds // 86_400_000)


def new_token(length: int = 10) -> str:
    return "".join(choices("0123456789abcdefghijklmnopqrstuvwxyz", k=length))


def packed(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def unpacked(text: str, newest: int) -> dict[str, object]:
    """A stored JSON object, if this release can read its format."""
    try:
        data = read_json(text)
    except ValueError as error:
        raise BadSave(say("It is damaged: it is cut short, or is not JSON.")) from error
    return check_format(data, newest)


class Store:
    def __init__(
        self, loaded: Iterable[str], texts: dict[str, str], now: int, zone: int = 0
    ) -> None:
        """`texts` has whatever matches the `loaded` patterns. `now` is in milliseconds, and `zone`
        in minutes ahead of UTC."""
        self.now = now
        self.today = day_at(now + zone * 60_000)
        self.writes: dict[str, str | None] = {}
        """None removes the key."""
        self.notices: list[Notice] = []
        self._loaded = set(loaded)
        self._prefixes = tuple(each[:-1] for each in self._loaded if each.endswith("*"))
        self._texts = texts

    def need(self, *patterns: str) -> None:
        """Asking for several at once saves trips."""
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
        """What is stored there. What `parse` refuses is put aside, with the marked complaint."""
        text = self.get(key)
        try:
            return None if text is None else parse(text)
        except FanfareError as error:
            self.put_aside(key, say(complaint, cause=error))
            return None

    def put_aside(self, key: str, why: str) -> None:
        """Move unreadable data out of the way, whole."""
        if (text := self.get(key)) is not None:
            self.set(ASIDE + new_token(), text)
            self.set(key, None)
        kept = say("It has been kept aside, and nothing else was touched.")
        self.notices.append(Notice("aside", f"{why} {kept}"))
