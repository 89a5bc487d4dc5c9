"""Games with a stock that is drawn to a waste and comes round again: Klondike."""

from typing import TypeAlias

from ...core.cards import DOWN, UNKNOWN, Card, is_red, rank, suit
from ...core.moves import DEAL, REDEAL, Move
from ...core.position import Position
from ...core.work import Work
from ...play.autoplay import finish, move_home, safe_move
from ...play.safety import colour_limits
from ...rules import (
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
from ...rules.patterns import ANY, Like, made_of
from ...solver.memo import Memo
from .player import Node, Outlook, Player, explore
from .seen import TURNED

Step: TypeAlias = tuple[Card, int]
"""A card, and the card that it goes on, or `_HOME` or `_SPACE`."""
_HOME, _SPACE = -1, -2
_BUDGET = 5000
_MARGIN = 40
_NO_GAIN = 100_000
"""The cost of stopping with no card turned and the game not won."""
_FACE_UP = bytes(card & ~DOWN for card in range(256))


def _kind(card: Card) -> int:
    """Rank and colour, such that a card goes on one whose kind is `kind + 2 ^ 1`."""
    return rank(card) * 2 + is_red(card)


_KINDS = [_kind(card) if card < 52 else -1 for card in range(128)]


class DrawPlayer(Player):
    """A state is the piles in sorted order, the foundations' sizes, the talon (the waste and then
    the stock, in the order drawn), and the waste's size. One step turns to a card and plays it."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        draw = game.part(Draw)
        assert draw
        self.size = draw.size
        self.costs = Memo(self._cost)
        self.home_costs = Memo(self._home_cost)

    @staticmethod
    def covers(game: Game) -> bool:
        colours = (Build(Suits.ALTERNATE_COLOURS),)
        return (
            game.one_deck
            and len(game.actions) == 2
            and made_of(
                game,
                Like(Tableau, build=colours, spaces=(Spaces.KINGS,), lifts=(Lifts.COLOUR_RUN,)),
                Like(Foundations, give_back=ANY),
                Like(Waste),
                Like(Stock),
                Like(Draw, size=ANY),
                Like(TurnOver),
            )
        )

    def plan(self, position: Position) -> Work[list[Move]]:
        game, unseen = self.game, UNKNOWN in position[-1]
        if not unseen and (moves := finish(game, position)):
            return moves
        if move := safe_move(game, position):
            return [move]
        steps, outlook = yield from self._explore(position)
        if outlook.cost > _NO_GAIN // 2 and (unseen or outlook.complete):
            return [DEAL] if unseen else []
        moves = []
        for card, onto in steps:
            while not (move := self._move(position, card, onto)):
                moves.append(DEAL if position[-1] else REDEAL)
                position = game.apply(position, moves[-1])
            moves.append(move)
            position = game.apply(position, move)
        return moves

    def approves(self, position: Position, move: Move) -> Work[bool]:
        if (yield from self.plan(position))[:1] == [move]:
            return True
        _, best = yield from self._explore(position)
        _, after = yield from self._explore(self.game.apply(position, move))
        return after.cost <= best.cost + _MARGIN

    def _move(self, position: Position, card: Card, onto: int) -> Move | None:
        """The step as a move, unless the stock must be turned first."""
        layout = self.game.layout
        source = next((i for i, pile in enumerate(position) if card in pile), None)
        if source is None or (card in position[-2][:-1]):
            return None
        name, pile = layout.names[source], position[source]
        if onto == _HOME:
            return move_home(self.game, position, name)
        top = b"" if onto == _SPACE else bytes([onto])
        target = next(i for i in layout.tableau if position[i][-1:] == top)
        return Move(name, layout.names[target], len(pile) - pile.index(card))

    def _explore(self, position: Position) -> Work[tuple[list[Step], Outlook]]:
        turned, unknown = bytes([TURNED]), bytes([UNKNOWN])
        piles = [position[i].replace(turned, unknown) for i in self.game.layout.tableau]
        waste, stock = position[-2:]
        talon = waste + stock[::-1].translate(_FACE_UP)
        root = self._node(piles, bytes(self.game.heights(position)), talon, len(waste))
        return explore(root, self._children, _BUDGET)

    def _node(self, piles: list[bytes], heights: bytes, talon: bytes, drawn: int) -> Node:
        piles.sort()
        cost = sum(map(self.costs.__getitem__, piles)) + self.home_costs[heights] - 8 * len(talon)
        if any(pile[-1] & DOWN for pile in piles if pile):
            stop = cost
        elif talon or piles[-1]:
            stop = _NO_GAIN + len(talon) - sum(heights)
        else:
            stop = -_NO_GAIN
        if TURNED not in talon and (drawn % self.size == 0 or drawn == len(talon)):
            drawn = 0
        return cost, stop, (*piles, heights, talon, bytes([drawn]))

    def _within_reach(self, talon: bytes, drawn: int) -> list[int]:
        """The places in the talon that can come to the top, with no unseen card drawn."""
        places = [drawn - 1] if drawn else []
        if talon and TURNED not in talon:
            size, last = self.size, len(talon) - 1
            if drawn:
                places += range(drawn + size - 1, last, size)
            places += [*range(size - 1, last, size), last]
        return places

    def _children(self, state: Position) -> list[tuple[Node, Step]]:
        *piles, heights, talon, (drawn,) = state
        hosts: dict[int, list[int]] = {} if piles[0] else {}
        if not piles[0]:
            king = self.game.layout.king * 2
            hosts[king] = hosts[king + 1] = [0]
        for i, pile in enumerate(piles):
            if pile and 4 <= pile[-1] < DOWN:
                hosts.setdefault(_KINDS[pile[-1]] - 2 ^ 1, []).append(i)
        found = []

        def build(run: bytes, rest: list[bytes], heights: bytes, talon: bytes, drawn: int) -> None:
            for j in hosts.get(_KINDS[run[0]], ()):
                after = rest.copy()
                after[j] += run
                step = run[0], piles[j][-1] if piles[j] else _SPACE
                found.append((self._node(after, heights, talon, drawn), step))

        for i, pile in enumerate(piles):
            base = pile.count(UNKNOWN)
            for at in range(base, len(pile)):
                card = pile[at]
                goes_home = at == len(pile) - 1 and heights[card & 3] == card >> 2
                # A run is split only to let a card go home.
                moves = _KINDS[card] in hosts and (
                    at == base or heights[pile[at - 1] & 3] == pile[at - 1] >> 2
                )
                if goes_home or moves:
                    rest = piles.copy()
                    rest[i] = pile[:at]
                    if moves and self.game.tableau.movable(pile) >= len(pile) - at:
                        build(pile[at:], rest, heights, talon, drawn)
                    if goes_home:
                        node = self._node(rest, _changed(heights, card, 1), talon, drawn)
                        found.append((node, (card, _HOME)))
        for at in self._within_reach(talon, drawn):
            card = talon[at]
            if heights[card & 3] == card >> 2:
                left = talon[:at] + talon[at + 1 :]
                node = self._node(piles.copy(), _changed(heights, card, 1), left, at)
                found.append((node, (card, _HOME)))
            if _KINDS[card] in hosts:
                build(talon[at : at + 1], piles, heights, talon[:at] + talon[at + 1 :], at)
        return found

    def _cost(self, pile: bytes) -> int:
        hidden = pile.count(UNKNOWN)
        if not pile:
            return 3
        return 0 if not hidden else -100 - 10 * hidden if hidden == len(pile) else 0

    def _home_cost(self, heights: bytes) -> int:
        limits = colour_limits(heights, True)
        early = sum(
            max(height - 1 - limit, 0) for height, limit in zip(heights, limits, strict=True)
        )
        return 20 * early - 12 * sum(heights)


def _changed(heights: bytes, card: Card, by: int) -> bytes:
    at = suit(card)
    return heights[:at] + bytes([heights[at] + by]) + heights[at + 1 :]
