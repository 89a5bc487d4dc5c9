"""Finds what keeps some piles from being a position of a game, and which cards are to blame."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ..core.cards import ACE, DOWN, UNKNOWN, code, is_unknown, label, rank
from ..core.position import Position, Spot
from ..messages import mark, say, say_count
from ..rules import DiscardPile, Game
from ..rules.unknown import count_unknown, with_unknown_faced
from .game_words import game_name

_MOST_NAMED = 6
_WRITE_UNKNOWN = mark("Write ?? for each card that you can’t see.")


class Problem(NamedTuple):
    text: str
    spots: list[Spot]


def problems(game: Game, piles: Position) -> Iterator[Problem]:
    (extra, missing), unknown = miscounted(game, piles), count_unknown(piles)
    if problem := unknown_cards(game, piles):
        yield problem
    elif extra or (missing and not unknown):
        yield _wrong_deck(game, piles, extra, Counter() if unknown else missing)
    elif missing.total() != unknown:
        yield _wrong_count(game, unknown, missing.total())
    yield from misplaced(game, piles, game.layout.names)


def miscounted(game: Game, piles: Position) -> tuple[Counter[int], Counter[int]]:
    """The cards that are too many, and those that are missing or unknown."""
    cards = b"".join(game.layout.piles(piles))
    found = Counter(card & ~DOWN for card in cards if not is_unknown(card))
    return found - Counter(game.deck), Counter(game.deck) - found


def has_hidden_cards(game: Game) -> bool:
    """Whether a board can have face-down cards. A shuffle that is still to come is no such card."""
    return bool(game.dealt_face_down) or any(kind.hides_cards for kind in game.piles)


def spots_of(game: Game, piles: Position, card: int) -> list[Spot]:
    """Where a card lies, face up or down."""
    return [
        (i, height)
        for i, pile in enumerate(game.layout.piles(piles))
        for height, each in enumerate(pile)
        if each | DOWN == card | DOWN
    ]


def unknown_cards(game: Game, piles: Position) -> Problem | None:
    """Finds unknown cards in a game that never has any."""
    if game.hides_cards or not (spots := spots_of(game, piles, UNKNOWN)):
        return None
    text = say_count(
        "{count} card is not known, but {game} shows every card.",
        "{count} cards are not known, but {game} shows every card.",
        len(spots),
        game=game_name(game),
    )
    return Problem(text, spots)


def _wrong_count(game: Game, unknown: int, unnamed: int) -> Problem:
    sentences = [
        say("The board is not the deck of {game}.", game=game_name(game)),
        say_count(
            "It has {count} unknown card, and should have {needed}.",
            "It has {count} unknown cards, and should have {needed}.",
            unknown,
            needed=unnamed,
        ),
    ]
    if unknown < unnamed:
        sentences.append(say(_WRITE_UNKNOWN))
    return Problem(" ".join(sentences), [])


def _wrong_deck(game: Game, piles: Position, extra: Counter[int], missing: Counter[int]) -> Problem:
    only_top = len(piles[game.layout.foundations.start]) <= 1
    discards = isinstance(game.foundations, DiscardPile)
    if discards and only_top and missing.total() > extra.total() > 0:
        # Most of them will be in the discard pile, once the duplicate is put right.
        missing = Counter()
    sentences = [say("The board is not the deck of {game}.", game=game_name(game))]
    for message, cards in (
        (mark("Duplicate or extra: {cards}."), extra),
        (mark("Missing: {cards}."), missing),
    ):
        if cards:
            named = sorted(cards)[:_MOST_NAMED]
            names = ", ".join(f"{label(card)} ({code(card)})" for card in named)
            sentences.append(say(message, cards=names))
        if len(cards) > _MOST_NAMED:
            more = len(cards) - _MOST_NAMED
            sentences.append(say_count("So is {count} more.", "So are {count} more.", more))
    if missing and discards and not extra:
        sentences += _about_discards(game, only_top)
    elif only_top and game.ranking.base_is_dealt:
        sentences.append(say("Type f1 in full: its bottom card gives the base rank."))
    if missing and has_hidden_cards(game):
        sentences.append(say(_WRITE_UNKNOWN))
    return Problem(" ".join(sentences), [])


def _about_discards(game: Game, only_top: bool) -> list[str]:
    """How to say that missing cards have left play."""
    if game.pairing:
        advice = [say("List any that have been removed in f1.")]
    else:
        advice = [say("List any that have been played in f1, before its top card.")]
    if only_top:
        advice.append(
            say(
                "They go without saying only if play could have put them there, and every other "
                "pile is listed, with - for an empty one."
            )
        )
    return advice


def misplaced(game: Game, piles: Position, names: tuple[str, ...]) -> Iterator[Problem]:
    """Finds cards where the game never has them. `names` are what to call the piles."""
    layout, piles = game.layout, with_unknown_faced(game, piles)
    for i, (kind, name) in enumerate(zip(layout.kinds, names, strict=True)):
        if i in layout.foundations and layout.base_place and not piles[layout.base_place]:
            continue
        hides = i in game.dealt_face_down
        if fault := kind.fault(layout, piles, i, name, hides):
            yield Problem(fault.text, [(i, fault.height)])
    if problem := _unstarted_foundation(game, piles, names):
        yield problem


def _unstarted_foundation(game: Game, piles: Position, names: tuple[str, ...]) -> Problem | None:
    """Finds an empty foundation that the deal starts, and that no move can empty."""
    homes, dealt = game.layout.foundations, game.dealt_piles(1)
    starters = [dealt[i][0] for i in homes if dealt[i]]
    empty = [i for i in homes if not piles[i]]
    enough = len(homes) - len(empty) >= game.foundations.fewest_started(len(starters))
    if enough and game.layout.base_place not in empty:
        return None
    name = names[empty[0]]
    if game.layout.base_place is not None:
        text = say("{name} needs a card: its bottom one gives the base rank.", name=name)
        return Problem(text, [])
    if isinstance(game.foundations, DiscardPile):
        return Problem(say("{name} needs a top card, to play the next one on.", name=name), [])
    if any(rank(card) != ACE for card in starters):
        text = say("{name} is an impossible foundation: it starts with a card on it.", name=name)
        return Problem(text, [])
    text = say("{name} is an impossible foundation: it starts with an ace on it.", name=name)
    aces = (spot for ace in range(4) for spot in spots_of(game, piles, ace))
    return Problem(text, [spot for spot in aces if spot[0] not in homes])
