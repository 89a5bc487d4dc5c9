"""Everything that the table is handed. Only a puzzle's names a face-down card."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

Piles: TypeAlias = dict[str, list[str]]
"""Cards by pile, bottom first. A face-down card is an empty string, or `9S*` if it is shown. `??`
needs its name."""


class Packets(TypedDict):
    """A stock that deals to several piles at once."""

    size: int
    """Cards in a deal."""
    deals: int


class Queue(Packets):
    """A face-up stock, which is set out as its coming deals."""

    caption: str
    word: str
    """On its button."""


class WasteFacts(TypedDict):
    """A squared pile that the player may look through."""

    shows: int
    """How many of its top cards lie side by side."""
    look: str
    """The name of the button that does so."""
    title: str
    about: str


class Overlap(TypedDict):
    """A place for one card in a shape, such as a pyramid."""

    row: int
    """From 0 at the top. Each row lies over the one above."""
    column: int
    """In half cards, from 0 at the left."""
    coveredBy: list[str]


class PileFacts(TypedDict):
    id: str
    name: str
    """For use inside a sentence."""
    zone: Literal["main", "lead", "tray", "goal", "control"]
    """Where it belongs: in the body of the table, at the head of its row, in a tray beside it, or
    apart from it at either end."""
    fanned: bool
    shaded: bool
    """Cards that cannot be lifted are dimmed."""
    outline: str
    """What shows in its outline."""
    scoreOnly: bool
    """The player never moves a card to it or from it, so it may be drawn small."""
    queue: Queue | None
    packets: Packets | None
    """If it lies face down, and shows how many deals are left."""
    button: str
    """If it is a button that holds no cards, the word on it."""
    deals: bool
    """A new deal flies out from here."""
    recycles: bool
    """It makes redeals, and shows their icon."""
    waste: WasteFacts | None
    rapid: NotRequired[bool]
    """It is tapped quickly, so two taps are two moves."""
    overlap: NotRequired[Overlap]


class Browse(TypedDict):
    word: str
    label: str


class GameFacts(TypedDict):
    """What stays the same all game."""

    id: str
    name: str
    family: str
    option: str
    tagline: str
    reminder: str
    piles: list[PileFacts]
    tray: str
    """The tray's caption."""
    captions: tuple[str, str]
    """Labels for the goals, and for the controls if they are cells."""
    browse: Browse | None
    """A button that looks ahead."""
    usualLength: int
    """The length of pile that the table starts with room for."""
    wraps: bool
    """Cards move one at a time, so the main piles may lie in several rows."""
    clears: bool
    """The main piles only ever shrink, and their cards all go to one goal."""
    pairsTo: NotRequired[str]
    """A card that is put on any other pile goes to this one, with that pile's top card."""
    hidesCards: bool
    graded: bool
    daily: bool
    guided: bool


class Lift(TypedDict):
    to: list[str]
    tap: str | None
    """Where a tap sends the cards. None if the player has to choose, or there is nowhere."""
    instead: NotRequired[dict[str, str]]
    """Piles that won't take the cards, each with one of its kind that plainly was meant."""


class Marks(TypedDict, total=False):
    """What a pile or a button shows at present, besides its cards."""

    outline: str
    """In place of the one in its facts."""
    word: str
    """In place of the button's own."""
    tally: str
    """A small count: of the redeals left, or of the cards in a run."""
    exhausted: bool
    """It can deal nothing more."""


class Arrow(TypedDict):
    """One move of a plan, drawn over the table with its number."""

    number: int
    """0 for a lone move, which needs none."""
    card: str
    """The card that moves, which may not be the one that is drawn at the source. It is "" for a
    deal or a redeal, whose two ends are the same."""
    source: tuple[str, int]
    """A pile, and a card's index in it, or -1 for the pile itself."""
    target: tuple[str, int]


class View(TypedDict):
    game: str
    table: str
    """When this changes the cards are another deal's, and are laid out afresh."""
    fresh: bool
    """No move has been made."""
    piles: Piles
    labels: dict[str, str]
    """Each pile, for a screen reader."""
    marks: NotRequired[dict[str, Marks]]
    lifts: dict[str, list[Lift]]
    """For each pile, entry n is for lifting its top n + 1 cards."""
    actions: dict[str, str]
    """The piles that a tap deals or redeals from, with that move."""
    waiting: str | None
    """A pile whose top card goes wherever the player taps."""
    wanted: list[str]
    """The cards that the foundations would take next, wherever they are."""
    deals: list[list[str]] | None
    """The cards of each deal left in a stock that is open or shown."""
