"""What the build writes into the page, so that it can draw and take a move before Python is up."""

import random
from typing import Literal, TypeAlias, TypedDict

from fanfare import GAMES, new_game
from fanfare.bridge.engine import FIRST_READS, Engine
from fanfare.bridge.facts import game_facts
from fanfare.bridge.memory import MemoryTab
from fanfare.bridge.protocol.replies import Reply
from fanfare.bridge.protocol.table import GameFacts, Piles
from fanfare.bridge.view import faces
from fanfare.core.cards import CARDS, code
from fanfare.library import settings, shelf
from fanfare.library.exports import MAX_EXPORT_BYTES
from fanfare.library.pending import PENDING
from fanfare.library.records import read_record
from fanfare.library.settings import Settings
from fanfare.library.store import TAB
from fanfare.messages import Catalogue
from fanfare.rules import Game, Rows
from fanfare.text.speech import card_name

from . import rates, rulebook

OPENINGS = 4
"""How many deals of each game are laid out in advance, for a first visit."""
AssetName: TypeAlias = Literal["wasm", "stdlib", "wheel", "bytecode"]


class Opening(TypedDict):
    """The engine's reply to a first visit. The page puts an id of its own in the place of `id`."""

    id: str
    reply: Reply


class SiteGame(GameFacts):
    rules: str
    """The name of its rules page."""
    odds: str
    picture: Piles
    """What the chooser draws."""
    openings: list[Opening]


class Keys(TypedDict):
    """The stored keys and prefixes that the page reads before Python is up."""

    tab: str
    settings: str
    last: str
    current: str
    copy: str
    pending: str


class Asset(TypedDict):
    url: str
    size: int


class EngineFacts(TypedDict):
    games: list[SiteGame]
    cardNames: dict[str, str]
    settings: Settings
    """The defaults."""
    keys: Keys
    firstReads: list[str]
    maxImportBytes: int
    catalogue: Catalogue


class Site(EngineFacts):
    version: str
    build: str
    contact: str
    single: bool
    """True in the one-file edition, which has no neighbouring files."""
    wheelName: str
    assets: dict[AssetName, Asset]
    runtime: str
    payload: str


def _picture(game: Game) -> Piles:
    """A table that starts bare is shown some way into a game."""
    session, chance = new_game(game.id, 1), random.Random(game.id)
    while not game.part(Rows) and session.cursor < 22:
        session.play(chance.choice(session.legal_moves()))
    return faces(game, session.position)


def _opening(game: Game, number: int) -> Opening:
    random.seed(f"{game.id} {number}")
    tab = MemoryTab(Engine().call)
    reply = tab.send({"op": "open", "game": game.id})
    return {"id": read_record(tab.own[shelf.COPY + game.id]).id, "reply": reply}


def _game(game: Game) -> SiteGame:
    return {
        **game_facts(game),
        "rules": rulebook.page_name(game),
        "odds": rates.odds(game.id),
        "picture": _picture(game),
        "openings": [_opening(game, number) for number in range(OPENINGS)],
    }


def engine_facts(catalogue: Catalogue) -> EngineFacts:
    return {
        "games": [_game(game) for game in GAMES.values()],
        "cardNames": {code(card): card_name(card) for card in CARDS},
        "settings": settings.valid({}),
        "keys": {
            "tab": TAB,
            "settings": settings.SETTINGS,
            "last": shelf.LAST,
            "current": shelf.CURRENT,
            "copy": shelf.COPY,
            "pending": PENDING,
        },
        "firstReads": list(FIRST_READS),
        "maxImportBytes": MAX_EXPORT_BYTES,
        "catalogue": catalogue,
    }
