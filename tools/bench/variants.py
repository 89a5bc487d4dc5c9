"""How many deals of random variants the solver decides. It runs in Pyodide too."""

from collections.abc import Sequence
from random import Random
from statistics import median

from fanfare import GAMES
from fanfare.games import find_game
from fanfare.rules import Game, house_rules
from fanfare.rules.variants import variant

from .timing import timed

SEED, VARIANTS, DEALS, SECONDS = 2027, 50, 10, 2
"""The seed was fixed before any run, and no weights were tuned on its variants' deals."""


def random_variant(base: Game, random: Random) -> Game:
    """The game with one to three of its options changed, as far as it has that many."""
    options, usual = house_rules.options(base), house_rules.values(base)
    names = random.sample(sorted(options), min(random.randint(1, 3), len(options)))
    others = {name: [each for each in options[name] if each != usual[name]] for name in names}
    return variant(base, {name: random.choice(values) for name, values in others.items()})


def sample(seed: int = SEED, count: int = VARIANTS) -> list[Game]:
    """That many different variants, each of a random game that has options."""
    random, found = Random(seed), dict[Game, None]()
    bases = [GAMES[each] for each in sorted(GAMES) if house_rules.options(GAMES[each])]
    while len(found) < count:
        found[random_variant(random.choice(bases), random)] = None
    return list(found)


def table(game_ids: Sequence[str] = ()) -> None:
    """The whole sample. Ids narrow it to a game's variants, or name other variants to measure."""
    named = list(map(find_game, game_ids))
    games = {game for game in sample() if not named or game.base in named}
    games |= {game for game in named if game.variant_of}
    print("| variant | winnable | lost | unknown | median |\n" + "|---" * 5 + "|")
    decided = 0
    for game_id in sorted(game.id for game in games):
        results = [timed(game_id, deal, "", SECONDS) for deal in range(1, DEALS + 1)]
        verdicts = [verdict for verdict, _ in results]
        decided += DEALS - verdicts.count("unknown")
        counts = " | ".join(str(verdicts.count(each)) for each in ("winnable", "lost", "unknown"))
        middle = median(seconds for _, seconds in results)
        print(f"| `{game_id}` | {counts} | {middle:.3f} s |", flush=True)
    if deals := len(games) * DEALS:
        print(
            f"\nDecided: {decided} of {deals} deals ({decided / deals:.1%}), at {SECONDS} s each."
        )
