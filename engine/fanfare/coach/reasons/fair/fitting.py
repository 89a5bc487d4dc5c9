"""Chooses the wording of a reason that says the most in the room that there is."""

from collections.abc import Sequence
from itertools import product
from typing import TypeAlias

from ..sentence import Reason

Wording: TypeAlias = list[Reason]
"""Sentences that make sense only if all are said."""

_FOR_GOAL = 16
"""Characters that are best left, since the page shortens a long hint to show its goal."""


def fitted(
    room: int,
    ways: Sequence[Wording],
    remarks: Sequence[Reason] = (),
    starts: Sequence[Reason] = (),
    briefs: Sequence[Wording] = (),
) -> Wording:
    """One of the `starts`, one of the `ways`, and a remark if one fits. Earlier ones are better.

    Rather than lose the remark, one of the `briefs` takes the place of the way.
    """
    heads = [[start] for start in starts] or [[]]
    said = [[remark] for remark in remarks]
    tries: list[tuple[list[Wording], list[Wording]]]
    tries = [(said, [*ways]), *((said, [each]) for each in briefs), ([[]], [*ways])]
    for tails, bodies in tries:
        for tail, most, head, way in product(tails, (room - _FOR_GOAL, room), heads, bodies):
            if len(" ".join(each.text for each in head + way + tail)) <= most:
                return head + way + tail
    return heads[-1] + ways[-1]
