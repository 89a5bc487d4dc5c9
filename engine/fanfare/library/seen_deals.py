"""Tracks the banked deals that the player has had, so that New game brings another."""

from collections.abc import Iterable
from itertools import chain
from random import choice
from typing import NamedTuple

from ..rules import Game
from . import banks, game_store, results
from .records import RECORDS
from .store import Store

DEALT = "dealt:"
"""Numbers with spaces between them. They are never more than the bank's."""


class Drawn(NamedTuple):
    deal: int
    ran_out: bool
    """Every other deal of the grade has been played, and they start to come round again."""


def _played(store: Store, game: Game) -> set[int]:
    """It reads the game's whole library, so it is only for making the short list afresh."""
    store.need(f"{results.RESULTS}{game.id}:*", f"{RECORDS}{game.id}:*")
    records = game_store.of_game(store, game.id)
    begun = {each.deal for each in records if each.deal and (each.in_progress or each.won)}
    return begun | {int(each.deal) for each in results.events(store, game.id) if each.deal}


def _load(store: Store, game: Game) -> set[int]:
    text = store.get(DEALT + game.id)
    if text is None:
        return _played(store, game)
    return {int(word) for word in text.split() if word.isdecimal() and len(word) < 11}


def _write(store: Store, game: Game, deals: set[int]) -> None:
    banked = deals.intersection(chain(*banks.bank(game).values()))
    store.set(DEALT + game.id, " ".join(map(str, sorted(banked))))


def note(store: Store, game: Game, deals: Iterable[int | None]) -> None:
    if banks.has_bank(game) and (new := set(filter(None, deals))):
        _write(store, game, _load(store, game) | new)


def draw(store: Store, game: Game, grade: str, on_table: int | None) -> Drawn:
    """First come deals that are new, then those that were passed over without a move."""
    graded = set(banks.bank(game).get(grade, ()))
    others = graded - {on_table}
    if not others:
        return Drawn(banks.draw(game, grade), False)
    had, ran_out = _load(store, game), False
    if others <= had:
        played = _played(store, game) & graded
        ran_out = others <= played
        had = had - others | (set() if ran_out else played)
        _write(store, game, had)
    return Drawn(choice(sorted(others - had)), ran_out)
