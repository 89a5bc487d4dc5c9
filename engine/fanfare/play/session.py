"""A game in progress: its starting position, its history, and undo."""

from typing import NamedTuple

from ..core.cards import Card
from ..core.moves import Move, Naming
from ..core.position import Position
from ..core.shuffle import deal_number
from ..errors import IllegalMove
from ..games import find_game
from ..rules import Game
from ..rules.unknown import has_unknown, unnamed_places
from ..text.boards import parse_board
from ..text.notation import parse_card, parse_move, write_board
from ..text.wording import explain
from .namings import check_naming, name_first, possible_names
from .tree import ROOT, MoveTree, NodeId, TreePath


class Entry(NamedTuple):
    """A move or a naming of the main line, with the position after it."""

    move: Move
    token: str
    """The move as a save writes it, with `+` before an automatic one."""
    position: Position
    held: frozenset[Card]
    """Cards that the player took back from a foundation and has not moved since."""

    @property
    def automatic(self) -> bool:
        return self.token[0] == "+"

    @property
    def is_naming(self) -> bool:
        """Whether it only gives a card its name, and so is not counted or judged as a move."""
        return isinstance(self.move, Naming)


class Session:
    """One game: a tree of the moves that have been made, and the player's place in it."""

    def __init__(self, game: Game, start: Position, deal: int | None = None) -> None:
        self.game = game
        self.start = start
        self.deal = deal
        self.tree = MoveTree()
        """To read only, since copies share it. `editable_tree` gives one to change."""
        self.history: list[Entry] = []
        """The main line of the tree, replayed."""
        self.cursor = 0
        """How many entries of the main line are in force. The rest can be redone."""
        self._nodes = [ROOT]
        """The node after each number of moves of the main line."""
        self._owns_tree = True

    @property
    def path(self) -> TreePath:
        """The session's place in its tree."""
        return TreePath(self._nodes[-1], self.cursor)

    def node_after(self, moves: int) -> NodeId:
        return self._nodes[moves]

    def editable_tree(self) -> MoveTree:
        """The tree, copied first if another session shares it."""
        if not self._owns_tree:
            self.tree, self._owns_tree = self.tree.copy(), True
        return self.tree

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

    @property
    def plays_along(self) -> bool:
        """Whether the game started with something unknown, even if all has since been named."""
        return self.deal is None and has_unknown(self.game, self.start)

    @property
    def unnamed(self) -> list[str]:
        """The piles with a card that has turned up and needs its name. Until then nothing moves."""
        if self.deal:
            return []
        return [self.game.layout.names[i] for i in unnamed_places(self.game, self.position)]

    @property
    def possible_names(self) -> bytes:
        """The cards that one with no name can be."""
        return possible_names(self.game, self.start, self.position)

    @property
    def moves_made(self) -> int:
        """How many moves are in force, as the player counts them: namings are left out."""
        return self.moves_in(self.cursor)

    def moves_in(self, entries: int) -> int:
        """How many of the history's first entries are moves."""
        return entries if self.deal else sum(not each.is_naming for each in self.history[:entries])

    def copy(self) -> "Session":
        """Another session at the same point, with its own history."""
        other = Session(self.game, self.start, self.deal)
        other.history, other.cursor = list(self.history), self.cursor
        other.tree, other._nodes = self.tree, list(self._nodes)
        other._owns_tree = self._owns_tree = False
        return other

    def at(self, moves: int) -> "Session":
        """A copy with that many moves of the history in force."""
        other = self.copy()
        other.cursor = moves
        return other

    def along(self, end: NodeId) -> "Session":
        """A copy at the end of another line of the tree. A damaged one raises `IllegalMove`."""
        other = self.at(self.tree.shared_moves(self._nodes[-1], end))
        del other.history[other.cursor :], other._nodes[other.cursor + 1 :]
        for node in self.tree.nodes_to(end, other.cursor):
            token = self.tree[node].token
            other._append(other._entry(token.removeprefix("+"), token.startswith("+")), node)
        return other

    def undone_lines(self) -> list["Session"]:
        """Each line that is not in force, played to its end: any that can be redone comes first."""
        line = self.at(len(self.history))
        found = [line] if line.cursor > self.cursor else []
        for end in self.tree.variations:
            found.append(line := line.along(end))
        return found

    def board(self) -> str:
        """The position as text, face-down cards included."""
        return write_board(self.game, self.position)

    def legal_moves(self) -> list[Move]:
        return [] if self.unnamed else list(self.game.moves(self.position))

    def play(self, move: Move | str, *, automatic: bool = False) -> None:
        """Make one move, or raise `IllegalMove` and change nothing.

        An `automatic` move is undone and redone together with the one before it.
        """
        entry, branches = self._entry(move, automatic), self.cursor < len(self.history)
        if branches:
            self._cut()
        self._extend(entry)
        if branches:
            self.tree.prune(self._nodes[-1])

    def reveal(self, pile: str, card: str) -> None:
        """Name the card that has turned up on a pile, or raise `IllegalMove` and change nothing.

        Of several in one pile, the lowest comes first: on a waste, the first turned. A covered card
        of a waste that can't be seen is named `??`. One `undo` goes back to the question.
        """
        naming = Naming.of(str(pile).strip().lower(), parse_card(card))
        check_naming(self.game, self.start, self.position, naming)
        self.play(naming)

    def adopt(self, other: "Session") -> None:
        """Make another session's line of the same deal the main line, and go to its cursor."""
        pairs = enumerate(zip(self.history, other.history, strict=False))
        forks = (i for i, (own, theirs) in pairs if own.token != theirs.token)
        self.cursor = shared = next(forks, min(len(self.history), len(other.history)))
        if shared < len(self.history):
            self._cut()
        for entry in other.history[shared:]:
            self._extend(entry)
        self.cursor = other.cursor
        self.editable_tree().prune(self._nodes[-1])

    def _entry(self, move: Move | str, automatic: bool) -> Entry:
        move = parse_move(move)
        position, held = self.position, self.held
        if isinstance(move, Naming):
            check_naming(self.game, self.start, position, move)
        elif unnamed := self.unnamed:
            raise IllegalMove(name_first(self.game, unnamed[0]))
        elif refusal := self.game.refusal(position, move):
            raise IllegalMove(explain(self.game, position, move, refusal))
        if move.target and self.game.foundations.give_back:
            card = self.game.card_moved(position, move)
            held = held | {card} if self.game.takes_back(move) else held - {card}
        token = f"+{move}" if automatic else str(move)
        return Entry(move, token, self.game.apply(position, move), held)

    def _cut(self) -> None:
        """Turn the moves that could be redone into a variation."""
        self.editable_tree().add_variation(self._nodes[-1], len(self.history) - self.cursor)
        del self.history[self.cursor :], self._nodes[self.cursor + 1 :]

    def _extend(self, entry: Entry) -> None:
        self._append(entry, self.editable_tree().add(self._nodes[-1], entry.token))

    def _append(self, entry: Entry, node: NodeId) -> None:
        self.history.append(entry)
        self._nodes.append(node)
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
    """Start a game of exactly that deal, winnable or not."""
    game, number = find_game(game_id), deal_number(deal)
    return Session(game, game.deal(number), number)


def from_board(game_id: str, text: str) -> Session:
    """Start a game from a position in the board notation, with `??` for an unknown card."""
    game = find_game(game_id)
    return Session(game, parse_board(game, text))
