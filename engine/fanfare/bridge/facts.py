"""A game and its piles, described so that the page can lay out any game."""

from typing import Literal

from ..library.banks import bank, calendar
from ..messages import say
from ..rules import Action, Game, Lifts, Redeal, Role, Shows
from ..text.wording import pile_name
from .protocol.table import GameFacts, Peek, PileFacts

_ZONES: dict[Role, Literal["main", "tray", "goal", "control"]] = {
    Role.TABLEAU: "main",
    Role.RESERVE: "tray",
    Role.CELL: "goal",
    Role.FOUNDATION: "goal",
    Role.WASTE: "control",
    Role.STOCK: "control",
}


def game_facts(game: Game) -> GameFacts:
    buttons = [_button(action) for action in game.actions if not action.on_stock]
    return {
        "id": game.id,
        "name": say(game.name),
        "family": say(game.family or game.name),
        "option": say(game.option),
        "tagline": say(game.tagline),
        "reminder": say(game.reminder),
        "piles": [*(_pile(game, name) for name in game.layout.names), *buttons],
        "tray": say("Reserves") if game.layout.reserves else "",
        "peek": _peek(game),
        "tallest": tallest(game),
        "hidesCards": game.hides_cards,
        "graded": bool(bank(game)),
        "daily": bool(calendar(game)),
    }


def _pile(game: Game, name: str) -> PileFacts:
    kind = game.layout.kinds[game.layout.index[name]]
    return {
        "id": name,
        "name": pile_name(game, name),
        "zone": _ZONES[kind.role],
        "fanned": kind.fanned,
        "shaded": kind is game.tableau and game.tableau.lifts is not Lifts.ONE_CARD,
        "outline": "A" if kind is game.foundations and kind.ever_takes else "",
        "ribbon": say("Deal") if kind is game.stock and has_open_stock(game) else "",
        "button": "",
        "deals": kind is game.stock,
    }


def _button(action: Action) -> PileFacts:
    return {
        "id": action_pile(action),
        "name": say(action.title),
        "zone": "control",
        "fanned": False,
        "shaded": False,
        "outline": "",
        "ribbon": "",
        "button": say(action.title),
        "deals": False,
    }


def action_pile(action: Action) -> str:
    """Where the player taps for it."""
    return Role.STOCK.value if action.on_stock else str(action.move)


def has_open_stock(game: Game) -> bool:
    return bool(game.stock and game.stock.shows is Shows.ALL)


def _peek(game: Game) -> Peek | None:
    if has_open_stock(game):
        return {"word": say("Look"), "label": say("Look through the stock")}
    if game.part(Redeal):
        return {"word": say("Preview"), "label": say("Preview the redeal")}
    return None


def tallest(game: Game) -> int | None:
    tableau = game.tableau
    grows = not tableau.build or tableau.build.up_too or tableau.lifts is not Lifts.ONE_CARD
    if tableau.limit or grows:
        return tableau.limit
    return max(map(len, game.deal(1)[: tableau.count])) + game.layout.king
