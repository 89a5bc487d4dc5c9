"""The names of mistakes, each with its lesson. The ids are stored, and are the puzzles' themes."""

from functools import cache
from typing import NamedTuple

from ...core.moves import DEAL
from ...messages import mark
from ...rules import Game
from ...rules.effects import Effects
from ...rules.relations import relations


class Kind(NamedTuple):
    """Both texts are marked for translation, and go through `say`."""

    name: str
    lesson: str
    """Two sentences."""


KINDS = {
    "last-cell": Kind(
        mark("Filled the last cell"),
        mark(
            "With every cell full, a card moves only if it has a place ready. "
            "Fill the last one only when you can see how a cell comes free again."
        ),
    ),
    "cell": Kind(
        mark("Wasted a cell"),
        mark(
            "A card in a cell uses up room, and nothing can be built on it. "
            "Before you put one there, see what it frees and how it will come out again."
        ),
    ),
    "no-room": Kind(
        mark("Left no room for a run"),
        mark(
            "A run moves by way of the free cells and spaces, so each that you fill shortens it. "
            "Move the run first, and fill them afterwards."
        ),
    ),
    "shifted": Kind(
        mark("Spoiled the redeal"),
        mark(
            "Each card that you move changes which cards the redeal leaves on top. "
            "Count ahead to the card that you want, and make only the moves that bring it there."
        ),
    ),
    "redealt": Kind(
        mark("Redealt too soon"),
        mark(
            "A redeal covers cards that are free now, and may never uncover them again. "
            "First make the moves that it would take away, or that make it fall better."
        ),
    ),
    "buried": Kind(
        mark("Buried a low card"),
        mark(
            "The foundations need the low cards before the high ones. "
            "Before you add to a pile that holds one, see how your card will come off again."
        ),
    ),
    "blocked": Kind(
        mark("Blocked a card"),
        mark(
            "A card that you build on is often stuck until its cover leaves. "
            "If it still has to move, move it first and build on it afterwards."
        ),
    ),
    "place": Kind(
        mark("Took another card’s place"),
        mark(
            "Several cards may fit one place, and it holds only one. "
            "Keep it for the card that is most in the way, or that has nowhere else to go."
        ),
    ),
    "full": Kind(
        mark("Filled a pile"),
        mark(
            "A full pile takes nothing, so its top card is no place for another. "
            "Before you fill one, see which cards are waiting to go on that card."
        ),
    ),
    "neighbour": Kind(
        mark("Used up a neighbour"),
        mark(
            "Each card can leave only just after one a rank above or below it. "
            "Before you play a card, count how many are left for the ranks on either side."
        ),
    ),
    "twin": Kind(
        mark("Wrong twin"),
        mark(
            "When two cards of one rank fit, playing one may leave the other waiting. "
            "Look under both, and play the one that frees more."
        ),
    ),
    "short-run": Kind(
        mark("Cut a run short"),
        mark(
            "A run can often go up or down, and one way ends sooner. "
            "Follow each to its end before you play the first card."
        ),
    ),
    "partner": Kind(
        mark("Wrong partner"),
        mark(
            "A card has four partners at most, and can’t use one that lies over or under it. "
            "Before you take a pair, see which other cards depend on those two."
        ),
    ),
    "early": Kind(
        mark("To a foundation too soon"),
        mark(
            "A card on a foundation no longer helps the cards in play. "
            "Keep it back while another card needs it to stay where it is."
        ),
    ),
    "space": Kind(
        mark("Wasted a space"),
        mark(
            "A space is hard to make, and easy to fill for good. "
            "Keep it for the card whose move frees the most."
        ),
    ),
    "emptied": Kind(
        mark("Emptied a pile"),
        mark(
            "The last card of a pile is in nobody’s way, and another card can still go on it. "
            "Once it leaves, that place is gone, so move it last."
        ),
    ),
    "regrouped": Kind(
        mark("Upset the stock’s order"),
        mark(
            "Taking a card from the waste changes which later cards come to the top next time. "
            "If you need one of those, play it first."
        ),
    ),
    "dealt": Kind(
        mark("Dealt too soon"),
        mark(
            "A deal covers cards that you could still use. "
            "Before each one, look for the moves that it would take away."
        ),
    ),
}


def kinds_of(game: Game) -> list[str]:
    """The mistakes that can be made in a game, in the order in which to learn them."""
    possible = _possible(game)
    return [kind for kind in KINDS if possible.get(kind)]


@cache
def _possible(game: Game) -> dict[str, object]:
    cards, layout, start = relations(game), game.layout, game.deal(1)
    if cards.plays_runs:
        return {"neighbour": True, "twin": True, "short-run": True, "dealt": layout.has_stock}
    if cards.pairs_cards:
        return {"partner": True, "dealt": True}
    twins = not (cards.scores_by_runs or (cards.foundations_follow_suit and game.one_deck))
    if cards.stock_is_placed:
        return {"buried": True, "place": True, "space": True, "twin": twins}
    redeals = cards.may_redeal(start) and not layout.has_stock
    deals = layout.has_stock and not game.refusal(start, DEAL)
    in_groups = deals and len(Effects(game, start, DEAL).drawn) > 1
    rivals = not game.one_deck or any(len(cards.children(card)) > 1 for card in cards.cards)
    # Where a card can hold only the one below it in its suit, it is never missed in the tableau.
    missed = rivals or redeals
    parent = min(cards.parents(cards.lowest), default=cards.lowest)
    return {
        "last-cell": layout.cells,
        "cell": layout.cells,
        "no-room": not cards.builds_move_freely and cards.in_run(cards.lowest, parent),
        "shifted": redeals and not cards.redeal_shuffles,
        "redealt": redeals,
        "buried": not cards.scores_by_runs,
        "blocked": True,
        "place": rivals,
        "full": layout.kinds[0].capacity,
        "twin": twins,
        "early": missed,
        "space": cards.space_fillers,
        "emptied": rivals and not (cards.space_fillers or redeals),
        "regrouped": in_groups,
        "dealt": deals and (in_groups or not cards.stock_cycles),
    }
