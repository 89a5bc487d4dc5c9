"""Turns a search's path of keys into the rules' moves, and shortens that solution."""

from bisect import bisect_right
from itertools import accumulate
from operator import ne

from ..core.moves import Move
from ..core.position import Position
from ..core.work import Work
from ..play.autoplay import move_home, safe_move
from ..rules import Draw, Game, Lifts, ShuffledRedeal, Stock, TurnOver
from .idle_builds import drop_idle_builds
from .models import Key, Model
from .stock_passes import take_in_passing

_REACH = 40
"""How many moves apart the two halves of a detour are looked for."""


def moves_along(model: Model, position: Position, path: list[Key]) -> Work[list[Move]]:
    """Follow the keys through the ordinary rules, which proves that each step is legal."""
    game, moves = model.game, []
    for key in path[1:]:
        yield
        for move in model.route(position, key):
            moves.append(move)
            position = game.apply(position, move)
    return moves


def positions_along(game: Game, position: Position, moves: list[Move]) -> list[Position]:
    """The start, and the position after each move. It stops short at an illegal move."""
    positions = [position]
    for move in moves:
        if game.refusal(positions[-1], move):
            break
        positions.append(game.apply(positions[-1], move))
    return positions


def shorten(game: Game, start: Position, moves: list[Move]) -> Work[None]:
    """Shorten a winning line in place. It still wins wherever the work is dropped."""
    # Every card of the stock has to come round again, and leave only from the waste.
    goes_round = game.part(Draw) and TurnOver() in game.actions
    if goes_round and Stock() in game.piles and not game.pairing:
        line = positions_along(game, start, moves)
        fewer = yield from take_in_passing(game, line, moves)
        # A line that ends short of the win has to end just where it did.
        end = positions_along(game, start, fewer)[-1]
        if len(fewer) <= len(moves) and end == line[-1]:
            moves[:] = fewer
    if game.part(ShuffledRedeal) and game.tableau.lifts is Lifts.ONE_CARD:
        yield from drop_idle_builds(game, positions_along(game, start, moves), moves)
    while True:
        length = len(moves)
        yield from _merge_moves(game, start, moves)
        yield from _take_shortcuts(game, start, moves)
        if len(moves) == length:
            break
    yield from _safe_moves_first(game, start, moves)


def _take_shortcuts(game: Game, start: Position, moves: list[Move]) -> Work[None]:
    """Where one move reaches a position further down the line, make it."""
    positions = positions_along(game, start, moves)
    places = {position: i for i, position in enumerate(positions)}
    homes = list(map(game.layout.home, positions))
    # The fewest cards that are home from each position on.
    fewest_home = list(accumulate(reversed(homes), min))[::-1]
    most_home = 1 if game.foundations.ever_takes else game.layout.king + 1
    shorter, i = [], 0
    while i < len(moves):
        yield
        best, here, in_reach = moves[i], positions[i], homes[i] + most_home
        i = places[positions[i + 1]]
        # One move changes two piles, and a foundation if it finishes a run.
        sources = set()
        for there in positions[i + 1 : bisect_right(fewest_home, in_reach)]:
            if sum(map(ne, here, there)) <= 3:
                sources |= {p for p, pile in enumerate(here) if len(there[p]) < len(pile)}
        for move in game.moves(here, sources=sorted(sources)):
            reached = places.get(game.apply(here, move), 0)
            if reached > i:
                best, i = move, reached
        shorter.append(best)
    moves[:] = shorter


def _merge_moves(game: Game, start: Position, moves: list[Move]) -> Work[None]:
    """Where cards go to a pile only to move on, send them straight there, early or late."""
    positions = positions_along(game, start, moves)
    i = 0
    while i < len(moves):
        first = moves[i]
        for j in range(i + 1, min(i + _REACH, len(moves)) if first.target else 0):
            second = moves[j]
            if second.source != first.target or second.cards != first.cards:
                continue
            yield
            direct = [] if first.source == second.target else [first._replace(target=second.target)]
            between = moves[i + 1 : j]
            for attempt in (between + direct, direct + between):
                passed = positions_along(game, positions[i], attempt)
                if len(passed) > len(attempt) and passed[-1] == positions[j + 1]:
                    moves[i : j + 1], positions[i : j + 2] = attempt, passed
                    break
            else:
                continue
            break
        else:
            i += 1


def _safe_moves_first(game: Game, start: Position, moves: list[Move]) -> Work[None]:
    """Make safe moves as soon as autoplay would, so that autoplay never leaves the line."""
    position, eager = start, []
    for before, planned in zip(positions_along(game, start, moves), moves, strict=False):
        yield
        while safe := safe_move(game, position):
            eager.append(safe)
            position = game.apply(position, safe)
        move: Move | None = planned
        if planned.target:
            source = position[game.layout.index[planned.source]]
            if source[-planned.cards :][:1] != bytes([game.card_moved(before, planned)]):
                continue
            if planned.goes_home:
                move = move_home(game, position, planned.source)
        if not move or game.refusal(position, move):
            return
        eager.append(move)
        position = game.apply(position, move)
    if game.won(position):
        moves[:] = eager
