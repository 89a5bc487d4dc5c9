"""Fair hints where cards are only cleared, in runs as in Golf or in pairs as in Pyramid.

The natural moves read no face-down card, so the player follows them, and deals when none is good.
"""

from ...core.cards import NAMED_UP
from ...core.moves import Move
from ...core.position import Position
from ...core.work import Work
from ...rules import Game
from ...rules.effects import Effects
from ...rules.relations import relations
from ...rules.unknown import shows_unseen
from ...solver.covering import covering
from ..natural import move_score
from ..runs import best_run
from .player import Player

_MARGIN = 25
_GOOD, _HARMLESS = 0, -50
"""The least score of a play that is worth more than a deal, and of one that strands no card."""


class ClearingPlayer(Player):
    @staticmethod
    def covers(game: Game) -> bool:
        return relations(game).clears

    def plan(self, position: Position) -> Work[list[Move]]:
        position = self._in_view(position)
        return (yield from self._to_play(position, _GOOD)) or (
            yield from self._to_play(position, _HARMLESS)
        )

    def approves(self, position: Position, move: Move) -> Work[bool]:
        yield
        scores = self._scores(self._in_view(position))
        return scores[move] >= max(scores.values()) - _MARGIN

    def _in_view(self, position: Position) -> Position:
        """The tableau's known cards face up. Covering alone decides which of them are free."""
        size = len(self.game.layout.tableau)
        return (*(pile.translate(NAMED_UP) for pile in position[:size]), *position[size:])

    def _scores(self, position: Position) -> dict[Move, float]:
        return {move: move_score(self.game, position, move) for move in self.game.moves(position)}

    def _to_play(self, position: Position, least: int) -> Work[list[Move]]:
        """The deals up to the first play with that score, or to an unseen card. Empty if the stock
        has been seen through and has no such play."""
        line, met = list[Move](), set[Position]()
        while position not in met and not shows_unseen(position):
            yield
            met.add(position)
            scores = self._scores(position)
            if plays := [move for move in scores if move.target and scores[move] >= least]:
                return line + self._followed_up(position, max(plays, key=scores.__getitem__))
            if not (turn := next((move for move in scores if not move.target), None)):
                return []
            line.append(turn)
            position = self.game.apply(position, turn)
        return [] if position in met else line

    def _followed_up(self, position: Position, play: Move) -> list[Move]:
        """A play, with the rest of the run that it starts."""
        game = self.game
        if not relations(game).plays_runs:
            return [play]
        table = covering(game, position)
        _, run = best_run(Effects(game, position, play))
        places = (table.places[table.cards.index(card)] for card in run)
        return [play._replace(source=game.layout.names[place]) for place in places]
