"""Requests that put another of the player's games on the table."""

from ...library import dealer
from ...library.dealer import Dealt
from ...messages import say
from ...play.links import from_link_board
from ..modes import Familiar, Playing, Previewing
from ..protocol.requests import ChooseDeal, Guide, NewGame, PickUp, Start, Switch
from ..screen import not_in_play
from ..turn import Turn, handler


def sit(turn: Turn, dealt: Dealt, offers_fresh_start: bool = False) -> None:
    familiar = offers_fresh_start and dealt.sitting.session.cursor > 0
    turn.enter(Playing.of(dealt.sitting, Familiar() if familiar else None))
    if dealt.left:
        back: PickUp = {"op": "pickUp", "key": dealt.left.key, "gaveUpAt": dealt.gave_up_at}
        turn.tell(
            say("Your last game is kept in Recent games."),
            {"label": say("Go back"), "request": back},
        )
    if dealt.ran_out:
        text = say("You have played every deal of this grade, so they now come round again.")
        turn.tell(text, {"label": say("Choose a deal"), "dialog": "deals"}, topic="bank")


@handler(on_table=True)
def new_game(turn: Turn, request: NewGame) -> None:
    if isinstance(turn.mode, Playing | Previewing):
        choose_deal(turn, {"op": "chooseDeal"})
    else:
        turn.tell(*not_in_play(turn.mode))


@handler()
def choose_deal(turn: Turn, request: ChooseDeal) -> None:
    """A game can be given up only while it is on the table."""
    store, game, own = turn.store, turn.mode.session.game.id, turn.own
    gives_up = isinstance(turn.mode, Playing | Previewing)
    if "number" in request:
        dealt = dealer.numbered_deal(store, game, request["number"], own, gives_up)
    else:
        dealt = dealer.random_deal(store, game, own, gives_up)
    sit(turn, dealt, offers_fresh_start=True)


@handler()
def start(turn: Turn, request: Start) -> None:
    store, game = turn.store, request["game"]
    if request.get("deal") == "daily":
        dealt = dealer.daily_deal(store, game, store.today, turn.own)
    elif "deal" in request:
        dealt = dealer.numbered_deal(store, game, request["deal"], turn.own, gives_up=False)
    elif "board" in request:
        dealt = dealer.set_up_position(store, from_link_board(game, request["board"]), turn.own)
    else:
        dealt = dealer.random_deal(store, game, turn.own, gives_up=False)
    sit(turn, dealt, offers_fresh_start=True)


@handler()
def guide(turn: Turn, request: Guide) -> None:
    sit(turn, dealer.guided_deal(turn.store, request["game"], turn.own))


@handler()
def switch(turn: Turn, request: Switch) -> None:
    own = turn.mode.own
    if own and own.session.game.id == request["game"]:
        turn.enter(own)
    else:
        sit(turn, Dealt(dealer.switch_to(turn.store, request["game"])))


@handler()
def pick_up(turn: Turn, request: PickUp) -> None:
    sit(turn, dealer.pick_up(turn.store, request["key"], turn.own, request.get("gaveUpAt")))
