"""Describes a game and its piles, so that the page can lay out any game without knowing it."""

from math import ceil
from typing import Literal, TypeAlias

from ..core.moves import DEAL
from ..library.banks import has_bank, has_calendar
from ..library.guides import guide_for
from ..messages import say
from ..rules import (
    Action,
    DealTo,
    Draw,
    Game,
    Lifts,
    OverlappingTableau,
    Piles,
    Redeal,
    Reserves,
    Role,
    Shows,
    TurnOver,
)
from ..rules.actions import CountedRedeal
from ..rules.relations import relations
from ..text.game_words import game_name, game_reminder
from ..text.wording import pile_name
from .protocol.table import Browse, GameFacts, Overlap, Packets, PileFacts, Queue, WasteFacts

_Zone: TypeAlias = Literal["main", "lead", "tray", "goal", "control"]
_ZONES: dict[Role, _Zone] = {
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
    facts: GameFacts = {
        "id": game.id,
        "name": game_name(game),
        "family": say(game.family or game.name),
        "option": say(game.option),
        "tagline": say(game.tagline),
        "reminder": game_reminder(game),
        "piles": [*(_pile(game, name) for name in game.layout.names), *_buttons(game)],
        "tray": reserves_name(game),
        "captions": _captions(game),
        "browse": _browse(game),
        "usualLength": _usual_length(game),
        "wraps": game.tableau.lifts is Lifts.ONE_CARD,
        "clears": relations(game).clears,
        "hidesCards": game.hides_cards,
        "graded": has_bank(game),
        "daily": has_calendar(game),
        "guided": bool(guide_for(game)),
    }
    if game.pairing:
        facts["pairsTo"] = game.layout.names[game.layout.foundations[0]]
    return facts


def reserves_name(game: Game) -> str:
    count = len(game.layout.reserves)
    return say("Reserves") if count > 1 else say("Reserve") if count else ""


def _captions(game: Game) -> tuple[str, str]:
    cells = len(game.layout.cells)
    return (
        "" if relations(game).clears else say("Foundations"),
        say("Cells") if cells > 1 else say("Cell") if cells else "",
    )


def _pile(game: Game, name: str) -> PileFacts:
    place, draw = game.layout.index[name], game.part(Draw)
    kind = game.layout.kinds[place]
    facts: PileFacts = {
        "id": name,
        "name": pile_name(game, name),
        "zone": _zone(game, kind),
        "fanned": kind.fanned and not isinstance(kind, OverlappingTableau),
        "shaded": _shaded(game, kind),
        "outline": _outline(game) if kind is game.foundations else "",
        "scoreOnly": kind is game.foundations and not kind.ever_takes,
        "queue": _queue(game) if kind is game.stock else None,
        "packets": _packets(game) if kind is game.stock and not deal_size(game) else None,
        "button": "",
        "deals": kind is game.stock,
        "recycles": kind is game.stock and _turns_over(game),
        "waste": _waste(game, draw) if draw and kind.role is Role.WASTE else None,
    }
    if (draw or relations(game).clears) and any(
        action_pile(game, each) == name for each in game.actions
    ):
        facts["rapid"] = True
    if isinstance(kind, OverlappingTableau):
        facts["overlap"] = _overlap(game, kind, place)
    return facts


def _zone(game: Game, kind: Piles) -> _Zone:
    """A stock that deals to the reserves lies with them. A hidden reserve lies with the tableau."""
    deal = game.part(DealTo)
    if kind is game.stock and deal and deal.role is Role.RESERVE and not deal_size(game):
        return "tray"
    return "lead" if isinstance(kind, Reserves) and kind.face_down else _ZONES[kind.role]


def _shaded(game: Game, kind: Piles) -> bool:
    if kind is game.tableau:
        return isinstance(kind, OverlappingTableau) or game.tableau.lifts not in _PLAIN_LIFTS
    return kind is game.pairing


def _overlap(game: Game, tableau: OverlappingTableau, place: int) -> Overlap:
    return {
        "row": tableau.row_of(place),
        "column": tableau.columns[place],
        "coveredBy": [game.layout.names[i] for i in tableau.over(place)],
    }


def _outline(game: Game) -> str:
    """Mark an empty foundation with what it waits for, so that it is not taken for a cell."""
    if game.pairing:
        return str(game.layout.king + 1)
    if relations(game).clears or game.ranking.base_is_dealt:
        return ""
    return "A" if game.foundations.ever_takes else "K–A"


def usable_actions(game: Game) -> list[Action]:
    """The game's actions, but for a redeal that is limited to none."""
    return [a for a in game.actions if not isinstance(a, CountedRedeal) or a.limit != 0]


def _turns_over(game: Game) -> bool:
    return any(isinstance(action, TurnOver) for action in usable_actions(game))


def _buttons(game: Game) -> list[PileFacts]:
    """A button for each place where actions are made that is no pile, named for the first."""
    actions = {action_pile(game, action): action for action in reversed(usable_actions(game))}
    return [_button(name, each) for name, each in actions.items() if name not in game.layout.index]


def _button(name: str, action: Action) -> PileFacts:
    return {
        "id": name,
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
        "recycles": isinstance(action, CountedRedeal),
        "waste": None,
        "rapid": isinstance(action, Draw),
    }


def action_pile(game: Game, action: Action) -> str:
    """Name the pile or button that the player taps for this action.

    Where a tap on the stock picks up its top card, the stock's actions share a button.
    """
    if not action.on_stock:
        return str(action.move)
    return str(DEAL) if game.stock and game.stock.shows is Shows.TOP else Role.STOCK.value


def deal_size(game: Game) -> int:
    """Count the cards in each deal from a face-up stock. For any other stock, 0."""
    deal = game.part(DealTo)
    is_open = game.stock and game.stock.shows is Shows.ALL
    return len(game.layout.places[deal.role]) if deal and is_open else 0


def _packets(game: Game) -> Packets | None:
    if not (deal := game.part(DealTo)):
        return None
    size = len(game.layout.places[deal.role])
    return {"size": size, "deals": ceil(len(game.layout.stock(game.deal(1))) / size)}


def _queue(game: Game) -> Queue | None:
    if not (packets := _packets(game)) or not deal_size(game):
        return None
    return {**packets, "caption": say("Coming deals"), "word": say("Deal")}


def _waste(game: Game, draw: Draw) -> WasteFacts:
    turn = game.part(TurnOver)
    if not turn or turn.limit == 0:
        about = say("Only the last card can be played. They don’t come round again.")
    elif turn.limit:
        about = say("Only the last card can be played. A redeal brings them round in this order.")
    else:
        about = say(
            "Only the last card can be played. When the stock is empty, "
            "they all come round again in this order."
        )
    look, title = say("Look through the waste"), say("The waste")
    return {"shows": draw.size, "look": look, "title": title, "about": about}


def _browse(game: Game) -> Browse | None:
    if any(isinstance(each, Redeal) and not each.hides_cards for each in usable_actions(game)):
        return {"word": say("Preview"), "label": say("Preview the redeal")}
    return None


def _usual_length(game: Game) -> int:
    """Estimate how long a pile gets in ordinary play, so that the table leaves room for it."""
    tableau, start = game.tableau, game.deal(1)
    even_share, whole_run = len(game.deck) / tableau.count, game.layout.king + 1
    longest = max(len(start[pile]) for pile in game.layout.tableau)
    if tableau.limit or relations(game).clears:
        return tableau.limit or longest
    if tableau.lifts is Lifts.ANY_FACE_UP:
        # A group brings unrelated cards with it, so a few piles collect most of the deck.
        return ceil(2.5 * even_share)
    if not game.foundations.ever_takes:
        # A whole run has to be built in the tableau, often on top of other cards.
        return whole_run + 3
    if tableau.supermoves:
        return whole_run
    if not tableau.build or tableau.build.up_too or tableau.lifts is not Lifts.ONE_CARD:
        return min(ceil(1.5 * even_share), whole_run - 1)
    # Built down one card at a time, a pile seldom gains more than five.
    return longest + 5
