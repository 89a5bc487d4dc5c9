"""The requests that move the cards of the player's game, or move through its history."""

from collections.abc import Iterator
from dataclasses import replace

from ....coach.answers import sentences
from ....core.cards import code, is_unknown, label, rank
from ....core.moves import Move
from ....errors import IllegalMove
from ....library.saved_game import SavedGame
from ....messages import say, say_count
from ....play.namings import name_first
from ....rules import Role
from ....rules.effects import Effects
from ....rules.relations import relations
from ....text.speech import rank_name
from ....text.wording import describe, explain
from ...context import RequestContext, command, in_mode
from ...facts import action_pile
from ...marks import SHORTEST_RUN, run_length
from ...protocol.requests import Dismiss, GoBack, MakeMove, Redo, Restart, Undo, Why
from ..base import Mode
from .offers import Dismissed
from .state import Playing


def requested_move(request: MakeMove) -> Move:
    return Move(request["source"], request["target"], request["cards"])


@in_mode
def move(context: RequestContext, mode: Playing, request: MakeMove) -> None:
    play(context, mode, requested_move(request))


def play(context: RequestContext, mode: Playing, move: Move) -> None:
    """Make a move in the player's game, with any autoplay, and announce its effects."""
    before = mode.session
    saved = mode.saved.play(context.store, move, context.settings["autoplay"])
    session, game = saved.session, before.game
    mode.analysis.proofs.inherit(before.position, session.position)
    automatic = [
        game.card_moved(session.position_after(i), session.history[i].move)
        for i in range(before.cursor + 1, session.cursor)
        if session.history[i].move.target
    ]
    effects = Effects(game, before.position, move)
    said = [describe(game, before.position, move).spoken, *consequences(effects)]
    if move.target and (run := run_length(session, session.cursor)) >= SHORTEST_RUN:
        said.append(say_count("A run of {count} card.", "A run of {count} cards.", run))
    if automatic and not session.won:
        said.append(
            say("Then to the foundations: {cards}.", cards=", ".join(map(label, automatic)))
        )
    elif effects.completes_run:
        said.append(say("A run is complete."))
    # A win, a dead end, a card to name and the guide each have a panel of their own.
    is_free = not (session.won or session.unnamed or saved.record.kind == "guide")
    note = mode.note.played(mode, session) if mode.note and is_free else None
    context.enter(
        mode.after(saved).noting(note if note and session.legal_moves() else None), " ".join(said)
    )
    context.played = move
    context.reply.update({"change": "moved", "trail": [*map(code, automatic)]})
    if not effects.names:
        context.reply["move"] = str(move)


def consequences(did: Effects) -> Iterator[str]:
    """What a move changes besides the cards that it names, for a player who can't see it."""
    layout = did.game.layout
    shown = did.drawn[-1:]
    if did.relations.pairs_cards:
        # The stock's top card lies face up, so it is the next one that is news.
        was, now = layout.stock(did.before), layout.stock(did.after)
        shown = now[-1:] if now != was else b""
    for card in did.refilled:
        yield say("The {card} fills the space.", card=label(card))
    for card in b"" if did.names else did.turned_up + shown:
        if not is_unknown(card):
            yield say("The {card} turns up.", card=label(card))
    for card in did.freed if did.discards else b"":
        if card not in did.turned_up + shown:
            yield say("The {card} is free.", card=label(card))


