"""What the page draws of house rules: their form, their odds, and a variant's rules."""

from typing import TypedDict

from .requests import Request
from .table import GameFacts, Piles


class RuleOption(TypedDict):
    name: str
    label: str
    values: list[tuple[str, str]]
    """Each with its words."""
    value: str
    changed: bool


class HouseRulesForm(TypedDict):
    """A game or a variant, and what can be changed about it."""

    base: str
    """The id of the game without house rules."""
    games: list[tuple[str, str]]
    """The id and the name of each game that has options."""
    notice: str
    """Why it is not the game that was asked for, if it is not."""
    options: list[RuleOption]
    facts: GameFacts
    picture: Piles
    caption: str
    oddsTitle: str
    method: str
    """How the odds are measured."""
    play: Request


class Interval(TypedDict):
    """Where a win rate lies, from 0 to 1."""

    low: float
    high: float
    text: str


class Odds(TypedDict):
    """A variant's win rate, as far as it has been measured."""

    interval: Interval | None
    counts: str
    running: bool
    ended: bool
    summary: str
    """All of it in words, for a screen reader."""


class Difference(TypedDict):
    rule: str
    usually: str
    """The base game's rule, if it has one on that topic."""


class RulesSection(TypedDict):
    title: str
    rules: list[str]


class VariantRules(TypedDict):
    goal: str
    differs: str
    """The title of the differences."""
    differences: list[Difference]
    sections: list[RulesSection]
    more: str
    """What the link to the base game's page says."""
