"""The mode in which the player solves a puzzle, and the requests that choose one."""

from dataclasses import dataclass, replace
from datetime import date
from typing import ClassVar, Self

from ...core.moves import Move
from ...errors import BadDeal, quote
from ...games import GAMES, find_game
from ...library import dealer, game_store, puzzle_results
from ...library.banks import analysis_for
from ...library.puzzle_results import Outcome, PuzzleResult
from ...library.puzzles import Puzzle, has_puzzles, puzzle_of_the_day, puzzles_for
from ...library.records import Record
from ...messages import mark, say, say_count
from ...rules import Game
from ...solver import Verdict
from ...text.game_words import game_name
from .. import addresses
from ..buttons import button
from ..context import RequestContext, command, in_mode, query
from ..protocol.puzzle_requests import GetPuzzles, OpenPuzzle
from ..protocol.puzzles import Puzzles, PuzzleTile
from ..protocol.replies import Command, Links, Panel
from ..protocol.requests import Dismiss, ModeName, NewGame
from . import study
from .base import all_but
from .playing import Playing, dealing
from .study import Study, answer_button

_TILES = {
    "open": mark("Puzzle {number}"),
    "shown": mark("Puzzle {number}, answer seen"),
    "solved": mark("Puzzle {number}, solved"),
}


@dataclass(frozen=True, kw_only=True)
class Puzzling(Study):
    """The player looks for the one move that keeps the win."""

    puzzle: Puzzle
    answer_seen: bool = False

    name: ClassVar[ModeName] = "puzzling"
    not_in_play = mark("This is a puzzle, and not your own game.")

    def known(self) -> Verdict:
        return "lost" if self.tried and self.tried not in self.puzzle.solutions else "winnable"

    @property
    def solution(self) -> Move:
        return self.puzzle.solutions[0]

    def recorded(self, context: RequestContext) -> Self:
        if self.stage == "answer":
            self._record(context, "shown")
            return replace(self, answer_seen=True)
        if self.tried and self.verdict == "winnable" and not self.answer_seen:
            self._record(context, "solved")
        return self

    def _record(self, context: RequestContext, outcome: Outcome) -> None:
        puzzle_results.note(
            context.store, PuzzleResult(self.puzzle.game, self.puzzle.deal, outcome)
        )

    def play_on(self, context: RequestContext) -> Playing:
        return self.play_from_position(context, "puzzle")

    def address(self, opened_at: dict[str, str], today: date) -> dict[str, str]:
        return self._parameters()

    def _parameters(self) -> dict[str, str]:
        return {"game": self.puzzle.game, "puzzle": str(self.puzzle.deal)}

    def links(self) -> Links:
        link = addresses.link(say("This puzzle"), self._parameters())
        board = self.base.board()
        return Links(
            resumable=False, result=None, links=[link], problem="", board=board, warning=""
        )

    def subtitle(self, deal: str, today: date) -> list[str]:
        if self.puzzle == puzzle_of_the_day(self.session.game, today):
            return [say("Puzzle of the day")]
        return [say("Puzzle {number}", number=self.puzzle.number)]

    def disabled(self) -> list[Command]:
        return [*all_but({"undo": self.stepped, "restart": self.stepped}), "redo", "coach"]

    def study_panel(self) -> Panel:
        panel: Panel = {
            "kind": "puzzle",
            "text": say("One move keeps the win. Find it."),
            "buttons": [
                button(say("Hint"), {"op": "ask", "question": "hint"}),
                answer_button(),
                {"label": say("All puzzles"), "dialog": "puzzles", "icon": "layout-grid"},
            ],
        }
        if self.tried:
            right = say("That is the move.") if self.answer_seen else say("Solved!")
            onward = button(say("Next puzzle"), {"op": "newGame"}, primary=True)
            panel = self.try_panel(right, [onward, button(say("Play on"), {"op": "playOn"})])
        elif self.asked:
            panel = self.answer_panel()
        return {**panel, "kind": "puzzle", "close": say("Back to my game")}


def begin(context: RequestContext, puzzle: Puzzle, own: Playing | None) -> None:
    session = puzzle.session()
    mode = Puzzling(
        own=own and own.suspended(),
        analysis=analysis_for(session),
        base=session,
        session=session,
        puzzle=puzzle,
    )
    context.enter(mode, say(_TILES["open"], number=puzzle.number))


def named(game: Game, deal: str, today: date) -> Puzzle:
    """Find the puzzle that a link names."""
    if deal == "daily" and not game.variant_of:
        return puzzle_of_the_day(game, today)
    for puzzle in _listed(game):
        if str(puzzle.deal) == deal:
            return puzzle
    raise BadDeal(
        say("{game} has no puzzle called {text}.", game=game_name(game), text=quote(deal))
    )


def _listed(game: Game) -> list[Puzzle]:
    if puzzles := puzzles_for(game):
        return puzzles
    if game.variant_of:
        raise BadDeal(say("A game with house rules has no puzzles."))
    raise BadDeal(say("{game} has no puzzles.", game=game_name(game)))


def _next(context: RequestContext, game: Game, after: int = 0) -> Puzzle:
    """Choose the first puzzle after that number that is untried, or else unsolved, or else any."""
    puzzles = _listed(game)
    if after:
        puzzles = puzzles[after:] + puzzles[: after - 1] or puzzles
    outcomes = puzzle_results.outcomes(context.store, game.id)
    return min(puzzles, key=lambda each: (None, "shown", "solved").index(outcomes.get(each.deal)))


@command
def open_puzzle(context: RequestContext, request: OpenPuzzle) -> None:
    game, today = find_game(request["game"]), context.store.today
    puzzle = named(game, str(request["deal"]), today) if "deal" in request else _next(context, game)
    begin(context, puzzle, context.mode.own)


@in_mode
def next_puzzle(context: RequestContext, mode: Puzzling, request: NewGame) -> None:
    begin(context, _next(context, mode.session.game, mode.puzzle.number), mode.own)


@in_mode
def dismiss(context: RequestContext, mode: Puzzling, request: Dismiss) -> None:
    if mode.stage != "previewing" and (game := _displaced_by_a_puzzle(context)):
        dealing.put_on_table(context, dealer.pick_up(context.store, game.key, context.own))
    else:
        study.dismiss(context, mode, request)


def _displaced_by_a_puzzle(context: RequestContext) -> Record | None:
    """Find the game whose place was taken by a puzzle that the player played out."""
    own = context.own
    if not own or own.record.kind != "puzzle":
        return None
    records = game_store.of_game(context.store, own.record.game)
    return next((each for each in records if each.in_progress and each.kind != "puzzle"), None)


@query
def get_puzzles(context: RequestContext, request: GetPuzzles) -> Puzzles:
    games = {game.id: game_name(game) for game in GAMES.values() if has_puzzles(game)}
    wanted = find_game(request["game"]).base
    game = wanted if wanted.id in games else GAMES[next(iter(games))]
    outcomes = puzzle_results.outcomes(context.store, game.id)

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
