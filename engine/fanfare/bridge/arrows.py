"""A line of moves as arrows over the table. It is read from the seen position alone."""

from collections.abc import Iterator, Sequence

from ..core.cards import code
from ..core.moves import Move
from ..core.position import Position
from ..messages import mark
from ..rules import Game
from ..rules.effects import Effects
from ..rules.unknown import shows_unseen
from ..text.phrases import phrase
from ..text.wording import describe
from .facts import action_pile
from .protocol.table import Arrow

MOST_ARROWS = 4
"""More would knot on a phone. A deal has only a number, and is not counted."""


def drawable(game: Game, seen: Position, line: Sequence[Move]) -> Iterator[Effects]:
    """The line's first moves. It ends with one that shows an unseen card or lays the cards out
    again, since the table has nothing to point at after that."""
    left = MOST_ARROWS
    for move in line:
        yield (did := Effects(game, seen, move))
        seen, left = did.after, left - bool(did.cards)
        if left <= 0 or did.redeals or shows_unseen(seen):
            return


def touched_pile(game: Game, move: Move) -> str:
    """The pile or button that the player touches to make a move."""
    return next(
        (action_pile(game, each) for each in game.actions if each.move == move), move.source
    )


def arrows_of(game: Game, seen: Position, line: Sequence[Move], first: int = 1) -> list[Arrow]:
    """Each end is a card that is on the table now, or a pile. A card that an earlier move has put
    elsewhere starts from where that move's arrow ends."""
    arrows, unmoved = list[Arrow](), [len(pile) for pile in game.layout.piles(seen)]
    for number, did in enumerate(drawable(game, seen, line), first):
        source = target = (touched_pile(game, did.move), -1)
        if did.cards:
            source = did.move.source, min(len(did.left), unmoved[did.source] - 1)
            target = did.move.target, unmoved[did.target] - 1
            unmoved[did.source] = min(unmoved[did.source], len(did.left))
        card = code(did.card) if did.cards else ""
        arrows.append({"number": number, "card": card, "source": source, "target": target})
        unmoved = list(map(min, unmoved, map(len, did.after)))
    return arrows


def spoken_line(game: Game, seen: Position, line: Sequence[Move], first: int = 1) -> str:
    """The same moves as a list, for a screen reader."""
    steps = (
        describe(game, did.before, did.move).within(mark("Step {number}: {move}"), number=number)
        for number, did in enumerate(drawable(game, seen, line), first)
    )
    return phrase(*steps).spoken
