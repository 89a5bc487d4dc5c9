"""Measures each game's win rate into one data file, and puts the figures into words."""

import json
import sys
from collections import Counter
from typing import Any

from fanfare.cli.survey import summary, survey
from fanfare.games import GAMES, find_game
from fanfare.messages import number, percent, say, say_count

from .setup import ROOT, WEB

DATA = WEB / "rules/win-rates.json"
PAGE = ROOT / "docs/win-rates.md"
METHOD = """# Win rates

How often a plain shuffle can be won with perfect play. `python3 build.py rates` runs the `survey`
of each game from deal 1 on, into `web/rules/win-rates.json`. This page and the rules pages are
made from that file. The machine is the one in [Figures](figures.md).

The interval is Wilson's. It counts undecided deals as lost at its low end and as winnable at its
high end. In Strategy, Spider and Klondike the solver sees the hidden cards, so a player will win
fewer. Blake and Gent's Solvitaire measured 81.945% ± 0.084% for draw-three Klondike.

"""
USUAL_SAMPLE = (500, 5)
SAMPLES = {
    "bristol": (20_000, 5),
    "ripple-fan": (1_000_000, 1),
    "shamrocks": (300, 5),
    "strategy": (2000, 1),
    "spider-1": (300, 10),
    "spider-2": (200, 10),
    "spider-4": (100, 10),
    "freecell": (1000, 5),
    "klondike-1": (1000, 2),
    "klondike-3": (2000, 2),
}
"""How many deals from deal 1 on, and the seconds allowed for each."""


def load() -> dict[str, Any]:
    rates: dict[str, Any] = json.loads(DATA.read_text()) if DATA.exists() else {}
    return rates


def _percent(share: float) -> str:
    return percent(share, 3 if 0 < share < 0.01 else 1)


def interval(rate: dict[str, Any]) -> str:
    return say("{low} to {high}", low=_percent(rate["low"]), high=_percent(rate["high"]))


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
    game, rate = GAMES[game_id], load().get(game_id)
    if not rate:
        return say("**{game}** has not been measured.", game=say(game.name))
    text = say(
        "**{game}.** Of the first {deals} deals, the solver won {won}, proved {lost} lost and left "
        "{undecided} undecided. The 95% interval for the win rate is {interval}.",
        game=say(game.name),
        interval=interval(rate),
        won=number(rate["winnable"]),
        **{name: number(rate[name]) for name in ("deals", "lost", "undecided")},
    )
    hidden = say("The solver sees the hidden cards, so a player will win fewer.")
    return f"{text} {hidden}" if game.hides_cards else text


def page() -> str:
    rows = [
        f"| {GAMES[game_id].name} | {rate['deals']:,} | {rate['seconds']} s | {rate['winnable']:,} "
        f"| {rate['lost']:,} | {rate['undecided']:,} | {interval(rate)} |\n"
        for game_id, rate in load().items()
    ]
    head = "| game | deals | limit | winnable | lost | undecided | 95% interval |\n"
    return METHOD + head + "|---" * 7 + "|\n" + "".join(rows)


def main(game_ids: list[str]) -> None:
    for game_id in game_ids or GAMES:
        deals, seconds = SAMPLES.get(find_game(game_id).id, USUAL_SAMPLE)
        rows = survey(game_id, range(1, deals + 1), seconds)
        rate = {"seconds": seconds, **summary(Counter(row.verdict for row in rows))}
        rates = {**load(), game_id: rate}
        ordered = {each: rates[each] for each in GAMES if each in rates}
        DATA.write_text(json.dumps(ordered, indent=2) + "\n")
        PAGE.write_text(page(), encoding="utf-8")
        print(paragraph(game_id), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
