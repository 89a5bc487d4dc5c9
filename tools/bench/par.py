"""How short par is, beside the published shortest wins, and how long it takes to find."""

from statistics import mean, median
from time import process_time

from fanfare import GAMES, Coach, Move, new_game, solve
from fanfare.core.moves import REDEAL

TARGETS = {"freecell": 80.0, "klondike-1": 112 * 1.12, "klondike-3": 100 * 1.12}


def _counted(moves: list[Move]) -> int:
    """As the published figures count: turning the waste over is no move."""
    return len(moves) - moves.count(REDEAL)


def _row(game_id: str, last: int) -> str:
    pars, times, baseline = [], [], []
    for session in (new_game(game_id, deal) for deal in range(1, last + 1)):
        if won := solve(session, seconds=30).moves:
            baseline.append(_counted(won))
            started = process_time()
            moves = Coach(session).par()
            times.append(process_time() - started)
            pars += [_counted(moves)] if moves else []
    cells = [
        f"{len(pars)} of {len(baseline)}",
        f"{mean(pars):.1f}",
        f"{TARGETS[game_id]:.1f}",
        f"{mean(baseline):.1f}",
        f"{median(times):.1f} s",
        f"{max(times):.1f} s",
    ]
    return f"| {GAMES[game_id].name} | {' | '.join(cells)} |"


def table(game_ids: list[str], last: int = 100) -> None:
    """Over the deals up to `last` that the solver wins. The baseline is that win."""
    print("| game | with a par | mean | target | baseline | median time | slowest |")
    print("|---" * 7 + "|")
    for game_id in (each for each in game_ids or TARGETS if each in TARGETS):
        print(_row(game_id, last), flush=True)
