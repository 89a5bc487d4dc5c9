"""Rates a proven position as a puzzle: how hard it is, and whether it is dull."""

from dataclasses import dataclass
from functools import cached_property

from fanfare.coach.losses import Loss, why_lost
from fanfare.coach.natural import natural_moves
from fanfare.coach.reasons import Reason, reason
from fanfare.core.cards import rank
from fanfare.core.moves import Move
from fanfare.core.position import Position
from fanfare.core.work import finished
from fanfare.rules import Game, Suits
from fanfare.rules.relations import relations
from fanfare.solver.solutions import positions_along, shorten

from .judging import NODE_BUDGET, Choice, Proven, can_be_undone, prove

HORIZON = 15
"""Moves beyond which one line counts as no longer than another."""


@dataclass(frozen=True)
class Rated:
    game: Game
    deal: int
    moves: list[Move]
    position: Position
    proven: Proven

    @property
    def answer(self) -> Move:
        return self.proven.right.moves[0]

    @cached_property
    def by_score(self) -> list[Choice]:
        """Every choice, the obvious one first."""
        order = natural_moves(self.game, self.position)
        return sorted(
            [self.proven.right, *self.proven.wrong],
            key=lambda choice: min(order.index(move) for move in choice.moves if move in order),
        )

    @cached_property
    def line(self) -> list[Move]:
        rest = self.proven.line[1:]
        finished(shorten(self.game, self.proven.right.after, rest))
        return [self.answer, *rest]

    @cached_property
    def reason(self) -> Reason | None:
        return reason(self.game, self.position, self.line)

    @cached_property
    def obvious_loss(self) -> Loss | None:
        return finished(why_lost(self.game, self.by_score[0].after))

    @cached_property
    def losses(self) -> list[Loss | None]:
        """For each wrong choice, the obvious one first."""
        others = [each for each in self.by_score[1:] if each is not self.proven.right]
        return [self.obvious_loss, *(finished(why_lost(self.game, each.after)) for each in others)]

    @cached_property
    def reversible(self) -> bool:
        return can_be_undone(self.game, self.position, self.answer)

    @property
    def sort(self) -> str:
        """The sort of move that the answer is, beside the obvious one."""
        answer, obvious = self.answer, self.by_score[0].moves
        if not answer.target:
            return answer.source
        if any(move.target == answer.source for move in obvious):
            return "parent first"
        if any(move.target == answer.target for move in obvious):
            return "rival"
        if answer.goes_home:
            return "home"
        return "hold back" if obvious[0].goes_home or not obvious[0].target else "elsewhere"

    def survival(self, position: Position) -> int:
        """How many natural moves can follow, with no position repeated."""
        seen = {position}
        while len(seen) <= HORIZON:
            after = (self.game.apply(position, move) for move in natural_moves(self.game, position))
            if not (fresh := next((each for each in after if each not in seen), None)):
                break
            seen.add(position := fresh)
        return len(seen) - 1

    @cached_property
    def hardness(self) -> float:
        """It grows with the choices, those that look better than the answer, how long those can
        be played on, and how long the win takes to send another card up."""
        tempting = self.by_score[: self.by_score.index(self.proven.right)] or self.proven.wrong
        survival = sum(self.survival(each.after) for each in tempting) / len(tempting)
        wait = next((i for i, move in enumerate(self.line[1:HORIZON]) if move.goes_home), HORIZON)
        return 4 * len(self.by_score) + 3 * len(tempting) + (survival + wait) / 2

    def _only_retreats(self) -> bool:
        last = self.moves[-1] if self.moves else None
        return bool(last and Move(last.target, last.source, last.cards) in self.proven.right.moves)

    def _costs_nothing(self) -> bool:
        """Whether the answer covers a card that no other could use, and that had no move to make.

        A player who knows the game makes such a move without looking.
        """
        game, build = self.game, self.game.tableau.build
        if game.actions or self.answer.goes_home or not build or build.suits is not Suits.SAME:
            return False
        *under, parent = self.position[game.layout.index[self.answer.target]]
        return (
            rank(parent) == game.layout.king
            or not under
            or relations(game).builds_on(parent, under[-1])
        )

    @cached_property
    def fault(self) -> str:
        """Why it is no good as a puzzle, if it isn't."""
        if self.by_score[0] is self.proven.right:
            return "the obvious move is right"
        if all(any(m.target == self.answer.source for m in w.moves) for w in self.proven.wrong):
            return "every wrong move covers the card that should move"
        if self._only_retreats():
            return "the answer takes back the last move"
        if self._costs_nothing():
            return "the answer could never do harm"
        if not self.reason:
            return "the answer has no reason"
        if not self.obvious_loss:
            return "the obvious move's loss is not explained"
        return ""


def rate(game: Game, deal: int, moves: list[Move], node_budget: int = NODE_BUDGET) -> Rated | None:
    """None unless the moves are legal, and lead to a position where one choice keeps the win."""
    line = positions_along(game, game.deal(deal), moves)
    proven = prove(game, line[-1], node_budget) if len(line) > len(moves) else None
    return Rated(game, deal, moves, line[-1], proven) if proven else None
