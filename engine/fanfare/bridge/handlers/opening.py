"""What the page's address asks for."""

from contextlib import suppress

from ... import messages
from ...errors import FanfareError, quote
from ...games import GAMES
from ...library import dealer, game_store, migration, pending
from ...library.banks import analysis_for
from ...library.saved_game import SavedGame
from ...messages import say
from ...play.links import from_link, from_link_board, unpunctuated
from ...play.session import Session
from ..context import RequestContext, handler
from ..modes import Playing, Thinking, Watching, Welcome
from ..protocol.requests import ComeBack, Open
from .dealing import resume, sit
from .puzzles import linked, set_out

_FIRST_GAME = next(iter(GAMES))


@handler()
def open_address(context: RequestContext, request: Open) -> None:
    if "catalogue" in request:
        messages.use(request["catalogue"])
    migration.migrate(context.store)
    _open(context, request)
    migration.mark_done(context.store, has_games=context.own is not None)


def _open(context: RequestContext, request: Open) -> None:
    pending.settle(context.store, request.get("shown"))
    if saved := _already_chosen(context, request):
        asking, offer = request.get("asking"), Welcome() if request.get("welcoming") else None
        context.enter(Playing.of(saved, Thinking(asking) if asking else offer))
        return
    last = game_store.last_played(context.store)
    usual = last or _FIRST_GAME
    game, deal = request.get("game"), request.get("deal")
    board, replay = request.get("board"), request.get("replay")
    puzzle, moves = request.get("puzzle"), request.get("moves")
    if game is not None and unpunctuated(game) not in GAMES:
        here = say(GAMES[usual].name)
        text = say(
            "There is no game called {text}, so here is {game}.", text=quote(game), game=here
        )
        context.tell(text, topic="address")
        game, deal, board, replay, puzzle, moves = usual, None, None, None, None, None
    game = unpunctuated(game or "") or (usual if {deal, board, puzzle} == {None} else _FIRST_GAME)
    try:
        if puzzle is not None:
            set_out(context, linked(GAMES[game], unpunctuated(puzzle), context.store.today))
            return
        if replay is not None:
            _watch(context, from_link(game, deal or "", replay, board))
            return
        if moves is not None:
            _go_on(context, from_link(game, deal or "", moves, board))
            return
        if board is not None:
            dealt = dealer.set_up_position(context.store, from_link_board(game, board), context.own)
            sit(context, dealt, offers_fresh_start=True)
            return
        if deal is not None:
            dealt = dealer.linked_deal(context.store, game, unpunctuated(deal) or deal, context.own)
            sit(context, dealt, offers_fresh_start=True)
            return
        if request.get("guide"):
            sit(context, dealer.guided_deal(context.store, game, context.own))
            return
        # A frame is often refused storage, and would make the offer at every visit.
        is_new = not (last or request.get("embedded") or context.store.scan(game_store.CURRENT))
        if is_new and (saved := dealer.first_deal(context.store, game)):
            context.enter(Playing.of(saved, Welcome()))
            return
    except FanfareError as error:
        context.tell(str(error), topic="address")
    resume(context, dealer.switch_to(context.store, game))


@handler()
def come_back(context: RequestContext, request: ComeBack) -> None:
    """The other page's game has become the current one, and may have been this one, played on."""
    if own := context.own:
        saved = dealer.return_to(context.store, dealer.bookmark(own.record), own) or own
        game_store.make_current(context.store, saved.record)
        if saved.record != own.record:
            context.enter(Playing.of(saved))


def _already_chosen(context: RequestContext, request: Open) -> SavedGame | None:
    """The game that the page has drawn, or that this entry of its history had."""
    store, shown, bookmark = context.store, request.get("shown"), request.get("bookmark")
    if shown and (record := game_store.exactly(store, shown)):
        return SavedGame.resume(store, record)
    if bookmark and request.get("replay") is None and request.get("puzzle") is None:
        with suppress(FanfareError):
            return dealer.return_to(store, bookmark, context.own)
    return None


def _go_on(context: RequestContext, session: Session) -> None:
    """A link can't add a win to the statistics, so a finished game only plays back."""
    whole = session.at(len(session.history))
    if whole.won:
        _watch(context, session)
    else:
        sit(context, dealer.continued_from_link(context.store, whole, context.own))


def _watch(context: RequestContext, session: Session) -> None:
    own = context.before.own if context.before else None
    analysis = analysis_for(session)
    mode = Watching(own and own.noting(None), session, analysis, shared=True)
    context.enter(mode.at(0, running=True), say("A shared game is playing back."))
