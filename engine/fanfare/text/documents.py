"""Reads JSON that came from outside."""

import json
import re
from itertools import accumulate
from typing import Any

MAX_DEPTH = 24
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[\[\]{}]")


def read_json(text: str) -> Any:
    """Raises `ValueError` if the text is not JSON, or is nested deeper than any format of ours.

    The parser recurses. In a browser it overflows the stack before Python's own limit stops it,
    and Python does not survive that, so the depth is measured first.
    """
    if text.count("[") + text.count("{") > MAX_DEPTH:
        brackets = _BRACKET.finditer(_STRING.sub("", text))
        depths = accumulate(1 if bracket[0] in "[{" else -1 for bracket in brackets)
        if any(depth > MAX_DEPTH for depth in depths):
            raise ValueError("nested too deeply")
    return json.loads(text)
