"""Move ordering for the coach: how good each move looks to a decent player.

That player sees the face-up cards and one move ahead, or along a run. Deals and puzzles are graded
against this order, so a change to a game's scores calls for its data to be generated again.
"""

from ..core.cards import DOWN, Card, rank, suit
from ..core.moves import Move
from ..core.position import Position
from ..play.safety import is_safe, may_leave
from ..rules import Game, Role
from ..rules.effects import Effects
from ..rules.relations import relations
from ..solver.models import Model, model_for
from . import pairs, runs
from .alike import alike_moves

_SHUFFLE = -26
"""A shuffle undoes whatever was built, so almost any move is worth trying first."""


def natural_moves(game: Game, position: Position, model: Model | None = None) -> list[Move]:
    """The legal moves, one of each group of equivalent ones, the most natural first.

    Giving a `model` of the position's deal saves making one.
    """
    moves = [group[0] for group in alike_moves(model or model_for(game, position), position)]
    return sorted(moves, key=lambda move: -move_score(game, position, move))


def move_score(game: Game, position: Position, move: Move) -> float:
    """How good a legal move looks. A deal scores 0, so a move below that is not worth making."""
    cards = relations(game, position)
    if not move.target:
        return _SHUFFLE if cards.redeal_shuffles else 0
    did = Effects(game, position, move)
    if cards.clears:
        return runs.score(did) if cards.plays_runs else pairs.score(did)
    if did.takes_back:
        return -90
    if did.places:
        return _placing_score(did.card, did.base)
    gain = _leaving_score(did)
    if did.goes_home:
        if is_safe(game, position, did.card) and may_leave(game, move.source):
            return 200 + gain
        if cards.redeal_shuffles or not game.one_deck:
            # Only a card at home escapes a shuffle, and with two decks its twin can stand in.
            return 90 + gain
        height = game.layout.order(position).height(did.card)
        return 55 + gain - 7 * max(height - min(game.heights(position)) - 1, 0)
    if did.fills_cell:
        # A space that takes any card is worth no more than the cell that pays for it.
        no_gain = did.origin is not Role.TABLEAU or (did.empties_pile and cards.spaces_take_any)
        return -80 if no_gain else gain - 35
    if did.is_idle:
        return -99
    if did.leaves_parent and not cards.builds_on(did.left[-1], did.card):
        # It is in order already, so only a better parent or a card to send up is worth a move.
        gain = gain - 10 if cards.is_due(position, did.left[-1]) else -25
        gain -= 30 * (cards.scores_by_runs and did.splits_run)
    return gain + _landing_score(did)


def _placing_score(card: Card, pile: bytes) -> float:
    """For a card that may go anywhere: the closest fit on an equal or higher card is best, then a
    space, and then the pile where it blocks least."""
    if not pile:
        return 20
    gap = rank(pile[-1]) - rank(card)
    blocked = sum(rank(under) < rank(card) for under in pile)
    if gap < 0:
        return gap - blocked / 2
    return 50 - gap - blocked / 100


def _leaving_score(did: Effects) -> float:
    """What is gained by taking the cards off their pile."""
    cards, left = did.relations, did.left
    if did.refilled:
        return 55
    if did.origin is Role.WASTE or not (left or did.empties_pile):
        return 25
    if did.empties_pile:
        if not did.makes_space:
            return -30
        return 45 if cards.spaces_take_any else 30 if _space_is_wanted(did) else -15
    if left[-1] & DOWN:
        # Where a space takes any card, the shortest pile is the nearest to being one.
        return 60 + (-len(left) if cards.spaces_take_any else len(left))
    depth = next((i for i, card in enumerate(left[::-1]) if cards.is_due(did.before, card)), None)
    dig = 0 if depth is None else 36 / (depth + 1)
    return dig + (25 if did.origin is Role.RESERVE else 10)


def _space_is_wanted(did: Effects) -> bool:
    """Whether a card in view could fill a space, and is not at the bottom of a pile already."""
    layout, position = did.game.layout, did.before
    waiting = [position[i][1:] for i in layout.tableau] + [position[i] for i in layout.cells]
    waiting.append(layout.waste(position)[-1:])
    return not did.relations.space_fillers.isdisjoint(b"".join(waiting))


def _landing_score(did: Effects) -> float:
    """What it is worth to put the cards on their pile. High cards go first, and low ones should
    stay uncovered."""
    cards, card, height = did.relations, did.card, did.game.layout.order(did.before).height
    if did.fills_space:
        # A card that a single pass leaves in the waste is hard to get at again.
        tops = (did.before[i][-1] for i in did.game.layout.tableau if did.before[i])
        at_risk = did.origin is Role.WASTE and not cards.stock_cycles
        saved = 20 * (at_risk and cards.parents(card).isdisjoint(tops))
        return height(card) - 40 + saved if cards.spaces_take_any else 0
    if cards.scores_by_runs:
        return 35 * did.joins_run + height(card) / 2
    lower = [under for under in did.base if not under & DOWN and height(under) < height(card)]
    in_suit = any(suit(under) == suit(card) for under in lower)
    return height(card) / 4 - 4 * len(lower) - 10 * (in_suit and cards.foundations_follow_suit)
