"""The view: all that the table needs to draw a position and take a move.

It names no face-down card, unless a puzzle or a peek asks for them to be shown.
"""

from functools import lru_cache

from ..core.cards import CARDS, DOWN, TURNED, Card, code
from ..core.moves import Move
from ..core.position import Position
from ..play.session import Session
from ..play.taps import tap_target
from ..rules import DealTo, Draw, Game, Role
from ..rules.effects import Effects
from ..rules.ranks import RankOrder
from ..rules.relations import relations
from .facts import action_pile, deal_size, usable_actions
from .labels import labels
from .marks import marks
from .protocol.table import Lift, Piles, View

_FACES = [code(card) if card in CARDS or card == TURNED else "" for card in range(2 * DOWN)]
_SHOWN = [*_FACES[:DOWN], *(face and f"{face}*" for face in _FACES[:DOWN])]


def view(session: Session, table: str = "", shows_all: bool = False) -> View:
    game, position = session.game, session.position
    moves = session.legal_moves()
    lifts, actions = _lifts(game, position, moves), _actions(game, position, moves)
    from_stock = (move for move in moves if move.source == Role.STOCK.value)
    placing = (move.source for move in from_stock if Effects(game, position, move).places)
    shown: View = {
        "game": game.id,
        "table": table,
        "fresh": not session.cursor,
        "piles": faces(game, position, shows_all),
        "labels": labels(session, moves, shows_all),
        "lifts": lifts,
        "actions": actions,
        "waiting": next(placing, None),
        "wanted": _wanted(game, position),
        "deals": _deals(game, position, shows_all),
    }
    if shows_all and shown_deal_size(game) > 1:
        # Its top card is not the one that a deal leaves on top.
        shown["piles"][Role.STOCK.value] = [_FACES[card] for card in game.layout.stock(position)]
    if found := marks(session, moves):
        shown["marks"] = found
    return shown


def faces(game: Game, position: Position, shows_all: bool = False) -> Piles:
    names = _SHOWN if shows_all else _FACES
    piles = zip(game.layout.names, game.layout.piles(position), strict=True)
    return {name: [names[card] for card in pile] for name, pile in piles}


def _actions(game: Game, position: Position, legal: list[Move]) -> dict[str, str]:
    """The action that a tap on each pile or button makes: the first of its own that is legal."""
    actions: dict[str, str] = {}
    for action in sorted(usable_actions(game), key=lambda action: action.move not in legal):
        actions.setdefault(action_pile(game, action), str(action.move))
        if action.on_stock and not game.layout.stock(position):
            actions.setdefault(Role.STOCK.value, str(action.move))
    return actions


def shown_deal_size(game: Game) -> int:
    """Count the cards in each deal from a stock that is shown. With no stock, 0."""
    if deal := game.part(DealTo):
        return len(game.layout.places[deal.role])
    return draw.size if (draw := game.part(Draw)) else int(game.layout.has_stock)


def _deals(game: Game, position: Position, shows_all: bool) -> list[list[str]] | None:
    """The coming deals of a stock that lies face up, or is shown."""
    if not (size := shown_deal_size(game) if shows_all else deal_size(game)):
        return None
    cards = [_FACES[card & ~DOWN] for card in reversed(game.layout.stock(position))]
    return [cards[i : i + size] for i in range(0, len(cards), size)]


def _lifts(game: Game, position: Position, moves: list[Move]) -> dict[str, list[Lift]]:
    """For each pile, where its top card can go, then its top two, and so on."""
    grouped: dict[tuple[str, int], list[Move]] = {}
    for move in moves:
        grouped.setdefault((move.source, move.cards), []).append(move)
    lifts: dict[str, list[Lift]] = {}
    for i, name in enumerate(game.layout.names):
        entries = lifts[name] = []
        for count in range(1, len(position[i]) + 1):
            if options := grouped.get((name, count)):
                entries.append(_lift(game, position, options))
            elif game.lift_refusal(position, i, count):
                break
            else:
                entries.append({"to": [], "tap": None})
    return lifts


def _lift(game: Game, position: Position, options: list[Move]) -> Lift:
    targets = [move.target for move in options]
    lift: Lift = {"to": targets, "tap": tap_target(game, position, options)}
    if home := next((move.target for move in options if move.goes_home), None):
        homes = (game.layout.names[i] for i in game.layout.foundations)
        lift["instead"] = {name: home for name in homes if name not in targets}
    return lift


def _wanted(game: Game, position: Position) -> list[str]:
    """The cards that the foundations take next."""
    if game.pairing or relations(game).scores_by_runs:
        return []
    homes = [position[i] for i in game.layout.foundations]
    placed, order = b"".join(homes), game.layout.order(position)
    cards = {card for home in homes for card in _next_cards(game, home[-1:], order)}
    return [_FACES[card] for card in sorted(cards) if placed.count(card) < game.deck.count(card)]


@lru_cache(maxsize=64)
def _next_cards(game: Game, top: bytes, order: RankOrder) -> list[Card]:
    misfit = game.foundations.misfit
    return [card for card in relations(game).cards if not misfit(card, top, order)]
