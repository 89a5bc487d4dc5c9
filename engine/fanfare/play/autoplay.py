"""Moves that make themselves: the safe ones, and a finish that is proven to win."""

from collections.abc import Container

from ..core.cards import Card, rank
from ..core.position import Move, Position
from ..rules.game import Game
from ..rules.shortcuts import SafeHome
from .clearing import GaveUp, clearing_order

FINISH_ALLOWANCE = 150
"""Choices that the proof of a finish may try. It runs after every move, so it has to be brief."""


def safe_move(game: Game, position: Position, held: Container[Card] = ()) -> Move | None:
    """A foundation move that cannot lose a winnable game, leaving `held` cards alone."""
    rule = game.shortcut(SafeHome)
    if rule:
        lowest = min(len(position[i]) for i in game.layout.foundations)
        for move in game.moves(position, game.layout.foundations):
            card = game.card_moved(position, move)
            if rule.allows(rank(card), lowest) and card not in held:
                return move
    return None


def move_home(game: Game, position: Position, source: str) -> Move | None:
    """A legal move from that pile to a foundation."""
    homeward = game.moves(position, game.layout.foundations)
    return next((move for move in homeward if move.source == source), None)


def finish(game: Game, position: Position) -> list[Move]:
    """Foundation moves that win from here, or none if no such order is found."""
    layout = game.layout
    if layout.stock(position) or game.foundations.whole_runs or len(layout.foundations) != 4:
        return []
    piles = position[: layout.foundations.start]
    try:
        order = clearing_order(
            piles, game.heights(position), game.foundations.same_suit, FINISH_ALLOWANCE
        )
    except GaveUp:
        return []
    moves = []
    for pile in order or ():
        source = layout.names[pile]
        homes = (Move(source, layout.names[i]) for i in layout.foundations)
        moves.append(next(move for move in homes if not game.refusal(position, move)))
        position = game.apply(position, moves[-1])
    return moves
