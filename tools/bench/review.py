"""How soon a review finds the move that lost a Bristol game. It needs only the engine."""

from random import Random
from statistics import median
from time import perf_counter

from fanfare import GAMES, Session, new_game, solve
from fanfare.coach.natural import natural_moves
from fanfare.coach.review import Review
from fanfare.core.work import finished
from fanfare.library.banks import GRADES, analysis_for, bank

TARGET = 2.0
"""Seconds."""
GAMES_A_GRADE = 15


def _played(deal: int) -> Session:
    """To the end, by one of the two most natural moves that reach a new position."""
    session, random = new_game("bristol", deal), Random(deal)
    game, seen = session.game, {session.start}
    while moves := [
        move
        for move in natural_moves(game, session.position)
        if game.apply(session.position, move) not in seen
    ]:
        session.play(moves[len(moves) > 1 and random.random() < 0.2])
        seen.add(session.position)
    return session


def _reviewed(session: Session) -> tuple[bool, float]:
    started, review = perf_counter(), Review(session, analysis_for(session).prover)
    while review.seeking:
        finished(review.step())
    return review.main.losing_move is not None, perf_counter() - started


def _one_by_one(session: Session) -> tuple[bool, float]:
    """The baseline solves each position in turn, up to the first that it can't win."""
    started = perf_counter()
    verdicts = (solve(session.at(i), 4).verdict for i in range(session.cursor + 1))
    return next(each for each in verdicts if each != "winnable") == "lost", perf_counter() - started


def table() -> None:
    lost = []
    for grade in GRADES:
        played = (each for each in map(_played, bank(GAMES["bristol"])[grade]) if not each.won)
        lost += [session for _, session in zip(range(GAMES_A_GRADE), played, strict=False)]
    print(f"{len(lost)} lost games, with a median of {median(s.cursor for s in lost):.0f} moves\n")
    print(f"| by | found | within {TARGET:.0f} s | median | slowest |\n" + "|---" * 5 + "|")
    for name, find in (("the review", _reviewed), ("solving each position", _one_by_one)):
        results = list(map(find, lost))
        times = [seconds for _, seconds in results]
        soon = sum(found and seconds <= TARGET for found, seconds in results)
        print(
            f"| {name} | {sum(found for found, _ in results)} | {soon} "
            f"| {median(times):.2f} s | {max(times):.1f} s |",
            flush=True,
        )
