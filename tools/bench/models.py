"""Compares the search models on the same positions, to show that each family's pays its way."""

from fanfare import new_game
from fanfare.games import find_game
from fanfare.solver import Portfolio
from fanfare.solver.general import GeneralModel
from fanfare.solver.models import Model, ReferenceModel, kind_for
from fanfare.text.game_words import game_name

from .solver import Case, cases, decide

SECONDS = 1
REFERENCE_DEALS = 20
"""The reference model is slow, and a few deals show it."""


def _decide(case: Case, kind: type[Model] | None) -> tuple[bool, float]:
    """Whether the position is decided in time, and the processor time up to the verdict."""
    session = new_game(case.game_id, case.deal)
    portfolio, seconds = decide(Portfolio(session.game, session.position, kind=kind), SECONDS)
    return portfolio.verdict != "unknown", seconds


def table(game_ids: list[str]) -> None:
    """A game's own model, beside the one that it would have without that."""
    print(
        "| game | deals | its model | decided | time | next best | decided | time |\n"
        + "|---" * 8
        + "|"
    )
    for game_id in game_ids:
        game = find_game(game_id)
        own = kind_for(game)
        general = own is not GeneralModel and GeneralModel.covers(game)
        other = GeneralModel if general else ReferenceModel
        fresh = cases(game_id)["fresh"][: None if general else REFERENCE_DEALS]
        ours, theirs = zip(*((_decide(c, None), _decide(c, other)) for c in fresh), strict=True)
        cells = [game_name(game), str(len(fresh))]
        for kind, results in ((own, ours), (other, theirs)):
            decided, seconds = map(sum, zip(*results, strict=True))
            cells += [kind.__name__.removesuffix("Model"), f"{decided}", f"{seconds:.1f} s"]
        print(f"| {' | '.join(cells)} |", flush=True)
