"""What the editor says about a draft: its mistakes, what it lacks, and what to do next."""

from ..core.cards import DOWN, UNKNOWN, is_unknown, label
from ..messages import say, say_count
from ..play.draft_cards import ask_for_every_card
from ..play.draft_shapes import counts_hidden, hidden
from ..play.drafts import A_BLANK, BLANK, Draft
from ..rules import DiscardPile, Role
from ..rules.symmetries import needs_every_suit
from ..rules.unknown import count_unknown
from ..text.board_faults import Problem, miscounted, misplaced, spots_of


def mistakes(draft: Draft) -> list[Problem]:
    """The cards that are there too often, or where the game never has them."""
    game, piles, found = draft.game, draft.piles, []
    if extra := sorted(miscounted(game, piles)[0]):
        text = say("Duplicate or extra: {cards}.", cards=", ".join(map(label, extra)))
        found.append(Problem(text, [s for card in extra for s in spots_of(game, piles, card)]))
    # A pile with a blank is judged once it is whole.
    for problem in misplaced(game, piles, game.layout.titles()):
        if problem.spots and not any(BLANK in piles[pile] for pile, _ in problem.spots):
            found.append(problem)
    return found


def lack(draft: Draft) -> Problem | None:
    """What has still to be entered or taken off, if anything."""
    game, layout, short = draft.game, draft.game.layout, draft.shortfall
    if short < 0:
        text = say_count(
            "The table has {count} card too many.", "The table has {count} cards too many.", -short
        )
        return Problem(text, [])
    if blanks := draft.blanks:
        text = say_count(
            "{count} place still needs its card.",
            "{count} places still need their cards.",
            sum(pile.count(BLANK) for pile in draft.piles),
        )
        return Problem(text, blanks)
    if not short:
        return next(misplaced(game, draft.position, layout.titles()), None)
    if isinstance(game.foundations, DiscardPile):
        text = say(
            "{name} needs a top card, to play the next one on.", name=game.foundations.title(1)
        )
        return Problem(text, [(layout.foundations.start, 0)])
    if count_unknown(draft.piles) and game.stock:
        text = say_count(
            "That leaves {count} card for the stock, which play never does. Check the face-down "
            "cards and the foundations.",
            "That leaves {count} cards for the stock, which play never does. Check the face-down "
            "cards and the foundations.",
            short + len(layout.stock(draft.piles)),
        )
    else:
        text = say_count(
            "{count} card is still in the tray.", "{count} cards are still in the tray.", short
        )
    return Problem(text, [])


def prompt(draft: Draft, is_ready: bool) -> str:
    if draft.cursor:
        return _at_cursor(draft, draft.cursor[0])
    if not is_ready:
        return say("Tap a place to change it.")
    if count_unknown(draft.piles):
        return say("Ready. You will name each hidden card when it turns up.")
    return say("Ready to play.")


def _at_cursor(draft: Draft, pile: int) -> str:
    game, card, role = draft.game, draft.chosen, draft.role(pile)
    words = {"pile": game.layout.titles()[pile]}
    if role is Role.FOUNDATION:
        return _at_foundation(draft, pile, words["pile"])
    if card is not None and not is_unknown(card):
        return say("{pile}: tap a card to replace the {card}.", card=label(card & ~DOWN), **words)
    if draft.underway and counts_hidden(game) and (text := _to_count(draft, pile, words["pile"])):
        return text
    if role is Role.STOCK and card == UNKNOWN:
        return say("{pile}: if you know its cards, tap them in the order they come.", **words)
    if role is Role.STOCK and game.stock and not game.stock.hides_cards:
        return say("{pile}: tap its cards in the order they come.", **words)
    if card == UNKNOWN:
        return say("{pile}: if you know this card, tap it.", **words)
    if not draft.underway and draft.unused.total() == len(game.deck) - len(_fixed(draft)):
        return say("Choose your game above, and tap its face-up cards.")
    if draft.underway and draft.overlaps(pile) and card is not None:
        return say("{pile}: tap its card, or take it off if it is gone.", **words)
    if draft.underway and draft.has_room(pile) and game.layout.kinds[pile].capacity != 1:
        return say("{pile}: tap its face-up cards, the uncovered one last. Then Next.", **words)
    return say("{pile}: tap the card for the lit place.", **words)


def _to_count(draft: Draft, pile: int, title: str) -> str:
    """Ask for a number of hidden cards. One that is left as dealt gives a legal position too, so
    nothing else would show the mistake."""
    role, cards, count = draft.role(pile), draft.piles[pile], hidden(draft)
    if role is Role.STOCK and all(map(is_unknown, cards)):
        if count:
            return say("Set Stock, below, to the number of cards left in it.")
        return say_count(
            "That leaves {count} card in the stock. If not, check the other piles.",
            "That leaves {count} cards in the stock. If not, check the other piles.",
            len(cards),
        )
    if not count or count.pile != pile or role is Role.STOCK or draft.chosen == UNKNOWN:
        return ""
    if role is Role.WASTE:
        return say(
            "{pile}: tap what shows, the top card last. Set Hidden for the rest.", pile=title
        )
    if count.number and draft.has_room(pile):
        return say("{pile}: set Hidden, tap its face-up cards, then Next.", pile=title)
    return ""


def _fixed(draft: Draft) -> bytes:
    return b"".join(draft.game.layout.piles(draft.game.fixed_cards))


def _at_foundation(draft: Draft, pile: int, title: str) -> str:
    game = draft.game
    if pile == game.layout.base_place and (draft.piles[pile] == A_BLANK or not draft.underway):
        return say("{pile}: tap the card that it started with.", pile=title)
    if needs_every_suit(game):
        return ask_for_every_card(title)
    if game.pairing:
        return say("The cards that are gone need not be entered.")
    if not game.foundations.ever_takes:
        return say("{pile}: for a finished run, tap any card of its suit.", pile=title)
    return say("{pile}: tap its top card.", pile=title)
