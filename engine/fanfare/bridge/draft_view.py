"""A position that is being set up, as the page draws it."""

from collections.abc import Iterator

from ..core.cards import DOWN, RANKS, SUITS, UNKNOWN, code, label, suit
from ..messages import say, say_count
from ..play.drafts import Draft
from ..rules import DiscardPile, Game, OverlappingTableau
from ..rules.counters import COUNTER_TITLES, REDEALS_LEFT, SEED
from ..text.board_faults import (
    Problem,
    Spot,
    has_hidden_cards,
    miscounted,
    misplaced,
    spots_of,
    unknown_cards,
)
from ..text.notation import write_board
from ..text.speech import card_name
from ..text.wording import pile_name
from .protocol.setting_up import DraftCard, DraftCounter, DraftPile, DraftRow, DraftView, TraySuit

_MOST_CHOICES = 10


def draft_view(draft: Draft, can_undo: bool, can_copy: bool, said: str) -> DraftView:
    game, layout, unused = draft.game, draft.game.layout, draft.unused
    titles = layout.titles()
    found = list(_problems(draft, titles))
    wrong = {spot for problem in found for spot in problem.spots}
    piles: list[DraftPile] = [
        {
            "id": layout.names[i],
            "title": titles[i],
            "note": _note(game, i),
            "cards": [_card(card, (i, height) in wrong) for height, card in enumerate(pile)],
            "fanned": layout.kinds[i].fanned,
            "leading": layout.number(i) == 1 and layout.kinds[i].numbered,
        }
        for i, pile in enumerate(layout.piles(draft.piles))
    ]
    turn = say("Turn up") if (draft.chosen or 0) & DOWN else say("Turn down")
    copy = say("My game, all cards shown") if has_hidden_cards(game) else say("My game")
    return {
        "about": _about(game),
        "example": _example(game, titles),
        "piles": piles,
        "rows": list(_rows(draft, wrong)),
        "counters": list(_counters(draft)),
        "pile": layout.names[draft.pile],
        "height": draft.height,
        "tray": list(_tray(draft)),
        "prompt": _prompt(draft, bool(found)),
        "problems": [problem.text for problem in found],
        "turn": turn if draft.can_turn else "",
        "discardRest": say("Discard the rest") if draft.can_discard_rest else "",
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
    game = draft.game
    if isinstance(game.foundations, DiscardPile):
        advice = say(
            "If they are out of play, choose “{pile}” and discard the rest.",
            pile=game.foundations.title(1),
        )
        return f"{text} {advice}"
    return f"{text} {needs}" if has_hidden_cards(game) else text


def _about(game: Game) -> str:
    overlaps = isinstance(game.tableau, OverlappingTableau)
    if overlaps:
        about = [say("Fill the rows from the top down, and skip a place whose card is gone.")]
    else:
        about = [say("Each pile runs from its bottom card to its top.")]
    if has_hidden_cards(game):
        about.append(say("The coach needs every card, the hidden ones too."))
    if game.dealt_face_down and overlaps:
        about.append(say("A card turns face down once another overlaps it."))
    elif game.dealt_face_down:
        about.append(
            say("Once a card is in a pile, you can turn it face down, with those under it.")
        )
    return " ".join(about)


def _note(game: Game, place: int) -> str:
    if place == game.layout.base_place:
        return say("Give its bottom card, which has the base rank, and then its top card.")
    return game.layout.kinds[place].typing_note()


def _rows(draft: Draft, wrong: set[Spot]) -> Iterator[DraftRow]:
    tableau, names = draft.game.tableau, draft.game.layout.names
    if isinstance(tableau, OverlappingTableau):
        for number, row in enumerate(tableau.rows, 1):
            yield {
                "title": say("Row {row}", row=number),
                "places": [
                    {
                        "id": names[i],
                        "column": tableau.columns[i],
                        "wrong": (i, 0) in wrong and not draft.piles[i],
                    }
                    for i in row
                ],
            }


def _counters(draft: Draft) -> Iterator[DraftCounter]:
    """The seed is left out once no redeal is left for it to shuffle."""
    layout = draft.game.layout
    values = {name: layout.counter(draft.piles, name) for name in layout.counter_places}
    for counter in layout.counters:
        is_seed, is_short = counter == SEED, len(counter.values) <= _MOST_CHOICES
        if is_seed and not values.get(REDEALS_LEFT):
            continue
        note = say("It decides how a redeal shuffles. In a numbered deal it is that number.")
        yield {
            "id": counter.name,
            "title": say(COUNTER_TITLES[counter.name]),
            "note": note if is_seed else "",
            "value": str(values[counter.name]),
            "choices": list(map(str, counter.values)) if is_short else [],
        }


def _example(game: Game, titles: tuple[str, ...]) -> str:
    """A line for each kind of pile, and one for each counter."""
    layout = game.layout
    firsts = sorted({0, 1, *map(layout.kinds.index, layout.kinds)})
    cards = ["KS 4D 9H", "10H 2S", "5H", "3S", "7D", "QS"]
    lines = dict(zip(firsts, cards, strict=False))
    if isinstance(game.tableau, OverlappingTableau):
        titles = (say("Row {row}", row=1), say("Row {row}", row=2), *titles[2:])
        faces = iter(["KS", "4D", "9H", "10H", "2S", "JD", "8S", "6H", "AD"])
        for i, row in enumerate(game.tableau.rows[:2]):
            lines[i] = " ".join(next(faces) for _ in row)
    # Only the foundation has clubs, so the example has no mistake even if that is a whole run.
    absent = "".join(set(SUITS) - {SUITS[suit(card)] for card in game.deck})
    home = game.layout.foundations.start
    lines[home] = RANKS[game.foundations.lowest_top(game.layout)] + "C"
    if game.pairing or (game.fixed_cards[home] and not isinstance(game.foundations, DiscardPile)):
        del lines[home]
    to_spades = str.maketrans(absent, "S" * len(absent))
    piles = [f"{titles[i]}: {each.translate(to_spades)}" for i, each in lines.items()]
    counters = [f"{say(COUNTER_TITLES[name])}: 1" for name in layout.counter_places]
    return "\n".join(piles + counters)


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
    found = list(misplaced(game, piles, titles))
    # Filling a lower row first leaves many gaps above it, so one is named at a time.
    gaps = [each for each in found if each.spots and not piles[each.spots[0][0]]]
    waits = bool(draft.unused)
    yield from (each for each in found if each not in gaps[1:] and (each.spots or not waits))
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
