"""The `fanfare` command."""

import argparse
import json
import os
import re
import signal
import stat
import sys
import traceback
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import closing, contextmanager, nullcontext, suppress
from io import TextIOWrapper
from threading import current_thread, main_thread
from time import monotonic
from typing import TextIO

from .. import __version__
from ..core.shuffle import deal_number
from ..errors import BadBoard, BadDeal, FanfareError
from ..games import GAMES, find_game
from ..play.saves import replay
from ..play.session import Session, from_board, new_game
from ..solver import solve
from ..text.boards import MAX_BOARD_BYTES, TOO_LARGE
from . import coaching
from .console import fall_back_to_ascii
from .output import Csv, Json, to_file, to_stream
from .survey import STOP_SIGNALS, Row, survey

EXIT_CODES = {"winnable": 0, "lost": 1, "unknown": 3}
BAD_INPUT, FAILED, CLOSED_PIPE = 2, 4, 141
SIGNALLED = 128
"""Plus the signal's number, as shells report it."""
_MOST_JOBS = 61 if sys.platform == "win32" else 256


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
        sub.add_argument("game", metavar="GAME", help=", ".join(GAMES))
        if name != "deal":
            sub.add_argument(
                "--seconds",
                type=_positive,
                default=seconds,
                help=f"time limit for a deal (default {seconds})",
            )
        if name in ("solve", "hint", "review"):
            sub.add_argument("deal", metavar="N", nargs="?", help="deal number")
            sub.add_argument("--board", metavar="FILE", help="a board; - for standard input")
        if name in ("hint", "review"):
            moves = 'the moves played from there, as in "t7-f1 deal"'
            sub.add_argument("--moves", default="", required=name == "review", help=moves)
        return sub

    command("deal", "print a numbered deal").add_argument("deal", metavar="N", help="deal number")
    command("solve", "say whether a deal or a board can be won, and how")
    command("hint", "give the next move, and what it is for").add_argument(
        "--fair", action="store_true", help="use only the cards seen so far"
    )
    command("review", "judge each move of a game, and find the one that lost it", 20)
    surveyor = command("survey", "solve a range of deals on all cores")
    surveyor.add_argument("first", metavar="FIRST", help="first deal number")
    surveyor.add_argument("last", metavar="LAST", help="last deal number")
    surveyor.add_argument("--format", choices=("csv", "json"), help="default: by --output, or csv")
    surveyor.add_argument("--output", "-o", metavar="FILE", help="default: standard output")
    surveyor.add_argument("--jobs", type=_positive, help="processes (default: one for each core)")
    return parser


def _tell(text: str, end: str = "\n") -> None:
    """Write to standard error, which may be closed or hung up."""
    if sys.stderr:
        try:
            print(text, end=end, file=sys.stderr, flush=True)
        except OSError:
            _discard(sys.stderr)


def _discard(stream: TextIO) -> None:
    """Python flushes once more as it ends, and would complain and change the exit code."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _stdout() -> TextIO:
    if not sys.stdout:
        raise OSError(None, "Standard output is closed.")
    return sys.stdout


@contextmanager
def _as_bad_input(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FanfareError(f"{path}: {error.strerror}") from error


def _read_board(path: str) -> str:
    if path == "-" and not sys.stdin:
        raise BadBoard("Standard input is closed, so there is no board to read.")
    with (
        _as_bad_input(path),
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
    else:
        verdict, lines = coaching.review(session, args.seconds)
    print(*lines, sep="\n", file=_stdout())
    return EXIT_CODES[verdict]


def _solve(args: argparse.Namespace) -> int:
    result = solve(_session(args), args.seconds)
    print(result.verdict, file=_stdout())
    if result.moves:
        print(*result.moves)
    return EXIT_CODES[result.verdict]


def _with_progress(rows: Iterator[Row], total: int) -> Iterator[Row]:
    end, pause = ("\r", 0.2) if sys.stderr and sys.stderr.isatty() else ("\n", 5)
    counts: Counter[str] = Counter()
    shown = monotonic()
    for done, row in enumerate(rows, 1):
        counts[row.verdict] += 1
        if monotonic() > shown + pause or done == total:
            shown = monotonic()
            tally = ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in EXIT_CODES)
            _tell(f"{done:,}/{total:,}: {tally}", "\n" if done == total else end)
        yield row


def _survey(args: argparse.Namespace) -> int:
    game = find_game(args.game).id
    deals = range(deal_number(args.first), deal_number(args.last) + 1)
    if not deals:
        raise BadDeal("FIRST must not be above LAST.")
    jobs = args.jobs and int(min(max(args.jobs, 1), _MOST_JOBS))
    as_json = (args.format or (args.output or "").lower().rpartition(".")[2]) == "json"
    form = Json(game) if as_json else Csv()
    with closing(survey(game, deals, args.seconds, jobs)) as solved:
        rows = _with_progress(solved, len(deals))
        if not args.output:
            to_stream(_stdout(), form, rows)
            return 0
        with _as_bad_input(args.output):
            file = open(args.output, "wb", buffering=0)  # noqa: SIM115
        with file:
            if stat.S_ISREG(os.fstat(file.fileno()).st_mode):
                to_file(file, form, rows)
            else:
                with TextIOWrapper(file, "utf-8", newline="") as stream:
                    to_stream(stream, form, rows)
    return 0


def _run(argv: Sequence[str] | None) -> int:
    try:
        args = _parser().parse_args(argv)
        if args.command == "deal":
            print(new_game(args.game, args.deal).board(), file=_stdout())
            return 0
        return {"solve": _solve, "survey": _survey}.get(args.command, _coach)(args)
    finally:
        if sys.stdout:
            try:
                sys.stdout.flush()
            except OSError:
                _discard(sys.stdout)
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
    _tell(f"fanfare: {cause}")
    return code
