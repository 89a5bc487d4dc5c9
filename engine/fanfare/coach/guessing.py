"""The hint to give when nothing is proven: a breadth-first search for the nearest progress.

A plan is held until its end. Each end beats the game's best `progress` so far, or deals, so guesses
cannot go on for ever. A plan stops at the first card that it turns up, and so reads none that the
player has not seen.

Where deals run out, the nearest progress often wastes one, so the guess is the fair hint.
"""

from collections import deque

from ..core.moves import DEAL, Move
from ..core.position import Position
from ..core.work import Work
from ..play.session import Session
from ..rules import Game
from ..rules.effects import Effects
from ..rules.relations import relations
from .analysis import Analysis
from .hidden import hidden_in
from .kept_plans import kept_plan
from .natural import move_score
from .plans import Plan, resumed, trajectory_of
from .progress import progress, stock_has_run_out
from .reasons.goals import goal_along
from .reasons.trace import MoveTrace

NEAR = 40
"""How many positions are searched for progress before settling for a deal."""
FAR = 400
"""The same, where there is no deal to fall back on."""


def guess(session: Session, analysis: Analysis, last: Plan | None) -> Work[Plan | None]:
    """The rest of the `last` guess's plan if the game is still on it, or else a new plan."""
    model, position = analysis.proofs.model, session.position
    if held := last and (yield from resumed(model, last, position)):
        return held
    moves = yield from plan(session, analysis)
    trace = MoveTrace(session.game, position, moves, False, hidden_in(session) == "nothing")
    if not trace.steps:
        return None
    goal = goal_along(trace)
    line = trajectory_of(model, position, moves[: goal.at + 1])
    return Plan(line, goal, line, goal.at + 1, 0)


def plan(session: Session, analysis: Analysis) -> Work[list[Move]]:
    """The fewest moves to some progress, or else to a deal. Empty if neither is in sight."""
    game, start, model = session.game, session.position, analysis.proofs.model
    if relations(game).deals_run_out:
        return (yield from kept_plan(session, analysis))
    # Turning a stock that has been seen through is no progress, and is searched like any move.
    seen_through = relations(game).stock_recycles and stock_has_run_out(session)
    to_deal = [] if seen_through else _to_deal(game, start)
    level, met = (yield from _best_so_far(session)), {model.exact_key(start)}
    frontier = deque([(start, list[Move]())])
    for _ in range(NEAR if to_deal else FAR):
        if not frontier:
            break
        here, path = frontier.popleft()
        for move in sorted(game.moves(here), key=lambda move: -move_score(game, here, move)):
            did = Effects(game, here, move)
            if did.takes_back or (did.dealt_to and not seen_through):
                continue
            after = did.after
            if (key := model.exact_key(after)) not in met:
                if progress(game, after) > level:
                    return [*path, move]
                met.add(key)
                frontier.append((after, [*path, move]))
        yield
    return to_deal


def _best_so_far(session: Session) -> Work[tuple[int, int, int]]:
    """The progress to beat. Mending a run that was split on purpose does not beat it."""
    best = progress(session.game, session.position)
    for count in reversed(range(session.cursor)):
        earlier = progress(session.game, session.position_after(count))
        if earlier[:2] != best[:2]:
            break
        best = max(best, earlier)
        if not count % 16:
            yield
    return best


def _to_deal(game: Game, position: Position) -> list[Move]:
    """The moves that fill any spaces which forbid a deal, and the deal. Empty if there is none."""
    moves: list[Move] = []
    index = game.layout.index
    while game.refusal(position, DEAL):
        spaces = [i for i in game.layout.tableau if not position[i]]
        fills = game.moves(position, spaces[:1]) if spaces and game.layout.stock(position) else ()
        spared = [move for move in fills if move.cards < len(position[index[move.source]])]
        if not spared or all(action.move != DEAL for action in game.actions):
            return []
        # If a run has to be split, it loses as little as can be.
        moves.append(max(spared, key=lambda m: move_score(game, position, m) - 2 * m.cards))
        position = game.apply(position, moves[-1])
    return [*moves, DEAL]
