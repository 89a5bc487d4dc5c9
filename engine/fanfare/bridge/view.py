"""A position as the table needs it: enough to draw it and take a move, and no hidden card."""

from ..core.cards import CARDS, DOWN, code, suit
from ..core.moves import Move
from ..core.position import Position
from ..messages import say
from ..play.safety import is_safe
from ..play.session import Session
from ..rules import Game, Lifts, Role
from ..text.speech import pile_label
from .facts import action_pile, deal_size
from .protocol.table import Lift, Piles, View

_FACES = [code(card) if card in CARDS else "" for card in range(2 * DOWN)]


def view(session: Session, table: str = "") -> View:
    game, position = session.game, session.position
    moves = session.legal_moves()
    lifts, actions = _lifts(game, position, moves), _actions(game, moves)
    stock = game.layout.names[-1] if game.stock else ""
    return {
        "game": game.id,
        "table": table,
        "fresh": not session.cursor,
        "piles": faces(game, position),
        "labels": _labels(game, position),
        "lifts": lifts,
        "actions": actions,
        "waiting": stock if lifts.get(stock) and game.tableau.takes_stock else None,
        "wanted": _wanted(game, position),
        "deals": _deals(game, position),
    }


def faces(game: Game, position: Position) -> Piles:
    piles = zip(game.layout.names, position, strict=True)
    return {name: [_FACES[card] for card in pile] for name, pile in piles}


def _labels(game: Game, position: Position) -> dict[str, str]:
    layout, titles, labels = game.layout, game.layout.titles(), {}
    dealt = any(action.on_stock for action in game.actions)
    for i, (name, kind) in enumerate(zip(layout.names, layout.kinds, strict=True)):
        title = say("Deal from the stock") if dealt and kind is game.stock else titles[i]
        listed = kind.fanned or kind.role in (Role.WASTE, Role.CELL)
        labels[name] = pile_label(title, position[i], listed)
    if layout.waste(position) and not layout.stock(position):
        labels[layout.names[-1]] = say("Turn the waste over: the stock is empty")
    return labels


def _actions(game: Game, legal: list[Move]) -> dict[str, str]:
    """Where actions share a pile, a tap makes the first that is legal."""
    actions: dict[str, str] = {}
    for action in sorted(game.actions, key=lambda action: action.move not in legal):
        actions.setdefault(action_pile(action), str(action.move))
    return actions


def _deals(game: Game, position: Position) -> list[list[str]] | None:
    if not (size := deal_size(game)):
        return None
    cards = [_FACES[card] for card in reversed(position[-1])]
    return [cards[i : i + size] for i in range(0, len(cards), size)]


def _lifts(game: Game, position: Position, moves: list[Move]) -> dict[str, list[Lift]]:
    grouped: dict[tuple[str, int], list[Move]] = {}
    for move in moves:
        grouped.setdefault((move.source, move.cards), []).append(move)
    lifts: dict[str, list[Lift]] = {}
    for i, name in enumerate(game.layout.names):
        entries = lifts[name] = []
        while not game.lift_refusal(position, i, len(entries) + 1):
            options = grouped.get((name, len(entries) + 1), [])
            entries.append(_lift(game, position, options))
    return lifts


def _lift(game: Game, position: Position, options: list[Move]) -> Lift:
    targets = [move.target for move in options]
    lift: Lift = {"to": targets, "tap": tap_target(game, position, options)}
    if home := next((move.target for move in options if move.goes_home), None):
        homes = (game.layout.names[i] for i in game.layout.foundations)
        lift["instead"] = {name: home for name in homes if name not in targets}
    return lift


def _wanted(game: Game, position: Position) -> list[str]:
    if not game.foundations.ever_takes:
        return []
    homes = [position[i] for i in game.layout.foundations]
    placed = b"".join(homes)
    cards = {
        card
        for home in homes
        for card in CARDS[len(home) * 4 :][:4]
        if card not in placed and not game.foundations.misfit(card, home)
    }
    return [_FACES[card] for card in sorted(cards)]


def tap_target(game: Game, position: Position, options: list[Move]) -> str | None:
    """Where a tap sends a card, or None if it has no place or the player has to choose."""
    if options and game.tableau.lifts is Lifts.BUILT_RUN:
        options = _likeliest(game, position, options)
    if not options or game.takes_back(options[0]):
        return None
    if home := next((move for move in options if move.goes_home), None):
        only_up = all(move.goes_home for move in options)
        plain = only_up or is_safe(game, position, game.card_moved(position, home))
        return home.target if plain else None
    if game.tableau.takes_stock:
        # The player may be about to tap a pile, and that would place the next card too.
        return None
    piles = {move.target: position[game.layout.index[move.target]] for move in options}
    if game.tableau.lifts is Lifts.SUIT_RUN:
        own = suit(game.card_moved(position, options[0]))
        built = {name: pile for name, pile in piles.items() if pile}
        in_suit = {name: pile for name, pile in built.items() if suit(pile[-1]) == own}
        piles = in_suit or built or piles
    return next(iter(piles)) if len(piles) == 1 or not any(piles.values()) else None


def _likeliest(game: Game, position: Position, options: list[Move]) -> list[Move]:
    """Going up and building come before a cell, and a cell before a space."""
    layout = game.layout
    source = layout.index[options[0].source]

    def onto(piles: range, filled: bool) -> list[Move]:
        targets = [layout.names[i] for i in piles if bool(position[i]) == filled]
        return [move for move in options if move.target in targets]

    built = onto(layout.tableau, filled=True)
    # Where runs of any length move, a run can always cross from one twin to the other.
    wanted = [move for move in options if move.goes_home] + (
        built if game.tableau.supermoves else built[:1]
    )
    cells = [] if source in layout.cells else onto(layout.cells, filled=False)
    whole_pile = source in layout.tableau and options[0].cards == len(position[source])
    return wanted or cells or ([] if whole_pile else onto(layout.tableau, filled=False))
