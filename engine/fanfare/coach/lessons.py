"""The words of a guided opening: the rule that each move teaches, and how to make the move."""

from typing import Literal

from ..core.cards import ACE, DOWN, label, rank, suit
from ..core.moves import Move
from ..core.position import Position
from ..messages import mark, say, say_count
from ..play.session import Session
from ..rules import Game, Role
from ..rules.effects import Effects
from ..rules.relations import Relations, relations
from ..text.phrases import Phrase, phrase
from ..text.wording import pile_name
from . import clearing_lessons
from .answers import sentences

_BUILDING = {
    "any suit": mark("A card can go on one that is a rank higher, of any suit."),
    "in suit": mark("A card can go on the next higher one of its suit."),
    "other colour": mark("A card can go on one that is a rank higher, of the other colour."),
    "both ways": mark("A card can go on one a rank higher or lower, if that fan has room."),
}
_RUN_IN_SUIT = mark("Cards that go down in one suit are a run, and can move together.")
_RUN_IN_COLOURS = mark("Cards that go down in alternate colours are a run, and can move together.")
_RUN_BY_RANK = mark("Cards that go down by rank are a run, and can move together if there is room.")


def goal(game: Game) -> str:
    cards = relations(game)
    if cards.clears:
        return clearing_lessons.goal(cards)
    if cards.scores_by_runs:
        return say("The goal is to build runs from king down to ace, each in one suit.")
    if game.layout.base_place is not None:
        return say("The goal is to get every card onto the foundations, up from the dealt rank.")
    if len(game.layout.foundations) == 8:
        return say("The goal is to get every card onto the eight foundations, from ace up to king.")
    return say("The goal is to get every card onto the four foundations, from ace up to king.")


def lessons(session: Session, move: Move) -> list[str]:
    """A lesson for each move so far, and then for that one.

    The goal comes first. A lesson that would be told twice gives way to one that is still untold:
    the building rule if the move builds, or else a rule that no move has shown.
    """
    game, told = session.game, [goal(session.game)]
    moves = [*(entry.move for entry in session.history[: session.cursor]), move]
    asides = [
        (rule, sentences(say("Here is another rule."), rule))
        for rule in _other_rules(game, session.start)
    ]
    for at, each in enumerate(moves[1:], 1):
        position = session.position_after(at)
        text, so_far = lesson(game, position, each), " ".join(told)
        builds = Effects(game, position, each).builds
        building = say(_BUILDING[_building_rule(game)]) if builds else ""
        untold = [new for rule, new in ((building, building), *asides) if rule not in so_far]
        told.append(untold[0] if untold and text in so_far else text)
    return told


def _other_rules(game: Game, position: Position) -> list[str]:
    """The rules that an opening may well not show, the most important first."""
    cards = relations(game)
    if cards.clears:
        return clearing_lessons.other_rules(cards)
    shuffles = [_shuffle_lesson(cards.redeals_left(position))] if cards.redeal_shuffles else []
    builds = any(map(cards.parents, cards.cards))
    building = [say(_BUILDING[_building_rule(game)])] if builds else []
    return [*shuffles, _space_lesson(game, position), *building]


def lesson(game: Game, position: Position, move: Move) -> str:
    """The rule that a legal move shows best."""
    did, cards = Effects(game, position, move), relations(game)
    if not did.cards:
        return _stock_lesson(did)
    if did.discards:
        return clearing_lessons.lesson(did)
    if did.refilled:
        return _space_lesson(game, position)
    if did.origin is Role.STOCK:
        return _placing_lesson(did)
    if did.origin is Role.RESERVE and game.layout.has_waste:
        return say("The top card of the reserve can be played too. Work through it first.")
    if did.origin is Role.RESERVE:
        return say("The top card of a reserve can be played too. Use it before a deal buries it.")
    if did.origin is Role.WASTE:
        return say("The top card of the waste can be played too.")
    if did.goes_home:
        if game.layout.order(position).base != ACE:
            return say(
                "Foundations start with the rank of the {card}, and an ace follows a king.",
                card=label(position[game.layout.foundations[0]][0]),
            )
        if cards.foundations_follow_suit:
            return say("A foundation starts with an ace, and takes the next rank of that suit.")
        return say("A foundation starts with an ace, and takes the next rank in any suit.")
    if did.fills_cell:
        return say("A cell holds any one card, while you dig for those beneath.")
    if did.fills_space:
        return _space_lesson(game, position)
    if len(did.cards) > 1:
        return _lifting_lesson(game)
    turns = say("That turns up the card beneath.") if did.turned_up else ""
    return sentences(say(_BUILDING[_building_rule(game)]), turns)


