"""The arrows of a puzzle's answer."""

from collections.abc import Sequence

from ....core.cards import FACE_UP
from ....core.moves import Move
from ....core.position import Position
from ....rules import Game, Role
from ...arrows import arrows_of, drawable
from ...protocol.table import Arrow


def answer_arrows(game: Game, now: Position, line: Sequence[Move], first: int) -> list[Arrow]:
    """They stop before a move whose card, or whose target, is not yet in view where it will be."""
    layout, dealt_to, count = game.layout, set[int](), 0

    def in_view(place: int, cards: bytes) -> bool:
        """Whether the last of a pile's cards, or its empty place, can be pointed at now."""
        squared = layout.names[place] in (Role.STOCK.value, Role.WASTE.value)
        there = now[place] if squared or not cards else now[place][: len(cards)]
        return there.translate(FACE_UP) == cards.translate(FACE_UP)

    for did in drawable(game, now, line):
        if did.cards:
            goes_home = did.target in layout.foundations and did.target not in dealt_to
            if not in_view(did.source, did.left + did.cards[:1]) or not (
                goes_home or in_view(did.target, did.before[did.target])
            ):
                break
        else:
            dealt_to |= {i for i in layout.foundations if did.before[i] != did.after[i]}
        count += 1
    return arrows_of(game, now, line[:count], first)
