"""Requests that act on the cards on the table, whichever mode has put them there."""

from dataclasses import replace

from ...core.cards import code, label
from ...core.moves import REDEAL, Move
from ...errors import IllegalMove
from ...library import dealer, game_store
from ...library.saved_game import SavedGame
from ...messages import say, say_count
from ...text.wording import announce, explain
from ..context import RequestContext, handler
from ..facts import action_pile
from ..modes import Advised, Dismissed, Familiar, Playing, Previewing, Thinking, Watching
from ..panels import panel
from ..panels.playback import caption
from ..protocol.requests import (
    Dismiss,
    GoBack,
    MakeMove,
    Preview,
    Redo,
    Restart,
    Run,
    Seek,
    TapTable,
    Tick,
    Undo,
    Why,
)


@handler(on_table=True)
def move(context: RequestContext, request: MakeMove) -> None:
    if isinstance(context.mode, Playing | Previewing):
        play(
            context, context.mode.own, Move(request["source"], request["target"], request["cards"])
        )


def play(context: RequestContext, mode: Playing, move: Move) -> None:
    before = mode.session
    saved = mode.saved.play(context.store, move, context.settings["autoplay"])
    session, game = saved.session, before.game
    mode.analysis.proofs.inherit(before.position, session.position)
    automatic = [
        game.card_moved(session.position_after(i), session.history[i].move)
        for i in range(before.cursor + 1, session.cursor)
        if session.history[i].move.target
    ]
    said = announce(game, before.position, move, [] if session.won else automatic)
    context.enter(mode.after(saved), said)
    context.reply.update(
        {"change": "moved", "move": str(move), "trail": list(map(code, automatic))}
    )


@handler(on_table=True)
def why(context: RequestContext, request: Why) -> None:
    game, position = context.mode.session.game, context.mode.session.position
    move = Move(request["pile"], request["pile"], request["cards"])
    for action in game.actions:
        if action_pile(action) == move.source:
            raise IllegalMove(
                say("Cards leave the stock only by a deal. Tap it to deal.")
                if action.on_stock
                else say("That is a button. Tap it to use it.")
            )
    if refusal := game.lift_refusal(position, game.layout.index[move.source], move.cards):
        raise IllegalMove(explain(game, move, refusal))
    # A run that fits somewhere but is too long has a better reason.
    for i in sorted(game.layout.tableau, key=lambda i: not position[i]):
        onto = move._replace(target=game.layout.names[i])
        if (refusal := game.refusal(position, onto)) and refusal.because:
            raise IllegalMove(explain(game, onto, refusal))
    raise IllegalMove(
        say("The {card} has nowhere to go.", card=label(game.card_moved(position, move)))
    )


def travel(context: RequestContext, mode: Playing, saved: SavedGame, said: str) -> None:
    context.enter(mode.after(saved), said)
    context.reply["change"] = "travelled"


@handler(on_table=True)
def undo(context: RequestContext, request: Undo) -> None:
    mode = context.mode
    if isinstance(mode, Watching):
        _step(context, mode, -1)
    elif isinstance(mode, Previewing):
        context.enter(mode.own, say("Back to your game."))
    elif isinstance(mode, Playing) and mode.saved.undo_goes_back:
        _go_back(context, mode, 0)
    elif isinstance(mode, Playing) and mode.saved.can_undo:
        travel(context, mode, mode.saved.undo(context.store), say("Undone."))


@handler(on_table=True)
def redo(context: RequestContext, request: Redo) -> None:
    mode = context.mode
    if isinstance(mode, Watching):
        _step(context, mode, 1)
    elif isinstance(mode, Playing) and mode.saved.redo_goes_back:
        _go_back(context, mode, 0)
    elif isinstance(mode, Playing) and mode.saved.can_redo:
        travel(context, mode, mode.saved.redo(context.store), say("Redone."))


@handler(on_table=True)
def restart(context: RequestContext, request: Restart) -> None:
    mode = context.mode
    if isinstance(mode, Watching):
        context.enter(mode.at(mode.first, running=False), say("Back to the start."))
    elif mode.own and mode.own.session.cursor:
        own = replace(mode.own, offers_way_back=True)
        travel(context, own, own.saved.rewind(context.store, 0), say("Back to the deal."))


@handler()
def go_back(context: RequestContext, request: GoBack) -> None:
    own, index = context.mode.own, request.get("index", 0)
    if own and index < len(own.saved.record.tries):
        _go_back(context, own, index)


def _go_back(context: RequestContext, mode: Playing, index: int) -> None:
    saved = mode.saved.go_back(context.store, index)
    travel(context, mode, saved, "")
    moves = saved.session.cursor
    context.tell(
        say_count(
            "Your game is back, after {count} move.",
            "Your game is back, after {count} moves.",
            moves,
        )
    )


@handler(on_table=True)
def preview(context: RequestContext, request: Preview) -> None:
    mode = context.mode
    if isinstance(mode, Previewing):
        context.enter(mode.own)
    elif isinstance(mode, Playing):
        session = mode.session.copy()
        session.play(REDEAL)
        context.enter(Previewing(without_coach(mode), session))


def without_coach(mode: Playing) -> Playing:
    return mode.noting(None) if isinstance(mode.note, Thinking | Advised | Familiar) else mode


@handler(on_table=True)
def tap_table(context: RequestContext, request: TapTable) -> None:
    mode = context.mode
    if isinstance(mode, Watching):
        context.enter(mode.at(mode.session.cursor, running=not mode.running))
    elif isinstance(mode, Previewing) and request["pile"] == str(REDEAL):
        play(context, mode.own, REDEAL)
    elif isinstance(mode, Previewing):
        context.enter(mode.own)


@handler(on_table=True)
def dismiss(context: RequestContext, request: Dismiss) -> None:
    mode = context.mode
    if not isinstance(mode, Playing):
        game = game_store.last_played(context.store) or mode.session.game.id
        own = mode.own or Playing.of(dealer.switch_to(context.store, game))
        context.enter(own, say("Back to your game."))
    elif shown := panel(mode):
        offers = mode.offers_way_back and shown["kind"] != "offer"
        if shown["kind"] == "guide":
            mode = mode.after(mode.saved.dealt_as(context.store, "easy"))
        # The coach's answer to a question of the player's own gives way to the guide again.
        note = None if mode.saved.record.kind == "guide" else Dismissed()
        context.enter(replace(mode, note=note, offers_way_back=offers))


@handler(on_table=True)
def run(context: RequestContext, request: Run) -> None:
    mode = context.mode
    if isinstance(mode, Watching):
        cursor = mode.first if mode.at_end else mode.session.cursor
        context.enter(mode.at(cursor, running=not mode.running))


@handler(on_table=True)
def tick(context: RequestContext, request: Tick) -> None:
    mode = context.mode
    if isinstance(mode, Watching) and mode.running:
        context.enter(mode.at(mode.session.cursor + 1, running=True))


@handler(on_table=True)
def seek(context: RequestContext, request: Seek) -> None:
    if isinstance(context.mode, Watching):
        context.enter(context.mode.at(request["to"], running=False))


def _step(context: RequestContext, mode: Watching, by: int) -> None:
    after = mode.at(mode.session.cursor + by, running=False)
    context.enter(after, caption(after) if by > 0 and not mode.at_end else "")
