"""The `fanfare` command."""

import argparse
import json
import re
import signal
import sys
import traceback
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, nullcontext
from threading import current_thread, main_thread

from .. import __version__
from ..errors import BadBoard, FanfareError
from ..games import GAMES, find_game
from ..play.saves import replay
from ..play.session import Session, from_board, new_game
from ..solver import solve
from ..text.boards import MAX_BOARD_BYTES, TOO_LARGE
from . import coaching, surveying
from .console import as_bad_input, discard, fall_back_to_ascii, standard_output, tell
from .listing import listing
from .workers import STOP_SIGNALS

EXIT_CODES = {"winnable": 0, "lost": 1, "unknown": 3}
BAD_INPUT, FAILED, CLOSED_PIPE = 2, 4, 141
SIGNALLED = 128
"""Plus the signal's number, as shells report it."""


class Stopped(BaseException):
    """Ctrl-C, a hang-up or a request to end. The argument is the signal's number."""


def _positive(text: str) -> float:
    try:
        if float(text) > 0:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number above zero")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="fanfare",
        description="Deal, solve and review solitaire games.",
        epilog="exit codes: 0 done or winnable, 1 lost, 2 bad input, 3 unknown, "
        "4 could not finish, 129 hung up, 130 interrupted, 141 closed pipe, 143 terminated",
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, dest="command")

    def command(name: str, text: str, seconds: float = 5) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=text, description=text, epilog=parser.epilog)
        sub.add_argument(
            "game",
            metavar="GAME",
            help="an id that `fanfare games` lists, with any house rules, as in freecell.cells-2",
        )
        if name != "deal":
            sub.add_argument(
                "--seconds",
                type=_positive,
                default=seconds,
                help=f"time limit for a deal (default {seconds})",
            )
        if name in ("solve", "hint", "odds", "review"):
            sub.add_argument("deal", metavar="N", nargs="?", help="deal number")
            sub.add_argument("--board", metavar="FILE", help="a board; - for standard input")
        if name in ("hint", "odds", "review"):
            moves = 'the moves played from there, as in "t7-f1 deal"'
            sub.add_argument("--moves", default="", required=name == "review", help=moves)
        return sub

    text = "list the games, and the house rules of each"
    lister = commands.add_parser("games", help=text, description=text)
    lister.add_argument("games", metavar="GAME", nargs="*", help="default: all of them")
    command("deal", "print a numbered deal").add_argument("deal", metavar="N", help="deal number")
    command("solve", "say whether a deal or a board can be won, and how")
    command("hint", "give the next move, and what it is for").add_argument(
        "--fair", action="store_true", help="use only the cards seen so far"
    )
    command("odds", "count the ways that the unseen cards could lie in which a win is possible", 10)
    command("review", "judge each move of a game, and find the one that lost it", 20)
    surveyor = command("survey", "solve a range of deals on all cores")
    surveyor.add_argument("first", metavar="FIRST", help="first deal number")
    surveyor.add_argument("last", metavar="LAST", help="last deal number")
    surveyor.add_argument("--format", choices=("csv", "json"), help="default: by --output, or csv")
    surveyor.add_argument("--output", "-o", metavar="FILE", help="default: standard output")
    surveyor.add_argument("--jobs", type=_positive, help="processes (default: one for each core)")
    surveyor.add_argument(
        "--resume", action="store_true", help="keep the rows that FILE has, and solve the rest"
    )
    return parser


def _read_board(path: str) -> str:
    if path == "-" and not sys.stdin:
        raise BadBoard("Standard input is closed, so there is no board to read.")
    with (
        as_bad_input(path),
        nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as file,
    ):
        data = file.read(MAX_BOARD_BYTES + 1)
    if len(data) > MAX_BOARD_BYTES:
        raise BadBoard(TOO_LARGE)
    return data.decode(json.detect_encoding(data), errors="replace")


def _session(args: argparse.Namespace) -> Session:
    if (args.deal is None) == (args.board is None):
        raise FanfareError("Give either a deal number or --board FILE.")
    if args.board is None:
        return new_game(args.game, args.deal)
    return from_board(args.game, _read_board(args.board))


def _coach(args: argparse.Namespace) -> int:
    session = _session(args)
    # As `solve` prints them, as a list has them, or as a link does.
    replay(session, re.findall(r"[^\s,;.]+", args.moves))
    if args.command == "hint":
        verdict, lines = coaching.hint(session, args.seconds, args.fair)
    elif args.command == "odds":
        verdict, lines = coaching.odds(session, args.seconds)
    else:
        verdict, lines = coaching.review(session, args.seconds)
    print(*lines, sep="\n", file=standard_output())
    return EXIT_CODES[verdict]


def _solve(args: argparse.Namespace) -> int:
    result = solve(_session(args), args.seconds)
    print(result.verdict, file=standard_output())
    if result.moves:
        print(*result.moves)
    return EXIT_CODES[result.verdict]


def _deal(args: argparse.Namespace) -> int:
    print(new_game(args.game, args.deal).board(), file=standard_output())
    return 0


def _games(args: argparse.Namespace) -> int:
    lines = listing([find_game(each) for each in args.games or GAMES])
    print(*lines, sep="\n", file=standard_output())
    return 0


def _run(argv: Sequence[str] | None) -> int:
    try:
        args = _parser().parse_args(argv)
        commands = {"games": _games, "deal": _deal, "solve": _solve, "survey": surveying.run}
        return commands.get(args.command, _coach)(args)
    finally:
        if sys.stdout:
            try:
                sys.stdout.flush()
            except OSError:
                discard(sys.stdout)
                raise


@contextmanager
def _stopping_cleanly() -> Iterator[None]:
    """A signal that was being ignored, as under `nohup`, still is."""

    def stop(number: int, frame: object) -> None:
        for each in earlier:
            signal.signal(each, signal.SIG_IGN)
        raise Stopped(number)

    heeded = [each for each in STOP_SIGNALS if signal.getsignal(each) != signal.SIG_IGN]
    if current_thread() is not main_thread():
        heeded = []
    earlier = {each: signal.signal(each, stop) for each in heeded}
    try:
        yield
    finally:
        for each, handler in earlier.items():
            signal.signal(each, handler)


def main(argv: Sequence[str] | None = None) -> int:
    """Whatever goes wrong, the exit code is never a verdict's."""
    try:
        fall_back_to_ascii()
        with _stopping_cleanly():
            return _run(argv)
    except FanfareError as error:
        code, cause = BAD_INPUT, str(error)
    except Stopped as stopped:
        number = stopped.args[0]
        code = SIGNALLED + number
        cause = (
            "interrupted"
            if number == signal.SIGINT
            else f"stopped by {signal.Signals(number).name}"
        )
    except BrokenPipeError:
        code, cause = CLOSED_PIPE, "The pipe was closed before all of the output was written."
    except OSError as error:
        code, cause = FAILED, f"Could not finish: {error.strerror}"
    except BrokenExecutor:
        code, cause = (
            FAILED,
            "A worker was killed, perhaps for want of memory. Finished rows are kept.",
        )
    except MemoryError:
        code, cause = FAILED, "Could not finish: there is not enough memory."
    except Exception:
        code, cause = FAILED, f"This is a fault in Fanfare.\n{traceback.format_exc()}"
    tell(f"fanfare: {cause}")
    return code
