"""Whole games played by following proven hints: their plans, reasons, length and speed."""

from dataclasses import dataclass, field
from itertools import islice
from statistics import median, quantiles
from time import process_time

from fanfare import GAMES, Move, Session, new_game
from fanfare.coach.analysis import Analysis
from fanfare.coach.hints import find_hint
from fanfare.coach.natural import natural_moves
from fanfare.core.work import finished
from fanfare.library.banks import bank

from .solver import Case, cases

SECONDS = 5.0
"""What a hint is given, as on the page."""


@dataclass
class Tally:
    games: int = 0
    solver_moves: int = 0
    natural: int = 0
    traps: int = 0
    repeated: int = 0
    """Warnings about a card that has had one where it lies, or about the same deal."""
    plans: int = 0
    broken: int = 0
    """Plans of which the next hint did not give the rest, with the same goal."""
    explained: list[bool] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)

    def follow(self, session: Session) -> None:
        """Play to the win, if it is proven. That first proof is the solver's time, not a hint's."""
        game, analysis = session.game, Analysis(session.game, session.start)
        proofs = analysis.proofs
        if finished(analysis.prover.decide(session.position, SECONDS)) != "winnable":
            return
        self.games += 1
        self.solver_moves += len(proofs.line(session.position))
        rest: tuple[str, list[Move]] = "", []
        warned: set[tuple[str, int]] = set()
        while not session.won:
            started = process_time()
            found = finished(find_hint(session, analysis, SECONDS))
            self.seconds.append(process_time() - started)
            assert found.move and found.verdict == "winnable"
            goes_on = (found.goal, list(found.plan)) == rest
            self.plans += not goes_on
            self.broken += bool(rest[1]) and not goes_on
            rest = found.goal, list(found.plan[1:])
            if found.trap:
                self.repeated += (tempting := _tempting(session, found.trap)) in warned
                warned.add(tempting)
            natural = game.apply(session.position, natural_moves(game, session.position)[0])
            session.play(found.move)
            self.natural += proofs.model.exact_key(natural) == proofs.model.exact_key(
                session.position
            )
            self.traps += bool(found.trap)
            self.explained.append(bool(found.reason))


def _tempting(session: Session, move: Move) -> tuple[str, int]:
    """A move's card and where it lies, or for a deal the size of the stock."""
    game, position = session.game, session.position
    if move.target:
        return move.source, game.card_moved(position, move)
    return move.source, len(game.layout.stock(position))


def _session(case: Case) -> Session:
    session = new_game(case.game_id, case.deal)
    for move in case.moves.split():
        session.play(move)
    return session


def measure(game_id: str) -> Tally:
    """Banked deals of each grade, and those of the first games in progress that can be won."""
    deals, midgames = (1, 1) if game_id.startswith("spider") else (2, 10)
    tally = Tally()
    for graded in bank(GAMES[game_id]).values():
        for deal in graded[:deals]:
            tally.follow(new_game(game_id, deal))
    for case in islice(cases(game_id)["in progress"], midgames):
        tally.follow(_session(case))
    return tally


def table(game_ids: list[str]) -> None:
    print(
        "| game | games | plans kept | moves a plan | with a reason | the natural move "
        "| warnings | repeated "
        "| moves to win | the solver's | median | 95th percentile |\n" + "|---" * 12 + "|"
    )
    for game_id in game_ids:
        game = GAMES[game_id]
        tally = measure(game_id)
        hints, games = len(tally.seconds), tally.games
        print(
            f"| {game.name} | {games} "
            f"| {tally.plans - tally.broken:,} of {tally.plans:,} | {hints / tally.plans:.1f} "
            f"| {sum(tally.explained) / len(tally.explained):.0%} of {len(tally.explained):,} "
            f"| {tally.natural / hints:.0%} | {tally.traps} | {tally.repeated} "
            f"| {hints / games:.0f} | {tally.solver_moves / games:.0f} "
            f"| {median(tally.seconds):.3f} s | {quantiles(tally.seconds, n=20)[-1]:.3f} s |",
            flush=True,
        )
