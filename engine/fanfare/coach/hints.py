"""Which move a hint gives: of those that keep the win, the most natural that can be proven."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..core.moves import Move
from ..core.work import Work, timed
from ..play.session import Session
from ..solver import Attempt, Verdict
from .guessing import plan, progress
from .natural import natural_moves
from .proofs import Proofs
from .reasons import reason
from .routes import Line, Route, bend, line_of, rejoin

RIVALS = 4
"""How many moves that look better than the route's are tried."""
STEPS = 40
"""The steps of search that each of them gets. Counting time would make hints vary."""

_routes = WeakKeyDictionary[Session, Route]()
"""Each session's route too, for a caller that keeps no `Proofs` from one hint to the next."""


class Found(NamedTuple):
    verdict: Verdict
    move: Move | None
    reason: str
    trap: Move | None
    """The most natural move, if it is proven to lose."""


def find_hint(session: Session, proofs: Proofs, seconds: float) -> Work[Found]:
    game, position = session.game, session.position
    if session.won:
        return Found("winnable", None, "", None)
    route = yield from _resumed(session, proofs)
    verdict = "winnable" if route else (yield from proofs.decide(position, seconds))
    if verdict == "lost":
        return Found(verdict, None, "", None)
    trap = None
    if verdict == "unknown":
        moves = yield from plan(session, proofs.model)
    else:
        if not route:
            line = line_of(proofs.model, position)
            for move in proofs.walk(position):
                line.add(proofs.model, move)
                yield
            route = Route(line, 4 + len(line.moves) // 10, {})
        key = route.line.keys[0]
        if key not in route.traps:
            route = yield from _naturally(session, proofs, route)
        proofs.route = _routes[session] = route
        proofs.mark_winnable(route.line.keys)
        moves, trap = route.line.moves, route.traps[key]
    why = reason(game, position, moves, verdict == "winnable")
    return Found(verdict, moves[0] if moves else None, why.text if why else "", trap)


def _resumed(session: Session, proofs: Proofs) -> Work[Route | None]:
    route = proofs.route or _routes.get(session)
    if not route:
        return None
    line = line_of(proofs.model, session.position)
    if line.keys[0] in route.line.keys:
        yield from rejoin(proofs.model, line, route.line)
    elif not (yield from bend(proofs.model, line, route.line)):
        return None
    return route._replace(line=line)


def _naturally(session: Session, proofs: Proofs, route: Route) -> Work[Route]:
    game, model, old = session.game, proofs.model, route.line
    position = session.position
    visited = {model.exact_key(session.position_after(i)) for i in range(session.cursor)}
    visited -= set(old.keys[1:])
    trap = None
    for place, move in enumerate(natural_moves(game, position)[:RIVALS]):
        line = line_of(model, position, [move])
        after = line.positions[1]
        if line.keys[1] == old.keys[1]:
            break
        if line.keys[1] in visited:
            continue
        spare = route.spare if progress(game, after) > progress(game, position) else 0
        if not (yield from bend(model, line, old)):
            attempt = Attempt(game, after, goals=set(old.keys))
            for steps, _ in enumerate(attempt.work()):
                yield
                if steps > STEPS and attempt.verdict == "unknown":
                    break
            if attempt.verdict == "lost":
                proofs.mark_lost(after)
                trap = trap if place else move
            if attempt.verdict != "winnable":
                continue
            line = line_of(model, position, [move, *attempt.moves])
            if not game.won(line.positions[-1]):
                yield from rejoin(model, line, old)
        extra = len(line.moves) - len(old.moves)
        if extra <= spare and len(set(line.keys) - visited) == len(line.keys):
            route = Route(line, route.spare - extra, route.traps)
            break
    return route._replace(traps=route.traps | {old.keys[0]: trap})
