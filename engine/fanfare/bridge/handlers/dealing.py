"""Requests that put another of the player's games on the table."""

from ...library import dealer, game_store, previous_game
from ...library.dealer import Dealt
from ...library.records import Record
from ...library.saved_game import SavedGame
from ...messages import say
from ...play.links import from_link_board
from ..context import RequestContext, handler
from ..modes import Familiar, Playing, Previewing
from ..protocol.requests import ChooseDeal, Guide, NewGame, PickUp, Start, Switch
from ..screen import not_in_play


def _last_on_table(context: RequestContext, game: str) -> Record | None:
    """This tab's game or, if a link to that game has just loaded, the one before the link."""
    if context.own:
        return context.own.record
    last = game_store.last_played(context.store)
    if last == game:
        return game_store.own_copy(context.store, game)
    return dealer.current(context.store, last) if last else None


def resume(context: RequestContext, saved: SavedGame) -> None:
    """A game's current deal, which takes no other's place."""
    previous_game.change_over(
        context.store, _last_on_table(context, saved.record.game), Dealt(saved)
    )
    context.enter(Playing.of(saved))


def sit(context: RequestContext, dealt: Dealt, offers_fresh_start: bool = False) -> None:
    """Put a deal on the table, and offer the way back to the game that the player was in."""
    game = dealt.saved.session.game
    before, displaced = _last_on_table(context, game.id), dealt.displaced
    if before and before.game != game.id:
        dealt = dealt._replace(displaced=before if before.in_progress else None)
    familiar = offers_fresh_start and dealt.saved.session.cursor > 0
    context.enter(Playing.of(dealt.saved, Familiar() if familiar else None))
    if last := previous_game.change_over(context.store, before, dealt):
        back: PickUp = {"op": "pickUp", "key": last.key}
        context.tell(
            say("Your last game is kept in Recent games."),
            {"label": say("Go back"), "request": back},
        )
    elif displaced:
        context.tell(say("Your other game of {game} is kept in Recent games.", game=say(game.name)))
    if dealt.ran_out:
        text = say("You have played every deal of this grade, so they now come round again.")
        context.tell(text, {"label": say("Choose a deal"), "dialog": "deals"}, topic="bank")


@handler(on_table=True)
def new_game(context: RequestContext, request: NewGame) -> None:
    if isinstance(context.mode, Playing | Previewing):
        choose_deal(context, {"op": "chooseDeal"})
    else:
        context.tell(*not_in_play(context.mode))


@handler()
def choose_deal(context: RequestContext, request: ChooseDeal) -> None:
    """A game can be given up only while it is on the table."""
    store, game, own = context.store, context.mode.session.game.id, context.own
    gives_up = isinstance(context.mode, Playing | Previewing)
    if "number" in request:
        dealt = dealer.numbered_deal(store, game, request["number"], own, gives_up)
    else:
        dealt = dealer.random_deal(store, game, own, gives_up)
    sit(context, dealt, offers_fresh_start=True)


@handler()
def start(context: RequestContext, request: Start) -> None:
    store, game = context.store, request["game"]
    if request.get("deal") == "daily":
        dealt = dealer.daily_deal(store, game, store.today, context.own)
    elif "deal" in request:
        dealt = dealer.numbered_deal(store, game, request["deal"], context.own, gives_up=False)
    elif "board" in request:
        dealt = dealer.set_up_position(store, from_link_board(game, request["board"]), context.own)
    else:
        dealt = dealer.random_deal(store, game, context.own, gives_up=False)
    sit(context, dealt, offers_fresh_start=True)


@handler()
def guide(context: RequestContext, request: Guide) -> None:
    sit(context, dealer.guided_deal(context.store, request["game"], context.own))


@handler()
def switch(context: RequestContext, request: Switch) -> None:
    own = context.mode.own
    if own and own.session.game.id == request["game"]:
        context.enter(own)
    else:
        resume(context, dealer.switch_to(context.store, request["game"]))


@handler()
def pick_up(context: RequestContext, request: PickUp) -> None:
    sit(context, dealer.pick_up(context.store, request["key"], context.own))
