"""House rules: the options that a player may change in a game, and what each does to its parts.

Which options a game has follows from its parts, so a new game gets them without asking.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

from .actions import CountedRedeal, DealTo, ShuffledRedeal
from .building import Suits
from .cells import Cells
from .dealing import DealStep, Rows, TuckKings
from .discards import UpOrDownFoundation
from .foundations import Foundations
from .game import Game
from .piles import Piles, Role
from .stocks import Reserves, Shows
from .tableau import Lifts, Spaces


class HouseRule(ABC):
    """One option. Its name and its values are the words of a variant's id."""

    name: ClassVar[str]

    @abstractmethod
    def choices(self, game: Game) -> Mapping[str, Any]:
        """What each value stands for, in an unchanged game. Empty if it lacks this option."""

    @abstractmethod
    def read(self, game: Game) -> object:
        """The rule that a game or a variant has, as one of the things that values stand for."""

    @abstractmethod
    def applied(self, game: Game, choice: Any) -> Game:
        """The game with that rule, and its id as it was."""


def _with(game: Game, piles: Piles, **options: Any) -> Game:
    changed = replace(piles, **options)
    return replace(game, piles=tuple(changed if each is piles else each for each in game.piles))


def _numbers(least: int, most: int) -> dict[str, int]:
    return {str(number): number for number in range(least, most + 1)}


def _deals_to(step: DealStep, role: Role) -> bool:
    return isinstance(step, Rows) and step.role is role


def _dealing_one_each(game: Game, role: Role, filled: int, count: int) -> tuple[DealStep, ...]:
    """The game's deal, with a card for each of the first `filled` of `count` piles of a role."""
    row = Rows((1,) * filled + (0,) * (count - filled), role)
    return tuple(row if _deals_to(step, role) else step for step in game.dealing)


def _builds_to_foundations(game: Game) -> bool:
    """Whether cards are built in the tableau, and go to the foundations one by one."""
    return bool(game.tableau.build) and game.foundations.ever_takes


_YES_OR_NO = {"yes": True, "no": False}


class BuildRule(HouseRule):
    name = "build"

    def choices(self, game: Game) -> Mapping[str, Suits]:
        suits = {"any": Suits.ANY, "suit": Suits.SAME, "colour": Suits.ALTERNATE_COLOURS}
        return suits if _builds_to_foundations(game) else {}

    def read(self, game: Game) -> Suits | None:
        return game.tableau.build.suits if game.tableau.build else None

    def applied(self, game: Game, choice: Suits) -> Game:
        assert game.tableau.build
        return _with(game, game.tableau, build=replace(game.tableau.build, suits=choice))


class SpacesRule(HouseRule):
    name = "spaces"

    def choices(self, game: Game) -> Mapping[str, Spaces]:
        tableau, reserves = game.tableau, game.part(Reserves)
        refilled = reserves and reserves.fills_spaces
        if not tableau.build or tableau.lifts is Lifts.SUIT_RUN or refilled:
            return {}
        return {"none": Spaces.NOTHING, "kings": Spaces.KINGS, "any": Spaces.ANY_CARD}

    def read(self, game: Game) -> Spaces:
        return game.tableau.spaces

    def applied(self, game: Game, choice: Spaces) -> Game:
        return _with(game, game.tableau, spaces=choice)


class TakebackRule(HouseRule):
    name = "takeback"

    def choices(self, game: Game) -> Mapping[str, bool]:
        plain = game.foundations.same_suit and not game.ranking.base_is_dealt
        return _YES_OR_NO if plain and _builds_to_foundations(game) else {}

    def read(self, game: Game) -> bool:
        return game.foundations.give_back

    def applied(self, game: Game, choice: bool) -> Game:
        return _with(game, game.foundations, give_back=choice)


class CellsRule(HouseRule):
    name = "cells"

    @staticmethod
    def _filled(game: Game) -> int:
        steps = (step for step in game.dealing if isinstance(step, Rows))
        return sum(sum(step.sizes) for step in steps if step.role is Role.CELL)

    def choices(self, game: Game) -> Mapping[str, int]:
        like_freecell = game.tableau.supermoves and not game.stock
        return _numbers(self._filled(game), 8) if like_freecell else {}

    def read(self, game: Game) -> int:
        return len(game.layout.cells)

    def applied(self, game: Game, choice: int) -> Game:
        others = tuple(piles for piles in game.piles if piles.role is not Role.CELL)
        return replace(
            game,
            piles=(*others, Cells(choice)) if choice else others,
            dealing=_dealing_one_each(game, Role.CELL, self._filled(game), choice),
        )


