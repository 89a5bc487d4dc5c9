"""Ten years of play fit in a browser, and neither start-up nor a move reads any of it."""

from random import Random

import pytest

from fanfare.bridge.memory_tab import MemoryTab
from fanfare.library import practice
from fanfare.library.store import Store
from support.browsers import Browser
from tools.bench import library

ROOM = 5_200_000
"""The characters that Chromium lets a site store."""


def test_starting_and_moving_read_nothing_of_the_players_progress(monkeypatch):
    monkeypatch.setattr(library, "RESULTS", 600)
    monkeypatch.setattr(library, "PUZZLES", 100)
    monkeypatch.setattr(practice, "KEPT", 10)
    browser = Browser(library.stored(full=False)).tab().browser
    library.add_progress(store := Store(["*"], browser.shared, 1_800_000_000_000), Random(1))
    kinds = {key.partition(":")[0] for key in store.writes}
    assert kinds == {"results", "puzzle", "mistake", practice.SOLVED, practice.NEXT_DUE}
    assert len(store.writes.pop(practice.NEXT_DUE)) < 1_000
    read, load = set(), MemoryTab._load
    monkeypatch.setattr(MemoryTab, "_load", lambda *a: read.update(found := load(*a)) or found)
    tab = browser.tab().think().play("t1-t2").think().do("undo").think()
    assert read and read.isdisjoint(store.writes)
    assert tab.figures()[0] == 600
    assert not read.isdisjoint(store.writes)


@pytest.mark.soak
def test_ten_years_fit_with_room_to_spare():
    assert library.characters(library.stored(full=True)) < 0.85 * ROOM
