"""The requests that put one of the player's games on the table, from any mode."""

from ....coach.answers import sentences
from ....games import find_game
from ....library import dealer, game_store, previous_game, settings
from ....library.dealer import Dealt
from ....library.records import Record
from ....messages import say
from ....play.links import from_link_board
from ....text.game_words import game_name
from ...context import RequestContext, command, in_mode
from ...protocol.requests import ChooseDeal, Dismiss, NewGame, PickUp, Start, StartGuide, Switch
from ..base import Mode
from .deal_search import Dealing, LayOut
from .offers import Familiar
from .state import Playing


def _last_on_table(context: RequestContext, game: str) -> Record | None:
    """This tab's game or, if a link to that game has just loaded, the one before the link."""
    if context.own:
        return context.own.record
    last = game_store.last_played(context.store)
    if last == game:
        return game_store.own_copy(context.store, game)
    return dealer.current(context.store, last) if last else None


def _resume(context: RequestContext, dealt: Dealt) -> None:
    """Put a game's current deal on the table. It displaces no other."""
    before = _last_on_table(context, dealt.saved.record.game)
    previous_game.change_over(context.store, before, Dealt(dealt.saved))
    context.enter(Playing.of(dealt.saved))


def go_to(context: RequestContext, game: str) -> None:
    """Go on with a game's current deal, or else begin a new one."""
    if saved := dealer.resumed(context.store, game):
        _resume(context, Dealt(saved))
    else:
        _deal_anew(context, game, _resume, gives_up=False)


def _deal_anew(context: RequestContext, game: str, lay_out: LayOut, gives_up: bool) -> None:
    """Deal at random, or begin the search for a deal if the player's grade needs one."""
    if settings.grade_for(context.settings, game) == "winnable":
        Dealing.begin(context, find_game(game), lay_out, gives_up)
    else:
        lay_out(context, dealer.random_deal(context.store, game, context.own, gives_up))


def put_on_table(
    context: RequestContext,
    dealt: Dealt,
    offers_fresh_start: bool = False,
    remark: str = "",
    news: str = "",
) -> Playing:
    """Put a deal on the table, and offer the way back to the game that the player was in.

    The `remark` is shown if there is nothing to say about such a game. The `news` always is.
    """
    game = dealt.saved.session.game
    before, displaced = _last_on_table(context, game.id), dealt.displaced
    if before and before.game != game.id:
        dealt = dealt._replace(displaced=before if before.in_progress else None)
    familiar = offers_fresh_start and dealt.saved.session.cursor > 0
    context.enter(mode := Playing.of(dealt.saved, Familiar() if familiar else None))
    if previous := previous_game.change_over(context.store, before, dealt):
        back: PickUp = {"op": "pickUp", "key": previous.key}
        text = say("Your last game is kept in My games.")
        context.tell(sentences(news, text), {"label": say("Go back"), "request": back})
    elif displaced:
        text = say("Your other game of {game} is kept in My games.", game=game_name(game))
        context.tell(sentences(news, text))
    elif news or remark:
        context.tell(sentences(news, remark))
    if dealt.ran_out:
        text = say("You have played every deal of this grade, so they now come round again.")
        context.tell(text, {"label": say("Choose a deal"), "dialog": "deals"}, topic="bank")
    return mode


@in_mode
def close(context: RequestContext, mode: Mode, request: Dismiss) -> None:
    """Leave a mode for the one behind it, or else for the game that was played last."""
    if mode.parent:
        context.enter(mode.parent)
    else:
        game = game_store.last_played(context.store) or mode.session.game.id
        # Cancelling a search must not begin another.
        searches_again = isinstance(mode, Dealing) and not dealer.current(context.store, game)
        go_to(context, find_game(game).base.id if searches_again else game)
    if context.mode.in_play:
        context.reply["said"] = say("Back to your game.")


@in_mode
def new_game(context: RequestContext, mode: Playing, request: NewGame) -> None:
    choose_deal(context, {"op": "chooseDeal"})


@command
def choose_deal(context: RequestContext, request: ChooseDeal) -> None:
    """Deal by number or at random. That gives a game up only if it is on the table."""
    mode, game = context.mode, context.mode.session.game.id
    gives_up = mode.gives_up if isinstance(mode, Dealing) else mode.in_play is not None
    if "number" in request:
        dealt = dealer.numbered_deal(context.store, game, request["number"], context.own, gives_up)
        put_on_table(context, dealt, offers_fresh_start=True)
    else:
        _deal_anew(context, game, put_on_table, gives_up)


@command
def start(context: RequestContext, request: Start) -> None:
    store, game, own = context.store, find_game(request["game"]).id, context.own
    if request.get("deal") == "daily":
        dealt = dealer.daily_deal(store, game, store.today, own)
    elif "deal" in request:
        dealt = dealer.numbered_deal(store, game, request["deal"], own, gives_up=False)
    elif "board" in request:
        dealt = dealer.set_up_position(store, from_link_board(game, request["board"]), own)
    else:
        _deal_anew(context, game, put_on_table, gives_up=False)
        return
    put_on_table(context, dealt, offers_fresh_start=True)


@command
def start_guide(context: RequestContext, request: StartGuide) -> None:
    put_on_table(context, dealer.guided_deal(context.store, request["game"], context.own))


@command
def switch(context: RequestContext, request: Switch) -> None:
    own, game = context.mode.own, find_game(request["game"]).id
    if own and own.session.game.id == game:
        context.enter(own)
    else:
        go_to(context, game)


@command
def pick_up(context: RequestContext, request: PickUp) -> None:
    put_on_table(context, dealer.pick_up(context.store, request["key"], context.own))
