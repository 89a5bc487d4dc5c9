"""The edits that put a card into a draft, and move its cursor on."""

from dataclasses import replace

from ..core.cards import DOWN, Card, is_unknown, label, rank, suit
from ..core.position import Spot
from ..errors import FanfareError
from ..messages import say
from ..rules import DiscardPile, Game, Lifts, Role, Suits
from ..rules.symmetries import needs_every_suit
from ..text.board_faults import Problem, spots_of
from .draft_shapes import as_underway, without_covers
from .drafts import A_BACK, A_BLANK, BLANK, Draft, count_face_down


class Refused(FanfareError):
    """An edit that can't be made, with the cards that are in its way."""

    def __init__(self, text: str, spots: list[Spot] | None = None) -> None:
        super().__init__(text)
        self.problem = Problem(text, spots or [])


class AlreadyPlaced(Refused):
    """Every copy of a card is on the table."""

    def __init__(self, draft: Draft, card: Card) -> None:
        spots, titles = spots_of(draft.game, draft.piles, card), draft.game.layout.titles()
        piles = "; ".join(dict.fromkeys(titles[pile] for pile, _ in spots))
        text = say("The {card} is already placed: {piles}.", card=label(card), piles=piles)
        super().__init__(text, spots)
        self.card = card


def place(draft: Draft, card: Card) -> Draft:
    """Put a card at the cursor, in place of any that is there."""
    if not draft.cursor:
        if not draft.unused[card]:
            raise AlreadyPlaced(draft, card)
        raise Refused(say("First tap the place where the {card} lies.", card=label(card)))
    pile, height = draft.cursor
    if draft.role(pile) is Role.FOUNDATION:
        placed = _on_foundation(draft, pile, card)
    else:
        placed = _in_pile(draft, pile, height, card)
    # A card where no deal has one shows that the game is under way.
    if not draft.underway and list(map(len, placed.piles)) != list(map(len, draft.piles)):
        return place(as_underway(draft), card)
    return _moved_on(placed, pile)


def source_of(draft: Draft, card: Card) -> Spot | None:
    """The copy of a placed card that could be moved to the cursor."""
    spots = spots_of(draft.game, draft.piles, card)
    discards = isinstance(draft.game.foundations, DiscardPile)
    free = [
        spot
        for spot in spots
        if spot != draft.cursor
        and (discards or draft.role(spot[0]) is not Role.FOUNDATION)
        and card not in draft.game.fixed_cards[spot[0]]
    ]
    return free[-1] if free and draft.cursor else None


def displaced(draft: Draft) -> Card | None:
    """The card at the cursor, if it would change places with one that is moved there."""
    card = draft.chosen
    if not draft.cursor or card is None or is_unknown(card):
        return None
    return None if draft.role(draft.cursor[0]) is Role.FOUNDATION else card & ~DOWN


def move_here(draft: Draft, card: Card) -> Draft:
    """Bring a placed card to the cursor. Its old place gets the cursor's card, or is left blank.

    In a new deal the cursor goes to that blank, whose own card is still to be entered.
    """
    if not (source := source_of(draft, card)):
        return place(draft, card)
    (pile, height), other = source, displaced(draft)
    cards = bytearray(draft.piles[pile])
    cards[height] = cards[height] & DOWN | (BLANK if other is None else other)
    moved = place(draft.changed({pile: bytes(cards)}), card)
    return moved.choose(*source) if not moved.underway and source in moved.blanks else moved


def has_suit_runs(game: Game) -> bool:
    """Whether play builds runs in one suit, which their two ends are enough to name."""
    build = game.tableau.build
    in_suit = build and (build.suits is Suits.SAME or game.tableau.lifts is Lifts.SUIT_RUN)
    return bool(in_suit) and not game.tableau.capacity


def card_before(draft: Draft) -> Card | None:
    """The face-up card of the tableau that the next card will lie on, if the pile is growing."""
    if not draft.cursor or draft.chosen is not None:
        return None
    pile = draft.cursor[0]
    top = draft.piles[pile][-1:]
    return top[0] if top and top[0] < BLANK and draft.role(pile) is Role.TABLEAU else None


def place_run(draft: Draft, last: Card) -> Draft:
    """Build down in suit from the pile's top card to this one."""
    order, card = draft.game.layout.order(draft.piles), card_before(draft)
    if card is None:
        raise Refused(say("Add the run’s highest card to a pile first."))
    if suit(card) != suit(last) or order.height(last) >= order.height(card):
        words = {"card": label(last), "first": label(card)}
        raise Refused(say("No run in one suit goes down from the {first} to the {card}.", **words))
    while card != last:
        card = (rank(card) - 1) % order.size * 4 + suit(card)
        draft = place(draft, card)
    return draft


def offered(draft: Draft) -> set[Card]:
    """The placed cards that can be placed again, since another would stand in for them."""
    return {card for card in set(draft.game.deck) if _filler(draft, card)}


def _filler(draft: Draft, card: Card) -> tuple[int, Card] | None:
    """The foundation where the card only makes up the height, and an unused one that would do.

    Where foundations ignore suits, nobody remembers which lie under the top card.
    """
    if needs_every_suit(draft.game):
        return None
    spare = [each for each in draft.game.foundations.stand_ins(card) if draft.unused[each]]
    homes = (i for i in draft.game.layout.foundations if card in draft.piles[i][:-1])
    return next(((i, spare[0]) for i in homes), None) if spare else None


