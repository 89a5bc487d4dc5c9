"""The edits that change how many cards a draft's piles have, and which of them are face down."""

from dataclasses import replace
from typing import NamedTuple

from ..core.cards import DOWN, UNKNOWN, is_unknown, top_turned_up
from ..rules import DiscardPile, Game, OverlappingTableau, Role
from ..text.board_faults import has_hidden_cards
from .drafts import A_BACK, A_BLANK, BLANK, Draft, blank_deal, count_face_down, has_deal_shape

_NAMED = bytes(card for card in range(2 * DOWN) if not is_unknown(card))


class Hidden(NamedTuple):
    """A number of cards that the player counts, and need not name."""

    pile: int
    number: int
    most: int


def as_underway(draft: Draft) -> Draft:
    """Drop the places that only a deal is sure to have. Every card that was given stays."""
    if draft.underway:
        return draft
    changes = {}
    for pile in range(draft.game.layout.foundations.start):
        if not draft.overlaps(pile):
            cards = draft.piles[pile].rstrip(A_BLANK)
            changes[pile] = cards + A_BLANK * (cards[-1:] >= bytes([DOWN]))
    draft = replace(draft, underway=True).changed(changes)
    return draft.choose(draft.cursor[0] if draft.cursor else 0)


def as_new_deal(draft: Draft) -> Draft:
    """Give the piles a deal's lengths, with their face-up cards if those all fit."""
    game, dealt = draft.game, blank_deal(draft.game)
    if has_deal_shape(game, draft.piles):
        return Draft.of(game, draft.piles)
    piles = list(dealt)
    for i, pile in enumerate(game.layout.piles(draft.piles)):
        shown = bytes(card for card in pile[len(game.fixed_cards[i]) :] if card < DOWN)
        if draft.role(i) is Role.STOCK:
            continue
        if len(shown.rstrip(A_BLANK)) > dealt[i].count(BLANK):
            return Draft.of(game, dealt)
        piles[i] = dealt[i].replace(A_BLANK * len(shown), shown, 1)
    return Draft.of(game, tuple(piles))


def without_covers(draft: Draft, pile: int) -> dict[int, bytes]:
    """The changes that empty the unnamed places which lie on one of a pyramid or peaks."""
    shape = draft.game.tableau
    changes: dict[int, bytes] = {}
    assert isinstance(shape, OverlappingTableau)
    for over in shape.covering(draft.piles, pile):
        if is_unknown(draft.piles[over][0]):
            changes |= {over: b""} | without_covers(draft, over)
    return changes


def take_off(draft: Draft) -> Draft:
    """Take off the card at the cursor. Where there is none yet, take off the one before."""
    if draft.chosen is None or (draft.chosen == BLANK and not draft.underway):
        before = [
            spot for spot in draft.holding(_NAMED, draft.cursor) if not _is_fixed(draft, spot)
        ]
        own = draft.cursor and draft.underway and draft.piles[draft.cursor[0]]
        if own:
            draft = draft.step(-1)
        elif before and not (draft.underway and draft.cursor):
            draft = replace(draft, cursor=before[-1])
        else:
            return draft
    assert draft.cursor
    pile, height = draft.cursor
    cards, role = draft.piles[pile], draft.role(pile)
    under, card, over = cards[:height], cards[height], cards[height + 1 :]
    if role is Role.FOUNDATION:
        return _off_foundation(draft, pile)
    covers_back = not over and card != BLANK and under[-1:] >= bytes([DOWN])
    if not draft.underway or role is Role.STOCK or covers_back:
        return draft.changed({pile: under + bytes([BLANK | card & DOWN]) + over})
    if draft.overlaps(pile):
        draft = draft.changed({pile: b""} | without_covers(draft, pile))
        following = next(draft.holding(A_BLANK, draft.cursor), draft.cursor)
        return draft if draft.piles[pile] else replace(draft, cursor=following)
    return draft.changed({pile: top_turned_up(under + over)})


def _is_fixed(draft: Draft, spot: tuple[int, int]) -> bool:
    return spot[1] < len(draft.game.fixed_cards[spot[0]])


def _off_foundation(draft: Draft, pile: int) -> Draft:
    game, cards = draft.game, draft.piles[pile]
    fixed = game.fixed_cards[pile]
    if isinstance(game.foundations, DiscardPile):
        left = cards if cards == fixed else cards[:-1] + A_BLANK
    elif cards == fixed and game.foundations.give_back:
        draft, left = as_underway(draft), b""
    else:
        left = fixed if cards.startswith(fixed) else b""
    return draft.changed({pile: left})


def insert(draft: Draft) -> Draft:
    """Make a place for a card that was left out, before the one at the cursor."""
    if not draft.cursor or draft.chosen is None:
        return draft
    pile, height = draft.cursor
    cards, in_stock = draft.piles[pile], draft.role(pile) is Role.STOCK
    if not (draft.has_room(pile) or (in_stock and draft.underway)):
        return draft
    at = height + in_stock
    return draft.changed({pile: cards[:at] + bytes([BLANK | draft.chosen & DOWN]) + cards[at:]})


def counts_hidden(game: Game) -> bool:
    """Whether the game has any number for `hidden` to give."""
    counted = (
        game.dealt_face_down or game.layout.has_waste or isinstance(game.foundations, DiscardPile)
    )
    return bool(counted) and has_hidden_cards(game)


def hidden(draft: Draft) -> Hidden | None:
    """The face-down cards of the cursor's pile, or else a stock whose size does not follow."""
    game, dealt = draft.game, blank_deal(draft.game)
    layout, pile = game.layout, draft.cursor[0] if draft.cursor else None
    if pile is not None and draft.role(pile) is Role.WASTE:
        count, most = draft.piles[pile].count(UNKNOWN), len(layout.stock(dealt)) - 1
    elif isinstance(game.foundations, DiscardPile) and game.stock:
        pile = layout.index["s"]
        count, most = len(draft.piles[pile]), len(dealt[pile])
    elif pile is None or draft.role(pile) is Role.STOCK or draft.overlaps(pile):
        return None
    elif pile in game.dealt_face_down or layout.kinds[pile].hides_cards:
        count = count_face_down(draft.piles[pile])
        most = max(map(count_face_down, dealt[: layout.foundations.start]))
    else:
        return None
    return Hidden(pile, count, max(count, most))


def with_hidden(draft: Draft, count: int) -> Draft:
    """Set the number that `hidden` gives."""
    if not (now := hidden(draft)):
        return draft
    draft, count = as_underway(draft), max(0, min(count, now.most))
    cards, more = draft.piles[now.pile], count - now.number
    if draft.role(now.pile) is Role.STOCK:
        return draft.changed({now.pile: A_BACK * more + cards[max(0, -more) :]})
    if draft.role(now.pile) is Role.WASTE:
        down, shown = A_BACK * more, cards.replace(A_BACK, b"", max(0, -more))
    else:
        down, shown = cards[: min(count, now.number)] + A_BACK * more, cards[now.number :]
    # The top card is blank only because a pile can't end with a face-down one.
    if not shown.strip(A_BLANK):
        shown = A_BLANK * bool(count)
    return draft.changed({now.pile: down + shown}).choose(now.pile)
