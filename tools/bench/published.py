"""The solver against FreeCell's published answers, and the hardest loss known in Bristol."""

from statistics import median
from time import perf_counter

from fanfare import GAMES
from fanfare.solver import Portfolio, Verdict
from fanfare.solver.relaxations.loose_runs import LooseRuns
from fanfare.solver.search import Search

from ..setup import CACHE

LOST = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)
"""The only lost deals among the first million."""
MICROSOFT = 32_000
PROGRESS = CACHE / "microsoft.txt"
"""A run that is cut short carries on from here."""


def decide(deal: int) -> tuple[Verdict, float]:
    """With no time limit. A win has been replayed through the rules, and is not yet shortened."""
    game, started = GAMES["freecell"], perf_counter()
    portfolio = Portfolio(game, game.deal(deal))
    for _ in portfolio.work():
        if portfolio.verdict != "unknown":
            break
    return portfolio.verdict, perf_counter() - started


def lost_deals() -> None:
    print("| FreeCell deal | verdict | seconds |\n|---|---|---|")
    for deal in LOST:
        verdict, seconds = decide(deal)
        print(f"| {deal} | {verdict} | {seconds:.1f} |", flush=True)


def hardest_bristol() -> None:
    """Deal 614's proof needs about 1 GB, which is more than `solve` allows itself."""
    game, started = GAMES["bristol"], perf_counter()
    search = Search(LooseRuns(game, game.deal(614), floor=6))
    positions = search.advance(10**9)
    verdict = "lost" if search.exhausted else "not proven lost"
    print(f"Deal 614 is {verdict}: {positions:,} positions, {perf_counter() - started:.0f} s.")


def microsoft_deals() -> None:
    PROGRESS.parent.mkdir(exist_ok=True)
    with PROGRESS.open("a+", buffering=1) as file:
        file.seek(0)
        for deal in range(len(file.readlines()) + 1, MICROSOFT + 1):
            print(deal, *decide(deal), file=file)
    rows = [line.split() for line in PROGRESS.read_text().splitlines()]
    PROGRESS.unlink()
    times = sorted(
        (float(seconds), deal) for deal, verdict, seconds in rows if verdict == "winnable"
    )
    others = [f"{deal} ({verdict})" for deal, verdict, _ in rows if verdict != "winnable"]
    print(f"Won {len(times):,} of {len(rows):,}. Not won: {', '.join(others)}.")
    print(
        f"The median win took {median(seconds for seconds, _ in times):.3f} s, "
        f"{sum(seconds > 2 for seconds, _ in times)} took over 2 s, "
        f"and the longest was deal {times[-1][1]} at {times[-1][0]:.1f} s."
    )
