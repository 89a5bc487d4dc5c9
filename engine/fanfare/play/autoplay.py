"""Finds the moves to make automatically: the safe ones, and a finish that is proven to win."""

from collections.abc import Container

from ..core.cards import DOWN, Card
from ..core.moves import Move
from ..core.position import Position
from ..rules import Game
from ..rules.last_pass import rules_ahead
from ..rules.relations import relations
from ..rules.unknown import count_unknown
from .clearing import GaveUp, clearing_order
from .safety import is_safe, may_leave, reach
from .session import Session

FINISH_ALLOWANCE = 150
"""Choices that the proof of a finish may try. It runs after every move, so it has to be brief."""


def safe_move(game: Game, position: Position, held: Container[Card] = ()) -> Move | None:
    """A foundation move that cannot lose a winnable game, leaving `held` cards alone."""
    if reach(rules_ahead(game, position)):
        homes = game.layout.foundations
        sizes = {len(position[i]) for i in homes}
        piles, height = game.layout.piles(position), game.layout.order(position).height
        due = [i for i, pile in enumerate(piles) if pile and height(pile[-1]) in sizes]
        for move in game.moves(position, homes, due):
            card = game.card_moved(position, move)
            if is_safe(game, position, card) and card not in held and may_leave(game, move.source):
                return move
    return None


def play_on(session: Session, safe_moves: bool) -> None:
    """Make the moves that follow the player's by themselves."""
    if session.plays_along and not _only_sending_home_is_left(session):
        return
    while safe_moves and (move := safe_move(session.game, session.position, session.held)):
        session.play(move, automatic=True)
    for move in finish(session.game, session.position):
        session.play(move, automatic=True)


def _only_sending_home_is_left(session: Session) -> bool:
    """Whether a game that is played along can be finished in any order, with no turn of the stock.

    Until then, a move that the player did not make would put them out of step with their own cards.
    """
    game, position = session.game, session.position
    if game.layout.stock(position) or game.layout.waste(position):
        return False
    return relations(game).foundations_follow_suit and bool(finish(game, position))


def move_home(game: Game, position: Position, source: str) -> Move | None:
    """A legal move from that pile to a foundation."""
    return next(game.moves(position, game.layout.foundations, [game.layout.index[source]]), None)


def finish(game: Game, position: Position) -> list[Move]:
    """Moves that win from here with no more building, or none if no such order is found.

    Where cards are only cleared, choosing that order is the game, so it is left to the player.
    """
    layout, facts = game.layout, relations(game)
    if facts.clears or count_unknown(position):
        return []
    if layout.has_waste:
        return _finish_through_stock(game, position)
    if layout.stock(position) or not game.one_deck or facts.scores_by_runs:
        return []
    sources = [i for i in range(len(layout.names)) if i not in layout.foundations]
    piles, heights = [position[i] for i in sources], game.heights(position)
    try:
        order = clearing_order(piles, heights, facts.foundations_follow_suit, FINISH_ALLOWANCE)
    except GaveUp:
        return []
    moves = []
    for pile in order or ():
        homes = (Move(layout.names[sources[pile]], layout.names[i]) for i in layout.foundations)
        move = next((move for move in homes if not game.refusal(position, move)), None)
        if not move:
            return []
        moves.append(move)
        position = game.apply(position, move)
    return moves


def _finish_through_stock(game: Game, position: Position) -> list[Move]:
    """Once only the stock is face down: send home whatever can go, or else turn the stock."""
    layout = game.layout
    if any(card & DOWN for i in (*layout.tableau, *layout.reserves) for card in position[i]):
        return []
    if layout.stock(position) and not game.one_deck:
        # Trying so long a stock after every move would be slow, and would hardly ever win.
        return []
    moves, turned = [], set()
    while not game.won(position):
        move = next(game.moves(position, layout.foundations), None)
        if not move:
            turns = (each.move for each in game.actions if not each.refusal(layout, position))
            move = next(turns, None)
            if not move or position in turned:
                return []
            turned.add(position)
        moves.append(move)
        position = game.apply(position, move)
    return moves
