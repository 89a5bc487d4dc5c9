"""A position that is being set up, as the page draws it."""

from collections.abc import Iterator

from ..core.cards import DOWN, RANKS, SUITS, UNKNOWN, code, label, suit
from ..messages import say, say_count
from ..play.drafts import Draft
from ..rules import Game
from ..text.board_faults import Problem, miscounted, misplaced, spots_of, unknown_cards
from ..text.notation import write_board
from ..text.speech import card_name
from ..text.wording import pile_name
from .protocol.setting_up import DraftCard, DraftPile, DraftView, TraySuit


def draft_view(draft: Draft, can_undo: bool, can_copy: bool, said: str) -> DraftView:
    game, layout, unused = draft.game, draft.game.layout, draft.unused
    titles = layout.titles()
    found = list(_problems(draft, titles))
    wrong = {spot for problem in found for spot in problem.spots}
    piles: list[DraftPile] = [
        {
            "id": layout.names[i],
            "title": titles[i],
            "note": layout.kinds[i].typing_note(),
            "cards": [_card(card, (i, height) in wrong) for height, card in enumerate(pile)],
        }
        for i, pile in enumerate(layout.piles(draft.piles))
    ]
    turn = say("Turn up") if (draft.chosen or 0) & DOWN else say("Turn down")
    about = [say("Each pile runs from its bottom card to its top.")]
    if game.hides_cards:
        about.append(say("The coach needs every card, the hidden ones too."))
    if game.dealt_face_down:
        about.append(
            say("Once a card is in a pile, you can turn it face down, with those under it.")
        )
    copy = say("My game, all cards shown") if game.hides_cards else say("My game")
    return {
        "about": " ".join(about),
        "example": _example(game, titles),
        "piles": piles,
        "pile": layout.names[draft.pile],
        "height": draft.height,
        "tray": list(_tray(draft)),
        "prompt": _prompt(draft, bool(found)),
        "problems": [problem.text for problem in found],
        "turn": turn if draft.can_turn else "",
        "canUndo": can_undo,
        "copy": copy if can_copy else "",
        "ready": not found and not unused,
        "text": write_board(game, draft.piles),
        "said": said,
    }


def unfinished(draft: Draft) -> str:
    """What keeps it from being played, if anything does."""
    if found := list(_problems(draft, draft.game.layout.titles())):
        return " ".join(problem.text for problem in found)
    if not (left := draft.unused.total()):
        return ""
    text = say_count(
        "{count} card is still in the tray.", "{count} cards are still in the tray.", left
    )
    needs = say("The coach needs every card, the hidden ones too.")
    return " ".join([text, needs]) if draft.game.hides_cards else text


def _example(game: Game, titles: tuple[str, ...]) -> str:
    """A line for each kind of pile."""
    firsts = sorted({0, 1, *map(game.layout.kinds.index, game.layout.kinds)})
    cards = ["KS 4D 9H", "10H 2S", "5H", "3S", "7D", "QS"]
    lines = dict(zip(firsts, cards, strict=False))
    # Only the foundation has clubs, so the example has no mistake even if that is a whole run.
    absent = "".join(set(SUITS) - {SUITS[suit(card)] for card in game.deck})
    home = game.layout.foundations.start
    lines[home] = RANKS[game.foundations.lowest_top(game.layout)] + "C"
    if game.fixed_cards[home]:
        del lines[home]
    to_spades = str.maketrans(absent, "S" * len(absent))
    return "\n".join(f"{titles[i]}: {each.translate(to_spades)}" for i, each in lines.items())


def _tray(draft: Draft) -> Iterator[TraySuit]:
    offered, deck = draft.offered, sorted(set(draft.game.deck))
    names = (say("Clubs"), say("Diamonds"), say("Hearts"), say("Spades"))
    for row in sorted({suit(card) for card in deck}):
        cards = [card for card in deck if suit(card) == row]
        left = sum(offered[card] for card in cards)
        yield {
            "suit": SUITS[row],
            "name": say_count(
                "{suit}: {count} left", "{suit}: {count} left", left, suit=names[row]
            ),
            "left": left,
            "cards": [{"face": code(card), "left": offered[card]} for card in cards],
        }


def _problems(draft: Draft, titles: tuple[str, ...]) -> Iterator[Problem]:
    """Cards that are still in the tray are no mistake."""
    game, piles = draft.game, draft.piles
    if extra := sorted(miscounted(game, piles)[0]):
        yield Problem(
            say("Duplicate or extra: {cards}.", cards=", ".join(map(label, extra))),
            [spot for card in extra for spot in spots_of(game, piles, card)],
        )
    yield from misplaced(game, piles, titles)
    if unknown := unknown_cards(game, piles):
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
    if (draft.pile, draft.height) in draft.doubtful:
        return say("Pick the card that belongs here.")
    return say_count(
        "{count} card left. Pick one for {pile}.",
        "{count} cards left. Pick one for {pile}.",
        left,
        pile=pile_name(game, game.layout.names[draft.pile]),
    )
