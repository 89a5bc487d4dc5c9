"""Looks up and tracks each game's guided opening: the first moves of a win, from an easy deal.

The file has `"game": "deal moves"`, with the moves packed.
"""

from typing import NamedTuple

from ..core.moves import Move
from ..play.session import Session
from ..rules import Game, Role
from ..text.packed import unpack
from .data_files import data_file


class Guide(NamedTuple):
    deal: int
    moves: list[Move]


def guide_for(game: Game) -> Guide | None:
    deal, _, moves = data_file("guides").get(game.id, "").partition(" ")
    return Guide(int(deal), unpack(game, moves)) if deal else None


def _equivalent(game: Game, move: Move, other: Move) -> bool:
    """Whether two moves are the same, apart from which foundation or cell takes the card, or
    which card of a pair is named first."""
    if game.pairing and move[:2] == other[1::-1]:
        return True
    if not (move.target and other.target) or move._replace(target=other.target) != other:
        return move == other
    role = game.layout.role(move.target)
    return move == other or (role is not Role.TABLEAU and role is game.layout.role(other.target))


def followed(session: Session) -> int:
    """How many of the session's first moves match the guide's."""
    guide, count = guide_for(session.game), 0
    moves = guide.moves if guide and guide.deal == session.deal else []
    for entry, move in zip(session.history[: session.cursor], moves, strict=False):
        if not _equivalent(session.game, entry.move, move):
            break
        count += 1
    return count


def next_move(session: Session) -> Move | None:
    """The guide's next move. None after its last, or once the player has left its line."""
    guide, game = guide_for(session.game), session.game
    if not guide or not followed(session) == session.cursor < len(guide.moves):
        return None
    wanted = guide.moves[session.cursor]
    legal = [move for move in session.legal_moves() if _equivalent(game, move, wanted)]
    return wanted if wanted in legal else next(iter(legal), None)


def has_ended(session: Session) -> bool:
    """Whether the player is past the guide's last move, or two moves off its line."""
    guide, kept_to = guide_for(session.game), followed(session)
    return not guide or session.cursor > min(kept_to + 1, len(guide.moves))
