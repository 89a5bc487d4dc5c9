"""Says what the card tray holds."""

from ..core.cards import code, suit
from ..rules import Game
from .protocol.card_tray import TrayCard


def card_tray(game: Game, left: bytes) -> list[TrayCard]:
    """The game's deck, suit by suit, with how many of each card are left."""
    deck = sorted(set(game.deck), key=lambda card: (suit(card), card))
    return [{"face": code(card), "left": left.count(card)} for card in deck]
