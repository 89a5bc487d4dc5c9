"""The baseline for fair hints: a player who looks one move ahead."""

from fanfare import Move, Session
from fanfare.core.cards import DOWN, UNKNOWN, rank, suit
from fanfare.core.position import Position
from fanfare.play.seen import seen_position
from fanfare.rules import Game

NOTHING, FILLS_SPACE, DEALS_CARDS = (0, 0), (0, 1), (1, 0)


def gain(game: Game, position: Position, move: Move) -> tuple[int, int]:
    """What the baseline makes of a move."""
    layout = game.layout
    if not move.target:
        return DEALS_CARDS
    source, target = position[layout.index[move.source]], position[layout.index[move.target]]
    card, rest = source[-move.cards], source[: -move.cards]
    if game.takes_back(move):
        return NOTHING
    if move.goes_home:
        return 5, 0
    if layout.index[move.source] not in layout.tableau:
        gap = (rank(target[-1]) if target else layout.king + 1) - rank(card)
        return 2, -gap if gap >= 0 else gap - 13
    in_suit = bool(target) and suit(target[-1]) == suit(card)
    if rest and rest[-1] & DOWN:
        return 4, 30 * in_suit + rest.count(UNKNOWN)
    if not rest or rank(rest[-1]) != rank(card) + 1:
        return (3, 30 * in_suit + rank(card)) if rest or target else NOTHING
    # It leaves a card that it fits only to join its suit, or to fill a space for the deal.
    if in_suit and suit(rest[-1]) != suit(card):
        return 3, 0
    return FILLS_SPACE if not target and layout.stock(position) and move.cards == 1 else NOTHING


def one_move(session: Session) -> Move | None:
    """The best gain in one move, or else a deal, on the seen cards alone."""
    game, position = session.game, seen_position(session)
    earlier = [session.position_after(i) for i in range(session.cursor)]
    gains = {move: gain(game, position, move) for move in game.moves(position)}
    if earlier and gain(game, earlier[-1], session.history[-1].move) == FILLS_SPACE:
        # It carries on to the deal, or it would join the run again.
        gains = {move: each for move, each in gains.items() if each <= DEALS_CARDS}
    for move in sorted(gains, key=gains.__getitem__, reverse=True):
        if gains[move] > NOTHING and game.apply(session.position, move) not in earlier:
            return move
    return None
