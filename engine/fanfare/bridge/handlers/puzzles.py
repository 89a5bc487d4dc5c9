"""Choosing a puzzle."""

from datetime import date

from ...errors import BadDeal, quote
from ...games import GAMES, find_game
from ...library import progress
from ...library.banks import analysis_for
from ...library.puzzles import Puzzle, has_puzzles, puzzle_of_the_day, puzzles_for
from ...messages import mark, say, say_count
from ...rules import Game
from ..context import RequestContext, handler
from ..modes import Puzzling
from ..protocol.replies import Puzzles, PuzzleTile
from ..protocol.requests import GetPuzzles, OpenPuzzle
from .playing import without_coach

_TILES = {
    "open": mark("Puzzle {number}"),
    "shown": mark("Puzzle {number}, answer seen"),
    "solved": mark("Puzzle {number}, solved"),
}


@handler()
def open_puzzle(context: RequestContext, request: OpenPuzzle) -> None:
    game = find_game(request["game"])
    if "deal" in request:
        set_out(context, linked(game, str(request["deal"]), context.store.today))
    else:
        mode = context.mode
        after = mode.puzzle.number if isinstance(mode, Puzzling) and mode.base.game is game else 0
        set_out(context, _next(context, game, after))


def _listed(game: Game) -> list[Puzzle]:
    if puzzles := puzzles_for(game):
        return puzzles
    raise BadDeal(say("{game} has no puzzles.", game=say(game.name)))


def linked(game: Game, deal: str, today: date) -> Puzzle:
    if deal == "daily":
        return puzzle_of_the_day(game, today)
    for puzzle in _listed(game):
        if str(puzzle.deal) == deal:
            return puzzle
    raise BadDeal(say("{game} has no puzzle called {text}.", game=say(game.name), text=quote(deal)))


def _next(context: RequestContext, game: Game, after: int = 0) -> Puzzle:
    """The first after that number that is untried, or else unsolved, or else any."""
    puzzles = _listed(game)
    if after:
        puzzles = puzzles[after:] + puzzles[: after - 1] or puzzles
    outcomes = progress.outcomes(context.store, game.id)
    return min(puzzles, key=lambda each: (None, "shown", "solved").index(outcomes.get(each.deal)))


def set_out(context: RequestContext, puzzle: Puzzle) -> None:
    own, session = context.before and context.before.own, puzzle.session()
    mode = Puzzling(
        own=without_coach(own) if own else None,
        analysis=analysis_for(session),
        base=session,
        session=session,
        puzzle=puzzle,
    )
    context.enter(mode, say(_TILES["open"], number=puzzle.number))


@handler()
def get_puzzles(context: RequestContext, request: GetPuzzles) -> Puzzles:
    games = {game.id: say(game.name) for game in GAMES.values() if has_puzzles(game)}
    game = GAMES[request["game"] if request["game"] in games else next(iter(games))]
    outcomes = progress.outcomes(context.store, game.id)

    def tile(puzzle: Puzzle) -> PuzzleTile:
        outcome = outcomes.get(puzzle.deal) or "open"
        return {
            "number": puzzle.number,
            "outcome": outcome,
            "label": say(_TILES[outcome], number=puzzle.number),
            "open": {"op": "puzzle", "game": game.id, "deal": puzzle.deal},
        }

    tiles = list(map(tile, puzzles_for(game)))
    following = tile(_next(context, game))
    solved = sum(each["outcome"] == "solved" for each in tiles)
    sentences = [
        say_count(
            "{count} of {total} solved.", "{count} of {total} solved.", solved, total=len(tiles)
        )
    ]
    if "shown" in outcomes.values():
        sentences.append(say("A dashed one has had its answer shown."))
    return {
        "game": game.id,
        "games": games,
        "summary": " ".join(sentences),
        "next": {
            "label": say("Try puzzle {number}", number=following["number"]),
            "request": following["open"],
        },
        "tiles": tiles,
    }
