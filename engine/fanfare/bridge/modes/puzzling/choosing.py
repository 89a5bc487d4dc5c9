"""Chooses a puzzle: the one that a link names, or the one that the player should try next."""

from collections.abc import Sequence
from typing import TypeAlias

from ....errors import BadDeal, quote
from ....library import practice, puzzle_results
from ....library.practice import OwnMistake
from ....library.puzzles import Puzzle, has_puzzles, puzzle_of_the_day, puzzles_for
from ....library.store import Store
from ....messages import say
from ....rules import Game
from ....text.game_words import game_name

AnyPuzzle: TypeAlias = Puzzle | OwnMistake

COURSE = 5
"""Puzzles in the course on one theme."""
OWN, DAILY = "own-", "daily"


def name_of(puzzle: AnyPuzzle) -> str:
    """Its name in an address."""
    return str(puzzle.deal) if isinstance(puzzle, Puzzle) else OWN + puzzle.id


def named(store: Store, game: Game, name: str) -> AnyPuzzle:
    """Find the puzzle that an address names, or raise `BadDeal`."""
    if name.startswith(OWN):
        if mistake := practice.find(store, game.id, name.removeprefix(OWN)):
            return mistake
        raise BadDeal(say("That puzzle is a player’s own mistake, and isn’t kept in this browser."))
    if name == DAILY and not game.variant_of:
        return puzzle_of_the_day(game, store.today)
    if not has_puzzles(game):
        raise BadDeal(has_none(game))
    for puzzle in puzzles_for(game):
        if name_of(puzzle) == name:
            return puzzle
    raise BadDeal(
        say("{game} has no puzzle called {text}.", game=game_name(game), text=quote(name))
    )


def has_none(game: Game) -> str:
    if game.variant_of:
        return say("A game with house rules has no puzzles.")
    return say("{game} has no puzzles.", game=game_name(game))


def course(puzzles: list[Puzzle], theme: str) -> list[Puzzle]:
    """A theme's easiest puzzles, in order. Those whose main theme it is are preferred."""
    themed = [each for each in puzzles if theme in each.themes]
    themed.sort(key=lambda each: (each.themes[0] != theme, each.rating))
    return sorted(themed[:COURSE], key=lambda each: each.rating)


def following(
    store: Store, game: Game, theme: str = "", passed: Sequence[str] = ()
) -> AnyPuzzle | None:
    """The next puzzle, on a theme if one is given. `passed` names those just seen, in order.

    A mistake that is due comes first. A theme that has no built-in puzzle falls back on the
    player's other mistakes of that kind, and then on the puzzles of a variant's base game.
    """
    store.need(f"{practice.MISTAKES}{game.id}:*", f"{puzzle_results.PROGRESS}{game.base.id}:*")
    for mistake in practice.due(store, game.id):
        if theme in ("", mistake.kind) and name_of(mistake) not in passed:
            return mistake
    if (puzzle := _built_in(store, game, theme, passed)) or not theme:
        return puzzle
    own = (each for each in practice.of_kind(store, game.id, theme) if name_of(each) not in passed)
    return next(own, None) or _built_in(store, game.base, theme, passed)


def _built_in(store: Store, game: Game, theme: str, passed: Sequence[str]) -> Puzzle | None:
    """An unsolved puzzle: the next of the theme's course, or else one near the player's rating."""
    puzzles = [each for each in puzzles_for(game) if not theme or theme in each.themes]
    outcomes = puzzle_results.outcomes(store, game.id)
    rating = puzzle_results.rating(store, game.id) or puzzle_results.FIRST_RATING
    lessons = {each.deal for each in course(puzzles, theme)}
    when = {name: place for place, name in enumerate(passed, 1)}

    def order(puzzle: Puzzle) -> tuple[int, ...]:
        name, outcome = name_of(puzzle), outcomes.get(puzzle.deal)
        return (
            name in passed[-1:],
            outcome == "solved",
            when.get(name, 0),
            puzzle.deal not in lessons,
            outcome is not None,
            puzzle.rating if puzzle.deal in lessons else abs(puzzle.rating - rating),
        )

    return min(puzzles, key=order, default=None)
