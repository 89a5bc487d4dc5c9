"""Fair hints where a stock is drawn to a waste and comes round again, as in Klondike.

The player first looks through the stock. Then it lists the ways to turn a card up, each with no
move that could wait, and takes the one that a small network, trained by self-play, rates best.
"""

from ....core.cards import UNKNOWN
from ....core.moves import DEAL, REDEAL, Move
from ....core.position import Position
from ....core.work import Work
from ....play.autoplay import safe_move
from ....rules import (
    Build,
    Draw,
    Foundations,
    Game,
    Lifts,
    Spaces,
    Stock,
    Suits,
    Tableau,
    TurnOver,
    Waste,
)
from ....rules.effects import Effects
from ....rules.patterns import ANY, Like, made_of
from ....rules.talon import talon
from ....rules.unknown import shows_unseen
from ...samples import sample
from ..player import Player
from .cards import NUMBERED
from .choosing import best_turn, chance_of_winning
from .lines import Line
from .network import logistic, network
from .states import read

_BUDGET = 400
"""States searched, once there is a way to turn a card."""
_SAMPLES = 6
"""Of the unseen cards, to judge a move that is made before the stock is seen."""
_MARGIN = 0.04
"""The chance of winning that a sensible move may give up."""


class DrawPlayer(Player):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.size = len(Effects(game, game.deal(1), DEAL).drawn)
        """How many cards a deal draws."""

    @staticmethod
    def covers(game: Game) -> bool:
        colours = (Build(Suits.ALTERNATE_COLOURS),)
        return bool(game.one_deck and game.part(Draw) and game.part(TurnOver)) and made_of(
            game,
            Like(Tableau, build=colours, spaces=(Spaces.KINGS,), lifts=(Lifts.BUILT_RUN,)),
            Like(Foundations, give_back=ANY),
            Like(Waste),
            Like(Stock),
            Like(Draw, size=ANY),
            Like(TurnOver),
        )

    def plan(self, position: Position) -> Work[list[Move]]:
        game = self.game
        if move := safe_move(game, position):
            return [move]
        if self._hides_talon(position):
            return self._look_through(position)
        table, state = read(game, position, self.size)
        turn = (yield from best_turn(table, state, _BUDGET)) if table.down else None
        return Line(game, position, table, state).take(turn.steps) if turn else []

    def approves(self, position: Position, move: Move) -> Work[bool]:
        if move in (DEAL, REDEAL) and self._hides_talon(position):
            return True
        lost = 0.0
        count = _SAMPLES if self._hides_talon(position) else 1
        for number in range(count):
            known = self._with_talon(position, number)
            lost += (yield from self._chance(known)) - (yield from self._chance_after(known, move))
        return lost / count <= _MARGIN

    def _chance(self, position: Position) -> Work[float]:
        return chance_of_winning(*read(self.game, position, self.size), _BUDGET)

    def _chance_after(self, position: Position, move: Move) -> Work[float]:
        """A move that turns a card is judged before that card is known, as the others are."""
        did = Effects(self.game, position, move)
        table, state = read(self.game, position, self.size)
        if did.cards and did.source in self.game.layout.tableau:
            base = NUMBERED[did.cards[0]]
            if base in table.under:
                after = table.after(state, base, did.goes_home)
                return logistic(network(self.size).log_odds(table, after, base))
        return (yield from self._chance(did.after))

    def _hides_talon(self, position: Position) -> bool:
        return UNKNOWN in talon(self.game, position)[0]

    def _look_through(self, position: Position) -> list[Move]:
        """The deals and redeals up to the next unseen card."""
        moves = []
        while not shows_unseen(position):
            moves.append(DEAL if self.game.layout.stock(position) else REDEAL)
            position = self.game.apply(position, moves[-1])
        return moves

    def _with_talon(self, position: Position, number: int) -> Position:
        """The position with a sample for the unseen cards of the talon."""
        whole, tableau = sample(self.game, position, number), self.game.layout.tableau
        return tuple(pile if i in tableau else whole[i] for i, pile in enumerate(position))
