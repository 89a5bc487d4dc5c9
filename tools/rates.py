"""Measures each game's win rate into one data file, and puts the figures into words."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from fanfare.bridge import odds as measured
from fanfare.bridge.protocol.house_rules import Interval
from fanfare.cli.workers import survey_in_parallel
from fanfare.games import GAMES, find_game
from fanfare.messages import number, percent, say, say_count
from fanfare.rules import Game
from fanfare.rules.relations import relations
from fanfare.solver.intervals import wilson_interval
from fanfare.text.game_words import game_name

from .data_writing import locked, replace_text, resumed
from .setup import ROOT, WEB

DATA = WEB / "rules/win-rates.json"
PAGE = ROOT / "docs/win-rates.md"
METHOD = """# Win rates

How often a plain shuffle can be won with perfect play. `python3 build.py data` runs the `survey`
of each game, or of a variant that it is given, from deal 1 on, into `web/rules/win-rates.json`.
This page and the rules pages are made from that file. The machine is the one in
[Figures](figures.md). The limit is by the clock, and other work shared the machine, so an idle one
leaves fewer deals undecided.

The interval is Wilson's. It counts undecided deals as lost at its low end and as winnable at its
high end. Where cards are face down the solver sees them, so a player will win
fewer. [Figures](figures.md#win-rates) has the published rates beside these.

"""
SMALLEST_SAMPLE = 1000
CONFIDENCE = 0.999


def load() -> dict[str, Any]:
    rates: dict[str, Any] = json.loads(DATA.read_text()) if DATA.exists() else {}
    return rates


def _percent(share: float) -> str:
    return percent(share, 3 if 0 < share < 0.01 else 1)


def bounds(rate: dict[str, Any]) -> tuple[float, float]:
    """The 99.9% interval of a measured win rate, with undecided deals counted both ways."""
    return wilson_interval(rate["winnable"], rate["undecided"], rate["deals"], CONFIDENCE)


def interval(rate: dict[str, Any]) -> str:
    low, high = bounds(rate)
    return say("{low} to {high}", low=_percent(low), high=_percent(high))


def for_comparison(game_id: str) -> Interval | None:
    """The game's win rate, by the same reckoning as the page gives a variant's."""
    rate = load().get(game_id)
    return measured.interval(rate["winnable"], rate["undecided"], rate["deals"]) if rate else None


def odds(game_id: str) -> str:
    """One sentence, for a player who is about to take any shuffle."""
    rate = load().get(game_id)
    if not rate or not rate["winnable"]:
        return say("How often a shuffle can be won has not been measured.")
    share = rate["winnable"] / rate["deals"]
    if share < 0.01:
        return say("About 1 shuffle in {number} can be won.", number=number(round(1 / share, -2)))
    if share == 1:
        return say_count(
            "The {count} shuffle that was tried can be won.",
            "All {count} shuffles that were tried can be won.",
            rate["deals"],
        )
    least = percent(int(share * 100) / 100)
    if rate["undecided"]:
        return say("At least {share} of the shuffles that were tried can be won.", share=least)
    return say("About {share} of the shuffles that were tried can be won.", share=least)


def paragraph(game_id: str) -> str:
    """The whole measurement, for the rules page."""
    game, rate = find_game(game_id), load().get(game_id)
    if not rate:
        return say("**{game}** has not been measured.", game=game_name(game))
    text = say(
        "**{game}.** Of the first {deals} deals, the solver won {won}, proved {lost} lost and left "
        "{undecided} undecided. The 99.9% interval for the win rate is {interval}.",
        game=game_name(game),
        interval=interval(rate),
        won=number(rate["winnable"]),
        **{name: number(rate[name]) for name in ("deals", "lost", "undecided")},
    )
    hidden = say("The solver sees the hidden cards, so a player will win fewer.")
    if relations(game).redeal_shuffles:
        hidden = say("The solver knows how each shuffle will fall, so a player will win fewer.")
    return f"{text} {hidden}" if game.hides_cards else text


def page() -> str:
    rows = [
        f"| {game_name(find_game(game_id))} | {rate['deals']:,} | {rate['seconds']:g} s "
        f"| {rate['winnable']:,} | {rate['lost']:,} | {rate['undecided']:,} | {interval(rate)} |\n"
        for game_id, rate in load().items()
    ]
    head = "| game | deals | limit | winnable | lost | undecided | 99.9% interval |\n"
    return METHOD + head + "|---" * 7 + "|\n" + "".join(rows)


def measure(game: Game, deals: int, seconds: float, jobs: int | None = None) -> None:
    """Solve that many deals from deal 1 on, and rewrite the data file and the page."""

    def more(done: list[str]) -> Iterator[str]:
        rows = survey_in_parallel(game.id, range(len(done) + 1, deals + 1), seconds, jobs)
        return (row.verdict for row in rows)

    with resumed(game, f"rate-{deals}-{seconds:g}", more) as verdicts, locked():
        counts = Counter(verdicts)
        rates = load()
        rates[game.id] = {
            "seconds": seconds,
            "deals": deals,
            "winnable": counts["winnable"],
            "lost": counts["lost"],
            "undecided": counts["unknown"],
        }
        ordered = {each: rates[each] for each in [*GAMES, *sorted(rates)] if each in rates}
        replace_text(DATA, json.dumps(ordered, indent=2) + "\n")
        replace_text(PAGE, page())
    print(paragraph(game.id), flush=True)
