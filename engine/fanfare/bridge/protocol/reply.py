"""The reply to a request, and every answer that it can carry."""

from typing import Literal, TypeAlias, TypedDict

from .house_rules import HouseRulesForm, Odds, VariantRules
from .puzzles import Due, Puzzles
from .replies import (
    Aside,
    Calendar,
    Cue,
    Deleted,
    Links,
    Merged,
    Message,
    Played,
    Recent,
    Screen,
    SentGame,
    Text,
    Unseen,
)
from .setting_up import DraftView
from .statistics import Overview, Statistics
from .table import View

Answer: TypeAlias = (
    Played
    | HouseRulesForm
    | Odds
    | VariantRules
    | Statistics
    | Overview
    | Calendar
    | Recent
    | Puzzles
    | Due
    | Deleted
    | SentGame
    | Links
    | Unseen
    | Aside
    | Text
    | Merged
    | DraftView
)


class Reply(TypedDict, total=False):
    needs: list[str]
    """Nothing was done. Call again with these loaded as well."""
    reads: list[str]
    """What to load for the next call."""
    busy: bool
    """There is something to `Think` about."""
    handover: str
    """All that the engine knows. It is withheld while a change of engine would lose anything."""
    error: str
    """The request was refused, and changed nothing."""
    writes: dict[str, str | None]
    """To be made all together or not at all. None removes a key."""
    screen: Screen
    view: View
    """Only when the cards have changed."""
    change: Literal["moved", "travelled"]
    """The player made a move, or went back or forth through their own."""
    move: str
    trail: list[str]
    """Cards that moved by themselves, in order."""
    cues: list[Cue]
    """The first is for now, and the rest follow the cards that move by themselves."""
    said: str
    """For a screen reader."""
    messages: list[Message]
    answer: Answer
