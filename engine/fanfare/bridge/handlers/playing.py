"""Requests that act on the cards on the table, whichever mode has put them there."""

from dataclasses import replace

from ...core.cards import DOWN, code, label
from ...core.moves import DEAL, REDEAL, Move
from ...errors import IllegalMove
from ...library import dealer, shelf
from ...library.sitting import Sitting
from ...messages import say, say_count
from ...play.session import Session
from ...text.wording import describe, explain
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
from ..turn import Turn, handler


@handler(on_table=True)
def move(turn: Turn, request: MakeMove) -> None:
    if isinstance(turn.mode, Playing | Previewing):
        play(turn, turn.mode.own, Move(request["source"], request["target"], request["cards"]))


def play(turn: Turn, mode: Playing, move: Move) -> None:
    before = mode.session
    sitting = mode.sitting.play(turn.store, move, turn.settings["autoplay"])
    session, game = sitting.session, before.game
    mode.proofs.inherit(before.position, session.position)
    automatic = [
        game.card_moved(session.position_after(i), session.history[i].move)
        for i in range(before.cursor + 1, session.cursor)
        if session.history[i].move.target
    ]
    said = [describe(game, before.position, move)]
    if (card := _turned_up(before, move)) is not None:
        said.append(say("The {card} turns up.", card=label(card)))
    if automatic and not session.won:
        said.append(say("Then up: {cards}.", cards=", ".join(map(label, automatic))))
    elif not game.foundations.ever_takes and _home(before) < _home(session):
        said.append(say("A run is complete."))
    turn.enter(mode.after(sitting), " ".join(said))
    turn.reply.update({"change": "moved", "move": str(move), "trail": list(map(code, automatic))})


def _turned_up(session: Session, move: Move) -> int | None:
    """The card that the move uncovers in the tableau, or leaves on top of the waste."""
    layout, position = session.game.layout, session.position
    if move == DEAL and layout.has_waste:
        return session.game.apply(position, move)[-2][-1]
    if not move.target or layout.index[move.source] not in layout.tableau:
        return None
    left = position[layout.index[move.source]][: -move.cards]
    return left[-1] & ~DOWN if left and left[-1] & DOWN else None


def _home(session: Session) -> int:
    return session.game.layout.home(session.position)


@handler(on_table=True)
def why(turn: Turn, request: Why) -> None:
    game, position = turn.mode.session.game, turn.mode.session.position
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


def travel(turn: Turn, mode: Playing, sitting: Sitting, said: str) -> None:
    turn.enter(mode.after(sitting), said)
    turn.reply["change"] = "travelled"


@handler(on_table=True)
def undo(turn: Turn, request: Undo) -> None:
    mode = turn.mode
    if isinstance(mode, Watching):
        _step(turn, mode, -1)
    elif isinstance(mode, Previewing):
        turn.enter(mode.own, say("Back to your game."))
    elif isinstance(mode, Playing) and mode.sitting.undo_goes_back:
        _go_back(turn, mode, 0)
    elif isinstance(mode, Playing) and mode.sitting.can_undo:
        travel(turn, mode, mode.sitting.undo(turn.store), say("Undone."))


@handler(on_table=True)
def redo(turn: Turn, request: Redo) -> None:
    mode = turn.mode
    if isinstance(mode, Watching):
        _step(turn, mode, 1)
    elif isinstance(mode, Playing) and mode.sitting.redo_goes_back:
        _go_back(turn, mode, 0)
    elif isinstance(mode, Playing) and mode.sitting.can_redo:
        travel(turn, mode, mode.sitting.redo(turn.store), say("Redone."))


@handler(on_table=True)
def restart(turn: Turn, request: Restart) -> None:
    mode = turn.mode
    if isinstance(mode, Watching):
        turn.enter(mode.at(mode.first, running=False), say("Back to the start."))
    elif mode.own and mode.own.session.cursor:
        own = replace(mode.own, offers_way_back=True)
        travel(turn, own, own.sitting.rewind(turn.store, 0), say("Back to the deal."))


@handler()
def go_back(turn: Turn, request: GoBack) -> None:
    own, index = turn.mode.own, request.get("index", 0)
    if own and index < len(own.sitting.record.tries):
        _go_back(turn, own, index)


def _go_back(turn: Turn, mode: Playing, index: int) -> None:
    sitting = mode.sitting.go_back(turn.store, index)
    travel(turn, mode, sitting, "")
    moves = sitting.session.cursor
    turn.tell(
        say_count(
            "Your game is back, after {count} move.",
            "Your game is back, after {count} moves.",
            moves,
        )
    )


@handler(on_table=True)
def preview(turn: Turn, request: Preview) -> None:
    mode = turn.mode
    if isinstance(mode, Previewing):
        turn.enter(mode.own)
    elif isinstance(mode, Playing):
        session = mode.session.copy()
        session.play(REDEAL)
        turn.enter(Previewing(without_coach(mode), session))


def without_coach(mode: Playing) -> Playing:
    return mode.noting(None) if isinstance(mode.note, Thinking | Advised | Familiar) else mode


@handler(on_table=True)
def tap_table(turn: Turn, request: TapTable) -> None:
    mode = turn.mode
    if isinstance(mode, Watching):
        turn.enter(mode.at(mode.session.cursor, running=not mode.running))
    elif isinstance(mode, Previewing) and request["pile"] == str(REDEAL):
        play(turn, mode.own, REDEAL)
    elif isinstance(mode, Previewing):
        turn.enter(mode.own)


@handler(on_table=True)
def dismiss(turn: Turn, request: Dismiss) -> None:
    mode = turn.mode
    if not isinstance(mode, Playing):
        game = shelf.last_played(turn.store) or mode.session.game.id
        own = mode.own or Playing.of(dealer.switch_to(turn.store, game))
        turn.enter(own, say("Back to your game."))
    elif shown := panel(mode):
        offers = mode.offers_way_back and shown["kind"] != "offer"
        if shown["kind"] == "guide":
            mode = mode.after(mode.sitting.dealt_as(turn.store, "easy"))
        # The coach's answer to a question of the player's own gives way to the guide again.
        note = None if mode.sitting.record.kind == "guide" else Dismissed()
        turn.enter(replace(mode, note=note, offers_way_back=offers))


@handler(on_table=True)
def run(turn: Turn, request: Run) -> None:
    mode = turn.mode
    if isinstance(mode, Watching):
        cursor = mode.first if mode.at_end else mode.session.cursor
        turn.enter(mode.at(cursor, running=not mode.running))


@handler(on_table=True)
def tick(turn: Turn, request: Tick) -> None:
    mode = turn.mode
    if isinstance(mode, Watching) and mode.running:
        turn.enter(mode.at(mode.session.cursor + 1, running=True))


@handler(on_table=True)
def seek(turn: Turn, request: Seek) -> None:
    if isinstance(turn.mode, Watching):
        turn.enter(turn.mode.at(request["to"], running=False))


def _step(turn: Turn, mode: Watching, by: int) -> None:
    after = mode.at(mode.session.cursor + by, running=False)
    turn.enter(after, caption(after) if by > 0 and not mode.at_end else "")
