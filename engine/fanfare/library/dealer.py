"""Chooses the game that goes on the table: to resume, deal anew, give up or go back to."""

import re
from datetime import date
from typing import NamedTuple, cast

from ..errors import BadBoard, BadDeal, FanfareError
from ..games import find_game
from ..messages import say
from ..play.saves import written_start
from ..play.session import Session, new_game
from ..rules import Game
from ..text.game_words import game_name
from ..text.packed import pack
from . import banks, days, game_store, guides, results, seen_deals, sent_games, settings
from .deal_finder import WinnableDeal
from .fields import ID
from .records import KINDS, RECORDS, DealKind, Record, deal_prefix, game_of
from .saved_game import SavedGame, count
from .store import Store

_BOOKMARK = re.compile(
    rf"({'|'.join(KINDS)}|[0-9-]{{10}}) ({RECORDS}([a-z0-9.-]+):([0-9]+|board):{ID}:)"
)
_DAY = re.compile(r"daily|\d{4}-\d\d?-\d\d?")


class Dealt(NamedTuple):
    saved: SavedGame
    displaced: Record | None = None
    """The game in progress whose place it took."""
    gave_up_at: int | None = None
    """When, if that counts as a loss."""
    ran_out: bool = False
    """Its grade had no deal left that the player has not played."""


def current(store: Store, game: str) -> Record | None:
    """Take up a game's current record, restoring it if another tab has removed it."""
    return game_store.restored(store, game_store.current(store, game))


def resumed(store: Store, game: str) -> SavedGame | None:
    """The game's current deal, if it has one."""
    record = current(store, game)
    return SavedGame.resume(store, record) if record else None


def random_deal(store: Store, game: str, own: SavedGame | None, gives_up: bool) -> Dealt:
    """A deal of the player's grade. With no search, a variant can only have a plain shuffle."""
    displaced = _on_table(store, find_game(game).id, own)
    grade = settings.grade_for(settings.load(store), game)
    grade = "any" if grade == "winnable" else grade
    number, ran_out = seen_deals.draw(
        store, find_game(game), grade, displaced.deal if displaced else None
    )
    saved = SavedGame.begin(store, new_game(game, number), grade)
    return _replace(store, displaced, saved, gives_up)._replace(ran_out=ran_out)


def found_deal(
    store: Store, game: Game, found: WinnableDeal, own: SavedGame | None, gives_up: bool
) -> Dealt:
    """A deal that a search has proven winnable. Its record keeps the proof."""
    displaced, session = _on_table(store, game.id, own), new_game(game.id, found.number)
    saved = SavedGame.begin(store, session, "winnable", solution=pack(game, found.solution))
    return _replace(store, displaced, saved, gives_up)


def first_deal(store: Store, game: str) -> SavedGame | None:
    """A newcomer has the guide's cards, whether or not they want the guide."""
    guide = guides.guide_for(find_game(game))
    return guide and SavedGame.begin(store, new_game(game, guide.deal), "easy")


def guided_deal(store: Store, game: str, own: SavedGame | None) -> Dealt:
    """It is never a loss, and leaves alone any game of that deal that has been begun."""
    guide, displaced = guides.guide_for(find_game(game)), _on_table(store, find_game(game).id, own)
    if find_game(game).variant_of:
        raise BadDeal(say("A game with house rules has no guided opening."))
    if not guide:
        raise BadDeal(say("{game} has no guided opening.", game=game_name(find_game(game))))
    untouched = (
        displaced
        and displaced.deal == guide.deal
        and not (displaced.in_progress or displaced.won or displaced.day)
    )
    saved = SavedGame.resume(store, displaced) if displaced and untouched else None
    saved = saved or SavedGame.begin(store, new_game(game, guide.deal), "guide")
    return _replace(store, displaced, saved.dealt_as(store, "guide").helped(store), gives_up=False)


def daily_deal(
    store: Store, game: str, day: date, own: SavedGame | None, shows_wins: bool = False
) -> Dealt:
    """It is never a loss. A game of that deal that is in progress becomes the day's."""
    session = new_game(game, banks.daily(find_game(game), day))
    taken = _take_up(store, session, "daily", own, False, shows_wins, str(day))
    if taken.saved.record.in_progress:
        days.note(store, game, str(day), won=False)
    return taken


def numbered_deal(
    store: Store, game: str, number: int | str, own: SavedGame | None, gives_up: bool
) -> Dealt:
    return _take_up(store, new_game(game, number), "number", own, gives_up)


