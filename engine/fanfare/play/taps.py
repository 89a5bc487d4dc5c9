"""The tap policy: which move a tap on a card stands for.

A tap makes the move that the player most likely means. Where two moves are about as likely and
the choice could matter, it makes none, and the table asks.
"""

from collections.abc import Sequence

from ..core.cards import Card
from ..core.moves import Move
from ..core.position import Position
from ..rules import Game
from ..rules.effects import Effects
from ..rules.relations import relations
from .safety import is_safe


def tap_target(game: Game, position: Position, options: Sequence[Move]) -> str | None:
    """Where a tap sends cards whose legal moves are `options`. None if the player has to choose."""
    if not options:
        return None
    if game.pairing:
        # The player names a partner, even the only one. A card that needs none goes at once.
        return next((move.target for move in options if move.goes_home), None)
    effects = (Effects(game, position, move) for move in options)
    useful = [did for did in effects if not did.takes_back and not did.is_idle]
    homes = [did for did in useful if did.goes_home]
    others = [did for did in useful if did.builds or did.places]
    if homes:
        no_risk = not others or _looks_safe(game, position, homes[0].card)
        return homes[0].move.target if no_risk else None
    if others:
        return _parent(others)
    cells = [did for did in useful if did.fills_cell]
    spaces = [did for did in useful if did.fills_space]
    # A space that takes any card is worth more than a cell, and one that is particular, less.
    parking = cells + spaces if relations(game).spaces_take_any else spaces + cells
    return parking[0].move.target if parking else None


def _looks_safe(game: Game, position: Position, card: Card) -> bool:
    """Whether a player has no reason to keep the card from its foundation.

    Two decks, or a shuffle to come, leave that unproven. There it is enough that every card which
    could be built on this one is on a foundation.
    """
    if is_safe(game, position, card):
        return True
    cards = relations(game, position)
    if game.one_deck and not cards.redeal_shuffles:
        return False
    placed = b"".join(position[i] for i in game.layout.foundations)
    return all(placed.count(child) == game.deck.count(child) for child in cards.children(card))


def _parent(options: list[Effects]) -> str | None:
    """The pile to build on, of one or more, unless the choice matters."""
    if options[0].places:
        # The player may be about to tap a pile, and that would place the next card too.
        return None
    first, *rivals = [did for did in options if did.joins_run] or options
    cards = relations(first.game, first.before)
    # Either will do if the cards can cross over later, whatever is built on them meanwhile.
    can_cross = cards.builds_move_freely and not cards.scores_by_runs and not first.moves_group
    return first.move.target if can_cross or not rivals else None
