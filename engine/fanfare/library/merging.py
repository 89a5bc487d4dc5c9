"""Merges an exported file, or the one game of a link, into the library."""

from dataclasses import replace

from ..games import find_game
from ..rules import Game
from . import days, game_store, practice, puzzle_results, results, seen_deals, wins
from .exports import EVERYTHING, Export
from .records import Record, game_prefix
from .results import Event
from .store import ASIDE, Store, new_token
from .written_tree import Lines, missing_branches


def merge(store: Store, export: Export) -> int:
    """Each game ends at its furthest point. Copies that went different ways are both kept.

    Returns how many unfinished games were new here, or further on.
    """
    store.need(*EVERYTHING)
    wins.add(store, export.wins)
    first_wins = wins.uncounted([*export.wins, *wins.latest(store)])
    stored = results.by_game(store)
    for game in dict.fromkeys([*stored, *export.events, *(each.game for each in export.games)]):
        here = stored.get(game, [])
        known = set(here)
        both = results.joined([*here, *export.events.get(game, ())])
        if new := [event for event in both if event not in known]:
            results.add(store, game, new)
        first_wins |= results.first_wins(here + new)
        records = [each for each in export.games if each.game == game]
        _note_played(store, find_game(game), new, records)

    copies_of: dict[str, list[Record]] = {}
    for record in game_store.records(store):
        if game_store.won_since(record, first_wins):
            game_store.remove(store, record)
        else:
            copies_of.setdefault(record.prefix, []).append(record)
    gained = 0
    for record in export.games:
        wanted = record.in_progress or record in export.current
        if wanted and not game_store.won_since(record, first_wins):
            is_new = _add(store, copies_of.setdefault(record.prefix, []), record)
            gained += is_new and record.in_progress

    for record in export.current:
        own = game_store.restored(store, game_store.current(store, record.game))
        theirs = game_store.find(store, record.game, record.key)
        if chosen := (own if own and own.in_progress else theirs or own):
            game_store.make_current(store, chosen, last=False)
    for done in export.puzzles:
        puzzle_results.note(store, done)
    practice.merge(store, export.mistakes, export.solved_mistakes)
    for name, text in export.aside.items():
        if store.get(ASIDE + name) != text:
            store.set(ASIDE + (name if store.get(ASIDE + name) is None else new_token()), text)
    return gained


def needs_for_game(game: str) -> list[str]:
    """The keys that `merge_game` reads, but for a set-up position's win."""
    return [
        f"{game_prefix(game)}*",
        f"{results.RESULTS}{game}:*",
        seen_deals.DEALT + game,
        days.LATEST,
    ]


def merge_game(store: Store, record: Record) -> Record | None:
    """Merge one unfinished game, and return the stored copy that now holds all its play.

    Returns None, and changes nothing, if the game has been won here since it was last played.
    """
    if game_store.won_since(record, game_store.first_wins_of(store, record)):
        return None
    _note_played(store, find_game(record.game), [], [record])
    copies = game_store.records(store, record.prefix)
    _add(store, copies, record)
    return next(each for each in copies if each.supersedes(record))


def _note_played(store: Store, game: Game, events: list[Event], records: list[Record]) -> None:
    begun = [each for each in records if each.in_progress]
    deals = [int(each.deal) for each in events if each.deal]
    seen_deals.note(store, game, [*deals, *(each.deal for each in begun)])
    for event in events:
        days.note(store, game.id, event.day, event.outcome == results.WON)
    for record in begun:
        days.note(store, game.id, record.day, won=False)


def _add(store: Store, copies: list[Record], record: Record) -> bool:
    """Join a record to the stored copies of its game. Any copy's hints, undos and time count.

    Returns whether it brings play that no copy held.
    """
    holder = next((each for each in copies if each.supersedes(record)), None)
    if holder and (record := _joined(holder, record)) == holder:
        return False
    for other in [each for each in copies if record.supersedes(each)]:
        if (joined := _joined(record, other)) != record:
            record = replace(joined, revision=new_token())
        copies.remove(other)
        store.set(other.key, None)
    if holder or store.get(record.key) is not None:
        record = replace(record, revision=new_token())
    copies.append(record)
    store.set(record.key, record.text)
    return holder is None


def _joined(record: Record, other: Record) -> Record:
    """The copy that takes another's place. It descends from both, and has the branches of both,
    since a QR code may have left them out."""
    edits = {name: max(n, record.edits.get(name, 0)) for name, n in other.edits.items()}
    tries, undone = missing_branches(
        *(Lines(each.line, each.tries, each.undone) for each in (record, other))
    )
    return replace(
        record.absorbing(other),
        edits={**record.edits, **edits},
        tries=record.tries + tries,
        undone=record.undone + undone,
    )
