"""What the page can ask. Each request travels in a `Call`."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from ...library.settings import Grade, Settings
from ...messages import Catalogue
from .puzzle_requests import PuzzleRequest
from .study_requests import StudyRequest

ModeName: TypeAlias = Literal[
    "playing", "dealing", "previewing", "watching", "reviewing", "puzzling"
]
Question: TypeAlias = Literal["hint", "verdict", "solution"]
StorageRisk: TypeAlias = Literal["eviction", "frame", "installed"]
"""WebKit's storage: cleared after a week away, cleared on quitting, or apart from the browser's."""


class Open(TypedDict):
    """Enter the mode that the page's address asks for. `docs/hosting.md` has the parameters."""

    op: Literal["open"]
    catalogue: NotRequired[Catalogue]
    game: NotRequired[str | None]
    deal: NotRequired[str | None]
    board: NotRequired[str | None]
    replay: NotRequired[str | None]
    resume: NotRequired[str | None]
    puzzle: NotRequired[str | None]
    solution: NotRequired[str | None]
    guide: NotRequired[str | None]
    review: NotRequired[str | None]
    peek: NotRequired[str | None]
    preview: NotRequired[str | None]
    after: NotRequired[str | None]
    move: NotRequired[str | None]
    undone: NotRequired[str | None]
    embedded: NotRequired[bool]
    welcoming: NotRequired[bool]
    """The page is showing a newcomer's offer, from a reply that the build prepared."""
    bookmark: NotRequired[str | None]
    """After a reload, Back or Forward: the last `Screen.bookmark` of this history entry."""
    shown: NotRequired[str | None]
    """The key of the record that the page has already drawn."""
    asking: NotRequired[Question | None]
    """After Python has been restarted: what it was thinking about."""


class Refresh(TypedDict):
    """Another tab has changed the settings."""

    op: Literal["refresh"]


class ComeBack(TypedDict):
    """Back or Forward has restored this page as it was, after another in the same tab."""

    op: Literal["comeBack"]


class Think(TypedDict):
    op: Literal["think"]
    seconds: float


class HandOver(TypedDict):
    """Python's memory has grown. Ask for a `Reply.handover`, to replace it with a fresh one."""

    op: Literal["handOver"]


class TakeOver(TypedDict):
    """To a fresh engine, in the place of `Open`. It may be repeated with a later handover."""

    op: Literal["takeOver"]
    handover: str
    catalogue: NotRequired[Catalogue]


class MakeMove(TypedDict):
    """A deal or a redeal has its name as the source, and no target."""

    op: Literal["move"]
    source: str
    target: str
    cards: int


class Why(TypedDict):
    """Say why these cards go nowhere."""

    op: Literal["why"]
    pile: str
    cards: int


class Undo(TypedDict):
    op: Literal["undo"]


class Redo(TypedDict):
    op: Literal["redo"]


class Restart(TypedDict):
    op: Literal["restart"]


class GoBack(TypedDict):
    """Bring back a line that a restart or a rewind left: by default the latest."""

    op: Literal["goBack"]
    index: NotRequired[int]


class Preview(TypedDict):
    """Show what a redeal would lay out, or stop showing it."""

    op: Literal["preview"]


class TapTable(TypedDict):
    """A tap while the cards are not the player's to move."""

    op: Literal["tapTable"]
    pile: str | None
    index: NotRequired[int]
    """Of the card in that pile, from 0 at the bottom."""


class NameCard(TypedDict):
    """Answer the question that the card tray is open for. `??` is a card that can't be seen."""

    op: Literal["nameCard"]
    card: str


class CorrectCard(TypedDict):
    """Begin to correct a name: of that card, or else of one that the player is asked for."""

    op: Literal["correctCard"]
    card: NotRequired[str]


class Dismiss(TypedDict):
    """Close the panel, and with it any preview, playback, review or puzzle."""

    op: Literal["dismiss"]


class NewGame(TypedDict):
    op: Literal["newGame"]


class ChooseDeal(TypedDict):
    """A number as it was typed, or else any new deal."""

    op: Literal["chooseDeal"]
    number: NotRequired[str]


class PlainShuffle(TypedDict):
    """Stop looking for a winnable deal, and take any."""

    op: Literal["plainShuffle"]


class Daily(TypedDict):
    """The deal of that date, or else of today. It never counts as giving up."""

    op: Literal["daily"]
    day: NotRequired[str]


class StartGuide(TypedDict):
    """Begin the guided opening."""

    op: Literal["guide"]
    game: str


class Start(TypedDict):
    """A deal that a link or a host page offers. It never counts as giving up."""

    op: Literal["start"]
    game: str
    deal: NotRequired[int | Literal["daily"]]
    board: NotRequired[str]
    """As a link has it."""


class SetUp(TypedDict):
    """Show or change a game's draft of a position. The game on the table stays as it is."""

    op: Literal["setUp"]
    game: str
    edit: Literal[
        "show",
        "switch",
        "choose",
        "step",
        "stepPile",
        "stepRow",
        "next",
        "place",
        "run",
        "moveHere",
        "remove",
        "insert",
        "hide",
        "hideMore",
        "redeals",
        "underway",
        "newDeal",
        "undo",
        "clear",
        "copy",
        "read",
        "check",
    ]
    text: NotRequired[str]
    """The pile to choose, the card to place, the board to read, or the game switched from."""
    number: NotRequired[int]
    """The height to choose, the way to step, or the count to set."""


