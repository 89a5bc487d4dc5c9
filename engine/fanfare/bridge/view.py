"""What the page is told: enough to draw the table and take a move, and no hidden card."""

from ..core.cards import DOWN, code, suit
from ..core.moves import REDEAL, Move
from ..core.position import Position
from ..library.banks import bank, calendar
from ..play.session import Session
from ..rules import Game, Lifts, Shows
from ..text.wording import pile_name


def game_facts(game: Game) -> dict[str, object]:
    """What stays the same all game."""
    return {
        "id": game.id,
        "name": game.name,
        "family": game.family or game.name,
        "option": game.option,
        "tagline": game.tagline,
        "reminder": game.reminder,
        "piles": [{"id": name, "name": pile_name(game, name)} for name in game.layout.names],
        "tallest": tallest(game),
        "action": str(game.actions[0].move) if game.actions else None,
        "openStock": _open_stock(game),
        "hidesCards": game.hides_cards,
        "runs": game.tableau.lifts is not Lifts.ONE_CARD,
        "graded": bool(bank(game)),
        "daily": bool(calendar(game)),
    }


def tallest(game: Game) -> int | None:
    """The most cards that play can put in one pile, or None if it can outgrow any table."""
    tableau, layout = game.tableau, game.layout
    grows = not tableau.build or tableau.build.up_too or tableau.lifts is not Lifts.ONE_CARD
    if tableau.limit or grows:
        return tableau.limit
    return max(map(len, game.deal(1)[: tableau.count])) + layout.king


def view(session: Session) -> dict[str, object]:
    game, position = session.game, session.position
    moves = session.legal_moves()
    return {
        "game": game.id,
        "deal": session.deal,
        "piles": _piles(game, position),
        "lifts": _lifts(game, position, moves),
        "preview": _piles(game, game.apply(position, REDEAL)) if REDEAL in moves else None,
        "deals": _deals(game, position) if _open_stock(game) else None,
        "counters": _counters(session),
        "moves": session.cursor,
        "canUndo": session.cursor > 0,
        "canRedo": session.cursor < len(session.history),
        "won": session.won,
        "stuck": not moves and not session.won,
    }


def _piles(game: Game, position: Position) -> dict[str, list[str]]:
    return {
        name: ["" if card & DOWN else code(card) for card in pile]
        for name, pile in zip(game.layout.names, position, strict=True)
    }


def _open_stock(game: Game) -> bool:
    return bool(game.stock and game.stock.shows is Shows.ALL)


def _deals(game: Game, position: Position) -> list[list[str]]:
    cards, size = [code(card) for card in reversed(position[-1])], len(game.layout.reserves)
    return [cards[i : i + size] for i in range(0, len(cards), size)]


def _lifts(game: Game, position: Position, moves: list[Move]) -> dict[str, list[dict[str, object]]]:
    """For each pile, an entry for lifting one card, two cards and so on, as far as is allowed."""
    grouped: dict[tuple[str, int], list[Move]] = {}
    for move in moves:
        grouped.setdefault((move.source, move.cards), []).append(move)
    lifts: dict[str, list[dict[str, object]]] = {}
    for i, name in enumerate(game.layout.names):
        entries = lifts[name] = []
        while not game.lift_refusal(position, i, len(entries) + 1):
            options = grouped.get((name, len(entries) + 1), [])
            targets = [move.target for move in options]
            entries.append({"to": targets, "tap": tap_target(game, position, options)})
    return lifts


def tap_target(game: Game, position: Position, options: list[Move]) -> str | None:
    """Where a tap sends a card, or None if it has no place or the player has to choose."""
    if not options or options[0].source[0] == "f":
        return None
    if home := next((move for move in options if move.goes_home), None):
        return home.target
    piles = {move.target: position[game.layout.index[move.target]] for move in options}
    if game.tableau.lifts is not Lifts.ONE_CARD:
        own = suit(game.card_moved(position, options[0]))
        built = {name: pile for name, pile in piles.items() if pile}
        in_suit = {name: pile for name, pile in built.items() if suit(pile[-1]) == own}
        piles = in_suit or built or piles
    return next(iter(piles)) if len(piles) == 1 or not any(piles.values()) else None


def _counters(session: Session) -> list[tuple[str, str]]:
    game, layout, position = session.game, session.game.layout, session.position
    counters = [("Foundations", f"{layout.home(position)}/{len(game.deck)}")]
    if layout.has_stock:
        counters.append(("Stock", str(len(position[-1]))))
    if layout.reserves:
        counters.append(("Reserve", str(sum(len(position[i]) for i in layout.reserves))))
    return [*counters, ("Moves", str(session.cursor))]
