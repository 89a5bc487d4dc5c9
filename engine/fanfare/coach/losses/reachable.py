"""Exhaustive searches of a lost position, which note the cards still in place in each position.

A card is in place until it leaves the card that it lies on, or the stock and the reserves.
Relaxations are tried first, since they are smaller and give plainer causes. Whatever stays in place
in a relaxation stays in place in the real game.

A dominance that keeps a win may still hide a move. So only those are used that uncover no less:
a safe card goes home at once, piles are taken in any order, and a pile's last card stays.
"""

from collections.abc import Callable, Container, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from ...core.cards import DOWN, rank
from ...core.position import Position
from ...core.work import Work
from ...rules import (
    Build,
    Cells,
    DealTo,
    Foundations,
    Game,
    Lifts,
    Ranking,
    Reserves,
    Role,
    RunFoundations,
    Stock,
    Tableau,
)
from ...rules.patterns import ANY, Like, made_of
from ...solver.families.fans.model import FanModel
from ...solver.memo import Memo
from ...solver.models import model_for
from ...solver.pruning import Pruning, pruning_for
from ...solver.relaxations import loose_runs, loose_stock, shared_tops
from ...solver.relaxations.loose_runs import FIXED, STOCK, LooseRuns
from ...solver.search import Search
from ...solver.space import GAP, ONE, Child, Key, Space
from .blocking import bits

IN_THE_WAY = 64
"""The offset of a set's second half: the stock's cards, and those on a lower one in a reserve."""
_REAL = b"\xfe"
_UNCOVER_NO_LESS = ("safe_reach", "safe_colours", "pile_order", "lone_cards")


class TrackedSpace(NamedTuple):
    """A space to search, and how to read its keys."""

    space: Space
    in_place: Callable[[Key], int]
    has_space: Callable[[Key], bool] = lambda _: True
    """Whether a tableau pile may be empty."""


@lru_cache(maxsize=2000)
def _waiting(pile: bytes, dealt: bool = True) -> int:
    """The set for a reserve, or for a stock that is not yet `dealt`."""
    in_the_way = (c for at, c in enumerate(pile) if not dealt or min(pile[: at + 1]) < c & ~3)
    return bits(pile) | bits(in_the_way) << IN_THE_WAY


class Budget:
    """A node budget: how many more positions the searches for one explanation may meet."""

    def __init__(self, positions: int) -> None:
        self.left = positions

    def exhaust(self, space: Space) -> Work[list[Key]]:
        """Every position of the space, or none if it can be won or is too large."""
        search = Search(space)
        while len(search.keys) < self.left and not (search.path or search.exhausted):
            search.advance(space.stride)
            yield
        self.left -= len(search.keys)
        keys = search.keys.copy() if search.exhausted else []
        yield from search.release()
        return keys


class _WithReserves(Space):
    """A relaxation of `loose_runs`, which forgets suits, with the real reserves after each key."""

    stride = 8

    def __init__(self, game: Game, position: Position, inner: LooseRuns) -> None:
        self.inner, layout = inner, game.layout
        self.stock = bytes(card & ~DOWN for card in layout.stock(position))
        self.root = self._extended(inner.root, [position[i] for i in layout.reserves])
        self.fixed = [
            [bits(position[i][:size]) for size in range(len(position[i]) + 1)]
            for i in layout.tableau
        ]

    @staticmethod
    def _extended(key: Key, reserves: list[bytes]) -> Key:
        left = zip(reserves, key.split(GAP)[1:], strict=True)
        return key + _REAL + GAP.join([real[: len(pile)] for real, pile in left])

    def won(self, key: Key) -> bool:
        return self.inner.won(key)

    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        key, _, real = key.partition(_REAL)
        if GAP not in key:
            return self.inner.children(key)
        reserves, size = real.split(GAP), key[STOCK]
        coming = self.stock[:size][::-1]
        dealt = [pile + coming[i : i + 1] for i, pile in enumerate(reserves)]
        return [
            (self._extended(child, dealt if child[STOCK] < size else reserves), cost, queue)
            for child, cost, queue in self.inner.children(key)
        ]

    def in_place(self, key: Key) -> int:
        cards = sum(map(list.__getitem__, self.fixed, key[FIXED:]))
        cards += sum(map(_waiting, key.partition(_REAL)[2].split(GAP)))
        return cards + _waiting(self.stock[: key[STOCK]], False)


