"""How soon the page's odds come, and how many samples they decide. It needs only the engine."""

from statistics import median
from time import process_time

from fanfare import Session, new_game
from fanfare.coach.odds import NODE_BUDGET, ROUNDS, SAMPLES, OddsSampler
from fanfare.core.work import finished
from fanfare.games import find_game
from fanfare.play.seen import seen_position
from fanfare.text.game_words import game_name

TARGET = 2.0
"""Seconds until the first odds for a Klondike position, in Pyodide."""
FIRST_DEALS, WHOLE_DEALS = 20, 3
"""How many starts are timed up to their first odds, and how many of those up to their last."""


def _first(session: Session, budgets: tuple[int, ...]) -> tuple[OddsSampler, float]:
    started = process_time()
    odds = OddsSampler(session.game, seen_position(session), SAMPLES, budgets, exhaustive=True)
    while not odds.worth_showing:
        finished(odds.step())
    return odds, process_time() - started


def _row(game_id: str, deals: int, whole: int) -> str:
    starts = [new_game(game_id, deal) for deal in range(1, deals + 1)]
    firsts = [_first(session, ROUNDS) for session in starts]
    baseline = [_first(session, (NODE_BUDGET,))[1] for session in starts]
    totals, undecided = [], 0
    for odds, seconds in firsts[:whole]:
        started = process_time()
        finished(odds.work())
        totals.append(seconds + process_time() - started)
        undecided += odds.count("unknown")
    cells = [
        f"{median(times):.2f} s, {max(times):.1f} s"
        for times in ([seconds for _, seconds in firsts], baseline)
    ]
    cells += [f"{1 - undecided / (whole * SAMPLES):.0%}", f"{median(totals):.1f} s"]
    return f"| {game_name(starts[0].game)} | {' | '.join(cells)} |"


def table(game_ids: list[str], deals: int = FIRST_DEALS, whole: int = WHOLE_DEALS) -> None:
    """The baseline gives each sample its whole budget at once, with no quick round first."""
    print(f"The target for Klondike's first odds in Pyodide is {TARGET:.0f} s.\n")
    print(f"| game | first odds: median, slowest | in one round | decided | all {SAMPLES} |")
    print("|---" * 5 + "|")
    for game_id in game_ids:
        if find_game(game_id).hides_cards:
            print(_row(game_id, deals, whole), flush=True)
