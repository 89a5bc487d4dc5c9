"""Checks the name that a player gives to a card which has turned up."""

from ..core.cards import FACE_UP, TURNED, UNKNOWN, Card, label
from ..core.moves import Naming
from ..core.position import Position
from ..errors import IllegalMove, quote
from ..messages import say
from ..rules import Game, Role
from ..rules.symmetries import needs_every_suit
from ..rules.unknown import unnamed_places, unseen_cards
from ..text.game_words import game_name
from ..text.wording import pile_name


def guessed_places(game: Game, start: Position, position: Position) -> list[tuple[int, int]]:
    """The pile and height of each card whose suit is a guess: it was never seen, since it started
    under the top of a foundation that ignores suits."""
    if needs_every_suit(game):
        return []
    return [
        (i, height)
        for i in game.layout.foundations
        for height, card in enumerate(position[i][: len(start[i])][:-1])
        if game.foundations.stand_ins(card)
    ]


def possible_names(game: Game, start: Position, position: Position) -> bytes:
    """What a card with no name can be: any that is unseen, or a guess that would give way."""
    guesses = [position[i][height] for i, height in guessed_places(game, start, position)]
    movable = (card for card in guesses if game.without_guess(position, card) != position)
    return unseen_cards(game, position) + bytes(movable)


def check_naming(game: Game, start: Position, position: Position, naming: Naming) -> None:
    """Raise `IllegalMove` unless the pile has a card to name, and it can be that one."""
    place, card = game.layout.index.get(naming.pile), naming.card
    if place is None:
        words = {"game": game_name(game), "name": quote(naming.pile)}
        raise IllegalMove(say("{game} has no pile called {name}.", **words))
    if place not in unnamed_places(game, position):
        raise IllegalMove(say("No card on {pile} needs a name.", pile=pile_name(game, naming.pile)))
    if card == UNKNOWN:
        if not may_stay_unknown(game, position, place):
            raise IllegalMove(say("Only a covered card of the waste can stay unknown."))
    elif card not in game.deck:
        words = {"game": game_name(game), "card": label(card)}
        raise IllegalMove(say("The deck of {game} has no {card}.", **words))
    elif card not in possible_names(game, start, position):
        raise IllegalMove(whereabouts(game, position, card))


def may_stay_unknown(game: Game, position: Position, place: int) -> bool:
    """Whether the card to name is a covered one of a waste, which some apps don't show."""
    pile = position[place]
    return game.layout.kinds[place].role is Role.WASTE and pile.index(TURNED) < len(pile) - 1


def whereabouts(game: Game, position: Position, card: Card) -> str:
    """Say where every copy of a card already lies."""
    layout = game.layout
    piles = zip(layout.names, position, strict=False)
    found = [pile_name(game, name) for name, pile in piles if card in pile.translate(FACE_UP)]
    words = {"card": label(card), "piles": ", ".join(found)}
    if game.deck.count(card) > 1:
        return say("Every {card} is already placed: {piles}.", **words)
    return say("The {card} is already placed: {piles}.", **words)


def name_first(game: Game, pile: str) -> str:
    """Why no move is legal while a card needs its name."""
    return say("First name the card that has turned up on {pile}.", pile=pile_name(game, pile))
