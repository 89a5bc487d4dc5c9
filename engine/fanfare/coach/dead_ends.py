"""Dead-end detection: a small exhaustive search which proves that no move left gains anything."""

from collections import deque
from collections.abc import Iterator
from functools import partial
from graphlib import CycleError, TopologicalSorter
from operator import gt
from typing import Literal, TypeAlias

from ..core.cards import UNKNOWN, label
from ..core.moves import REDEAL
from ..core.position import Position
from ..core.work import Work
from ..messages import mark, say, say_count
from ..play.seen import seen_position
from ..play.session import Session
from ..rules import Game
from ..rules.relations import relations
from ..rules.unknown import count_unknown
from ..solver.models import Key, model_for
from .answers import sentences
from .progress import face_down, undealt
from .proofs import Proofs
from .runs import top_card
from .samples import sample

MOST_POSITIONS = 3000
"""How many positions are explored to prove that the moves left lead nowhere."""

_ENDINGS = {
    "circles": mark("The moves that remain only go in circles."),
    "run out": mark("The moves that remain get nowhere, and then run out."),
    "either": mark("The moves that remain get nowhere: they go in circles or run out."),
    "stock": mark("Going round the stock brings nothing that can be played."),
    "last pass": mark("The rest of the stock brings nothing that can be played."),
}

DeadEnd: TypeAlias = Literal["circles", "run out", "either", "stock", "last pass", "shuffle"]
"""How the moves end: they cycle, they all stop, some do each, the stock recycles in vain, the rest
of it is turned in vain, or only a shuffle can help. All but the last prove a loss."""


def dead_end(session: Session, proofs: Proofs) -> Work[DeadEnd | None]:
    """How the moves end, if it is proven that none sends a card up, turns one, or uses the stock.

    It rests on the seen cards alone. So nothing is said of a stock that is drawn until the player
    has seen all of it, and nothing of what a shuffle would bring.
    """
    game, start, cards = session.game, session.position, relations(session.game)
    if game.won(start) or session.unnamed:
        return None
    level, model = _gains(game, start), None
    if game.hides_cards:
        if any(any(map(gt, _gains(game, after), level)) for after in _without_redeal(game, start)):
            return None
        seen = seen_position(session)
        to_come = game.layout.stock(seen) + game.layout.waste(seen) * cards.may_redeal(seen)
        if game.layout.has_waste and UNKNOWN in to_come:
            return None
        if count_unknown(seen) or session.plays_along:
            # The search stops at any card that turns, but its keys would read the real ones.
            start = sample(game, seen, 0)
            model = model_for(game, start)
    model = model or proofs.model
    shuffles = cards.shuffle_to_come(start)
    key = model.exact_key if shuffles else model.key
    following = partial(_without_redeal, game) if shuffles else model.following
    sources: dict[Key, list[Key]] = {key(start): []}
    frontier, runs_out = deque([start]), False
    while frontier:
        yield
        here = frontier.popleft()
        source = key(here)
        runs_out = runs_out or not any(game.moves(here))
        for after in following(here):
            if any(map(gt, _gains(game, after), level)) or len(sources) > MOST_POSITIONS:
                return None
            if (reached := key(after)) not in sources:
                frontier.append(after)
            sources.setdefault(reached, []).append(source)
    if shuffles:
        return "shuffle"
    proofs.mark_lost(session.position)
    # A key may leave out the turning of a stock that is drawn.
    if game.layout.has_waste and undealt(game, start) and cards.may_redeal(start):
        return "stock"
    if game.layout.has_waste and game.layout.stock(start):
        return "last pass"
    try:
        TopologicalSorter(sources).prepare()
    except CycleError:
        return "either" if runs_out else "circles"
    return "run out"


def _without_redeal(game: Game, position: Position) -> Iterator[Position]:
    return (game.apply(position, move) for move in game.moves(position) if move != REDEAL)


def about_dead_end(game: Game, position: Position, how: DeadEnd) -> str:
    cards = relations(game)
    if how == "shuffle":
        return say_count(
            "No more cards can reach a foundation as they lie. You have {count} redeal left.",
            "No more cards can reach a foundation as they lie. You have {count} redeals left.",
            cards.redeals_left(position) or 0,
        )
    if cards.pairs_cards:
        return say("No pair can be made, however far you deal.")
    return sentences(say(_ENDINGS[how]), _used_up(game, position))


def about_no_moves(game: Game, position: Position) -> str:
    """Why no move is legal, where the table does not make that plain."""
    cards, top = relations(game), top_card(game, position)
    if not cards.clears:
        return _used_up(game, position)
    if cards.pairs_cards or top is None:
        why = sentences(say("No two free cards add up to 13."), _used_up(game, position))
    elif game.layout.has_stock:
        why = say("No card fits the {card}, and the stock is out.", card=label(top))
    else:
        why = say("No card fits the {card}.", card=label(top))
    left = game.layout.in_tableau(position)
    return sentences(why, say_count("{count} card is left.", "{count} cards are left.", left))


def _used_up(game: Game, position: Position) -> str:
    """That there is no redeal to fall back on, in a game where a player might expect one."""
    cards = relations(game)
    if cards.redeals_left(position) == 0:
        return say("There are no redeals left.")
    never = game.layout.waste(position) and not cards.may_redeal(position)
    return say("The waste is not turned over in this game.") if never else ""


def _gains(game: Game, position: Position) -> tuple[int, int, int]:
    """Three counts, of which any going up is a gain."""
    return game.layout.home(position), -undealt(game, position), -face_down(game, position)
