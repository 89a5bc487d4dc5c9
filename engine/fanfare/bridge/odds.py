"""Puts a measured win rate into figures and words, for the house-rules dialog."""

from math import ceil, floor

from ..messages import number, percent, say
from ..rules import Game
from ..solver import win_rate_sample
from ..solver.intervals import wilson_interval
from ..solver.win_rate_sample import WinRateSample
from .protocol.house_rules import Interval

_CONFIDENCE = 0.95


def interval(winnable: int, undecided: int, deals: int) -> Interval:
    """Its words are rounded outwards, to no more digits than the sample can bear."""
    low, high = wilson_interval(winnable, undecided, deals, _CONFIDENCE)
    decimals = sum(high - low < width for width in (0.02, 0.001))
    steps = 100 * 10**decimals
    least, most = floor(low * steps) / steps, ceil(high * steps) / steps
    text = say(
        "{low}–{high}",
        low=number(least * 100, decimals if least else 0),
        high=percent(most, decimals if most < 1 else 0),
    )
    return {"low": low, "high": high, "text": text}


def interval_of(sample: WinRateSample) -> Interval | None:
    if not sample.verdicts:
        return None
    won, undecided = len(sample.deals("winnable")), len(sample.deals("unknown"))
    return interval(won, undecided, len(sample.verdicts))


def counts(sample: WinRateSample) -> str:
    """Two lines, so that no number is parted from its word."""
    progress = say(
        "{tried} of {deals} deals tried:",
        tried=number(len(sample.verdicts)),
        deals=number(win_rate_sample.DEALS),
    )
    verdicts = say(
        "{winnable} winnable, {lost} lost, {undecided} undecided.",
        winnable=number(len(sample.deals("winnable"))),
        lost=number(len(sample.deals("lost"))),
        undecided=number(len(sample.deals("unknown"))),
    )
    return f"{progress}\n{verdicts}"


def summary(sample: WinRateSample) -> str:
    if not (found := interval_of(sample)):
        return say("No deal has been tried yet.")
    said = say("{title}: {interval}.", title=title(sample.game), interval=found["text"])
    return f"{said} {counts(sample)}"


def title(game: Game) -> str:
    if game.hides_cards or game.base.hides_cards:
        return say("Winnable for a player who sees every card")
    return say("Winnable with perfect play")


def method(game: Game) -> str:
    how = say(
        "The solver tries {deals} shuffles, or as many as it can in about {minutes} minutes. Each "
        "range is a 95% interval, and a deal that stays undecided widens it both ways.",
        deals=number(win_rate_sample.DEALS),
        minutes=number(win_rate_sample.MINUTES),
    )
    if game.hides_cards == game.base.hides_cards:
        return how
    hidden = say("Hiding cards makes a win harder to find, but does not change these odds.")
    return f"{hidden} {how}"
