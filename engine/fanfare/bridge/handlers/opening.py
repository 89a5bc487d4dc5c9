"""Opens the mode that the page's address asks for."""

from contextlib import suppress

from ... import messages
from ...coach.answers import sentences
from ...errors import FanfareError, UnknownGame, quote
from ...games import GAMES, find_game
from ...library import dealer, game_store, migration, pending
from ...library.saved_game import SavedGame
from ...messages import say
from ...play.links import from_link, from_link_board, unpunctuated, with_link_moves
from ...play.session import Session
from ...text.game_words import game_name
from .. import addresses
from ..addresses import YES, move_number
from ..context import RequestContext, command
from ..modes import Dealing, Playing, Previewing, Reviewing, Watching, puzzling
from ..modes.playing.coaching import Thinking
from ..modes.playing.dealing import go_to, put_on_table
from ..modes.playing.guide import Welcome
from ..modes.reviewing import requests as reviews
from ..protocol.requests import ComeBack, Open
from . import resuming

_FIRST_GAME = next(iter(GAMES))


@command
def open_address(context: RequestContext, request: Open) -> None:
    if "catalogue" in request:
        messages.use(request["catalogue"])
    store = context.store
    migration.migrate(store)
    pending.settle(store, request.get("shown"))
    context.opened_at = addresses.asked_for(request)
    behind = context.before.parent if context.before else None
    if saved := _already_drawn(context, request):
        _carry_on(context, request, saved)
    elif behind and not behind.in_play and behind.address({}, store.today) == context.opened_at:
        context.enter(behind)
    else:
        _open(context, request)
    migration.mark_done(store, has_games=context.own is not None)


def _already_drawn(context: RequestContext, request: Open) -> SavedGame | None:
    """The game that the page has put on the table without Python."""
    shown = request.get("shown")
    record = game_store.exactly(context.store, shown) if shown else None
    return SavedGame.resume(context.store, record) if record else None


def _carry_on(context: RequestContext, request: Open, saved: SavedGame) -> None:
    """Enter a game with the panel that the page is showing. An unchanged one keeps its proofs."""
    asking, offer = request.get("asking"), Welcome() if request.get("welcoming") else None
    own = _own(context)
    if own and own.saved.record == saved.record and not (asking or offer):
        context.enter(own)
    else:
        context.enter(Playing.of(saved, Thinking(asking) if asking else offer))


def _open(context: RequestContext, request: Open) -> None:
    """Open the player's game, and then any other mode on top of it. A puzzle, a shared game and a
    stored review need no game of the player's, and leave the one in this tab as it is."""
    store, asked = context.store, context.opened_at
    named_review = unpunctuated(asked.get("review", YES)) != YES
    stands_alone = named_review or "puzzle" in asked or "replay" in asked
    stands_alone |= "solution" in asked and "review" not in asked
    # A link's game leaves the address once it has been taken in, so this one has yet to be.
    may_return = "resume" not in asked and not (stands_alone and context.own)
    returned = may_return and _return(context, request)
    game = _game(context, quietly=returned)
    if not game:
        game, stands_alone = game_store.last_played(store) or _FIRST_GAME, False
        context.opened_at = {"game": game}
    try:
        if not (stands_alone or returned):
            _open_own(context, game, bool(request.get("embedded")))
        _open_other_mode(context, game)
    except FanfareError as error:
        context.tell(str(error), topic="address")
        if not context.after:
            go_to(context, game)


def _return(context: RequestContext, request: Open) -> bool:
    """Enter the game that this entry of the browser's history had, if it had one."""
    with suppress(FanfareError):
        if saved := dealer.return_to(context.store, request.get("bookmark") or "", context.own):
            _carry_on(context, request, saved)
            return True
    return False


def _game(context: RequestContext, quietly: bool) -> str | None:
    """The game that the address means, or None if it names one that does not exist."""
    asked, usual = context.opened_at, game_store.last_played(context.store) or _FIRST_GAME
    if "game" not in asked:
        return _FIRST_GAME if asked.keys() & {"deal", "board", "puzzle"} else usual
    try:
        return find_game(unpunctuated(asked["game"])).id
    except UnknownGame as error:
        if not quietly:
            context.tell(_no_such_game(asked["game"], error, usual), topic="address")
    return None


