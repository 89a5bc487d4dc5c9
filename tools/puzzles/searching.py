"""Searches a game's deals for candidate puzzles. That is slow, so they are kept between runs."""

import gc
import json
from collections.abc import Callable
from functools import partial
from itertools import chain, count, islice
from pathlib import Path

from fanfare.cli.workers import in_parallel
from fanfare.core.moves import Move
from fanfare.games import GAMES
from fanfare.library.banks import bank
from fanfare.rules import Game
from fanfare.text.packed import pack, unpack

from ..setup import CACHE
from .branches import NO_COSTS, BranchFinder, Priorities
from .full_fans import FullFanFinder
from .playouts import PlayoutFinder

Method = Callable[[Game, int], BranchFinder | FullFanFinder | PlayoutFinder]


def _branches(priorities: Priorities) -> Method:
    return partial(BranchFinder, priorities=priorities)


_NARROW = _branches(
    Priorities(700, NO_COSTS._replace(card=5), moves=5, reversible=20, dead_end_bonus=20)
)
_CELLS = _branches(
    Priorities(400, NO_COSTS._replace(card=30), depth=4, moves=5, reversible=30, novelty=1)
)
PLANS: dict[str, tuple[int, tuple[Method, ...]]] = {
    "bristol": (
        1100,
        (PlayoutFinder, PlayoutFinder, PlayoutFinder, partial(PlayoutFinder, keeps=1)),
    ),
    "ripple-fan": (1000, (_branches(Priorities(500)),)),
    "ripple-fan-redeal": (600, (_NARROW, PlayoutFinder)),
    "cruel": (600, (_NARROW, PlayoutFinder)),
    "shamrocks": (3200, (FullFanFinder,)),
    "bakers-dozen": (650, (_NARROW,)),
    "freecell": (1200, (_CELLS, _CELLS, _CELLS, PlayoutFinder)),
}
"""How many deals to go through, and the methods of search, which take turns by deal number."""
USUAL = (1000, (_NARROW, PlayoutFinder))


def cache_of(game: Game) -> Path:
    return CACHE / "puzzles" / f"{game.id}.jsonl"


def search(game: Game, deal: int) -> list[list[Move]]:
    """The moves to each candidate in that deal."""
    _, methods = PLANS.get(game.id, USUAL)
    return methods[deal % len(methods)](game, deal).run()


def _search(game_id: str, deals: list[int], index: int) -> list[str]:
    gc.set_threshold(100_000)  # Looking for cycles as often as usual takes a sixth of the time.
    game = GAMES[game_id]
    return [pack(game, moves) for moves in search(game, deals[index])]


def candidates(game: Game, jobs: int | None) -> dict[int, list[list[Move]]]:
    """By deal. The banked deals come first, since they are known to be winnable."""
    banked = sorted(chain(*bank(game).values()))
    size, _ = PLANS.get(game.id, USUAL)
    deals = list(islice(chain(banked, count(max(banked, default=0) + 1)), size))
    path = cache_of(game)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+") as cache:
        cache.seek(0)
        # A run that was stopped may have left half a line.
        whole = cache.read().rpartition("\n")[0]
        cache.truncate(len(whole) + bool(whole))
        known: dict[int, list[str]] = dict(map(json.loads, whole.splitlines()))
        left = [deal for deal in deals if deal not in known]
        results = in_parallel(partial(_search, game.id, left), range(len(left)), jobs)
        for deal, found in zip(left, results, strict=True):
            known[deal] = found
            print(json.dumps([deal, found]), file=cache, flush=True)
    return {deal: [unpack(game, text) for text in known[deal]] for deal in deals if known[deal]}