def _freed(draft: Draft, card: Card, replaced: bytes) -> dict[int, bytes]:
    """The change to a foundation, if any, that leaves a copy of the card to be placed."""
    if draft.unused[card] or card in replaced or card | DOWN in replaced:
        return {}
    game, home = draft.game, draft.game.layout.foundations.start
    if filler := _filler(draft, card):
        home, other = filler
        return {home: draft.piles[home].replace(bytes([card]), bytes([other]), 1)}
    buried = draft.piles[home][len(game.fixed_cards[home]) : None if game.pairing else -1]
    if isinstance(game.foundations, DiscardPile) and card in buried:
        return {home: draft.piles[home].replace(bytes([card]), b"", 1)}
    raise AlreadyPlaced(draft, card)


def _in_pile(draft: Draft, pile: int, height: int, card: Card) -> Draft:
    game, cards = draft.game, draft.piles[pile]
    changes = _freed(draft, card, cards[height : height + 1])
    if draft.overlaps(pile):
        # In a game under way, a card that can be named has been uncovered.
        if draft.underway and cards == A_BACK:
            changes |= without_covers(draft, pile)
        lies_down = draft.changed(changes | {pile: A_BLANK}).piles[pile] == A_BACK
    else:
        hidden = min(count_face_down(cards), len(cards) - 1)
        lies_down = pile in game.dealt_face_down and height < hidden
    changes[pile] = cards[:height] + bytes([card | DOWN * lies_down]) + cards[height + 1 :]
    return draft.changed(changes)


def ask_for_every_card(title: str) -> str:
    return say("{pile}: tap each of its cards, from the ace up. Then Next.", pile=title)


def _on_foundation(draft: Draft, pile: int, card: Card) -> Draft:
    """A top card brings those that belong beneath it."""
    game, layout = draft.game, draft.game.layout
    if isinstance(game.foundations, DiscardPile):
        cards = draft.piles[pile]
        keeps_top = game.pairing or cards == game.fixed_cards[pile]
        cards = _freed(draft, card, b"" if keeps_top else cards[-1:]).get(pile, cards)
        return draft.changed({pile: (cards if keeps_top else cards[:-1]) + bytes([card])})
    if needs_every_suit(game):
        if not draft.unused[card]:
            raise AlreadyPlaced(draft, card)
        if game.foundations.misfit(card, draft.piles[pile]):
            raise Refused(ask_for_every_card(layout.titles()[pile]))
        return draft.changed({pile: draft.piles[pile] + bytes([card])})
    if game.one_deck and game.foundations.same_suit:
        started = (i for i in layout.foundations if draft.piles[i] not in (b"", A_BLANK))
        pile = next((i for i in started if suit(draft.piles[i][0]) == suit(card)), pile)
    order = layout.order(draft.piles)
    if layout.base_place is not None:
        base = draft.piles[layout.base_place][0]
        if pile != layout.base_place and base == BLANK:
            text = say("Start with the first foundation: it gives the base rank.")
            raise Refused(text, [(layout.base_place, 0)])
        extends = draft.underway and base != BLANK and suit(base) == suit(card)
        if pile == layout.base_place and not extends:
            order = order._replace(base=rank(card))
    if not game.foundations.ever_takes:
        card = layout.king * 4 + suit(card)
    emptied = Draft(game, (*draft.piles[:pile], b"", *draft.piles[pile + 1 :]))
    changes = _freed(emptied, card, b"")
    spare = emptied.changed(changes).unused
    cards = game.foundations.beneath(card, spare, order)
    if elsewhere := [each for each in cards if not spare[each]]:
        raise Refused(
            say(
                "The {card} can’t go to a foundation while these are elsewhere: {cards}.",
                card=label(card),
                cards=", ".join(map(label, elsewhere)),
            ),
            [spot for each in elsewhere for spot in spots_of(game, emptied.piles, each)],
        )
    return draft.changed(changes | {pile: cards + bytes([card])})


def _moved_on(draft: Draft, pile: int) -> Draft:
    """Put the cursor where someone who copies a table, pile by pile, would go next."""
    game, role, card = draft.game, draft.role(pile), draft.chosen or 0
    # Once the player names one face-down card, the others are asked for too.
    dealt = b"".join(draft.piles[: game.layout.foundations.start])
    names_hidden = any(each >= DOWN and not is_unknown(each) for each in dealt)
    goes_on = role is Role.STOCK if draft.underway else names_hidden
    wanted = A_BLANK + A_BACK * (card >= DOWN or goes_on)
    following = next(draft.holding(wanted, draft.cursor), None)
    stays = following and game.layout.kinds[following[0]] is game.layout.kinds[pile]
    if not draft.underway or not draft.unused or role is Role.STOCK:
        return replace(draft, cursor=following)
    if draft.overlaps(pile):
        last = draft.choose(game.layout.tableau[-1])
        return replace(draft, cursor=following) if stays else last.step_pile(1)
    if following and following[0] == pile:
        return replace(draft, cursor=following)
    if _takes_more(draft, pile):
        return draft.choose(pile)
    return draft.step_pile(1)


def _takes_more(draft: Draft, pile: int) -> bool:
    game, size = draft.game, len(draft.piles[pile])
    if pile == game.layout.base_place:
        return size == 1
    if draft.role(pile) is Role.FOUNDATION and needs_every_suit(game):
        return True
    return draft.has_room(pile) or game.layout.kinds[pile] is game.pairing
