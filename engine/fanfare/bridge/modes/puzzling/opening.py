"""Puts a puzzle on the table, and takes it off again."""

from contextlib import suppress
from dataclasses import replace

from ....coach.mistakes import KINDS
from ....errors import FanfareError
from ....games import find_game
from ....library import dealer, game_store, practice
from ....library.banks import analysis_for
from ....library.fields import checked, is_flag, is_text
from ....library.puzzles import Puzzle, puzzle_of_the_day
from ....library.records import Record
from ....library.store import unpacked
from ....messages import say
from ....play.session import Session
from ....rules import Game
from ....text.notation import parse_move
from ...context import RequestContext, command, in_mode
from ...protocol.puzzle_requests import OpenPuzzle
from ...protocol.requests import Dismiss, NewGame
from ...protocol.study_requests import PlayOn
from ..playing import Playing, dealing
from .choosing import DAILY, OWN, AnyPuzzle, following, has_none, name_of, named
from .results import UNDER_WAY, UNDER_WAY_FORMAT, enter
from .state import Puzzling


def _fresh(context: RequestContext, puzzle: AnyPuzzle, own: Playing | None) -> Puzzling:
    session = puzzle.session()
    start = Session(session.game, session.position)
    mode = Puzzling(
        own=own and own.suspended(),
        analysis=analysis_for(session, "" if isinstance(puzzle, Puzzle) else puzzle.solution),
        puzzle=puzzle,
        start=start,
        line=start,
        session=start,
        task=None,
    )
    if not isinstance(puzzle, Puzzle):
        return mode
    daily = puzzle == puzzle_of_the_day(start.game, context.store.today)
    return replace(mode, task=puzzle.task, way=tuple(puzzle.line), daily=daily)


def _begin(context: RequestContext, mode: Puzzling) -> None:
    enter(context, mode, mode.subtitle("", context.store.today)[0])


def resume(context: RequestContext, puzzle: AnyPuzzle, own: Playing | None) -> None:
    """Open the puzzle of an address, with the moves that this tab has made in it today."""
    store = context.store
    mode = _fresh(context, puzzle, own)
    with suppress(FanfareError):
        kept = checked(
            unpacked(store.get(UNDER_WAY) or "", UNDER_WAY_FORMAT),
            {
                "of": lambda value: value == [mode.parameters, str(store.today)],
                "moves": is_text,
                "theme": lambda value: value in ("", *KINDS),
                "recorded": is_flag,
                "answerSeen": is_flag,
            },
        )
        mode = replace(
            mode, theme=kept["theme"], recorded=kept["recorded"], answer_seen=kept["answerSeen"]
        )
        for move in kept["moves"].split():
            mode = mode.after(parse_move(move))
    _begin(context, mode)


def _go_on(context: RequestContext, game: Game, theme: str, passed: tuple[str, ...] = ()) -> None:
    puzzle = following(context.store, game, theme, passed)
    # A mistake that was due may have been set aside as damaged.
    practice.note_next_due(context.store)
    if puzzle:
        mode = _fresh(context, puzzle, context.mode.own)
        _begin(context, replace(mode, theme=theme, passed=passed))
        return
    text = say("No other mistake of yours is due.") if passed else has_none(game)
    if theme:
        text = say("There is no more to practise on that yet.")
    context.tell(text, {"label": say("All puzzles"), "dialog": "puzzles"})


@command
def open_puzzle(context: RequestContext, request: OpenPuzzle) -> None:
    game, theme = find_game(request["game"]), request.get("theme", "")
    theme = theme if theme in KINDS else ""
    name = DAILY if request.get("daily") else str(request.get("deal", ""))
    if "mistake" in request:
        name = OWN + request["mistake"]
    if name:
        mode = _fresh(context, named(context.store, game, name), context.mode.own)
        _begin(context, replace(mode, theme=theme))
    else:
        _go_on(context, game, theme)


@in_mode
def next_puzzle(context: RequestContext, mode: Puzzling, request: NewGame) -> None:
    _go_on(context, mode.start.game, mode.theme, (*mode.passed, name_of(mode.puzzle)))


@in_mode
def play_on(context: RequestContext, mode: Puzzling, request: PlayOn) -> None:
    """Start a game from the cards on the table, by its usual rules. It is not counted."""
    if mode.judgement.state != "solved":
        return
    store, start = context.store, Session(mode.line.game, mode.line.position)
    dealt = dealer.set_up_position(store, start, context.own, "puzzle")
    dealing.put_on_table(
        context,
        dealt._replace(saved=dealt.saved.rewind(store, 0)),
        remark=say("Play on. This game won’t count in the statistics."),
        news=say("Face-down cards are hidden again.") if mode.hidden == "cards" else "",
    )
    context.reply.update({"change": "travelled", "said": say("You are playing on from here.")})


@in_mode
def dismiss(context: RequestContext, mode: Puzzling, request: Dismiss) -> None:
    if mode.previewing:
        context.enter(replace(mode, session=mode.line))
    elif game := _displaced_by_a_puzzle(context):
        dealing.put_on_table(context, dealer.pick_up(context.store, game.key, context.own))
    else:
        dealing.close(context, mode, request)


def _displaced_by_a_puzzle(context: RequestContext) -> Record | None:
    """Find the game whose place was taken by a puzzle that the player played out."""
    own = context.own
    if not own or own.record.kind != "puzzle":
        return None
    records = game_store.of_game(context.store, own.record.game)
    return next((each for each in records if each.in_progress and each.kind != "puzzle"), None)
