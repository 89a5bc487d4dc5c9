"""Which moves look best to a decent player, who sees the face-up cards and one move ahead."""

from functools import cache

from ..core.cards import ACE, DOWN, Card, rank, suit
from ..core.moves import Move
from ..core.position import Position
from ..play.safety import is_safe, may_leave
from ..rules import Game, Lifts, Role, Spaces
from ..solver.models import Model, model_for
from .alike import alike_moves


def natural_moves(game: Game, position: Position) -> list[Move]:
    """The legal moves, one of each group that comes to the same thing, the most natural first."""
    moves = [group[0] for group in alike_moves(_model(game), position)]
    return sorted(moves, key=lambda move: -appeal(game, position, move))


@cache
def _model(game: Game) -> Model:
    """Exact keys don't depend on the deal."""
    return model_for(game, game.deal(1))


def appeal(game: Game, position: Position, move: Move) -> float:
    """How good a legal move looks. A deal is 0, so a move below that is not worth making."""
    if not move.target:
        return 0
    layout = game.layout
    role, card = layout.role(move.source), game.card_moved(position, move)
    left = position[layout.index[move.source]][: -move.cards]
    target = position[layout.index[move.target]]
    if role is Role.FOUNDATION:
        return -90
    if role is Role.STOCK and not move.goes_home:
        return _fit(card, target)
    gain = _leaving(game, position, role, left)
    if move.goes_home:
        if is_safe(game, position, card) and may_leave(game, move.source):
            return 200 + gain
        return 55 + gain - 7 * max(rank(card) - min(game.heights(position)) - 1, 0)
    if layout.role(move.target) is Role.CELL:
        return gain - 35 if left and role is Role.TABLEAU else -80
    if role is Role.TABLEAU:
        if not left and not target:
            return -99
        if left and builds_on(game, card, left[-1]) and not game.tableau.limit:
            # It has a place already, and only a better one or a card to send up is worth a move.
            gain = gain - 10 if is_due(game, position, left[-1]) else -25
            gain -= 30 * _in_suit(game, card, left[-1])
    return gain + _landing(game, card, target)


def builds_on(game: Game, card: Card, onto: Card) -> bool:
    build = game.tableau.build
    return bool(build and not onto & DOWN and not build.refusal(card, onto, game.tableau.noun))


def is_due(game: Game, position: Position, card: Card) -> bool:
    """Whether the card is face up, and a foundation would take it if it were free."""
    homes = game.foundations
    if homes.wait_for_stock and rank(card) != ACE and game.layout.stock(position):
        return False
    return (
        homes.ever_takes
        and not card & DOWN
        and any(not homes.misfit(card, position[i]) for i in game.layout.foundations)
    )


def _in_suit(game: Game, card: Card, onto: Card) -> bool:
    """Whether the two would move together, in a game where that takes one suit."""
    return game.tableau.lifts is Lifts.SUIT_RUN and onto == card + 4


def _fit(card: Card, pile: bytes) -> float:
    """The closest fit on an equal or higher card, else a space, else the least harm."""
    if not pile:
        return 20
    gap = rank(pile[-1]) - rank(card)
    blocked = sum(rank(under) < rank(card) for under in pile)
    if gap < 0:
        return gap - blocked / 2
    return 50 - gap - blocked / 100


def _leaving(game: Game, position: Position, role: Role, left: bytes) -> float:
    """What is gained by taking cards off a pile, where `left` stay behind."""
    if role is Role.WASTE:
        return 25
    spaces = game.tableau.spaces
    if not left:
        if role is not Role.TABLEAU:
            return 25
        if spaces is Spaces.KINGS:
            return 30 if _king_waits(game, position) else -15
        return 45 if spaces is Spaces.ANY_CARD else -30
    if left[-1] & DOWN:
        # Where a space takes any card, the shortest pile is the nearest to being one.
        return 60 + (-len(left) if spaces is Spaces.ANY_CARD else len(left))
    depth = next((i for i, card in enumerate(left[::-1]) if is_due(game, position, card)), None)
    dig = 0 if depth is None else 36 / (depth + 1)
    return dig + (25 if role is Role.RESERVE else 10)


def _king_waits(game: Game, position: Position) -> bool:
    layout = game.layout
    cards = b"".join(position[i][1:] for i in layout.tableau) + layout.waste(position)[-1:]
    return any(not card & DOWN and rank(card) == layout.king for card in cards)


def _landing(game: Game, card: Card, pile: bytes) -> float:
    """What it is worth to build on a pile. High cards go first, and low ones stay uncovered."""
    if not pile:
        return 0 if game.tableau.spaces is Spaces.KINGS else rank(card) - 40
    if game.tableau.lifts is Lifts.SUIT_RUN:
        return 35 * _in_suit(game, card, pile[-1]) + rank(card) / 2
    lower = [under for under in pile if not under & DOWN and rank(under) < rank(card)]
    sealed = game.foundations.same_suit and any(suit(under) == suit(card) for under in lower)
    return rank(card) / 4 - 4 * len(lower) - 10 * sealed
