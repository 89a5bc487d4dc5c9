"""Packs a legal line into about five bits a move, for the stored solutions that a page downloads.

Each move is a choice of source, and then one among that source's legal moves. So a line is read by
playing it from its start.
"""

from base64 import b64decode, b64encode
from collections.abc import Iterable

from ..core.moves import Move
from ..core.position import Position
from ..rules import Game
from .mixed_radix import Reader, Writer


def _sources(game: Game) -> list[str]:
    return [*game.layout.names, *(action.move.source for action in game.actions)]


def _moves_from(game: Game, position: Position, source: str) -> list[Move]:
    """Sorted, so that the stored lines outlive a change to the order in which moves are listed."""
    place = game.layout.index.get(source)
    moves = game.moves(position, sources=[] if place is None else [place])
    return sorted(move for move in moves if move.source == source)


def pack_line(game: Game, position: Position, moves: Iterable[Move]) -> str:
    writer, sources = Writer(), _sources(game)
    for move in moves:
        writer.choice(move.source, sources)
        writer.choice(move, _moves_from(game, position, move.source))
        position = game.apply(position, move)
    return b64encode(writer.to_bytes()).decode()


def unpack_line(game: Game, position: Position, text: str) -> list[Move]:
    """Raises `ValueError` if the text is not of a line from that position."""
    reader, sources, moves = Reader(b64decode(text)), _sources(game), []
    while not reader.at_end:
        moves.append(reader.choice(_moves_from(game, position, reader.choice(sources))))
        position = game.apply(position, moves[-1])
    return moves
