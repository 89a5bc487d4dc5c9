"""What keeps some piles from being a position of a game, and which cards are to blame."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from ..core.cards import DOWN, UNKNOWN, code, label
from ..core.position import Position
from ..messages import mark, say, say_count
from ..rules import AcesHome, Game, TurnDown

Spot: TypeAlias = tuple[int, int]
"""A pile's place in the position, and a card's height in it."""
_MOST_NAMED = 6


class Problem(NamedTuple):
    text: str
    spots: list[Spot]


def problems(game: Game, piles: Position) -> Iterator[Problem]:
    if unknown := unknown_cards(piles):
        yield unknown
    elif any(counts := miscounted(game, piles)):
        yield _wrong_deck(game, *counts)
    yield from misplaced(game, piles, game.layout.names)


def miscounted(game: Game, piles: Position) -> tuple[Counter[int], Counter[int]]:
    """The cards that are too many, and those that are missing."""
    found = Counter(card & ~DOWN for pile in piles for card in pile if card != UNKNOWN)
    return found - Counter(game.deck), Counter(game.deck) - found


def spots_of(piles: Position, card: int) -> list[Spot]:
    """Face up or down."""
    return [
        (i, height)
        for i, pile in enumerate(piles)
        for height, each in enumerate(pile)
        if each | DOWN == card | DOWN
    ]


def unknown_cards(piles: Position) -> Problem | None:
    if not (spots := spots_of(piles, UNKNOWN)):
        return None
    text = say_count(
        "{count} face-down card is not known. The coach needs every card, the hidden ones too.",
        "{count} face-down cards are not known. The coach needs every card, the hidden ones too.",
        len(spots),
    )
    return Problem(text, spots)


def _wrong_deck(game: Game, extra: Counter[int], missing: Counter[int]) -> Problem:
    sentences = [say("The board is not the deck of {game}.", game=say(game.name))]
    for message, cards in (
        (mark("Duplicate or extra: {cards}."), extra),
        (mark("Missing: {cards}."), missing),
    ):
        if cards:
            named = sorted(cards)[:_MOST_NAMED]
            names = ", ".join(f"{label(card)} ({code(card)})" for card in named)
            sentences.append(say(message, cards=names))
        if len(cards) > _MOST_NAMED:
            more = cards.total() - _MOST_NAMED
            sentences.append(say_count("So is {count} more.", "So are {count} more.", more))
    if missing and game.hides_cards:
        sentences.append(say("The coach needs every card, the hidden ones too."))
    return Problem(" ".join(sentences), [])


def misplaced(game: Game, piles: Position, names: tuple[str, ...]) -> Iterator[Problem]:
    """Cards where the game never has them. `names` are what to call the piles."""
    layout, face_down = game.layout, game.part(TurnDown) is not None
    for i, (kind, name, pile) in enumerate(zip(layout.kinds, names, piles, strict=True)):
        if UNKNOWN not in pile and (fault := kind.fault(name, pile, face_down)):
            yield Problem(fault.text, [(i, fault.height)])
    # Aces that are dealt to the foundations stay there, unless cards come back.
    step = game.part(AcesHome)
    if step and not game.foundations.give_back:
        empty = [i for i in layout.foundations if not piles[i]]
        if len(empty) > game.foundations.count - step.count:
            text = say(
                "{name} is an impossible foundation: it starts with an ace on it.",
                name=names[empty[0]],
            )
            yield Problem(text, [spot for ace in range(4) for spot in _outside(game, piles, ace)])


def _outside(game: Game, piles: Position, card: int) -> list[Spot]:
    return [spot for spot in spots_of(piles, card) if spot[0] not in game.layout.foundations]
