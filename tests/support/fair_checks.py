"""What each kind of fair reason claims, checked by playing the plan through the rules."""

import re
from itertools import accumulate

from fanfare.core.cards import DOWN, TURNED, UNKNOWN, rank, suit
from fanfare.core.moves import DEAL, REDEAL


def hidden(pile):
    return sum(card >= DOWN for card in pile)


class Step:
    """One move, with the plain facts of its two piles."""

    def __init__(self, game, before, move):
        layout = game.layout
        self.game, self.move, self.before = game, move, before
        self.after = game.apply(before, move)
        self.card = self.onto = self.source = self.target = None
        self.left = self.base = b""
        if move.target:
            self.source, self.target = layout.index[move.source], layout.index[move.target]
            self.left, self.base = before[self.source][: -move.cards], before[self.target]
            self.card = before[self.source][-move.cards]
            self.onto = self.base[-1] if self.base else None
        self.turns = self.source in layout.tableau and hidden(self.left[-1:])
        self.to_space = self.target in layout.tableau and not self.base
        self.empties = self.source in layout.tableau and not self.after[self.source]
        self.scores = layout.home(self.after) > layout.home(before)
        self.in_suit = self.onto is not None and self.onto == self.card + 4
        self.spaces = sum(not self.after[i] for i in layout.tableau)
        self.shows = any(TURNED in pile for pile in self.after)


class Told:
    """One sentence about a plan."""

    def __init__(self, game, seen, plan, reason):
        self.game, self.seen, self.layout = game, seen, game.layout
        positions = accumulate(plan, game.apply, initial=seen)
        self.steps = [Step(game, *each) for each in zip(positions, plan, strict=False)]
        self.first, self.later = self.steps[0], self.steps[1:]
        numbers = re.findall(r"\b\d+\b(?![♣♦♥♠])", reason.text)
        self.count = int(numbers[0]) if numbers else None

    @property
    def others(self):
        moves = (move for move in self.game.moves(self.seen) if move != self.first.move)
        return [Step(self.game, self.seen, move) for move in moves if move.target]

    def goal(self, holds):
        """Whether the step that the sentence counts to has the goal, or any if it has no count."""
        return any(map(holds, self.later if self.count is None else [self.steps[self.count]]))

    def uses(self, card, holds):
        """Whether the plan uses that card of the stock so, after as many deals as it says."""
        return card in [each & ~DOWN for each in self.talon] and any(
            card in (step.card, step.onto)
            and holds(step)
            and sum(each.move == DEAL for each in self.steps[:at]) == (self.count or 0)
            for at, step in enumerate(self.steps)
        )

    @property
    def talon(self):
        return self.layout.stock(self.seen) + self.layout.waste(self.seen)

    def passes(self, card, holds=lambda step: True):
        could = any(step.card == card and holds(step) for step in self.others)
        return could and not self.first.move.target

    def moves(self, card, holds=lambda step: True):
        return any(step.card == card and holds(step) for step in self.later)

    def places(self, card, holds):
        piles = (self.first.source, self.first.target)
        return self.moves(card, lambda step: step.target in piles and holds(step))

    def turned_next(self, card):
        return next(step for step in self.later if step.turns).card == card

    def out_of_reach(self, card):
        wanted = next(step.card for step in self.steps if step.move.source == "w")
        position = next(step.after for step in self.others if step.card == card)
        for _ in range(2 * len(self.talon) + 2):
            if self.layout.waste(position).endswith(bytes([wanted])):
                return False
            position = self.game.apply(position, DEAL if self.layout.stock(position) else REDEAL)
        return True

    def rivals(self):
        return [step for step in self.others if step.turns and step.source != self.first.source]

    def unseen(self):
        return self.first.shows and self.count == self.layout.stock(self.seen).count(UNKNOWN)


def _most(t):
    depths = sorted(hidden(t.seen[i]) for i in t.layout.tableau)
    return t.count == hidden(t.first.left) == depths[-1] > depths[-2]


def _splits(step):
    return step.left[-1:] == bytes([step.card + 4])


_TURNS = {
    "turn-known": lambda t, card: t.first.left[-1] == card | DOWN,
    "turn-final": lambda t: not any(hidden(t.first.after[i]) for i in t.layout.tableau),
    "turn-last": lambda t: len(t.first.left) == 1,
    "turn-most": _most,
    "turn-deeper": lambda t, other: (
        t.count == hidden(t.first.left)
        and any(step.card == other and hidden(step.left) < t.count for step in t.rivals())
    ),
    "turn-left": lambda t: hidden(t.first.after[t.first.source]) == t.count,
    "turn-fills": lambda t: t.first.to_space,
    "turn-keeps": lambda t: t.first.spaces and not t.first.to_space,
    "turn-joins": lambda t: t.first.in_suit,
    "turn-nearest": lambda t: len(t.first.left) < min(len(step.left) for step in t.rivals()),
    "turn-mixes": lambda t: suit(t.first.card) != suit(t.first.onto),
}

