"""A position that is being set up, as the page draws it."""

from collections.abc import Iterator

from ..core.cards import DOWN, UNKNOWN, code, label, suit
from ..messages import say, say_count
from ..play.drafts import Draft
from ..rules import Role
from ..text.board_faults import Problem, miscounted, misplaced, spots_of, unknown_cards
from ..text.notation import write_board
from ..text.speech import card_name
from ..text.wording import pile_name
from .protocol.setting_up import DraftCard, DraftPile, DraftView


def draft_view(draft: Draft, can_undo: bool, said: str) -> DraftView:
    game, layout, unused = draft.game, draft.game.layout, draft.unused
    titles = tuple(kind.title(layout.number(i)) for i, kind in enumerate(layout.kinds))
    found = list(_problems(draft, titles))
    wrong = {spot for problem in found for spot in problem.spots}
    notes = {
        Role.FOUNDATION: say("Its top card is enough."),
        Role.WASTE: say("The top card comes last."),
        Role.STOCK: say("The next card to be dealt comes last."),
    }
    piles: list[DraftPile] = [
        {
            "id": layout.names[i],
            "title": titles[i],
            "note": notes.get(layout.kinds[i].role, ""),
            "cards": [_card(card, (i, height) in wrong) for height, card in enumerate(pile)],
        }
        for i, pile in enumerate(draft.piles)
    ]
    deck = sorted(set(game.deck))
    turn = say("Turn up") if (draft.chosen or 0) & DOWN else say("Turn down")
    return {
        "piles": piles,
        "pile": layout.names[draft.pile],
        "height": draft.height,
        "tray": [
            [{"face": code(card), "left": unused[card]} for card in deck if suit(card) == row]
            for row in sorted({suit(card) for card in deck})
        ],
        "prompt": _prompt(draft, bool(found)),
        "problems": [problem.text for problem in found],
        "turn": turn if draft.can_turn else "",
        "canUndo": can_undo,
        "ready": not found and not unused,
        "text": write_board(game, draft.piles),
        "said": said,
    }


def _problems(draft: Draft, titles: tuple[str, ...]) -> Iterator[Problem]:
    """Cards that are still in the tray are no mistake."""
    game, piles = draft.game, draft.piles
    if extra := sorted(miscounted(game, piles)[0]):
        yield Problem(
            say("On the table too often: {cards}.", cards=", ".join(map(label, extra))),
            [spot for card in extra for spot in spots_of(piles, card)],
        )
    yield from misplaced(game, piles, titles)
    if unknown := unknown_cards(piles):
        yield unknown


def _card(card: int, wrong: bool) -> DraftCard:
    name = say("unknown card") if card == UNKNOWN else card_name(card)
    if card & DOWN:
        name = say("{card}, face down", card=name)
    return {
        "face": "" if card == UNKNOWN else code(card & ~DOWN),
        "down": bool(card & DOWN),
        "wrong": wrong,
        "name": say("{card}, a mistake", card=name) if wrong and card != UNKNOWN else name,
    }


def _prompt(draft: Draft, has_problems: bool) -> str:
    left, game = draft.unused.total(), draft.game
    if not left:
        return say("Put the marked cards right.") if has_problems else say("Ready to play.")
    if draft.chosen == UNKNOWN:
        return say("Pick the card that this one is.")
    return say_count(
        "{count} card left. Pick one for {pile}.",
        "{count} cards left. Pick one for {pile}.",
        left,
        pile=pile_name(game, game.layout.names[draft.pile]),
    )
