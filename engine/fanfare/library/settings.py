"""The player's settings."""

from collections.abc import Mapping
from typing import Literal, TypeAlias, TypedDict, cast, get_args

from ..games import GAMES, find_game
from ..messages import mark
from .banks import has_bank
from .fields import is_text
from .store import Store, packed, unpacked

SETTINGS_FORMAT = 1
SETTINGS = "settings"
_UNREADABLE = mark("The settings can’t be opened. {cause}")

Grade: TypeAlias = Literal["easy", "medium", "hard", "winnable", "any"]
"""A variant has only the last two: a deal that a search proves winnable, or a plain shuffle."""
GRADES: tuple[Grade, ...] = ("easy", "medium", "hard", "any")
MAX_VARIANT_GRADES = 40
"""Only the latest are kept, since every request reads the settings."""


class Settings(TypedDict):
    theme: Literal["system", "light", "dark"]
    speed: Literal["normal", "slow", "fast", "off"]
    autoplay: bool
    watch: bool
    fourColour: bool
    leftHanded: bool
    sound: bool
    vibration: bool
    clock: bool
    letterKeys: bool
    related: bool
    largePrint: bool
    felt: Literal["classic", "blue", "wine", "slate"]
    back: Literal["red", "blue", "green", "plum"]
    language: str
    """Its code, or nothing for the browser's."""
    grades: dict[str, Grade]
    """By game, where the player has chosen one."""


_OFF, _ON = (False, True), (True, False)
_CHOICES: dict[str, tuple[object, ...]] = {
    "theme": get_args(Settings.__annotations__["theme"]),
    "speed": get_args(Settings.__annotations__["speed"]),
    "autoplay": _OFF,
    "watch": _OFF,
    "fourColour": _OFF,
    "leftHanded": _OFF,
    "sound": _OFF,
    "vibration": _OFF,
    "clock": _OFF,
    "letterKeys": _ON,
    "related": _ON,
    "largePrint": _OFF,
    "felt": get_args(Settings.__annotations__["felt"]),
    "back": get_args(Settings.__annotations__["back"]),
}
"""The values that each plain setting can take. The first is its default."""


def valid(data: Mapping[str, object]) -> Settings:
    """The known settings that have valid values, and defaults for the rest."""
    plain = {
        name: choices[choices.index(value) if (value := data.get(name)) in choices else 0]
        for name, choices in _CHOICES.items()
    }
    language = data.get("language")
    plain["language"] = language if is_text(language) else ""
    grades = data.get("grades")
    plain["grades"] = _valid_grades(grades if isinstance(grades, dict) else {})
    return cast(Settings, plain)


def _valid_grades(chosen: Mapping[str, object]) -> dict[str, object]:
    games = [game for game, grade in chosen.items() if game in GAMES and grade in GRADES]
    variants = [game for game, grade in chosen.items() if "." in game and grade == "any"]
    return {game: chosen[game] for game in games + variants[-MAX_VARIANT_GRADES:]}


def stored(store: Store) -> dict[str, object]:
    """As they are stored, with any that only another release knows."""
    return store.read(SETTINGS, lambda text: unpacked(text, SETTINGS_FORMAT), _UNREADABLE) or {}


def load(store: Store) -> Settings:
    return valid(stored(store))


def write(store: Store, data: Mapping[str, object]) -> None:
    store.set(SETTINGS, packed({**data, "format": SETTINGS_FORMAT}))


def change(store: Store, changes: Mapping[str, object]) -> None:
    write(store, {**stored(store), **changes})


def set_grade(store: Store, game: str, grade: Grade) -> None:
    others = {name: each for name, each in load(store)["grades"].items() if name != game}
    change(store, {"grades": _valid_grades({**others, game: grade})})


def grade_for(settings: Settings, game: str) -> Grade:
    """A game with no winnable deals in store has only plain shuffles."""
    if find_game(game).variant_of:
        return settings["grades"].get(game, "winnable")
    return settings["grades"].get(game, "easy") if has_bank(GAMES[game]) else "any"