def _building_rule(game: Game) -> Literal["any suit", "in suit", "other colour", "both ways"]:
    """How the tableau builds, read from the parents of the lowest card."""
    cards = relations(game)
    lowest = cards.cards[0]
    parents = cards.parents(lowest)
    if any(cards.builds_on(parent, lowest) for parent in parents):
        return "both ways"
    if parents == {card for card in cards.cards if rank(card) == rank(lowest) + 1}:
        return "any suit"
    return "in suit" if {*map(suit, parents)} == {suit(lowest)} else "other colour"


def _lifting_lesson(game: Game) -> str:
    """Which cards move together."""
    cards = relations(game)
    if cards.groups_move:
        return say("Any face-up card can move, with all the cards on it. They need no order.")
    lowest = cards.cards[0]
    suits = {suit(parent) for parent in cards.parents(lowest) if cards.in_run(lowest, parent)}
    if suits == {suit(lowest)}:
        return say(_RUN_IN_SUIT)
    return say(_RUN_BY_RANK if suit(lowest) in suits else _RUN_IN_COLOURS)


def _space_lesson(game: Game, position: Position) -> str:
    """What an empty pile takes. Nothing is said where no card moves from pile to pile."""
    cards, first = relations(game), game.layout.tableau[0]
    if game.settle((*position[:first], b"", *position[first + 1 :]))[first]:
        return say("If you empty a pile, the reserve’s top card fills it at once.")
    if cards.spaces_take_any:
        return say("If you empty a pile, any card can fill the space.")
    if cards.space_fillers:
        return say("If you empty a pile, only a king can fill the space.")
    if any(map(cards.parents, cards.cards)):
        return say(game.tableau.noun.empty_for_good)
    return ""


def _placing_lesson(did: Effects) -> str:
    if did.goes_home:
        return say("Until the stock is empty, only aces go to a foundation.")
    if did.fills_space:
        return say("The stock’s card can go on any pile. It never moves to another.")
    return say("A card on an equal or higher one blocks nothing.")


def _shuffle_lesson(left: int | None) -> str:
    return say_count(
        "A redeal shuffles the cards that are left. You get {count} redeal.",
        "A redeal shuffles the cards that are left. You get {count} redeals.",
        left or 0,
    )


def _passes_lesson(cards: Relations, position: Position) -> str:
    """How often the player may go through a stock that is turned card by card."""
    if cards.stock_cycles:
        return say("The stock brings more cards, and you can go round it as often as you like.")
    if left := cards.redeals_left(position):
        return say_count(
            "The stock brings more cards. When it runs out, you can turn the waste over {count} "
            "time.",
            "The stock brings more cards. When it runs out, you can turn the waste over {count} "
            "times.",
            left,
        )
    if cards.plays_runs:
        return say("When no card fits, the stock starts a new run. You go through it only once.")
    return say("The stock brings more cards, but you go through it only once.")


def _stock_lesson(did: Effects) -> str:
    layout = did.game.layout
    if did.drawn or did.recycles:
        return _passes_lesson(did.relations, did.before)
    if did.shuffles:
        return _shuffle_lesson(did.relations.redeals_left(did.before))
    if did.redeals:
        return say("A redeal lays the cards out again in the same order, four to a pile.")
    if did.dealt_to[0] in layout.reserves:
        if did.game.hides_cards:
            return say("The stock deals a card onto each reserve.")
        return say("The stock deals a card onto each reserve. You can see what is coming.")
    if len(did.dealt_to) < len(layout.tableau):
        return say("The stock’s few cards go onto the first piles. You choose when to deal them.")
    return say("The stock deals a card onto every pile.")


def instruction(game: Game, position: Position, move: Move) -> Phrase:
    """What to tap, for a pair or for a move that one tap makes, and that the table points at."""
    did = Effects(game, position, move)
    if not did.cards:
        if did.redeals:
            return phrase(say("Tap Redeal."))
        # A stock whose top card lies face up has a button beside it.
        face_up = not did.recycles and game.layout.stock(position)[-1] < DOWN
        return phrase(say("Tap Deal.") if face_up else say("Tap the stock."))
    if did.discards:
        return phrase(clearing_lessons.instruction(did))
    card, pile = label(did.card), pile_name(game, move.target)
    if did.goes_home:
        return phrase(say("Tap the {card}: it goes to a foundation.", card=card))
    if did.places:
        return Phrase(
            say("Tap the lit pile to put the {card} there.", card=card),
            say("Tap {pile} to put the {card} there.", card=card, pile=pile),
        )
    if did.base:
        onto = label(did.base[-1])
        return phrase(say("Tap the {card}, or drag it onto the {onto}.", card=card, onto=onto))
    return Phrase(
        say("Tap the {card}, or drag it to the lit cell.", card=card)
        if did.fills_cell
        else say("Tap the {card}, or drag it to the lit space.", card=card),
        say("Tap the {card}, or drag it to {pile}.", card=card, pile=pile),
    )
