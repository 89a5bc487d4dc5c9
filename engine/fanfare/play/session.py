"""One game being played: where it started, its history, and undo."""

from typing import NamedTuple

from ..core.cards import Card
from ..core.moves import Move
from ..core.position import Position
from ..core.shuffle import deal_number
from ..errors import IllegalMove
from ..games import find_game
from ..rules import Game
from ..text.boards import parse_board
from ..text.notation import parse_move, write_board
from ..text.wording import explain


class Entry(NamedTuple):
    move: Move
    token: str
    """The move as a save writes it, with `+` before an automatic one."""
    position: Position
    held: frozenset[Card]
    """Cards that the player took back from a foundation and has not moved since."""

    @property
    def automatic(self) -> bool:
        return self.token[0] == "+"


class Session:
    def __init__(self, game: Game, start: Position, deal: int | None = None) -> None:
        self.game = game
        self.start = start
        self.deal = deal
        self.history: list[Entry] = []
        self.cursor = 0
        """How many moves of the history are in force. The rest can be redone."""

    @property
    def position(self) -> Position:
        return self.position_after(self.cursor)

    def position_after(self, moves: int) -> Position:
        return self.history[moves - 1].position if moves else self.start

    @property
    def held(self) -> frozenset[Card]:
        return self.history[self.cursor - 1].held if self.cursor else frozenset()

    @property
    def won(self) -> bool:
        return self.game.won(self.position)

    def copy(self) -> "Session":
        """Another session at the same point, with its own history."""
        other = Session(self.game, self.start, self.deal)
        other.history, other.cursor = list(self.history), self.cursor
        return other

    def at(self, moves: int) -> "Session":
        """A copy with that many moves of the history in force."""
        other = self.copy()
        other.cursor = moves
        return other

    def board(self) -> str:
        """The position as text, face-down cards included."""
        return write_board(self.game, self.position)

    def legal_moves(self) -> list[Move]:
        return list(self.game.moves(self.position))

    def play(self, move: Move | str, *, automatic: bool = False) -> None:
        """Make one move, or raise `IllegalMove` and change nothing.

        An `automatic` move is undone and redone together with the one before it.
        """
        move = parse_move(move)
        position, held = self.position, self.held
        if refusal := self.game.refusal(position, move):
            raise IllegalMove(explain(self.game, move, refusal))
        if move.target and self.game.foundations.give_back:
            card = self.game.card_moved(position, move)
            held = held | {card} if self.game.takes_back(move) else held - {card}
        token = f"+{move}" if automatic else str(move)
        self.history[self.cursor :] = [Entry(move, token, self.game.apply(position, move), held)]
        self.cursor += 1

    def undo(self) -> bool:
        """Take a move back. Returns whether there was one."""
        if not self.cursor:
            return False
        self.cursor -= 1
        while self.cursor and self.history[self.cursor].automatic:
            self.cursor -= 1
        return True

    def redo(self) -> bool:
        """Make an undone move again. Returns whether there was one."""
        if self.cursor == len(self.history):
            return False
        self.cursor += 1
        while self.cursor < len(self.history) and self.history[self.cursor].automatic:
            self.cursor += 1
        return True

    def rewind(self, moves: int = 0) -> None:
        """Undo until no more than `moves` are in force. They can all be redone."""
        while self.cursor > max(moves, 0):
            self.undo()


def new_game(game_id: str, deal: int | str) -> Session:
    """Exactly that deal, winnable or not."""
    game, number = find_game(game_id), deal_number(deal)
    return Session(game, game.deal(number), number)


def from_board(game_id: str, text: str) -> Session:
    """A game that starts from a position in the board notation."""
    game = find_game(game_id)
    return Session(game, parse_board(game, text))
