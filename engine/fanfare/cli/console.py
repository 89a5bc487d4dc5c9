"""The standard streams, which may be closed, or unable to encode suit symbols and curly quotes."""

import codecs
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from typing import TextIO

from ..core.cards import SUITS, SYMBOLS
from ..errors import FanfareError

_HANDLER = "fanfare-ascii"
_ASCII = {
    "’": "'",
    "“": '"',
    "”": '"',
    "…": "...",
    "·": "-",
    **dict(zip(SYMBOLS, SUITS, strict=True)),
}


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_ASCII.get(c, "?") for c in error.object[error.start : error.end]), error.end


def fall_back_to_ascii() -> None:
    """Write `can't` and `9S` wherever standard output or error cannot encode `can’t` and `9♠`."""
    codecs.register_error(_HANDLER, _in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors=_HANDLER)


def tell(text: str, end: str = "\n") -> None:
    """Write to standard error, which may be closed or hung up."""
    if sys.stderr:
        try:
            print(text, end=end, file=sys.stderr, flush=True)
        except OSError:
            discard(sys.stderr)


def discard(stream: TextIO) -> None:
    """Python flushes once more as it ends, and would complain and change the exit code."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def standard_output() -> TextIO:
    if not sys.stdout:
        raise OSError(None, "Standard output is closed.")
    return sys.stdout


@contextmanager
def as_bad_input(path: str) -> Iterator[None]:
    """Report a file that can't be opened as the user's mistake."""
    try:
        yield
    except OSError as error:
        raise FanfareError(f"{path}: {error.strerror}") from error
