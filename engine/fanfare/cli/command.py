"""The `fanfare` command."""

import argparse
import codecs
import csv
import json
import os
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from time import monotonic
from typing import TextIO

from .. import __version__
from ..core.shuffle import deal_number
from ..errors import BadBoard, BadDeal, FanfareError
from ..games import GAMES, find_game
from ..play.session import from_board, new_game
from ..solver import solve
from ..text.notation import MAX_BOARD_BYTES
from .survey import Row, summary, survey

EXIT_CODES = {"winnable": 0, "lost": 1, "unknown": 3}
BAD_INPUT, INTERRUPTED, CLOSED_PIPE = 2, 130, 141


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
        description="Deal and solve solitaire games.",
        epilog="exit codes: 0 done or winnable, 1 lost, 2 bad input, 3 unknown, 130 interrupted",
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, dest="command")

    def command(name: str, text: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=text, description=text, epilog=parser.epilog)
        sub.add_argument("game", metavar="GAME", help=", ".join(GAMES))
        if name != "deal":
            sub.add_argument(
                "--seconds", type=_positive, default=5, help="time limit for a deal (default 5)"
            )
        return sub

    command("deal", "print a numbered deal").add_argument("deal", metavar="N", help="deal number")
    solver = command("solve", "say whether a deal or a board can be won, and how")
    solver.add_argument("deal", metavar="N", nargs="?", help="deal number")
    solver.add_argument("--board", metavar="FILE", help="a board to solve; - for standard input")
    surveyor = command("survey", "solve a range of deals on all cores")
    surveyor.add_argument("first", metavar="FIRST", help="first deal number")
    surveyor.add_argument("last", metavar="LAST", help="last deal number")
    surveyor.add_argument("--format", choices=("csv", "json"), help="default: by --output, or csv")
    surveyor.add_argument("--output", "-o", metavar="FILE", help="default: standard output")
    surveyor.add_argument("--jobs", type=_positive, help="processes (default: one for each core)")
    return parser


def _read_board(path: str) -> str:
    with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as file:
        data = file.read(MAX_BOARD_BYTES + 1)
    if len(data) > MAX_BOARD_BYTES:
        raise BadBoard("The board is over 64 KB. A real one is a few hundred bytes.")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _solve(args: argparse.Namespace) -> int:
    if (args.deal is None) == (args.board is None):
        raise FanfareError("Give either a deal number or --board FILE.")
    if args.board is None:
        session = new_game(args.game, args.deal)
    else:
        session = from_board(args.game, _read_board(args.board))
    result = solve(session, args.seconds)
    print(result.verdict)
    if result.moves:
        print(*result.moves)
    return EXIT_CODES[result.verdict]


def _with_progress(rows: Iterator[Row], total: int, counts: Counter[str]) -> Iterator[Row]:
    end, pause = ("\r", 0.2) if sys.stderr.isatty() else ("\n", 5)
    shown = monotonic()
    for done, row in enumerate(rows, 1):
        counts[row.verdict] += 1
        if monotonic() > shown + pause or done == total:
            shown = monotonic()
            tally = ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in EXIT_CODES)
            print(
                f"{done:,}/{total:,}: {tally}", end="\n" if done == total else end, file=sys.stderr
            )
        yield row


def _output(path: str | None) -> AbstractContextManager[TextIO]:
    return open(path, "w", encoding="utf-8", newline="") if path else nullcontext(sys.stdout)


def _survey(args: argparse.Namespace) -> int:
    game = find_game(args.game).id
    deals = range(deal_number(args.first), deal_number(args.last) + 1)
    if not deals:
        raise BadDeal("FIRST must not be above LAST.")
    counts: Counter[str] = Counter()
    jobs = args.jobs and int(min(max(args.jobs, 1), 256))
    rows = _with_progress(survey(game, deals, args.seconds, jobs), len(deals), counts)
    with _output(args.output) as out:
        if (args.format or (args.output or "").lower().rpartition(".")[2]) != "json":
            writer = csv.writer(out, lineterminator="\n")
            writer.writerow(Row._fields)
            writer.writerows(rows)
            return 0
        # Written as it comes, and closed even on Ctrl-C, so that no finished deal is lost.
        out.write(f'{{"game": "{game}", "deals": [')
        try:
            for i, row in enumerate(rows):
                out.write(f"{',' * bool(i)}\n{json.dumps(row._asdict())}")
        finally:
            out.write(f'\n], "summary": {json.dumps(summary(counts))}}}\n')
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        if args.command == "deal":
            print(new_game(args.game, args.deal).board())
            return 0
        return _solve(args) if args.command == "solve" else _survey(args)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return CLOSED_PIPE
    except (FanfareError, OSError) as error:
        cause = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) else error
        print(f"fanfare: {cause}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        print("\nfanfare: interrupted", file=sys.stderr)
        return INTERRUPTED
