"""Describes a game and its piles, so that the page can lay out any game without knowing it."""

from math import ceil
from typing import Literal

from ..library.banks import has_bank, has_calendar
from ..library.guides import guide_for
from ..messages import say
from ..rules import Action, DealTo, Draw, Game, Lifts, Redeal, Role, Shows, TurnOver
from ..text.game_words import game_name, game_reminder
from ..text.wording import pile_name
from .protocol.table import GameFacts, Packets, Peek, PileFacts, Queue, WasteFacts

_ZONES: dict[Role, Literal["main", "tray", "goal", "control"]] = {
    Role.TABLEAU: "main",
    Role.RESERVE: "tray",
    Role.CELL: "control",
    Role.FOUNDATION: "goal",
    Role.WASTE: "control",
    Role.STOCK: "control",
}
_PLAIN_LIFTS = (Lifts.ONE_CARD, Lifts.BUILT_RUN)
"""With these it is easy to see what can be lifted, so the other cards are not dimmed."""


def game_facts(game: Game) -> GameFacts:
    buttons = [_button(action) for action in game.actions if not action.on_stock]
    return {
        "id": game.id,
        "name": game_name(game),
        "family": say(game.family or game.name),
        "option": say(game.option),
        "tagline": say(game.tagline),
        "reminder": game_reminder(game),
        "piles": [*(_pile(game, name) for name in game.layout.names), *buttons],
        "tray": say("Reserves") if game.layout.reserves else "",
        "captions": (say("Foundations"), say("Cells") if game.layout.cells else ""),
        "peek": _peek(game),
        "usualLength": _usual_length(game),
        "wraps": game.tableau.lifts is Lifts.ONE_CARD,
        "hidesCards": game.hides_cards,
        "graded": has_bank(game),
        "daily": has_calendar(game),
        "guided": bool(guide_for(game)),
    }


def _pile(game: Game, name: str) -> PileFacts:
    kind, draw = game.layout.kinds[game.layout.index[name]], game.part(Draw)
    return {
        "id": name,
        "name": pile_name(game, name),
        "zone": _ZONES[kind.role],
        "fanned": kind.fanned,
        "shaded": kind is game.tableau and game.tableau.lifts not in _PLAIN_LIFTS,
        "outline": _outline(game) if kind is game.foundations else "",
        "scoreOnly": kind is game.foundations and not kind.ever_takes,
        "queue": _queue(game) if kind is game.stock else None,
        "packets": _packets(game) if kind is game.stock and not deal_size(game) else None,
        "button": "",
        "deals": kind is game.stock,
        "recycles": kind is game.stock and bool(game.part(TurnOver)),
        "waste": _waste(draw) if draw and kind.role is Role.WASTE else None,
    }


def _outline(game: Game) -> str:
    """Mark an empty foundation with what it waits for, so that it is not taken for a cell."""
    return "A" if game.foundations.ever_takes else "K–A"


def _button(action: Action) -> PileFacts:
    return {
        "id": action_pile(action),
        "name": say(action.title),
        "zone": "control",
        "fanned": False,
        "shaded": False,
        "outline": "",
        "scoreOnly": False,
        "queue": None,
        "packets": None,
        "button": say(action.title),
        "deals": False,
        "recycles": False,
        "waste": None,
    }


def action_pile(action: Action) -> str:
    """Name the pile or button that the player taps for this action."""
    return Role.STOCK.value if action.on_stock else str(action.move)


def deal_size(game: Game) -> int:
    """Count the cards in each deal from a face-up stock. For any other stock, 0."""
    deal = game.part(DealTo)
    is_open = game.stock and game.stock.shows is Shows.ALL
    return len(game.layout.places[deal.role]) if deal and is_open else 0


def _packets(game: Game) -> Packets | None:
    if not (deal := game.part(DealTo)):
        return None
    size = len(game.layout.places[deal.role])
    return {"size": size, "deals": ceil(len(game.deal(1)[-1]) / size)}


def _queue(game: Game) -> Queue | None:
    if not (packets := _packets(game)) or not deal_size(game):
        return None
    return {**packets, "caption": say("Coming deals"), "word": say("Deal")}


def _waste(draw: Draw) -> WasteFacts:
    return {
        "shows": draw.size,
        "look": say("Look through the waste"),
        "title": say("The waste"),
        "about": say(
            "Only the last card can be played. When the stock is empty, "
            "they all come round again in this order."
        ),
    }


def _peek(game: Game) -> Peek | None:
    if game.part(Redeal):
        return {"word": say("Preview"), "label": say("Preview the redeal")}
    return None


def _usual_length(game: Game) -> int:
    """Estimate how long a pile gets in ordinary play, so that the table leaves room for it."""
    tableau, start = game.tableau, game.deal(1)
    even_share, whole_run = len(game.deck) / tableau.count, game.layout.king + 1
    if tableau.limit:
        return tableau.limit
    if tableau.lifts is Lifts.ANY_FACE_UP:
        # A group brings unrelated cards with it, so a few piles collect most of the deck.
        return ceil(2.5 * even_share)
    if not game.foundations.ever_takes:
        # A whole run has to be built in the tableau, often on top of other cards.
        return whole_run + 3
    if tableau.supermoves:
        return whole_run
    if not tableau.build or tableau.build.up_too or tableau.lifts is not Lifts.ONE_CARD:
        return ceil(1.5 * even_share)
    # Built down one card at a time, a pile seldom gains more than five.
    return max(len(start[pile]) for pile in game.layout.tableau) + 5
