"""Proves that a position is a puzzle: every move is decided, and one choice keeps the win."""

from collections.abc import Container
from typing import NamedTuple

from fanfare.coach.alike import alike_moves
from fanfare.core.moves import Move
from fanfare.core.position import Position
from fanfare.rules import Game
from fanfare.solver import Portfolio
from fanfare.solver.models import Key, Model, model_for

NODE_BUDGET = 2500
"""Positions that the proof of one move may take, so that a phone repeats it at once."""


class Choice(NamedTuple):
    """Moves that come to the same thing."""

    moves: list[Move]
    after: Position
    """The position after the first of them."""


class Proven(NamedTuple):
    right: Choice
    wrong: list[Choice]
    line: list[Move]
    """A win, from the first of the right moves on."""


def searched(
    game: Game, position: Position, node_budget: float = NODE_BUDGET, goals: Container[Key] = ()
) -> Portfolio:
    """A search that has run to its verdict or its budget. Its solution is not shortened."""
    search = Portfolio(game, position, goals=goals)
    for _ in search.work():
        if search.verdict != "unknown" or search.expanded > node_budget:
            break
    return search


def _is_legal_and_reaches(model: Model, start: Position, move: Move, end: Position) -> bool:
    game = model.game
    if game.refusal(start, move):
        return False
    return model.exact_key(game.apply(start, move)) == model.exact_key(end)


def _crosses(model: Model, one: Choice, other: Choice) -> bool:
    """Whether both move the same cards, which can then go to and fro between the two places."""
    first, second = one.moves[0], other.moves[0]
    if not first.target or (first.source, first.cards) != (second.source, second.cards):
        return False
    there = Move(first.target, second.target, first.cards)
    back = Move(second.target, first.target, first.cards)
    return _is_legal_and_reaches(model, one.after, there, other.after) and _is_legal_and_reaches(
        model, other.after, back, one.after
    )


def choices(model: Model, position: Position) -> list[Choice]:
    """The legal moves, in groups that really differ."""
    found: list[Choice] = []
    for moves in alike_moves(model, position):
        choice = Choice(moves, model.game.apply(position, moves[0]))
        if same := next((each for each in found if _crosses(model, each, choice)), None):
            same.moves.extend(moves)
        else:
            found.append(choice)
    return found


def can_be_undone(game: Game, position: Position, move: Move) -> bool:
    """Whether the cards can go straight back."""
    if not move.target:
        return False
    after, back = game.apply(position, move), Move(move.target, move.source, move.cards)
    return not game.refusal(after, back) and game.apply(after, back) == position


def prove(game: Game, position: Position, node_budget: float = NODE_BUDGET) -> Proven | None:
    """None unless each legal move is decided by itself, and just one choice keeps the win."""
    right, wrong, line = None, [], []
    for choice in choices(model_for(game, position), position):
        first = searched(game, choice.after, node_budget)
        if first.verdict == "unknown" or (first.verdict == "winnable" and right):
            return None
        for move in choice.moves[1:]:
            if searched(game, game.apply(position, move), node_budget).verdict != first.verdict:
                return None
        if first.verdict == "lost":
            wrong.append(choice)
        else:
            right, line = choice, [choice.moves[0], *first.moves]
    return Proven(right, wrong, line) if right else None
