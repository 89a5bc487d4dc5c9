"""Translates and formats what a player reads, as whole messages with named parameters.

`python3 build.py generate` collects the messages of the engine and the page into one gettext
catalogue. English is the source text, and the only language of the API and the command.
"""

from collections.abc import Callable
from typing import TypeAlias, TypedDict


class Catalogue(TypedDict):
    """A compiled `.po` file. The page and the engine are handed the same one."""

    language: str
    separators: str
    """The thousands separator, and then the decimal separator."""
    messages: dict[str, list[str]]
    """Each English message's translation, in each plural form."""
    plurals: dict[str, int]
    """The index of the plural form for each CLDR category, such as "one" or "few"."""


PluralRules: TypeAlias = Callable[[str, int], str]
"""Takes a language's code and a count, and returns the count's CLDR category."""


def english_plural(_language: str, count: int) -> str:
    """The default plural rules. The page replaces them with `Intl.PluralRules`."""
    return "one" if count == 1 else "other"


ENGLISH: Catalogue = {"language": "en", "separators": ",.", "messages": {}, "plurals": {}}
_catalogue = ENGLISH
_plural_rules: PluralRules = english_plural


def use(catalogue: Catalogue) -> None:
    global _catalogue
    _catalogue = catalogue


def use_plural_rules(rules: PluralRules) -> None:
    global _plural_rules
    _plural_rules = rules


def language() -> str:
    return _catalogue["language"]


def thousands_separator() -> str:
    return _catalogue["separators"][0]


def number(value: float, decimals: int = 0) -> str:
    return f"{value:,.{decimals}f}".translate(str.maketrans(",.", _catalogue["separators"]))


def percent(share: float, decimals: int = 0) -> str:
    return say("{number}%", number=number(share * 100, decimals))


def say(message: str, /, **values: object) -> str:
    translations = _catalogue["messages"].get(message)
    return (translations[0] if translations else message).format_map(values)


def say_in(context: str, message: str, /, **values: object) -> str:
    """Translate a message whose English is ambiguous. `context` is gettext's `msgctxt`."""
    translations = _catalogue["messages"].get(key_of(message, context))
    return (translations[0] if translations else message).format_map(values)


def key_of(message: str, context: str | None) -> str:
    """A message's key in `Catalogue.messages`, with the context joined on as gettext does."""
    return f"{context}\x04{message}" if context else message


def say_count(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate a message, in the plural form for `{count}`."""
    text = one if count == 1 else many
    if translations := _catalogue["messages"].get(one):
        # A browser's CLDR may have a category that the build's lacks.
        text = translations[_catalogue["plurals"].get(_plural_rules(language(), count), -1)]
    return text.format(count=number(count), **values)


def mark(message: str) -> str:
    """Put a message in the catalogue, for a later `say`."""
    return message


def mark_count(one: str, many: str) -> tuple[str, str]:
    """Put a message in the catalogue, for a later `say_count`."""
    return one, many