CHECKS = {
    **{
        kind: lambda t, *cards, check=check: t.first.turns and check(t, *cards)
        for kind, check in _TURNS.items()
    },
    "goal-turn": lambda t, card: t.goal(lambda s: s.turns and s.card == card),
    "goal-reserve": lambda t, card: t.goal(
        lambda s: (
            s.before[(r := t.layout.reserves[0])][-1] == card and len(s.after[r]) < len(s.before[r])
        )
    ),
    "goal-home": lambda t, card: t.goal(lambda s: s.move.goes_home and s.card == card),
    "goal-run": lambda t: t.goal(lambda s: s.scores),
    "goal-win": lambda t: t.goal(lambda s: t.game.won(s.after)),
    "goal-space": lambda t: t.goal(lambda s: s.empties) and t.steps[-1].spaces > t.first.spaces,
    "goal-join": lambda t, card: t.goal(lambda s: s.in_suit and s.card == card),
    "goal-deal": lambda t: t.steps[1].move == DEAL,
    "goal-tidy": lambda t: t.steps[t.count + 1].move == DEAL,
    "frees-turns": lambda t, card: card in t.first.left and t.turned_next(card),
    "place-turns": lambda t, card: t.places(card, lambda s: s.base) and t.turned_next(card),
    "space-turns": lambda t, card: (
        t.first.empties and t.places(card, lambda s: s.to_space) and t.turned_next(card)
    ),
    "frees": lambda t, card: card in t.first.left and t.moves(card),
    "place": lambda t, card: t.places(card, lambda s: s.base),
    "space-for": lambda t, card: t.first.empties and t.places(card, lambda s: s.to_space),
    "space-any": lambda t: t.first.empties,
    "space-king": lambda t: t.first.empties,
    "parks": lambda t: t.first.to_space and t.moves(t.first.card),
    "waits-there": lambda t: t.moves(t.first.card, lambda s: s.scores),
    "regroups": lambda t: t.first.move.source == "w" and REDEAL in [s.move for s in t.later],
    "fills": lambda t: t.first.to_space and DEAL in [step.move for step in t.later],
    "followed": lambda t, card: t.moves(card, lambda s: s.onto == t.first.card and s.scores),
    "starts": lambda t: t.first.scores and not t.first.base,
    "off-waste": lambda t: t.first.move.source == "w" and t.layout.stock(t.seen),
    "keeps-space": lambda t, card: t.first.spaces and rank(card) < rank(t.first.card),
    "keeps-high": lambda t, card: (
        rank(card) < rank(t.first.card)
        and any(rank(t.seen[i][-1]) >= rank(t.first.card) for i in t.layout.tableau)
    ),
    "away": lambda t, card: t.uses(card, lambda s: True),
    "away-round": lambda t, card: t.first.move == REDEAL and t.uses(card, lambda s: True),
    "away-home": lambda t, card: t.uses(card, lambda s: s.scores),
    "away-space": lambda t, card: t.uses(card, lambda s: s.to_space),
    "away-onto": lambda t, card, onto: t.uses(card, lambda s: s.onto == onto),
    "away-pair": lambda t, card, other: t.uses(card, lambda s: other in (s.card, s.onto)),
    "away-followed": lambda t, card, other: t.uses(card, lambda s: s.card == other),
    "to-unseen": lambda t: [s.shows for s in t.steps if s.move == DEAL].index(True) + 1 == t.count,
    "look-first": lambda t: t.unseen() and t.others,
    "look-on": lambda t: t.unseen() and not any(s.scores or s.turns for s in t.others),
    "only-move": lambda t: not t.others,
    "no-gain": lambda t: not any(s.scores or s.turns for s in t.others),
    "no-gain-runs": lambda t: (
        not any(
            s.turns or s.scores or (s.empties and s.base) or (s.in_suit and not _splits(s))
            for s in t.others
        )
    ),
    "left": lambda t, card: t.passes(card),
    "left-waits": lambda t, card: t.passes(card) and not t.moves(card),
    "left-turns": lambda t, card: t.passes(
        card, lambda s: t.first.after[s.source] == s.before[s.source] and s.turns
    ),
    "left-later": lambda t, card: t.passes(card) and t.moves(card),
    "left-both": lambda t, card, other: t.passes(card, lambda s: s.onto == other),
    "left-pair": lambda t, card, other: t.passes(card) and {card, other} <= {*t.talon},
    "left-shifts": lambda t, card: t.passes(card) and t.out_of_reach(card),
    "left-holds": lambda t, card, other: (
        t.passes(card) and t.moves(other, lambda s: s.onto == card)
    ),
    "left-useful": lambda t, card: t.passes(card, lambda s: s.scores),
    "left-space": lambda t, card: t.passes(card, lambda s: s.to_space),
    "left-place": lambda t, card, other: t.passes(
        card, lambda could: t.moves(other, lambda s: s.base == could.base)
    ),
    "left-mixes": lambda t, card: (
        t.passes(card) and not t.passes(card, lambda s: s.in_suit or s.to_space)
    ),
    "left-buries": lambda t, card, other: (
        suit(card) == suit(other) and t.passes(card, lambda s: other in s.base)
    ),
}
"""The kinds that proven hints share are checked with those."""
