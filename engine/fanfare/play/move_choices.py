"""Writes moves as choices among the legal ones, which takes about five bits a move.

A move is two choices: the pile that it leaves, or none for a deal, and then one of the legal moves
from there. Those are sorted, so the result depends on the rules and not on the move generator.
While a card needs its name, the choices are its pile, and then one of the cards that remain.
"""

from ..core.cards import UNKNOWN
from ..core.moves import Move, Naming
from ..core.position import Position
from ..rules import Game
from ..rules.unknown import unnamed_places, unseen_cards
from ..text.mixed_radix import Reader, Writer
from ..text.notation import parse_move
from .namings import may_stay_unknown


def _sources(game: Game, position: Position) -> list[int | None]:
    if unnamed := unnamed_places(game, position):
        return [*unnamed]
    return [None, *(i for i, pile in enumerate(game.layout.piles(position)) if pile)]


def _moves_from(game: Game, position: Position, source: int | None) -> dict[str, Move]:
    """The legal moves, as a save writes them. Any that autoplay might make is there twice."""
    if source is not None and unnamed_places(game, position):
        cards = [*unseen_cards(game, position)]
        cards += [UNKNOWN] if may_stay_unknown(game, position, source) else []
        namings = (Naming.of(game.layout.names[source], card) for card in cards)
        return {str(naming): naming for naming in namings}
    moves = game.moves(position, sources=[] if source is None else [source])
    found = {str(move): move for move in moves if source is None or move.target}
    automatic = {
        f"+{name}": move for name, move in found.items() if move.goes_home or not move.target
    }
    return found | automatic


def write_moves(writer: Writer, game: Game, positions: list[Position], tokens: list[str]) -> None:
    """Write moves from the last of `positions`, and append the position after each."""
    for token in tokens:
        position, move = positions[-1], parse_move(token.removeprefix("+"))
        source = game.layout.index.get(move.pile if isinstance(move, Naming) else move.source)
        writer.choice(source, _sources(game, position))
        writer.choice(token, sorted(_moves_from(game, position, source)))
        positions.append(game.apply(position, move))


def read_moves(reader: Reader, game: Game, positions: list[Position], count: int) -> list[str]:
    """Read moves from the last of `positions`, and append the position after each."""
    tokens = []
    for _ in range(count):
        position = positions[-1]
        moves = _moves_from(game, position, reader.choice(_sources(game, position)))
        tokens.append(reader.choice(sorted(moves)))
        positions.append(game.apply(position, moves[tokens[-1]]))
    return tokens