def _no_such_game(text: str, error: UnknownGame, instead: str) -> str:
    """Say what is wrong with an id. The chooser lists the games, so only house rules are listed."""
    name = game_name(find_game(instead))
    if text.partition(".")[0] in GAMES:
        return sentences(str(error), say("Here is {game} instead.", game=name))
    return say("There is no game called {text}, so here is {game}.", text=quote(text), game=name)


def _linked(context: RequestContext, game: str, name: str) -> Session:
    """The line of moves in one of the address's parameters."""
    asked = context.opened_at
    return from_link(game, asked.get("deal", ""), asked[name], asked.get("board"))


def _open_own(context: RequestContext, game: str, embedded: bool) -> None:
    store, asked, own = context.store, context.opened_at, context.own
    if "resume" in asked:
        resuming.receive(context, game, asked["resume"])
    elif "board" in asked:
        dealt = dealer.set_up_position(store, from_link_board(game, asked["board"]), own)
        put_on_table(context, dealt, offers_fresh_start=True)
    elif "deal" in asked:
        dealt = dealer.linked_deal(store, game, unpunctuated(asked["deal"]) or asked["deal"], own)
        put_on_table(context, dealt, offers_fresh_start=True)
    elif asked.get("guide") == YES:
        put_on_table(context, dealer.guided_deal(store, game, own))
    # A frame is often refused storage, and would show the welcome at every visit.
    elif not embedded and game_store.is_empty(store) and (saved := dealer.first_deal(store, game)):
        context.enter(Playing.of(saved, Welcome()))
    else:
        go_to(context, game)


def _own(context: RequestContext) -> Playing | None:
    mode = context.after or context.before
    return mode.own if mode else None


def _open_other_mode(context: RequestContext, game: str) -> None:
    asked = context.opened_at
    own = None if isinstance(context.after, Dealing) else _own(context)
    if "puzzle" in asked:
        name = unpunctuated(asked["puzzle"])
        puzzling.resume(context, puzzling.named(context.store, find_game(game), name), own)
    elif "review" in asked and (review := _review(context, game, own)):
        if unpunctuated(asked.get("peek", "")) == YES:
            review = reviews.peeking(review)
        if "solution" in asked:
            _watch_par(context, review)
        else:
            undone = move_number(context, "undone") or 0
            reviews.begin(context, review, move_number(context, "move"), undone)
    elif "solution" in asked:
        _watch_solution(context, own, _linked(context, game, "solution"))
    elif "replay" in asked:
        playback = Watching.of_shared(own, _linked(context, game, "replay"))
        playback.begin(context, move_number(context, "move"))
    elif own and unpunctuated(asked.get("preview", "")) == YES:
        context.enter(Previewing.of(own))


def _review(context: RequestContext, game: str, own: Playing | None) -> Reviewing | None:
    """The review that the address names. A game with no moves has none."""
    name = unpunctuated(context.opened_at["review"])
    if name != YES:
        return reviews.of_named(context, own, game, name)
    if "replay" in context.opened_at:
        return reviews.of_shared(own, _linked(context, game, "replay"))
    return reviews.of_own(own) if own and own.session.history else None


def _watch_solution(context: RequestContext, own: Playing | None, line: Session) -> None:
    """Play back a linked solution. A line that does not win is only a shared game."""
    last = len(line.history)
    playback = Watching.of_shared(own, line)
    if line.at(last).won:
        playback = Watching.of_solution(own, line.at(min(move_number(context, "after") or 0, last)))
    playback.begin(context, move_number(context, "move"))


def _watch_par(context: RequestContext, review: Reviewing) -> None:
    """Play back a win on top of its review. For a line that does not win, show only the review."""
    reviews.begin(context, review)
    line = with_link_moves(review.base, context.opened_at["solution"])
    if line.at(len(line.history)).won:
        Watching.of_par(review, line).begin(context, move_number(context, "move"))


@command
def come_back(context: RequestContext, request: ComeBack) -> None:
    """Make this page's game current again. Another page in this tab may have played it on."""
    if own := context.own:
        saved = dealer.return_to(context.store, dealer.bookmark(own.record), own) or own
        game_store.make_current(context.store, saved.record)
        if saved.record != own.record:
            context.enter(Playing.of(saved))