class KingsRule(HouseRule):
    name = "kings"

    def choices(self, game: Game) -> Mapping[str, bool]:
        kings_block = game.tableau.build and game.tableau.spaces is Spaces.NOTHING
        return {"tucked": True, "dealt": False} if kings_block else {}

    def read(self, game: Game) -> bool:
        return bool(game.part(TuckKings))

    def applied(self, game: Game, choice: bool) -> Game:
        others = tuple(step for step in game.dealing if not isinstance(step, TuckKings))
        return replace(game, dealing=(*others, TuckKings()) if choice else others)


def _redeal(game: Game) -> CountedRedeal | None:
    return next((each for each in game.actions if isinstance(each, CountedRedeal)), None)


class RedealsRule(HouseRule):
    name = "redeals"

    def choices(self, game: Game) -> Mapping[str, int | None]:
        if not (redeal := _redeal(game)):
            return {}
        # A shuffle is seeded by how many redeals are left, so it needs them counted.
        unlimited = {} if isinstance(redeal, ShuffledRedeal) else {"any": None}
        return {**_numbers(0, 9), **unlimited}

    def read(self, game: Game) -> int | None:
        return redeal.limit if (redeal := _redeal(game)) else 0

    def applied(self, game: Game, choice: int | None) -> Game:
        actions = tuple(
            replace(each, limit=choice) if isinstance(each, CountedRedeal) else each
            for each in game.actions
        )
        return replace(game, actions=actions)


class WrapRule(HouseRule):
    name = "wrap"

    def choices(self, game: Game) -> Mapping[str, bool]:
        build = game.tableau.build
        both_ways = game.part(UpOrDownFoundation) or (build and build.up_too)
        return _YES_OR_NO if both_ways else {}

    def read(self, game: Game) -> bool:
        return game.ranking.wraps

    def applied(self, game: Game, choice: bool) -> Game:
        return replace(game, ranking=replace(game.ranking, wraps=choice))


class FoundationsRule(HouseRule):
    name = "foundations"

    def choices(self, game: Game) -> Mapping[str, bool]:
        any_suit = type(game.foundations) is Foundations and not game.foundations.same_suit
        return {"suit": True, "any": False} if any_suit else {}

    def read(self, game: Game) -> bool:
        return game.foundations.same_suit

    def applied(self, game: Game, choice: bool) -> Game:
        return _with(game, game.foundations, same_suit=choice)


class ReservesRule(HouseRule):
    name = "reserves"

    def choices(self, game: Game) -> Mapping[str, int]:
        deal = game.part(DealTo)
        return _numbers(1, 4) if deal and deal.role is Role.RESERVE else {}

    def read(self, game: Game) -> int:
        return len(game.layout.reserves)

    def applied(self, game: Game, choice: int) -> Game:
        dealing = _dealing_one_each(game, Role.RESERVE, choice, choice)
        return replace(_with(game, game.layout.groups[Role.RESERVE], count=choice), dealing=dealing)


class StockRule(HouseRule):
    name = "stock"

    def choices(self, game: Game) -> Mapping[str, Shows]:
        is_open = game.stock and game.stock.shows is Shows.ALL
        return {"open": Shows.ALL, "hidden": Shows.NONE} if is_open else {}

    def read(self, game: Game) -> Shows | None:
        return game.stock.shows if game.stock else None

    def applied(self, game: Game, choice: Shows) -> Game:
        assert game.stock
        return _with(game, game.stock, shows=choice)


HOUSE_RULES: dict[str, HouseRule] = {
    rule.name: rule
    for rule in (
        BuildRule(),
        CellsRule(),
        FoundationsRule(),
        KingsRule(),
        RedealsRule(),
        ReservesRule(),
        SpacesRule(),
        StockRule(),
        TakebackRule(),
        WrapRule(),
    )
}
"""In alphabetical order, which is that of a proper id."""


def options(game: Game) -> dict[str, list[str]]:
    """The values of each option that a game has. A variant has those of its base game."""
    values = {name: list(rule.choices(game.base)) for name, rule in HOUSE_RULES.items()}
    return {name: each for name, each in values.items() if each}


def values(game: Game) -> dict[str, str]:
    """The value that a game or a variant has for each of its options."""
    return {
        name: value
        for name, rule in HOUSE_RULES.items()
        for value, choice in rule.choices(game.base).items()
        if choice == rule.read(game)
    }


def changes(game: Game) -> dict[str, str]:
    """The options in which a variant differs from its base game, with its values."""
    usual = values(game.base)
    return {name: value for name, value in values(game).items() if value != usual[name]}
