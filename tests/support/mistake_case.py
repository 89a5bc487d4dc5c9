"""A losing move and its explanation, with what the rules alone can tell of them."""

from functools import cached_property

from fanfare.core.cards import DOWN
from fanfare.core.moves import DEAL, REDEAL
from fanfare.rules import Role
from fanfare.solver.solutions import positions_along

from .engine import brute_force
from .variants import alike

MOST_LATER = 1500


class Case:
    """A losing move and its explanation."""

    def __init__(self, game, position, move, mistake, win):
        self.game, self.layout, self.before = game, game.layout, position
        self.move, self.mistake, self.after = move, mistake, game.apply(position, move)
        self.card = game.card_moved(position, move) if move.target else None
        self.role = game.layout.role(move.target) if move.target else None
        self.base = position[game.layout.index[move.target]] if move.target else b""
        self.height = game.layout.order(position).height
        self.win = win
        cut_short = sum(bool(move.target) for move in mistake.winning) == 8
        self.shown = win if cut_short else mistake.winning

    @cached_property
    def later(self):
        """Every position that can follow the move."""
        verdicts = brute_force(self.game, alike(self.game, self.after), MOST_LATER, alike)
        if verdicts is None:
            raise OverflowError("Too many positions follow the move to check a claim.")
        assert not any(verdicts.values())
        return list(verdicts)

    def over(self, position, card):
        """The cards on one that is in play, or None."""
        for place, pile in enumerate(self.layout.piles(position)):
            faces = [each & ~DOWN for each in pile]
            if card in faces and place not in self.layout.foundations:
                return faces[faces.index(card) + 1 :]
        return None

    def lifts(self, position, card):
        """The legal moves of a card."""
        moves = (move for move in self.game.moves(position) if move.target)
        return [move for move in moves if self.game.card_moved(position, move) == card]

    def never_moves(self, card):
        return not any(self.lifts(position, card) for position in self.later)

    def always_under(self, low, cover):
        return all(cover in (self.over(position, low) or ()) for position in self.later)

    def always_covered(self, card):
        return all(self.over(position, card) for position in self.later)

    def places(self, position, card):
        """The piles that would take a card, were it free."""
        layout = self.layout
        spare = next(i for i in layout.tableau if card in position[i] or i == layout.tableau[-1])
        found = set()
        for source in {spare, layout.tableau[0]}:
            lifted = (*position[:source], bytes([card]), *position[source + 1 :])
            moves = self.game.moves(lifted, sources=[source])
            found |= {layout.index[move.target] for move in moves if move.target}
        return {i for i in found if i not in layout.cells}

    def took_only_place(self, other):
        target = self.layout.index[self.move.target]
        left = self.places(self.after, other)
        if self.role is Role.FOUNDATION:
            left &= set(self.layout.foundations)
        return target in self.places(self.before, other) and not left

    def cells_stay_full(self):
        return all(position[i] for position in self.later for i in self.layout.cells)

    def longest_run(self, position):
        plays = (move for move in self.game.moves(position) if move.target)
        return max((1 + self.longest_run(self.game.apply(position, m)) for m in plays), default=0)

    def turned_up(self, position):
        """The cards that deals alone bring to the top of the waste."""
        tops = set()
        for _ in range(60):
            tops.update(self.layout.waste(position)[-1:])
            move = DEAL if self.layout.stock(position) else REDEAL
            position = (
                position if self.game.refusal(position, move) else self.game.apply(position, move)
            )
        return tops

    def win_moves(self, card, onto=None, role=None, line=None):
        """Whether the winning line moves a card, onto that one or to that kind of pile."""
        line = line or self.shown
        passed = positions_along(self.game, self.before, line)
        return any(
            move.target
            and self.game.card_moved(position, move) == card
            and (onto is None or position[self.layout.index[move.target]][-1:] == bytes([onto]))
            and role in (None, self.layout.role(move.target))
            for position, move in zip(passed, line, strict=False)
        )

    def leads_to(self, cards, child):
        """Whether the winning line moves all of them, and the child after the first."""
        cards = cards if isinstance(cards, list) else [cards]
        passed = zip(positions_along(self.game, self.before, self.shown), self.shown, strict=False)
        order = [self.game.card_moved(position, move) for position, move in passed if move.target]
        return set(cards) <= set(order) and child in order[order.index(cards[0]) + 1 :]

    def spot(self, card):
        piles = enumerate(self.layout.piles(self.before))
        return next(
            (i, at) for i, pile in piles for at, each in enumerate(pile) if each & ~DOWN == card
        )

    def role_of(self, card):
        return self.layout.kinds[self.spot(card)[0]].role

    def is_face_down(self, card):
        place, height = self.spot(card)
        return bool(self.before[place][height] & DOWN)

    def hidden_under(self, card):
        """How many cards of its pile are face down."""
        return sum(bool(each & DOWN) for each in self.before[self.spot(card)[0]])

    def lies_on(self, card, low, face_down=False):
        return self.over(self.before, low)[:1] == [card] and self.is_face_down(low) == face_down

    def is_alone(self, card):
        """Whether it is the bottom card of a tableau pile."""
        return self.role_of(card) is Role.TABLEAU and not self.spot(card)[1]

    def is_next(self, card):
        return bool(self.places(self.after, card) & set(self.layout.foundations))

    def has_free_twin(self, card):
        """Whether another card could go at once to a foundation that takes this one."""
        homes = self.places(self.after, card) & set(self.layout.foundations)
        moves = (m for m in self.game.moves(self.after) if self.layout.index.get(m.target) in homes)
        others = {self.game.card_moved(self.after, move) for move in moves} - {card}
        return bool(others) and self.height(card) > 0

    @cached_property
    def played_up(self):
        """The position after the move, once every card that can has gone to a foundation."""
        position, home = self.after, self.layout.home
        while True:
            reached = (self.game.apply(position, m) for m in self.game.moves(position) if m.target)
            if (up := next((p for p in reached if home(p) > home(position)), None)) is None:
                return position
            position = up

    def brought_up(self, card):
        """The cards that a pass turns up only if this one has left the stock."""
        without, whole = (self.without(self.before, cards) for cards in (card, []))
        return self.turned_up(without) - self.turned_up(whole)

    def order(self, position):
        return b"".join(position[i] for i in self.layout.tableau)

    def number(self, position, card):
        """Its place in the order of a redeal."""
        return self.order(position).index(card) + 1

    def comes_up_as(self, card, number):
        """Whether the winning line's first redeal puts it on top, at that place in the order."""
        position = self.redealt(self.shown)[0]
        return self.over(position, card) == [] and self.number(position, card) == number

    def without(self, position, cards):
        """The position at the start of a pass, with those cards gone from the stock."""
        cards, index = cards if isinstance(cards, list) else [cards], self.layout.index
        order = self.layout.waste(position) + self.layout.stock(position)[::-1]
        piles = list(position)
        piles[index["s"]] = bytes(card | DOWN for card in order[::-1] if card & ~DOWN not in cards)
        piles[index["w"]] = b""
        return tuple(piles)

    def in_stock(self, card):
        """Its place in a whole pass through the stock."""
        cards = self.layout.waste(self.before) + self.layout.stock(self.before)[::-1]
        return [each & ~DOWN for each in cards].index(card)

    def in_the_way_of(self, card):
        """How many cards of the tableau lie under it, or are overlapped by it."""
        place, height = self.spot(card)
        others = (i for i in self.layout.tableau if self.before[i])
        return height + sum(len(self.before[i]) for i in others if place in self.covering(i))

    def covering(self, place):
        """The places that overlap one, and those that overlap them."""
        full = tuple(pile or self.game.deck[:1] for pile in self.before)
        over = getattr(self.game.tableau, "covering", lambda *_: [])(full, place)
        return {*over}.union(*map(self.covering, over))

    def frees(self, card):
        return self.over(self.before, card)[:1] == [self.card] and not self.over(self.after, card)

    def redealt(self, line):
        """The positions just after each redeal of a line."""
        passed = positions_along(self.game, self.before, line)[1:]
        return [position for position, move in zip(passed, line, strict=True) if move == REDEAL]

    def stays_in_play(self, *cards):
        """Whether no line clears all of them."""
        return all(
            any(
                card in position[i] or card | DOWN in position[i]
                for card in cards
                for i in self.layout.tableau
            )
            for position in self.later
        )
