"""Computes the data that the page needs to draw and take a move before Python has started."""

from typing import Literal, TypeAlias, TypedDict

from fanfare import GAMES
from fanfare.bridge import first_look
from fanfare.bridge.addresses import IN_FRAGMENT, IN_QUERY
from fanfare.bridge.context import MODE_HANDLERS
from fanfare.bridge.engine import FIRST_READS
from fanfare.bridge.facts import game_facts
from fanfare.bridge.handlers.chooser import house_rule_names, listed
from fanfare.bridge.protocol.house_rules import Interval
from fanfare.bridge.protocol.replies import Condition, ListedVariant
from fanfare.bridge.protocol.table import GameFacts, Piles
from fanfare.bridge.variant_facts import picture
from fanfare.core.cards import CARDS, INDICES, RANKS, code
from fanfare.library import settings
from fanfare.library.exports import MAX_EXPORT_BYTES
from fanfare.library.pending import PENDING
from fanfare.library.settings import Settings
from fanfare.library.store import TAB
from fanfare.messages import Catalogue, say
from fanfare.rules import Game, Group
from fanfare.rules.variants import named_variants
from fanfare.text.speech import card_name

from . import prepared, rates, rulebook
from .languages import Translation, speaking
from .prepared import PreparedStart, Script
from .traits import traits

AssetName: TypeAlias = Literal["runtime", "wasm", "stdlib", "wheel", "bytecode"]


class SiteGame(GameFacts):
    rules: str
    """The name of its rules page."""
    group: str
    """The heading that the chooser lists it under."""
    names: list[str]
    """All that a search finds it by, in this language and in English."""
    traits: list[str]
    """A word each on its luck, skill and length."""
    odds: str
    winRate: Interval | None
    picture: Piles
    """What the chooser draws."""
    opens: list[list[Condition]]
    """When an address is about this game."""
    scriptChanges: str
    """What turns its English `Script`s into this language's, packed as those are."""
    starts: list[PreparedStart]
    """In order of precedence."""


class Keys(TypedDict):
    """The stored keys and prefixes that the page reads before Python is up."""

    tab: str
    settings: str
    pending: str


class Parameters(TypedDict):
    """The names in the page's URL that the engine reads."""

    query: list[str]
    fragment: list[str]


class Asset(TypedDict):
    url: str
    size: int


class DataFile(TypedDict):
    url: str
    integrity: str


class RulesPage(TypedDict):
    title: str
    html: str


class HouseRules(TypedDict):
    names: list[str]
    """All that a search finds their entry by."""
    named: list[ListedVariant]


class Language(TypedDict):
    """All the text that the build produces for one language."""

    catalogue: Catalogue
    games: list[SiteGame]
    groups: list[str]
    """The chooser's headings, in order."""
    houseRules: HouseRules
    cardNames: dict[str, str]
    indices: dict[str, str]
    """What is printed on each rank."""
    rulesPages: dict[str, RulesPage]
    rulesFolder: str
    """Where the site has the same pages as files."""


class EngineFacts(TypedDict):
    settings: Settings
    """The defaults."""
    keys: Keys
    parameters: Parameters
    tableRequests: list[str]
    """The requests that act on the cards that the player sees, and so must not wait long."""
    firstReads: list[str]
    maxImportBytes: int


class Site(EngineFacts):
    scripts: dict[str, str]
    """Each game's prepared `Script`s in English, as gzipped JSON in base64."""
    languages: dict[str, str]
    """Each one's own name for itself, by its code."""
    languageScripts: dict[str, str]
    """The address of each language that is not inside the page."""
    gameData: dict[str, DataFile]
    """The download of each game that has data files of its own."""
    version: str
    build: str
    contact: str
    address: str
    """Where the site is hosted, if the build was told."""
    single: bool
    """True in the one-file edition, which has no neighbouring files."""
    assets: dict[AssetName, Asset]
    payload: str


def _names(game: Game) -> list[str]:
    others = f"{say(game.other_names)},{game.other_names}".split(",")
    names = (say(game.name), game.name, game.id, *map(str.strip, others))
    return list(dict.fromkeys(filter(None, names)))


FirstDeals: TypeAlias = dict[str, tuple[list[Script], list[PreparedStart]]]


def first_deals(catalogue: Catalogue) -> FirstDeals:
    """Each game's prepared scripts, and their conditions, in a language."""
    with speaking(catalogue):
        return {
            game.id: prepared.first_deals(game, whole_guide=not place)
            for place, game in enumerate(GAMES.values())
        }


def _game(game: Game, english: FirstDeals, translated: FirstDeals) -> SiteGame:
    scripts, starts = translated[game.id]
    return {
        **game_facts(game),
        "rules": rulebook.page_name(game),
        "group": say(game.group.value),
        "names": _names(game),
        "traits": traits(game),
        "odds": rates.odds(game.id),
        "winRate": rates.for_comparison(game.id),
        "picture": picture(game),
        "opens": first_look.opens(game.id),
        "scriptChanges": prepared.packed(prepared.changes(english[game.id][0], scripts)),
        "starts": starts,
    }


def _house_rules() -> HouseRules:
    named = [each for game in GAMES.values() for each in named_variants(game)]
    return {
        "names": house_rule_names(),
        "named": [listed(game) for game in named],
    }


def language(
    translation: Translation, pages: dict[str, rulebook.Page], english: FirstDeals
) -> Language:
    translated = english if translation.code == "en" else first_deals(translation.catalogue)
    with speaking(translation.catalogue):
        return {
            "catalogue": translation.catalogue,
            "rulesPages": {name: {"title": p.name, "html": p.body} for name, p in pages.items()},
            "rulesFolder": translation.pages,
            "games": [_game(game, english, translated) for game in GAMES.values()],
            "groups": [say(group.value) for group in Group],
            "houseRules": _house_rules(),
            "cardNames": {code(card): card_name(card) for card in CARDS},
            "indices": dict(zip(RANKS, map(say, INDICES), strict=True)),
        }


def engine_facts() -> EngineFacts:
    return {
        "settings": settings.valid({}),
        "keys": {
            "tab": TAB,
            "settings": settings.SETTINGS,
            "pending": PENDING,
        },
        "parameters": {"query": list(IN_QUERY), "fragment": list(IN_FRAGMENT)},
        "tableRequests": sorted(MODE_HANDLERS.keys() - {"tick"}),
        "firstReads": list(FIRST_READS),
        "maxImportBytes": MAX_EXPORT_BYTES,
    }
