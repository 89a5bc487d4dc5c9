"""What the reasons about runs, pairs, reserves and shuffles claim, by the rules alone.

Each check is given a `Case` of `test_reasons.py`, and the cards that the reason names.
"""

import re
from itertools import takewhile

from fanfare.core.cards import DOWN, FACE_UP, rank
from fanfare.core.moves import DEAL, REDEAL


def number(c):
    return int(re.search(r"\b(\d+)(?![\d♣♦♥♠])", c.reason.text)[1])


def table(c, position):
    return b"".join(position[i] for i in c.layout.tableau)


def played_pile(c, position):
    return position[c.layout.foundations[0]]


def free(c, position):
    """The cards that can be picked up."""
    places = [i for i, pile in enumerate(c.layout.piles(position)) if pile]
    return {position[i][-1] for i in places if not c.game.lift_refusal(position, i, 1)}


def freed(c, *cards):
    return set(cards) <= free(c, c.after) - free(c, c.start)


def run(c):
    """The cards that the line plays after its first move, up to a deal."""
    return [step.card for step in takewhile(lambda step: step.move.target, c.played[1:])]


def other(c, card):
    """The play of that card that could have been made instead."""
    return next(step for step in c.others() if step.card == card and step.move != c.move)


def longest(c, position):
    plays = [move for move in c.game.moves(position) if move.target]
    return max((1 + longest(c, c.game.apply(position, move)) for move in plays), default=0)


def place_of(c, position, card):
    return next(i for i in c.layout.tableau if card in position[i])


def covers(c, position, upper, lower):
    """Whether one tableau card has to go before another is free."""
    a, b = (place_of(c, position, card) for card in (upper, lower))
    if a == b:
        return position[a].index(upper) > position[a].index(lower)
    over, by = {b}, getattr(c.game.tableau, "covered_by", ())
    for place in range(len(by)):
        over |= set(by[place]) if place in over else set()
    return a in over


def neighbours(c, card):
    order, misfit = c.layout.order(c.start), c.game.foundations.misfit
    return {each for each in c.game.deck if not misfit(each, bytes([card]), order)}


def usable(c, position, card):
    """The partners or neighbours that a tableau card could still leave with."""
    gone, lying = played_pile(c, position), table(c, position)
    under = {each for each in lying if each < DOWN and covers(c, position, card, each)}
    if c.game.pairing:
        over = {each for each in lying if each < DOWN and covers(c, position, each, card)}
        return {each for each in c.game.deck if rank(each) + rank(card) == 11} - {
            *gone,
            *under,
            *over,
        }
    return neighbours(c, card) - {*gone[: -1 if card in free(c, position) else None], *under}


def is_short(c, position, card):
    """Whether the tableau's cards of that rank can't each have a usable card of their own."""

    def match(cards, taken):
        choices = usable(c, position, cards[0]) - taken if cards else ()
        return not cards or any(match(cards[1:], taken | {each}) for each in choices)

    return not match([each for each in table(c, position) if each >> 2 == card >> 2], set())


def taken(step):
    return {step.card} if step.move.goes_home else {step.card, step.onto}


def paired(c, *cards):
    return any(taken(step) == set(cards) for step in c.played if step.move.target)


def passed_over(c, card):
    """The pairs with that card which could have been taken now, if the move leaves it."""
    return [s for s in c.others() if card in taken(s) and card not in played_pile(c, c.after)]


def next_pair(c):
    """The steps before the line's first pair, and that pair."""
    played = c.played
    at = next(i for i, s in enumerate(played) if s.move.target and not s.move.goes_home)
    return played[:at], played[at]


def partner_away(c, card):
    before, pair = next_pair(c)
    [partner] = taken(pair) - {card}
    shown = next(i for i, step in enumerate(before) if partner in free(c, step.after))
    return sum(step.move == DEAL for step in before[: shown + 1]) == number(c)


def cleared(c, step):
    return len(table(c, step.before)) - len(table(c, step.after))


