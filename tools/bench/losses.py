"""How many lost positions the coach explains. It needs only the engine, like `solver`."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import median
from time import process_time

from fanfare import GAMES
from fanfare.coach.losses import why_lost
from fanfare.core.position import Position
from fanfare.core.work import finished
from fanfare.library.banks import bank
from fanfare.rules import Game
from fanfare.solver import Portfolio
from fanfare.solver.solutions import positions_along
from fanfare.text.notation import parse_move

from .solver import cases, decide

LIMIT = 2
"""Seconds for each verdict. A position that takes longer is left out."""
DEALS, RANDOM_MOVES = 60, 60
SHUFFLES = {"ripple-fan": 1000}
"""The others try 100."""

Proven = tuple[Position, float]
"""A lost position, and the seconds that its proof took."""


def _lost(game: Game, positions: list[Position]) -> Iterator[Proven]:
    for position in positions:
        portfolio, seconds = decide(Portfolio(game, position), LIMIT)
        if portfolio.verdict == "lost":
            yield position, seconds


def just_lost(game: Game, deal: int) -> Proven | None:
    """Follow a win part of the way, play at random, and bisect for the move that loses."""
    random = Random(deal)
    win, _ = decide(Portfolio(game, game.deal(deal)), LIMIT)
    line = positions_along(game, win.position, win.moves)
    played = [line[random.randint(0, len(line) // 2)]]
    while len(played) <= RANDOM_MOVES and (moves := list(game.moves(played[-1]))):
        played.append(game.apply(played[-1], random.choice(moves)))
    good, bad, found = 0, len(played), None
    while bad - good > 1 and len(line) > 1:
        middle = (good + bad) // 2
        portfolio, seconds = decide(Portfolio(game, played[middle]), LIMIT)
        if portfolio.verdict == "unknown":
            return None
        if portfolio.verdict == "lost":
            bad, found = middle, (played[middle], seconds)
        else:
            good = middle
    return found


def samples(game: Game) -> dict[str, Iterator[Proven]]:
    """Lost shuffles are taken only where there are no games in progress."""
    played = [
        positions_along(game, game.deal(case.deal), list(map(parse_move, case.moves.split())))[-1]
        for case in cases(game.id)["in progress"]
    ]
    deals = sorted(deal for grade in bank(game).values() for deal in grade)[:DEALS]
    shuffles = range(1, SHUFFLES.get(game.id, 100) + 1)
    return {
        "in progress": _lost(game, played),
        "shuffles": _lost(game, [] if played else list(map(game.deal, shuffles))),
        "just lost": filter(None, (just_lost(game, deal) for deal in deals)),
    }


def row(game: Game, name: str, proven: list[Proven]) -> str:
    kinds: Counter[str] = Counter()
    times = []
    for position, _ in proven:
        started = process_time()
        found = finished(why_lost(game, position))
        times.append(process_time() - started)
        kinds.update([found.kind] if found else [])
    proofs = [seconds for _, seconds in proven]
    return (
        f"| {game.name} | {name} | {kinds.total()} of {len(proven)} "
        f"| {median(times):.3f} s, {max(times):.2f} s "
        f"| {median(proofs):.3f} s, {max(proofs):.2f} s "
        f"| {', '.join(f'{kind} {count}' for kind, count in kinds.most_common())} |"
    )


def table(game_ids: list[str]) -> None:
    print("| game | lost positions | explained | median, worst | the proof's | kinds |")
    print("|---" * 6 + "|")
    for game in map(GAMES.__getitem__, game_ids):
        for name, every in () if game.hides_cards else samples(game).items():
            if proven := list(every):
                print(row(game, name, proven), flush=True)