@in_mode
def why(context: RequestContext, mode: Mode, request: Why) -> None:
    """Explain why some cards cannot move, by raising the most specific refusal."""
    game, position = mode.session.game, mode.session.position
    move = Move(request["pile"], request["pile"], request["cards"])
    if unnamed := mode.session.unnamed:
        raise IllegalMove(name_first(game, unnamed[0]))
    if game.goal.ends_play and game.won(position) and (refusal := game.refusal(position, move)):
        raise IllegalMove(explain(game, position, move, refusal))
    for action in game.actions:
        if action_pile(game, action) == move.source:
            raise IllegalMove(
                say("Cards leave the stock only by a deal. Tap it to deal.")
                if move.source in game.layout.index
                else say("That is a button. Tap it to use it.")
            )
    if not position[game.layout.index[move.source]]:
        raise IllegalMove(say("There is no card there."))
    if refusal := game.lift_refusal(position, game.layout.index[move.source], move.cards):
        raise IllegalMove(explain(game, position, move, refusal))
    card, cards = game.card_moved(position, move), relations(game)
    if partners := cards.partners(card):
        needs = rank_name(rank(min(partners)))
        text = say(
            "The {card} pairs with any {rank}, and none is free.", card=label(card), rank=needs
        )
        # In other games a tap on the stock deals, so that is probably what was meant.
        on_stock = game.layout.role(move.source) is Role.STOCK
        raise IllegalMove(sentences(text, say("Tap Deal to move on.") if on_stock else ""))
    played = move._replace(target=game.layout.names[game.layout.foundations[0]])
    if cards.plays_runs and (refusal := game.refusal(position, played)):
        raise IllegalMove(explain(game, position, played, refusal))
    # A run that fits somewhere but is too long has a better reason.
    for i in sorted(game.layout.tableau, key=lambda i: not position[i]):
        onto = move._replace(target=game.layout.names[i])
        if (refusal := game.refusal(position, onto)) and refusal.because:
            raise IllegalMove(explain(game, position, onto, refusal))
    raise IllegalMove(say("The {card} has nowhere to go.", card=label(card)))


def travel(context: RequestContext, mode: Playing, saved: SavedGame, said: str) -> None:
    """Show another place in the game's history."""
    context.enter(mode.after(saved), said)
    context.reply["change"] = "travelled"


@in_mode
def undo(context: RequestContext, mode: Playing, request: Undo) -> None:
    """A move that has only been asked about is the first to be taken back."""
    if mode.note and mode.note.tried:
        context.enter(mode.noting(mode.note.cleared()))
    elif mode.saved.undo_goes_back:
        _go_back(context, mode, 0)
    elif mode.saved.can_undo:
        _step(context, mode, mode.saved.undo(context.store), say("Undone."))


@in_mode
def redo(context: RequestContext, mode: Playing, request: Redo) -> None:
    if mode.saved.redo_goes_back:
        _go_back(context, mode, 0)
    elif mode.saved.can_redo:
        _step(context, mode, mode.saved.redo(context.store), say("Redone."))


def _step(context: RequestContext, mode: Playing, saved: SavedGame, said: str) -> None:
    """Undo or redo. While moves are only checked, a change to the game itself is put in words."""
    if note := mode.note and mode.note.cleared():
        context.enter(mode.after(saved).noting(note))
        context.reply["change"] = "travelled"
        context.tell(sentences(said, say("That was a real move. You are still checking.")))
    else:
        travel(context, mode, saved, said)


@in_mode
def restart(context: RequestContext, mode: Playing, request: Restart) -> None:
    if mode.session.cursor:
        saved = mode.saved.rewind(context.store, 0)
        travel(context, replace(mode, offers_way_back=True), saved, say("Back to the start."))


@command
def go_back(context: RequestContext, request: GoBack) -> None:
    own, index = context.mode.own, request.get("index", 0)
    if own and index < len(own.session.tree.tries):
        _go_back(context, own, index)


def _go_back(context: RequestContext, mode: Playing, index: int) -> None:
    saved = mode.saved.go_back(context.store, index)
    travel(context, mode, saved, "")
    context.tell(
        say_count(
            "Your game is back, after {count} move.",
            "Your game is back, after {count} moves.",
            saved.session.moves_made,
        )
    )


@in_mode
def dismiss(context: RequestContext, mode: Playing, request: Dismiss) -> None:
    """Close the panel. Closing the guide's ends the guide."""
    if not (shown := mode.panel()):
        return
    offers = mode.offers_way_back and shown["kind"] != "offer"
    if shown["kind"] == "guide":
        mode = mode.after(mode.saved.dealt_as(context.store, "easy"))
    # The coach's answer to a question of the player's own gives way to the guide again.
    note = None if mode.saved.record.kind == "guide" else Dismissed()
    context.enter(replace(mode, note=note, offers_way_back=offers))
