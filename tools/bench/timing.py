"""Times `solve` through the public API alone, so that a past release can run this file too."""

import json
import sys
from time import perf_counter

from fanfare import new_game, solve


def timed(game_id: str, deal: int, moves: str, limit: float) -> tuple[str, float]:
    session = new_game(game_id, deal)
    for move in moves.split():
        session.play(move)
    started = perf_counter()
    return solve(session, limit).verdict, perf_counter() - started


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(timed(*json.loads(line))), flush=True)
