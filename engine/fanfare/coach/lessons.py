"""What each move of a guided opening teaches, and how to make it."""

from ..core.cards import DOWN, label
from ..core.moves import DEAL, Move
from ..core.position import Position
from ..messages import mark, say
from ..play.session import Session
from ..rules import DealTo, Game, Lifts, Role, Spaces, Suits
from ..text.wording import pile_name
from .answers import sentences

_BUILDING = {
    Suits.ANY: mark("A card can go on one that is a rank higher, of any suit."),
    Suits.SAME: mark("A card can go on the next higher one of its suit."),
    Suits.ALTERNATE_COLOURS: mark(
        "A card can go on one that is a rank higher, of the other colour."
    ),
}
_SPACES = {
    Spaces.NOTHING: mark("A pile that you empty stays empty, so don’t hurry its last card."),
    Spaces.KINGS: mark("If you empty a pile, only a king can fill the space."),
    Spaces.ANY_CARD: mark("If you empty a pile, any card can fill the space."),
}


def goal(game: Game) -> str:
    if not game.foundations.ever_takes:
        return say("The goal is to make eight runs from king down to ace, each in one suit.")
    return say("The goal is to get every card onto the four foundations, from ace up to king.")


def lessons(session: Session, move: Move) -> list[str]:
    """For each move so far, and then that one. The goal comes first, and the rule for empty piles
    takes the place of the first lesson that would be told twice."""
    game, told = session.game, [goal(session.game)]
    moves = [*(entry.move for entry in session.history[: session.cursor]), move]
    spaces = say(_SPACES[game.tableau.spaces]) if game.tableau.build else ""
    for at, each in enumerate(moves[1:], 1):
        text = lesson(game, session.position_after(at), each)
        told.append(spaces if spaces and text in told and spaces not in told else text)
    return told


def lesson(game: Game, position: Position, move: Move) -> str:
    """The rule that a legal move shows best."""
    if not move.target:
        return _stock_lesson(game, move)
    layout, build = game.layout, game.tableau.build
    source, target = layout.role(move.source), layout.role(move.target)
    left = position[layout.index[move.source]][: -move.cards]
    if source is Role.STOCK:
        return _placing_lesson(position[layout.index[move.target]], move)
    if source is Role.RESERVE:
        return say("The top card of a reserve can be played too. Use it before a deal buries it.")
    if source is Role.WASTE:
        return say("The top card of the waste can be played too.")
    if move.goes_home:
        if game.foundations.same_suit:
            return say("A foundation starts with an ace, and takes the next rank of that suit.")
        return say("A foundation starts with an ace, and takes the next rank in any suit.")
    if target is Role.CELL:
        return say("A cell holds any one card, while you dig for those beneath.")
    if move.cards > 1 and game.tableau.lifts is Lifts.SUIT_RUN:
        return say("Cards that go down in one suit are a run, and can move together.")
    if move.cards > 1:
        return say("Cards that go down in alternate colours are a run, and can move together.")
    if not build or build.up_too:
        return say("A card can go on one a rank higher or lower, if that fan has room.")
    turns = say("That turns up the card beneath.") if left and left[-1] & DOWN else ""
    return sentences(say(_BUILDING[build.suits]), turns)


def _placing_lesson(pile: bytes, move: Move) -> str:
    if move.goes_home:
        return say("Only aces can go up while the stock lasts. The rest follow once it is empty.")
    if pile:
        return say("A card on an equal or higher one blocks nothing.")
    return say("The stock’s card can go on any pile. It never moves to another.")


def _stock_lesson(game: Game, move: Move) -> str:
    if game.layout.has_waste:
        return say("The stock brings more cards, and you can go round it as often as you like.")
    if move != DEAL:
        return say("A redeal lays the cards out again in the same order, four to a pile.")
    if (deal := game.part(DealTo)) and deal.role is Role.RESERVE:
        return say("The stock deals a card onto each reserve. You can see what is coming.")
    return say("The stock deals a card onto every pile.")


def instruction(game: Game, position: Position, move: Move) -> str:
    """For a move that one tap makes."""
    if not move.target:
        if move != DEAL:
            return say("Tap Redeal.")
        return say("Tap the stock.") if game.hides_cards else say("Tap Deal.")
    card = label(game.card_moved(position, move))
    pile, name = position[game.layout.index[move.target]], pile_name(game, move.target)
    if move.goes_home:
        return say("Tap the {card} to send it up.", card=card)
    if game.tableau.takes_stock:
        return say("Tap the lit pile to put the {card} there.", card=card)
    if pile:
        return say("Tap the {card}, or drag it onto the {onto}.", card=card, onto=label(pile[-1]))
    return say("Tap the {card}, or drag it to {pile}.", card=card, pile=name)