def to_come(c):
    return len(neighbours(c, c.played[0].card) - set(played_pile(c, c.start)))


def reserve(c, position):
    return position[c.layout.reserves[0]]


CLEARING_CHECKS = {
    "clears": lambda c: c.game.won(c.after),
    "one-fewer": lambda c: cleared(c, c.played[0]) == 1,
    # Runs
    "would-strand": lambda c, rival, card: (
        is_short(c, other(c, rival).after, card) and not is_short(c, c.start, card)
    ),
    "turns-unlike": lambda c, rival: c.turns(c.played[0]) and not c.turns(other(c, rival)),
    "uncovers-unlike": lambda c, rival, card: (
        freed(c, card) and card in run(c) and card not in free(c, other(c, rival).after)
    ),
    "outlasts": lambda c, rival: 1 + longest(c, other(c, rival).after) == number(c) <= len(run(c)),
    "last-chance": lambda c: to_come(c) == 0,
    "running-short": lambda c: to_come(c) == number(c),
    "uncovers-next": lambda c, card: freed(c, card) and run(c)[0] == card,
    "uncovers-for-run": lambda c, card: freed(c, card) and card in run(c),
    "uncovers": lambda c, card: freed(c, card) or c.top(c.after, c.move.source) == card,
    "turns": lambda c: c.hidden(c.start) - c.hidden(c.after) == number(c),
    "goes-on": lambda c: len(run(c)) == number(c),
    "leads-to": lambda c, *cards: run(c)[: len(cards)] == list(cards),
    "only-fit": lambda c: [step.move for step in c.others()] == [c.move],
    "new-run": lambda c: not c.others() and len(run(c)) == number(c),
    "no-fit-for": lambda c, top: not c.others() and played_pile(c, c.start)[-1] == top,
    "saves-for-run": lambda c, card: c.proven and c.move == DEAL and other(c, card),
    # Pairs
    "king": lambda c: rank(c.played[0].card) == 12,
    "saves": lambda c, card, partner: passed_over(c, card) and paired(c, card, partner),
    "saves-scarce": lambda c, card, needy: (
        rank(card) + rank(needy) == 11
        and any(is_short(c, step.after, needy) for step in passed_over(c, card))
    ),
    "last-partner": lambda c, partner, card: (
        taken(c.played[0]) == {card, partner} and usable(c, c.start, card) == {partner}
    ),
    "frees-to-pair": lambda c, card, partner: freed(c, card) and paired(c, card, partner),
    "frees-cards": freed,
    "two-at-once": lambda c: cleared(c, c.played[0]) == 2,
    "unwanted": lambda c: (
        not ({*map(rank, taken(c.played[0]))} & {*map(rank, table(c, c.start).translate(FACE_UP))})
    ),
    "towards": lambda c, card: any(
        covers(c, c.start, each, card) for each in taken(c.played[0]) if each in table(c, c.start)
    ),
    "partner-away": partner_away,
    "next-pass": lambda c, card: (
        card in taken(next_pair(c)[1]) and [s.move for s in next_pair(c)[0]].count(REDEAL) == 1
    ),
    "no-pair": lambda c: not c.others(),
    "no-use": lambda c: not any(cleared(c, step) for step in c.others()),
    # Reserves, base ranks and shuffles
    "refills": lambda c, card: reserve(c, c.start)[-1] == card == c.top(c.after, c.move.source),
    "reserve": lambda c: len(reserve(c, c.start)) - 1 == len(reserve(c, c.after)) == number(c),
    "reserve-gone": lambda c: reserve(c, c.start) and not reserve(c, c.after),
    "base": lambda c: (
        c.move.goes_home and rank(c.played[0].card) == rank(played_pile(c, c.start)[0])
    ),
    "corner": lambda c: {rank(c.played[0].card), rank(c.played[0].onto)} == {0, 12},
    "shuffles": lambda c: not any(step.move.goes_home for step in c.others()),
    "good-shuffle": lambda c: c.proven and c.move == REDEAL,
}
