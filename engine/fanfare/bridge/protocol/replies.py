"""The parts of a reply: the screen, its panel, and what the dialogs list."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from ...coach.hidden import Hidden
from ...library.settings import Grade, Settings
from ...solver import Verdict
from .card_tray import TrayCard
from .requests import ModeName, Question, Request
from .table import Arrow, GameFacts, Piles

Command: TypeAlias = Literal["newGame", "restart", "undo", "redo", "hint", "coach"]
"""Those of the page's commands that a mode or a position can turn off."""
Dialog: TypeAlias = Literal["share", "data", "puzzles", "calendar", "deals", "fullSite", "browse"]


class Result(TypedDict):
    """A win, to paste into a chat. It gives no move away."""

    text: str
    query: dict[str, str]
    """Of the link that follows the text."""


class Details(TypedDict):
    """The contents of a dialog that needs nothing more from the engine."""

    title: str
    text: NotRequired[str]
    rows: NotRequired[list[list[str]]]
    """Of a table, with the headings first and the totals last."""
    links: NotRequired[list[tuple[str, Request]]]


class Button(TypedDict):
    """It sends a request, or opens a dialog."""

    label: str
    request: NotRequired[Request]
    dialog: NotRequired[Dialog]
    details: NotRequired[Details]
    result: NotRequired[Result]
    """For the system's share sheet, which takes the dialog's place where there is one."""
    icon: NotRequired[str]
    primary: NotRequired[bool]
    pressed: NotRequired[bool]
    """Of buttons that choose among views: whether its own is on show."""


class Mark(TypedDict):
    at: int
    kind: Literal["mistake", "unlucky", "undone", "find", "doubt", "badLuck", "goodLuck", "detour"]
    until: NotRequired[int]
    """Where it ends, if it spans several moves."""
    chosen: NotRequired[bool]
    """The panel's words are about it, and begin with its sign."""
    request: Request


class Graph(TypedDict):
    """The odds along a timeline, to be joined by straight lines."""

    points: list[tuple[int, float, float]]
    """A place, the share of its samples that are winnable, and the share that are not lost."""
    summary: str
    """For a screen reader."""


class Timeline(TypedDict):
    """A place among some moves. Choosing another sends a `Seek`."""

    at: int
    first: int
    last: int
    label: str
    """The place in words."""
    winnable: int
    """The last place that is proven winnable. It is below `first` if none is."""
    lost: int
    """The first that is proven lost. It is above `last` if none is."""
    marks: list[Mark]
    graph: NotRequired[Graph]
    """It is drawn in place of `winnable` and `lost`."""


class Chip(TypedDict):
    verdict: Verdict
    text: str
    busy: NotRequired[bool]
    """Its odds are still sharpening."""


class OddsBar(TypedDict):
    """Counts of the sampled ways that the unseen cards could lie."""

    winnable: int
    unknown: int
    lost: int
    waiting: int
    """Those that have yet to be tried."""


class Unseen(TypedDict):
    hidden: Hidden
    """In the game in play."""


class Panel(TypedDict):
    """It speaks about the game on the table, and never blocks play."""

    kind: Literal[
        "won",
        "stuck",
        "offer",
        "dealing",
        "coach",
        "check",
        "odds",
        "playback",
        "preview",
        "review",
        "puzzle",
        "welcome",
        "guide",
        "naming",
        "correcting",
    ]
    title: NotRequired[str]
    lesson: NotRequired[str]
    """With this the title is the name of a mistake, and a press on it shows the lesson."""
    text: NotRequired[str]
    caption: NotRequired[str]
    """A line of its own: the move that a playback has just made, or what to look for."""
    spoken: NotRequired[str]
    """What a screen reader says in place of those three. It names piles by their numbers."""
    tone: NotRequired[Verdict]
    """How a try turned out, or what is proven of an answer."""
    proof: NotRequired[Chip]
    """What is proven of a hint. It is drawn as a small mark, whose name is the text."""
    odds: NotRequired[OddsBar]
    """A screen reader hears only the first odds and the last."""
    timeline: NotRequired[Timeline]
    buttons: list[Button]
    busy: NotRequired[bool]
    close: NotRequired[str]
    """A name for its close button."""


class Pointer(TypedDict):
    """The cards that a hint lights, and once it shows the move, where they go."""

    source: str
    cards: int
    target: str


Light: TypeAlias = Literal["culprit", "involved", "option", "asked", "better", "goal"]


class Highlight(TypedDict):
    """A card, or with index -1 a pile, that the panel speaks of."""

    pile: str
    index: int
    kind: Light


class Today(Button):
    """It deals today's deal. Once that is on the table or won, it opens the calendar."""

    unplayed: bool


class Clock(TypedDict):
    """The time of the game in play. The page's stopwatch goes on from it."""

    id: str
    """The game's, for `Call.clocks`."""
    playedMs: int | None
    """At its last change. None if it is not timed."""
    running: bool
    keys: list[str]
    """Where the page keeps the stopwatch's reading while it is stopped."""


class Figure(TypedDict):
    value: str
    label: str
    note: str
    """What to measure it against. It may arrive later."""
    feat: bool
    """The note is praise."""


