"""The contents of the Puzzles dialog: the rating, what is due, the courses, and every puzzle."""

from datetime import date

from ....coach.answers import sentences
from ....coach.mistakes import KINDS, kinds_of
from ....games import GAMES, find_game
from ....library import practice, puzzle_results
from ....library.practice import OwnMistake
from ....library.puzzle_results import Outcome
from ....library.puzzles import Puzzle, has_puzzles, puzzles_for
from ....messages import mark, mark_count, number, say, say_count
from ....text.dates import day_name
from ....text.game_words import game_name
from ...buttons import button
from ...context import RequestContext, query
from ...protocol.puzzle_requests import GetDue, GetPuzzles, OpenPuzzle
from ...protocol.puzzles import Course, Due, Puzzles, PuzzleTile
from ...protocol.replies import Button
from .choosing import course, has_none

_TILES = {
    "open": mark("Puzzle {number}"),
    "missed": mark("Puzzle {number}, tried"),
    "shown": mark("Puzzle {number}, answer seen"),
    "solved": mark("Puzzle {number}, solved"),
}
_TOMORROW = mark_count("{count} comes back tomorrow.", "{count} come back tomorrow.")
_ON_A_DAY = mark_count("{count} comes back on {date}.", "{count} come back on {date}.")


@query
def get_puzzles(context: RequestContext, request: GetPuzzles) -> Puzzles:
    store, game = context.store, find_game(request["game"])
    store.need(f"{practice.MISTAKES}{game.id}:*", f"{puzzle_results.PROGRESS}{game.id}:*")
    puzzles, outcomes = puzzles_for(game), puzzle_results.outcomes(store, game.id)
    due, rating = practice.due(store, game.id), puzzle_results.rating(store, game.id)
    tiles = [_tile(each, each.number, outcomes) for each in puzzles]
    offered = list(filter(has_puzzles, GAMES.values()))
    if not puzzles:
        offered.sort(key=lambda each: each is not game.base)
    return {
        "game": game.id,
        "name": game_name(game),
        "games": {each.id: game_name(each) for each in offered},
        "about": say("Only your first try at a puzzle moves your rating. Help counts as a miss.")
        if puzzles
        else has_none(game),
        "figures": [
            (say("Your rating"), number(rating or puzzle_results.FIRST_RATING)),
            (say("Solved"), _progress(tiles)),
        ]
        * bool(puzzles),
        "next": button(say("Next puzzle"), {"op": "puzzle", "game": game.id}, primary=True)
        if puzzles or due
        else None,
        "due": [_due(each, store.today) for each in due],
        "waiting": _waiting(practice.of_game(store, game.id), due, store.today),
        "courses": [
            _course(theme, lessons, outcomes)
            for theme in kinds_of(game)
            if (lessons := course(puzzles, theme))
        ],
        "tiles": tiles,
    }


@query
def get_due(context: RequestContext, request: GetDue) -> Due:
    count = len(practice.due(context.store, context.mode.session.game.id))
    text = say_count("{count} of your mistakes is due.", "{count} of your mistakes are due.", count)
    return {"text": text if count else ""}


def _waiting(mistakes: list[OwnMistake], due: list[OwnMistake], today: date) -> str:
    """When the next of those that are not due come back, and how many have been put right."""
    tomorrow, parts = today.toordinal() + 1, []
    days = [max(each.returns, tomorrow) for each in mistakes if not (each.solved or each in due)]
    if days:
        first = min(days)
        count = min(days.count(first), practice.A_DAY)
        forms = _TOMORROW if first == tomorrow else _ON_A_DAY
        parts.append(say_count(*forms, count, date=day_name(date.fromordinal(first), today.year)))
        if later := len(days) - count:
            parts.append(say_count("{count} more is waiting.", "{count} more are waiting.", later))
    if solved := sum(each.solved for each in mistakes):
        parts.append(
            say_count("You have put {count} right.", "You have put {count} right.", solved)
        )
    return sentences(*parts)


def _tile(puzzle: Puzzle, place: int, outcomes: dict[int, Outcome], theme: str = "") -> PuzzleTile:
    outcome = outcomes.get(puzzle.deal) or "open"
    request: OpenPuzzle = {"op": "puzzle", "game": puzzle.game, "deal": puzzle.deal}
    return {
        "number": place,
        "outcome": outcome,
        "label": say(_TILES[outcome], number=place),
        "open": {**request, "theme": theme} if theme else request,
    }


def _progress(tiles: list[PuzzleTile]) -> str:
    return f"{number(sum(each['outcome'] == 'solved' for each in tiles))}/{number(len(tiles))}"


def _course(theme: str, puzzles: list[Puzzle], outcomes: dict[int, Outcome]) -> Course:
    tiles = [_tile(each, step, outcomes, theme) for step, each in enumerate(puzzles, 1)]
    return {
        "name": say(KINDS[theme].name),
        "lesson": say(KINDS[theme].lesson),
        "progress": _progress(tiles),
        "tiles": tiles,
        "next": button(say("Practise"), {"op": "puzzle", "game": puzzles[0].game, "theme": theme}),
    }


def _due(mistake: OwnMistake, today: date) -> Button:
    """Its kind is left out, since that would spoil it."""
    made = day_name(date.fromisoformat(mistake.made), today.year)
    request: OpenPuzzle = {"op": "puzzle", "game": mistake.game, "mistake": mistake.id}
    return button(say("Your mistake of {date}", date=made), request)
