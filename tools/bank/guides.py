"""Chooses each game's guided opening: six moves that keep the win, and teach all they can."""

from itertools import islice

from fanfare.coach.lessons import lesson
from fanfare.coach.natural import move_score, natural_moves
from fanfare.core.moves import Move
from fanfare.core.position import Position
from fanfare.library.banks import bank
from fanfare.play.taps import tap_target
from fanfare.rules import Game, Role
from fanfare.rules.effects import Effects
from fanfare.rules.relations import relations
from fanfare.text.packed import pack

from .grading import searched

LENGTH = 6
_DEALS, _CHOICES, _PROOF = 300, 4, 3000
"""Easy deals to consider, natural moves to choose among, and positions for proving the win."""


def _one_tap(game: Game, position: Position, move: Move) -> bool:
    """Whether one tap makes the move, or else it is of a kind that always takes two."""
    cards = relations(game)
    if not move.target or ((cards.stock_is_placed or cards.pairs_cards) and not move.goes_home):
        return True
    lifted = [m for m in game.moves(position) if (m.source, m.cards) == (move.source, move.cards)]
    return (
        game.layout.role(move.source) is not Role.CELL
        and tap_target(game, position, lifted) == move.target
    )


def _opening(game: Game, deal: int) -> tuple[float, list[Move], Position]:
    """How much it teaches, the moves, and where they lead. Each step takes the most natural move
    with something new to show, and a deal waits until the others have been shown. A stock that is
    turned onto one pile is also dealt whenever no card can be played."""
    position, moves, taught, worth = game.deal(deal), list[Move](), set[str](), 0.0
    for step in range(LENGTH):
        sensible = [m for m in natural_moves(game, position) if move_score(game, position, m) >= 0]
        if relations(game).stock_is_placed:
            sensible = sensible[:1]
        early = [m for m in sensible if m.target][:_CHOICES]
        due = step >= LENGTH - 2 and all(m.target for m in moves)
        forced = step and not early and (relations(game).clears or game.layout.has_waste)
        dealing = [m for m in sensible if not m.target and (due or forced)]
        options = [m for m in [*dealing, *early] if _one_tap(game, position, m)]
        # The table takes a tap on the pile that a card has just gone to for part of that move.
        options = [m for m in options if not moves or m.source != moves[-1].target]
        if not options:
            return 0, [], position
        new = [m for m in options if lesson(game, position, m) not in taught]
        move = (new if new and step else options)[0]
        goes_home = Effects(game, position, move).goes_home
        # The first step tells the goal, so it is best if it sends a card up.
        worth += (move in new) * (1 + (not move.target)) if step else 2 * goes_home
        worth -= 0.5 * (move != sensible[0] and bool(move.target))
        taught |= {lesson(game, position, move)} if step else set()
        moves.append(move)
        position = game.apply(position, move)
    return worth, moves, position


def choose_guide(game: Game) -> str:
    """As the file has it, or nothing if no opening is proven to keep the win."""
    openings = {deal: _opening(game, deal) for deal in islice(bank(game)["easy"], _DEALS)}
    for deal in sorted(openings, key=lambda deal: -openings[deal][0]):
        _, moves, end = openings[deal]
        if moves and searched(game, end, _PROOF).verdict == "winnable":
            return f"{deal} {pack(game, moves)}"
    return ""