class _Clearing(Space):
    """A relaxation of a game with no building: every card is free but those face up in the piles.

    A key is how many of those each pile has left, and then the foundations' sizes.
    """

    def __init__(self, game: Game, position: Position) -> None:
        piles = [position[i] for i in game.layout.tableau]
        self.piles = [bytes(card for card in pile if not card & DOWN) for pile in piles]
        self.ranks = game.layout.king + 1
        self.root = bytes([*map(len, self.piles), *game.heights(position)])

    def _left(self, key: Key) -> list[bytes]:
        return [pile[:size] for pile, size in zip(self.piles, key, strict=False)]

    def won(self, key: Key) -> bool:
        return not any(key[:-4])

    def children(self, key: Key, seen: Container[Key] = ()) -> list[Child]:
        left, homes, children = self._left(key), key[-4:], []
        held = bytes(map(rank, b"".join(left)))
        for value in sorted(set(homes) - {self.ranks}):
            raised = bytes(sorted(homes.replace(ONE[value], ONE[value + 1], 1)))
            sizes = [
                key[:i] + ONE[key[i] - 1] + key[i + 1 : -4]
                for i, pile in enumerate(left)
                if pile and rank(pile[-1]) == value
            ]
            if held.count(value) < sum(height <= value for height in homes):
                sizes.append(key[:-4])
            children += [(each + raised, sum(each), 0) for each in sizes]
            if children and value == homes[0]:
                return children[:1]
        return children

    def in_place(self, key: Key) -> int:
        return bits(b"".join(self._left(key)))


def holds(game: Game, space: Literal["real", "clearing", "loose runs"]) -> bool:
    """Whether a space's keys show which cards have moved, and the solver has that space.

    In the real game a card must not be carried away unless it lies on a parent, nor be redealt, and
    only the fans' model has the reserves in its keys. The relaxations are read as if no rule but
    the foundations' looked at a suit, and no space could be filled.
    """
    dealt = Like(Reserves), Like(Stock, shows=ANY), Like(DealTo, role=(Role.RESERVE,))
    if space == "clearing":
        placed = Like(Tableau, build=(None,), takes_stock=ANY), Like(Stock, shows=ANY)
        homes = Like(Foundations, same_suit=(False,), wait_for_stock=ANY)
        return loose_stock.holds(game) and made_of(game, *placed, homes)
    if space == "loose runs":
        fans = Like(Tableau, build=(Build(),)), Like(Foundations, same_suit=ANY)
        return loose_runs.holds(game) and made_of(game, *fans, *dealt)
    runs = (Lifts.ONE_CARD, Lifts.SUIT_RUN, Lifts.BUILT_RUN)
    return made_of(
        game,
        Like(Tableau, build=ANY, spaces=ANY, lifts=runs, limit=ANY, supermoves=ANY),
        Like(Foundations, same_suit=ANY),
        Like(Foundations, give_back=ANY),
        Like(RunFoundations),
        Like(Cells),
        Like(Ranking, wraps=ANY),
        *(dealt if FanModel.covers(game) else ()),
    )


def _real(game: Game, position: Position) -> TrackedSpace:
    """The real game, from the solver's model of it. A key starts with the tableau's piles."""
    sound = pruning_for(game)
    pruning = Pruning(**{name: getattr(sound, name) for name in _UNCOVER_NO_LESS})
    model = model_for(game, position, pruning=pruning)
    width, reserves = len(game.layout.tableau), len(game.layout.reserves)
    dealt = {pile[:1]: pile for pile in position[:width]}

    def unmoved(pile: bytes) -> int:
        was = dealt.get(pile[:1], b"")
        return bits(card for at, card in enumerate(pile) if was.startswith(pile[: at + 1]))

    known = Memo(unmoved)

    def in_place(key: Key) -> int:
        parts = key.split(GAP)
        cards = sum(map(known.__getitem__, parts[:width]))
        if reserves:
            cards += sum(map(_waiting, parts[width:-1])) + _waiting(model.stock[: key[-1]], False)
        return cards

    return TrackedSpace(model, in_place, lambda key: b"" in key.split(GAP)[:width])


def spaces(game: Game, position: Position) -> Iterator[TrackedSpace]:
    """The spaces to search: the loosest relaxation first, and the real game last."""
    if holds(game, "clearing"):
        clearing = _Clearing(game, position)
        yield TrackedSpace(clearing, clearing.in_place)
    if any(card & DOWN for pile in game.layout.piles(position) for card in pile):
        return
    if holds(game, "loose runs"):
        for inner in (
            *loose_runs.relaxations(game, position),
            *shared_tops.relaxations(game, position),
        ):
            assert isinstance(inner, LooseRuns)
            named = _WithReserves(game, position, inner)
            yield TrackedSpace(named, named.in_place)
    if holds(game, "real"):
        yield _real(game, position)
