"""Fair hints where whole runs leave the tableau, and a deal covers every pile, as in Spider.

The player heads for the best position with a card turned up, or else for the best one from which to
deal. It judges them by a network that was trained by self-play, on one, two and four suits.
"""

from ....core.cards import UNKNOWN, suit
from ....core.moves import DEAL, Move
from ....core.position import Position
from ....core.work import Work
from ....rules import Build, DealTo, Game, Lifts, Role, RunFoundations, Spaces, Stock, Tableau
from ....rules.patterns import Like, made_of
from ....rules.unknown import shows_unseen
from ..player import Player
from ..seen import tableau_of
from .search import WON, Search

_BUDGET = 120_000
"""Moves tried in a full search."""
_FOUR_SUITS = 2 / 3
"""The share of that for four suits, where fewer piles recur, so that each move costs more."""
_QUICK = 12
"""A quick search tries that many times fewer."""
_SAFE = 2.5
"""The score from which self-play wins 49 games in 50, so that a quick search will do."""
_MARGIN = 0.15
"""In log-odds: how much worse than the best a sensible move may be."""


class RunPlayer(Player):
    @staticmethod
    def covers(game: Game) -> bool:
        return made_of(
            game,
            Like(Tableau, build=(Build(),), spaces=(Spaces.ANY_CARD,), lifts=(Lifts.SUIT_RUN,)),
            Like(RunFoundations),
            Like(Stock),
            Like(DealTo, role=(Role.TABLEAU,), no_spaces=(True,)),
        )

    def plan(self, position: Position) -> Work[list[Move]]:
        game, names = self.game, self.game.layout.names
        search = Search(game, position)
        found = yield from search.best(_BUDGET // _QUICK)
        # Along a safe line the quick search's score never falls, so the two can't take turns.
        if found.score < _SAFE and not found.complete:
            share = _FOUR_SUITS if len(set(map(suit, game.deck))) == 4 else 1
            found = yield from search.best(round(_BUDGET * share))
        moves = [Move(names[source], names[target], count) for source, target, count in found.steps]
        for move in moves:
            position = game.apply(position, move)
        if shows_unseen(position) or found.score == WON:
            return moves
        if not game.refusal(position, DEAL):
            return [*moves, DEAL]
        piles = tableau_of(game, position)
        if game.layout.stock(position):
            return moves or [(yield from self._fill_a_space(position))]
        # Tidying is worth a hint only where a later search might still find the win.
        return [] if found.complete or any(UNKNOWN in pile for pile in piles) else moves

    def approves(self, position: Position, move: Move) -> Work[bool]:
        game, budget = self.game, _BUDGET // _QUICK
        best = yield from Search(game, position).best(budget)
        if move == DEAL:
            after = yield from Search(game, position).best(0)
        else:
            after = yield from Search(game, game.apply(position, move)).best(budget)
        return after.score >= best.score - _MARGIN

    def _fill_a_space(self, position: Position) -> Work[Move]:
        """The best single card to put in a space, where only splitting a run allows the deal."""
        game, names = self.game, self.game.layout.names
        piles, scores = tableau_of(game, position), {}
        for name, pile in zip(names, piles, strict=False):
            if len(pile) > 1:
                move = Move(name, names[piles.index(b"")])
                scores[move] = (yield from Search(game, game.apply(position, move)).best(0)).score
        return max(scores, key=scores.__getitem__)