def linked_deal(store: Store, game: str, number: str, own: SavedGame | None) -> Dealt:
    """A link is never a loss. It shows a win that is still kept, where the others deal again."""
    if _DAY.fullmatch(name := number.lower()):
        return daily_deal(store, game, days.read_day(name, store.today), own, shows_wins=True)
    return _take_up(store, new_game(game, number), "number", own, gives_up=False, shows_wins=True)


def set_up_position(
    store: Store, session: Session, own: SavedGame | None, kind: DealKind = "number"
) -> Dealt:
    """Trying a position is never a loss."""
    if session.won:
        raise BadBoard(say("This position is already won, so there is nothing to play."))
    return _take_up(store, session, kind, own, gives_up=False)


def corrected_position(store: Store, line: Session, own: SavedGame) -> Dealt:
    """Go on with a game whose starting position has been corrected, as a game of its own."""
    displaced = _on_table(store, line.game.id, own)
    saved = SavedGame.begin(store, Session(line.game, line.start), own.record.kind)
    saved = saved.helped(store) if own.record.hinted else saved
    return _replace(store, displaced, saved.revised(store, line), gives_up=False)


def _take_up(
    store: Store,
    session: Session,
    kind: DealKind,
    own: SavedGame | None,
    gives_up: bool,
    shows_wins: bool = False,
    day: str = "",
) -> Dealt:
    """The player's earlier game of that deal, if there is one to go on with."""
    game = session.game.id
    displaced = _on_table(store, game, own)
    start = written_start(session)
    stored = game_store.records(store, deal_prefix(game, session.deal))
    stored = [record for record in stored if record.start == start]
    stored.sort(key=lambda record: (record.won, record != displaced))
    wins = [each for each in stored if shows_wins and each.won and day in ("", each.day)]
    earlier = next(iter([each for each in stored if each.in_progress] + wins), None)
    if (
        not earlier
        and displaced
        and displaced.deal == session.deal
        and not displaced.won
        and shows_wins
    ):
        earlier = displaced
    saved = earlier and SavedGame.resume(store, earlier)
    if saved and day:
        saved = saved.dealt_as(store, kind, day)
    return _replace(store, displaced, saved or SavedGame.begin(store, session, kind, day), gives_up)


def pick_up(store: Store, key: str, own: SavedGame | None) -> Dealt:
    """Go on with a stored game."""
    game = find_game(game_of(key)).id
    record = game_store.find(store, game, key)
    if not record:
        raise gone()
    displaced, saved = _on_table(store, game, own), SavedGame.resume(store, record)
    if not saved:
        saved = own or resumed(store, game)
        return Dealt(saved) if saved else random_deal(store, game, None, gives_up=False)
    return _replace(store, displaced, saved, gives_up=False)


def gone() -> FanfareError:
    return FanfareError(
        say("That game is no longer here. It was deleted, or played in another tab.")
    )


def bookmark(record: Record) -> str:
    """What an entry in the browser's history notes, to come back to this game."""
    return f"{record.day or record.kind} {record.prefix}"


def return_to(store: Store, mark: str, own: SavedGame | None) -> SavedGame | None:
    """The bookmarked game. One that was untouched is not kept, so it is dealt again."""
    match = _BOOKMARK.fullmatch(mark)
    if not match:
        return None
    kind, prefix, game, number = match.groups()
    displaced = _on_table(store, find_game(game).id, own)
    record = (
        displaced
        if displaced and displaced.prefix == prefix
        else game_store.find(store, game, prefix)
    )
    saved = SavedGame.resume(store, record) if record else None
    if not saved and kind not in KINDS:
        return daily_deal(store, game, days.read_day(kind, store.today), own).saved
    if not saved and number != "board":
        return _take_up(store, new_game(game, number), cast(DealKind, kind), own, False).saved
    return _replace(store, displaced, saved, gives_up=False).saved if saved else None


def _on_table(store: Store, game: str, own: SavedGame | None) -> Record | None:
    """The deal of that game which this tab has out, or would come back to."""
    if own and own.record.game == game:
        return game_store.restored(store, game_store.latest(store, own.record))
    return current(store, game)


def _replace(store: Store, displaced: Record | None, saved: SavedGame, gives_up: bool) -> Dealt:
    if not displaced or displaced.prefix == saved.record.prefix:
        return Dealt(saved)
    game_store.leave(store, displaced)
    if not displaced.in_progress:
        return Dealt(saved)
    gives_up = gives_up and not sent_games.is_unmoved(store, displaced)
    if gives_up:
        count(store, displaced, results.GAVE_UP, store.now)
    return Dealt(saved, displaced, store.now if gives_up else None)
