"""How often the fair hints win when they are followed alone, beside a one-move player."""

from collections.abc import Callable
from time import process_time

from fanfare import GAMES, Move, Session, new_game
from fanfare.coach.fair import fair_plan, seen_position
from fanfare.core.cards import DOWN, UNKNOWN, rank, suit
from fanfare.core.work import finished
from fanfare.rules import RunFoundations

DEALS, SPIDER_DEALS = 50, 30


def advised(session: Session) -> Move | None:
    return next(iter(finished(fair_plan(session))), None)


def one_move(session: Session) -> Move | None:
    """The baseline. It takes the best gain in one move, or else deals, on the seen cards alone."""
    game, position = session.game, seen_position(session)
    layout = game.layout

    def gain(move: Move) -> tuple[int, int]:
        if not move.target:
            return 1, 0
        source, target = position[layout.index[move.source]], position[layout.index[move.target]]
        card, rest = source[-move.cards], source[: -move.cards]
        if game.takes_back(move):
            return 0, 0
        if move.goes_home:
            return 5, 0
        if layout.index[move.source] not in layout.tableau:
            gap = (rank(target[-1]) if target else layout.king + 1) - rank(card)
            return 2, -gap if gap >= 0 else gap - 13
        in_suit = bool(target) and suit(target[-1]) == suit(card)
        if rest and rest[-1] & DOWN:
            return 4, 30 * in_suit + rest.count(UNKNOWN)
        if rest and rank(rest[-1]) == rank(card) + 1:
            # Off a card that it fits: to join its suit, or to fill a space that blocks the deal.
            if not game.part(RunFoundations):
                return 0, 0
            if in_suit and suit(rest[-1]) != suit(card):
                return 3, 0
            return 0, int(not target and bool(layout.stock(position)) and move.cards == 1)
        return (3, 30 * in_suit + rank(card)) if rest or target else (0, 0)

    visited = {session.position_after(i) for i in range(session.cursor)}
    for move in sorted(game.moves(position), key=gain, reverse=True):
        if gain(move) > (0, 0) and game.apply(session.position, move) not in visited:
            return move
    return None


def follow(game_id: str, deals: int, player: Callable[[Session], Move | None]) -> str:
    """The table's cells for that player: wins, and the mean and worst seconds for a move."""
    wins, times = 0, []
    for deal in range(1, deals + 1):
        session = new_game(game_id, deal)
        while not session.won:
            started = process_time()
            move = player(session)
            times.append(process_time() - started)
            if not move:
                break
            session.play(move)
        wins += session.won
    return f"{wins} of {deals} | {sum(times) / len(times):.4f} s | {max(times):.3f} s"


def table() -> None:
    """Print the table, for plain shuffles from deal 1 on."""
    print("| game | fair hints win | mean | worst | one-move player wins | mean | worst |")
    print("|---" * 7 + "|")
    for game_id, game in GAMES.items():
        if game.hides_cards:
            deals = SPIDER_DEALS if game.part(RunFoundations) else DEALS
            cells = (follow(game_id, deals, player) for player in (advised, one_move))
            print(f"| {game.name} | {' | '.join(cells)} |", flush=True)
