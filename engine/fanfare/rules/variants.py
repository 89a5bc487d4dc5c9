"""Variants: games with house rules, and their ids, such as `bristol.reserves-2.stock-hidden`."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache

from ..errors import UnknownGame, quote
from ..messages import say
from . import house_rules
from .game import Game, NamedVariant


def parse_options(game: Game, words: Iterable[str]) -> dict[str, str]:
    """Read the `option-value` parts of an id, and refuse any that the game does not have."""
    chosen: dict[str, str] = {}
    for word in words:
        name, _, value = word.partition("-")
        allowed = house_rules.options(game)
        if name not in allowed:
            raise UnknownGame(_no_such_option(game, name, allowed))
        values = ", ".join(allowed[name])
        if name in chosen:
            text = say(
                "The house rule {option} is given twice. Give it once, as one of: {values}.",
                option=quote(name),
                values=values,
            )
            raise UnknownGame(text)
        if value not in allowed[name]:
            text = say(
                "In {game}, the house rule {option} can’t be {text}. Its values are {values}.",
                game=say(game.name),
                option=quote(name),
                text=quote(value),
                values=values,
            )
            raise UnknownGame(text)
        chosen[name] = value
    return chosen


def _no_such_option(game: Game, name: str, allowed: Mapping[str, list[str]]) -> str:
    if not allowed:
        return say(
            "{game} has no house rules, so it can’t take {option}.",
            game=say(game.name),
            option=quote(name),
        )
    return say(
        "{game} has no house rule {option}. It has {options}.",
        game=say(game.name),
        option=quote(name),
        options="; ".join(f"{each} ({', '.join(values)})" for each, values in allowed.items()),
    )


def variant(game: Game, chosen: Mapping[str, str]) -> Game:
    """A base game with valid values for some of its options. With none changed, the game itself."""
    if not chosen:
        return game
    usual = house_rules.values(game)
    changed = sorted((name, value) for name, value in chosen.items() if value != usual[name])
    return _changed(game, tuple(changed)) if changed else game


def named_variants(game: Game) -> dict[Game, NamedVariant]:
    """The variants of a base game that are offered by name."""
    return {
        variant(game, parse_options(game, named.rules.split("."))): named
        for named in game.named_variants
    }


@cache
def _changed(base: Game, changes: tuple[tuple[str, str], ...]) -> Game:
    """Make a variant only once, since what is compiled from a game is cached by its identity."""
    game = base
    for name, value in changes:
        rule = house_rules.HOUSE_RULES[name]
        game = rule.applied(game, rule.choices(base)[value])
    proper_id = ".".join([base.id, *map("-".join, changes)])
    return replace(game, id=proper_id, variant_of=base)