class PlayDraft(TypedDict):
    op: Literal["playDraft"]
    game: str
    along: NotRequired[bool]
    """The player has asked for help with a game that they are playing elsewhere."""


class Switch(TypedDict):
    op: Literal["switch"]
    game: str


class PickUp(TypedDict):
    op: Literal["pickUp"]
    key: str


class Ask(TypedDict):
    """The answer rests on the cards that the player has seen."""

    op: Literal["ask"]
    question: Question
    peek: NotRequired[bool]
    """The player has chosen to have it rest on the hidden cards too."""


class CheckMove(TypedDict):
    """Judge a move without making it. With no move, the page is to send its next ones this way."""

    op: Literal["check"]
    move: NotRequired[tuple[str, str, int]]
    """Its source, target and cards, as `MakeMove` has them."""
    peek: NotRequired[bool]


class ShowPlan(TypedDict):
    """Draw the plan of the hint that is on show as arrows, or stop drawing it."""

    op: Literal["showPlan"]
    drawn: bool


class GetUnseen(TypedDict):
    op: Literal["getUnseen"]


class FollowAdvice(TypedDict):
    """Make the move, or the rewind, that the coach has just offered or judged."""

    op: Literal["followAdvice"]


class Run(TypedDict):
    """Start or pause a playback."""

    op: Literal["run"]


class Tick(TypedDict):
    """Time for a running playback's next move."""

    op: Literal["tick"]


class GetWins(TypedDict):
    op: Literal["getWins"]
    skip: NotRequired[int]
    """How many are listed already."""


class SetSetting(TypedDict):
    op: Literal["setSetting"]
    name: str
    value: str | bool


class SetSettings(TypedDict):
    """All at once: those of an imported file."""

    op: Literal["setSettings"]
    settings: Settings


class SetGrade(TypedDict):
    op: Literal["setGrade"]
    grade: Grade


class GetPlayed(TypedDict):
    op: Literal["getPlayed"]


class GetHouseRules(TypedDict):
    """The form for a game or a variant, or for a game with those values of its options."""

    op: Literal["getHouseRules"]
    game: str
    values: NotRequired[dict[str, str]]


class Measure(TypedDict):
    """Ask for a variant's odds so far, and have the engine go on measuring them, or stop."""

    op: Literal["measure"]
    game: str
    run: bool


class GetVariantRules(TypedDict):
    op: Literal["getVariantRules"]
    game: str


class GetStatistics(TypedDict):
    op: Literal["getStatistics"]
    game: str


class GetOverview(TypedDict):
    op: Literal["getOverview"]


class GetCalendar(TypedDict):
    """Of the month that has that date, or else of the deal on the table or of today."""

    op: Literal["getCalendar"]
    month: NotRequired[str]


class GetRecent(TypedDict):
    op: Literal["getRecent"]
    skip: int


class DeleteGame(TypedDict):
    op: Literal["deleteGame"]
    key: str


class Undelete(TypedDict):
    op: Literal["undelete"]
    record: str


class GetLinks(TypedDict):
    op: Literal["getLinks"]


class SendGame(TypedDict):
    """The player is taking their game to another device, or from a frame to the full site."""

    op: Literal["sendGame"]


class GetAside(TypedDict):
    op: Literal["getAside"]


class DeleteAside(TypedDict):
    op: Literal["deleteAside"]
    id: str


class GetExport(TypedDict):
    op: Literal["getExport"]


class Import(TypedDict):
    """It changes only what is stored. `Imported` follows, if the writes were made."""

    op: Literal["import"]
    text: str


class Imported(TypedDict):
    op: Literal["imported"]


Request: TypeAlias = (
    Open
    | Refresh
    | ComeBack
    | Think
    | HandOver
    | TakeOver
    | MakeMove
    | Why
    | Undo
    | Redo
    | Restart
    | GoBack
    | Preview
    | TapTable
    | NameCard
    | CorrectCard
    | Dismiss
    | NewGame
    | ChooseDeal
    | PlainShuffle
    | Daily
    | StartGuide
    | Start
    | SetUp
    | PlayDraft
    | Switch
    | PickUp
    | Ask
    | CheckMove
    | ShowPlan
    | GetUnseen
    | FollowAdvice
    | Run
    | Tick
    | StudyRequest
    | PuzzleRequest
    | GetWins
    | SetSetting
    | SetSettings
    | SetGrade
    | GetPlayed
    | GetHouseRules
    | Measure
    | GetVariantRules
    | GetStatistics
    | GetOverview
    | GetCalendar
    | GetRecent
    | DeleteGame
    | Undelete
    | GetLinks
    | SendGame
    | GetAside
    | DeleteAside
    | GetExport
    | Import
    | Imported
)


class Call(TypedDict):
    request: Request
    mode: ModeName | None
    """The mode that the player was looking at."""
    now: int
    zone: NotRequired[int]
    """Minutes ahead of UTC. The deal of the day goes by the local date."""
    clocks: NotRequired[dict[str, int]]
    """The stopwatch's reading in milliseconds, under the id of the game that it is timing."""
    risk: NotRequired[StorageRisk | None]
    loaded: list[str]
    """Keys, and prefixes with a `*`."""
    texts: dict[str, str]
    """All that is stored under those."""
