"""Generate a game's data: graded winnable deals with their stored solutions, the deals of the day,
the guided opening, the length of a win and the win rate. The message catalogue gets the game's
texts. A variant has only a win rate.

Only what is missing is made, and a run that is stopped carries on where it was. Runs for different
games may share a checkout. No banked deal is ever dropped, and a full-size list of daily deals is
never rewritten.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Container
from typing import NamedTuple

from fanfare.errors import UnknownGame
from fanfare.games import GAMES, find_game
from fanfare.library.banks import bank as bank_of
from fanfare.library.guides import guide_for
from fanfare.rules import Game

from . import bank, catalogue, rates
from .bank import lengths
from .bank.guides import choose_guide
from .data_writing import locked, replace_text, write_entry

STEPS = ("bank", "solutions", "guide", "length", "rate")


class Sizes(NamedTuple):
    """How much to generate for a game that has less."""

    bank: int
    """Winnable deals."""
    sample: int
    """Deals for the win rate."""
    seconds: float
    """The limit for each of those."""


FULL = Sizes(bank=900, sample=rates.SMALLEST_SAMPLE, seconds=2)
SMALL = Sizes(bank=9, sample=10, seconds=0.5)


def _generate_deals(game: Game, sizes: Sizes, again: Container[str], jobs: int | None) -> None:
    banked = len(bank.banked(game))
    too_few = banked < min(sizes.bank, bank.SMALLEST)
    if too_few or "bank" in again:
        bank.regenerate(game, max(banked, sizes.bank if too_few else 0), jobs)
    if "solutions" in again:
        bank.store_solutions(game, jobs)
    guide = guide_for(game)
    if "guide" in again or too_few or not guide or guide.deal not in bank_of(game)["easy"]:
        write_entry("guides", game, choose_guide(game))
    if "length" in again or (sizes.bank >= bank.SMALLEST and not lengths.recorded(game)):
        lengths.measure(game)


def generate(game: Game, sizes: Sizes, again: Container[str] = (), jobs: int | None = None) -> None:
    """Make whichever of the game's data is missing or from a trial, and the steps in `again`."""
    if not game.variant_of:
        _generate_deals(game, sizes, again, jobs)
    rate = rates.load().get(game.id, {"deals": 0, "seconds": 0})
    if "rate" in again or rate["deals"] < sizes.sample:
        seconds = sizes.seconds if "rate" in again else max(rate["seconds"], sizes.seconds)
        rates.measure(game, max(rate["deals"], sizes.sample), seconds, jobs)
    print(f"{game.id}: done", flush=True)


def main(arguments: list[str]) -> None:
    parser = ArgumentParser("build.py data", description=__doc__)
    add = parser.add_argument
    add("games", nargs="*", metavar="id", help="by default, every game")
    add("--small", action="store_true", help="trial data in seconds, which a full run replaces")
    add("--again", action="append", default=[], choices=STEPS, help="redo a step that is done")
    add("--bank", type=int, help=f"winnable deals for a new bank; {FULL.bank} by default")
    add("--sample", type=int, help=f"deals for the win rate; {FULL.sample} by default")
    add("--seconds", type=float, help=f"the limit for each of those; {FULL.seconds} by default")
    add("--jobs", type=int, help="processes; by default, one for each core")
    options = parser.parse_args(arguments)
    given = {name: value for name in Sizes._fields if (value := getattr(options, name)) is not None}
    sizes = (SMALL if options.small else FULL)._replace(**given)
    if sizes.bank < 3 or min(sizes) <= 0 or (options.jobs is not None and options.jobs < 1):
        parser.error("A bank needs at least 3 deals, and the other numbers must be above 0.")
    try:
        games = list(map(find_game, options.games or GAMES))
    except UnknownGame as error:
        parser.error(str(error))
    with locked():
        replace_text(catalogue.PATH, catalogue.template())
    for game in games:
        generate(game, sizes, options.again, options.jobs)


if __name__ == "__main__":
    main(sys.argv[1:])
