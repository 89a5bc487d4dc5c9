"""Spells the search's steps out as the game's moves."""

from collections.abc import Sequence

from ....core.cards import suit
from ....core.moves import Move
from ....core.position import Position
from ....play.autoplay import move_home
from ....rules import Game
from ....rules.talon import turns_until
from .cards import NAMED, each
from .states import State, Step, Table


class Line:
    """The moves so far, and the position and the state that they lead to."""

    def __init__(self, game: Game, position: Position, table: Table, state: State) -> None:
        self.game, self.position, self.table, self.state = game, position, table, state
        self.moves: list[Move] = []

    def take(self, steps: Sequence[Step]) -> list[Move]:
        """Safe cards go home between the steps, but the last one does not wait for them."""
        for step in steps:
            while cards := self.table.safe_now(self.state):
                if (
                    step is steps[-1]
                    and self.table.steps(self.state)[step.goes_home] >> step.card & 1
                ):
                    break
                self._play(min(each(cards), key=self._deals_away), True)
            self._play(*step)
        return self.moves

    def _deals_away(self, card: int) -> int:
        return len(self._turns_until(card))

    def _turns_until(self, card: int) -> list[Move]:
        return turns_until(self.game, self.position, NAMED[card]) if card in self.state[3] else []

    def _play(self, card: int, goes_home: bool) -> None:
        for move in self._turns_until(card):
            self._make(move)
        piles = self.game.layout.piles(self.position)
        source = next(i for i, pile in enumerate(piles) if NAMED[card] in pile)
        count = len(piles[source]) - piles[source].index(NAMED[card])
        if not goes_home:
            self._build(source, count)
        else:
            if count > 1:
                # What lies on the card moves over to its twin.
                self._build(source, count - 1)
            home = move_home(self.game, self.position, self.game.layout.names[source])
            assert home
            self._make(home)
        self.state = self.table.moved(self.state, card, goes_home)

    def _build(self, source: int, count: int) -> None:
        """Of two parents, it covers the one that will be longer in going home."""
        game, position, names = self.game, self.position, self.game.layout.names
        heights = game.heights(position)
        options = [
            (heights[suit(position[i][-1])] if position[i] else 0, i, move)
            for i in game.layout.tableau
            if not game.refusal(position, move := Move(names[source], names[i], count))
        ]
        self._make(min(options)[2])

    def _make(self, move: Move) -> None:
        self.moves.append(move)
        self.position = self.game.apply(self.position, move)
