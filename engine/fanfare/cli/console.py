"""Keeps messages readable on a console whose encoding lacks suit symbols or typographic quotes."""

import codecs
import sys
from io import TextIOWrapper

from ..core.cards import SUITS, SYMBOLS

_HANDLER = "fanfare-ascii"
_ASCII = {"’": "'", "“": '"', "”": '"', "…": "...", **dict(zip(SYMBOLS, SUITS, strict=True))}


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_ASCII.get(c, "?") for c in error.object[error.start : error.end]), error.end


def fall_back_to_ascii() -> None:
    """Write `can't` and `9S` wherever standard output or error cannot encode `can’t` and `9♠`."""
    codecs.register_error(_HANDLER, _in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors=_HANDLER)
