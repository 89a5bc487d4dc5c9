"""The move to suggest when nothing is proven."""

from ..core.moves import Move
from ..core.position import Position
from ..play.session import Session
from ..rules import Game
from ..solver.models import Model


def guess(session: Session, model: Model) -> Move | None:
    """The move that looks best one step ahead, preferring positions not yet visited.

    After a move that could be taken straight back, it prefers one that could not.
    """
    game = session.game
    before = session.position_after(max(session.cursor - 1, 0))
    dithering = _leads_to(game, session.position, before)
    visited = {session.position_after(i) for i in range(session.cursor)}
    steps = sorted(model.children(model.key(session.position)), key=lambda child: -child[1])
    costs = {model.route(session.position, key)[0]: cost for key, cost, _ in steps}

    def merit(move: Move) -> tuple[bool, bool, bool, int]:
        after = game.apply(session.position, move)
        dithers = dithering and _leads_to(game, after, session.position)
        return after in visited, dithers, move not in costs, costs.get(move, 0)

    return min(session.legal_moves(), key=merit, default=None)


def _leads_to(game: Game, position: Position, other: Position) -> bool:
    return any(game.apply(position, move) == other for move in game.moves(position))
