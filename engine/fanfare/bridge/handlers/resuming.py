"""Sends the player's game to another device as a link, and takes one in from such a link."""

from dataclasses import replace

from ...errors import BadLink
from ...library import clock, dealer, game_store, merging, sent_games
from ...library.records import Record
from ...library.resume_links import read_link, write_link
from ...library.store import Store
from ...messages import say, say_count
from .. import addresses
from ..context import RequestContext, command
from ..modes.playing.dealing import go_to, put_on_table
from ..protocol.replies import Address, SentGame
from ..protocol.requests import SendGame

CODE_CHARACTERS = 1100
"""The longest link text that gets a QR code. With an address of 100 characters before it, that is
a code of 97 modules a side, each still two CSS pixels wide on the smallest phone."""


@command
def send_game(context: RequestContext, request: SendGame) -> SentGame:
    """Give the link to the player's game. One that is not in progress has only its deal to send."""
    own = context.own
    if not own or not own.record.in_progress:
        start = _fresh_start(context)
        return {"link": start, "code": start, "leftOut": "", "notes": []}
    record = replace(own.record, played_ms=clock.played_ms(context.store, own.record))
    whole = write_link(record)
    brief = whole
    if not (whole and len(whole) <= CODE_CHARACTERS) and (record.tries or record.undone):
        brief = write_link(replace(record, tries=(), undone=(), rewound_to=None))
    if not (link := whole or brief):
        raise BadLink(say("A link holds 20,000 moves at most. Export the game instead."))
    code = brief if brief and len(brief) <= CODE_CHARACTERS else None
    sent_games.note(context.store, own.record)

    notes = [] if code else [say("This game is too long for a code. Send the link instead.")]
    left_out = "" if whole else say("Your earlier tries and undone moves don’t fit, and stay here.")
    if code and code != link:
        notes.append(
            say("The code leaves out your earlier tries and undone moves. The link has them.")
        )
    if record.day:
        notes.append(say("The day counts for the streak on the device where you win it."))
    return {
        "link": _address(record, link),
        "code": _address(record, code) if code else None,
        "leftOut": left_out,
        "notes": notes,
    }


def _address(record: Record, text: str) -> Address:
    return addresses.written({"game": record.game, "resume": text})


def _fresh_start(context: RequestContext) -> Address:
    """The address of the player's untouched deal, or else only of the game."""
    own = context.own
    if not own or own.record.won:
        return addresses.written({"game": (own or context.mode).session.game.id})
    day = {"deal": own.record.day} if own.record.day else {}
    return addresses.written(addresses.of_start(own.session) | day)


def receive(context: RequestContext, game: str, text: str) -> None:
    """Merge a link's game into the library, put it on the table, and say what became of it."""
    store, own = context.store, context.own
    # Before the slow reading, which would otherwise be done twice.
    store.need(*merging.needs_for_game(game), f"{sent_games.SENT}{game}:*")
    try:
        linked = read_link(game, text)
    except BadLink as error:
        context.tell(str(error), topic="address")
        _stay(context, game)
        return
    record = merging.merge_game(store, linked)
    if not record or record.won:
        context.tell(say("You have already won the game in that link."))
        _stay(context, game)
        return
    if record.updated == linked.updated:
        sent_games.note(store, record)
    news = _news(store, record, linked)
    put_on_table(context, dealer.pick_up(store, record.key, own), news=news)


def _news(store: Store, record: Record, linked: Record) -> str:
    """Say how the copy that is now on the table stands to the link, and to the library."""
    if record.id in game_store.first_wins_of(store, record):
        return say("You have already won this game, so it won’t count again.")
    if record.line != linked.line:
        return say("You have played on since that link. This is the latest.")
    if sum(each.in_progress for each in game_store.records(store, record.prefix)) > 1:
        return say("This game also went on here. Both are kept: the other is in My games.")
    return say_count(
        "Your game is here, {count} move in.",
        "Your game is here, {count} moves in.",
        record.line.moves_made,
    )


def _stay(context: RequestContext, game: str) -> None:
    """Show what the player would have seen without the link."""
    mode = context.before
    if mode and mode.own:
        context.enter(mode.own)
    else:
        go_to(context, game_store.last_played(context.store) or game)