class Win(TypedDict):
    """How a win went, to draw on the free felt. The panel's words say the same."""

    title: str
    day: str
    figures: list[Figure]
    help: list[tuple[str, bool]]
    """What is known of hints and undo, each with whether the player did without."""
    remark: str


class Cue(TypedDict):
    """Something to hear or to feel."""

    name: Literal["card", "foundation", "deal", "undo", "refusal", "win"]
    rank: NotRequired[int]
    """How high its note is, from 0 to 12: as the card lies on its foundation, or in a run."""


class Address(TypedDict):
    """The parts of a page's address that the engine reads."""

    query: dict[str, str]
    fragment: str
    """What follows `#`."""


Condition: TypeAlias = dict[str, str | bool]
"""Values that must all be as given: that text, present (True) or absent (False). A name is
`address:` and a field of `Open`, `stored:` and a key or pattern, or `setting:` and a path."""


class FirstLook(TypedDict):
    """When a cached screen is what `Open` would give, and what to store on showing it."""

    when: list[list[Condition]]
    """Each of these lists must have a condition that holds."""
    writes: dict[str, str]
    copies: dict[str, str]
    """Keys to write, each with the key whose text it gets."""


class VariantFacts(GameFacts):
    """The page takes whatever else it needs, such as the rules page, from the base game."""

    base: str
    """The id of the game without house rules."""
    label: str
    """For the header: the rules that are changed or, if that is too long, how many."""
    picture: Piles


class Screen(TypedDict):
    """All that surrounds the table. It describes the cards that are on it."""

    mode: ModeName
    live: bool
    """The cards may be moved."""
    game: str
    variant: VariantFacts | None
    """If the game has house rules."""
    deal: int | None
    day: str
    """The date whose deal is on the table, if it is one's."""
    today: Today | None
    due: bool
    """A mistake of the player's in this game is due to be tried again."""
    moves: int
    won: bool
    win: Win | None
    clock: Clock | None
    title: str
    subtitle: str
    counters: list[tuple[str, str]]
    off: list[Command]
    panel: Panel | None
    pointer: Pointer | None
    arrows: list[Arrow]
    highlights: list[Highlight]
    tray: list[TrayCard] | None
    """The cards to answer with, while the panel asks for one."""
    correctable: bool
    """The player gave the cards their names, and may correct one."""
    verdict: Chip | None
    asking: Question | None
    ticking: bool
    """A playback is running, and wants a `Tick`."""
    key: str | None
    """Where the game in play is stored."""
    address: Address
    """What opens this mode again."""
    depth: int
    """How many modes would have to be closed to reach the player's game."""
    bookmark: str | None
    """Names the player's game, for this entry of the browser's history."""
    firstLook: FirstLook | None
    """When the page may show this screen again before Python has started."""
    grade: Grade
    settings: Settings


class Message(TypedDict):
    text: str
    topic: NotRequired[str]
    """With a topic it stays until it is dismissed, or replaced by another on that topic."""
    button: NotRequired[Button]


class ListedVariant(TypedDict):
    id: str
    name: str
    about: str
    names: list[str]
    """All that the chooser's search finds it by."""


class Played(TypedDict):
    games: list[str]
    """Those that the player has played, latest first."""
    yours: list[str]
    """The few that the chooser lists under a heading of their own."""
    begun: list[str]
    """Those whose current deal is in progress."""
    variants: list[ListedVariant]
    """Those that the player has played, latest first. They are not among the `games`."""


class Day(TypedDict):
    number: int
    state: Literal["open", "begun", "won"]
    today: bool
    label: str
    open: Request | None
    """None for a day that has no deal yet."""


class Calendar(TypedDict):
    about: str
    month: str
    earlier: str | None
    """What to ask for, to see the month before."""
    later: str | None
    weekdays: list[str]
    blanks: int
    """Before the first day."""
    days: list[Day]
    figures: list[tuple[str, str]]
    buttons: list[Button]


class RecentGame(TypedDict):
    title: str
    houseRules: NotRequired[str]
    moves: str
    updated: int | None
    open: Request
    key: str | None
    """For deleting it."""
    review: Request | None


class Recent(TypedDict):
    games: list[RecentGame]
    more: bool


class Deleted(TypedDict):
    record: str


class Link(Address):
    """An address to share."""

    label: str


class SentGame(TypedDict):
    link: Address
    code: Address | None
    """What the QR code holds. None if the game is too long for one."""
    leftOut: str
    """Says what the link could not hold, if anything."""
    notes: list[str]
    """About the code, and about playing on another device."""


class Links(TypedDict):
    resumable: bool
    """Whether the cards are of the player's game in progress, which another device could take."""
    result: Result | None
    links: list[Link]
    problem: str
    board: str
    """The position on the table, as text."""
    warning: str
    """To read before looking at that."""


class Aside(TypedDict):
    texts: dict[str, str]
    """By id."""


class Text(TypedDict):
    text: str


class Merged(TypedDict):
    text: str
    settings: Settings | None
    """The file's, for the player to take or leave, unless they are the same as those here."""
