"""What the reasons about a move's purpose and its cost claim, by the rules alone.

Each check is given a `Case` of `test_reasons.py`, and the cards that the reason names.
"""

from itertools import takewhile

from fanfare.core.cards import DOWN, face_down_in, rank, suit
from fanfare.core.moves import DEAL
from fanfare.play.safety import is_safe

from .reason_checks import number


def first(c):
    return c.played[0]


def height(c, card):
    return c.layout.order(c.start).height(card)


def under(c, step):
    """The cards that stay in the pile which a step leaves."""
    return c.pile(step.before, step.move.source)[: -step.move.cards]


def lower_in(c, pile, card):
    return [each for each in pile if each < DOWN and height(c, each) < height(c, card)]


def moves(c, card, test=lambda step: True):
    """Whether the line goes on to move that card in such a way."""
    return any(step.card == card and test(step) for step in c.later)


def moves_off(c, card, low):
    return moves(c, card, lambda step: low in under(c, step))


def lands(c, card, name, onto=None):
    return moves(c, card, lambda step: step.move.target == name and onto in (None, step.onto))


def fills_source(c, card, kind):
    source = c.move.source
    return source[0] == kind and moves(c, card, lambda s: (s.move.target, s.onto) == (source, None))


def follows(c, card):
    return c.move.goes_home and lands(c, card, c.move.target)


def place(c, onto, card):
    return c.top(c.after, c.move.source) == onto and lands(c, card, c.move.source, onto)


def needs_room(c, card):
    index = c.layout.index[c.move.source]

    def too_long(step):
        full = (*step.before[:index], c.start[index], *step.before[index + 1 :])
        return step.move.cards > 1 and c.game.refusal(full, step.move)

    return not c.after[index] and moves(c, card, too_long)


def children(c):
    """The cards that the rules let the first move's card hold."""
    one, other = c.layout.tableau[:2]

    def fits(card):
        piles = list(c.start)
        piles[one], piles[other] = bytes([card]), bytes([first(c).card])
        return not c.game.tableau.drop_refusal(c.layout, tuple(piles), one, other, 1)

    return set(filter(fits, c.game.deck))


def in_play(c):
    piles = (
        pile for i, pile in enumerate(c.layout.piles(c.start)) if i not in c.layout.foundations
    )
    return children(c) & {card & ~DOWN for pile in piles for card in pile}


def safe(c):
    return c.move.goes_home and is_safe(c.game, c.start, first(c).card)


def alternatives(c, card=None, onto=None):
    """The other legal moves of that card, or onto that one, but for those off a foundation."""
    others = (s for s in c.others() if s.move != c.move and s.move.source[0] != "f")
    return [s for s in others if card in (None, s.card) and onto in (None, s.onto)]


def builds(c, card=None, onto=None):
    return [
        s for s in alternatives(c, card, onto) if s.move.target[0] == "t" and s.onto is not None
    ]


def wanting(c):
    """The builds on the first move's card, but for cards that are due and that the line plays."""
    onto = (step for step in builds(c) if step.move.target == c.move.source)
    return [s for s in onto if not (c.fits_home(c.start, s.card) and c.goes_up(s.card))]


def other_places(c):
    return [step for step in builds(c, first(c).card) if step.move.source == c.move.source]


def rival(c, card, test):
    fitting = (s for s in alternatives(c, card) if s.move.target == c.move.target)
    return any(test(lower_in(c, under(c, step), card)) for step in fitting)


def buries(c, step, low):
    return low in lower_in(c, c.pile(c.start, step.move.target), step.card)


def hidden(position):
    return face_down_in(b"".join(position))


def free_cells(c):
    return sum(not c.after[i] for i in c.layout.cells)


def from_reserves(c):
    return [step for step in c.others() if step.move.source[0] == "r"]


def lies_on(c, card, low):
    return moves(c, card, lambda step: under(c, step)[-1:] == bytes([low]))


def safely_home(c, position):
    """Every step that some series of safe moves to the first move's foundation makes."""
    for move in c.game.moves(position, [c.layout.index[c.move.target]]):
        step = c.step(position, move)
        if is_safe(c.game, position, step.card):
            yield step
            yield from safely_home(c, step.after)


def up_to(c, card):
    """The steps that take a card to the first move's foundation: the line's, or safe ones."""
    for step in takewhile(lambda step: step.move.target, c.ahead):
        steps = [step] * (step.move.target == c.move.target) + [*safely_home(c, step.after)]
        yield from (each for each in steps if each.card == card)


def lying_on(c, last, card):
    """For each way to play up to `last`, the cards that then lie on the next of its suit."""
    assert card == last + 4 - 52 * (rank(last) == 12)
    piles = (pile for step in up_to(c, last) for pile in c.layout.piles(step.after))
    return [pile.partition(bytes([card]))[2] for pile in piles]


def in_suit(c):
    return safe(c) and [*map(suit, children(c))] == [suit(first(c).card)] and not in_play(c)


def only_aces(c):
    ready = all(c.fits_home(c.start, card) for card in in_play(c))
    return {*map(rank, children(c))} == {0} and ready


def is_obstacle(c, king, card):
    over = c.pile(c.after, c.move.source).partition(bytes([card]))[2]
    no_room = not c.layout.cells and not c.fits_home(c.start, king)
    return (
        king in over
        and no_room
        and all(step.move.goes_home for step in c.ahead if step.card == king)
        and height(c, king) == 12
    )


def lies_so(c, name, depth, card, beneath):
    """Whether the card lies on that one at a depth in a pile, and its twins lie otherwise."""
    pile = c.pile(c.start, name)
    return pile[-depth - 1 :][:2] == bytes([beneath, card]) and b"".join(c.start).count(card) > 1


def fits_now(c, position, card, onto):
    steps = (c.step(position, move) for move in c.game.moves(position) if move.target)
    return any((s.card, s.onto) == (card, onto) and not s.move.goes_home for s in steps)


def used_later(c, card, onto):
    return any((step.card, step.onto) == (card, onto) for step in c.ahead)


def held(c, card):
    """The ways in which a card that the plan leaves alone could go to a foundation now."""
    return [step for step in alternatives(c, card) if step.move.goes_home]


def is_idle(c, step):
    return step.move.source[0] == "t" and not lower_in(c, under(c, step), step.card)


def is_near(c, card):
    """Whether the card fits on the first move's, and lies under just one."""
    return card in children(c) and any(card in pile[-2:-1] for pile in c.layout.piles(c.start))


def blocks_lower(c, card, low):
    return moves_off(c, card, low) and height(c, low) < height(c, card)


def turned(c):
    return c.top(c.after, c.move.source)


def is_buried(c, card):
    return any(card in pile[:-1] for pile in (c.after[i] for i in c.layout.reserves))


ALLOWS = {
    "place": place,
    "place-later": lambda c, onto, card: (
        onto in under(c, first(c))[:-1] and lands(c, card, c.move.source, onto)
    ),
    "space": lambda c, card: not under(c, first(c)) and fills_source(c, card, "t"),
    "space-later": lambda c, card: under(c, first(c)) and fills_source(c, card, "t"),
    "cell": lambda c, card: fills_source(c, card, "c"),
    "room": needs_room,
    "frees": lambda c, card: card in c.liftable(c.after, c.move.source) and moves(c, card),
    "frees-later": lambda c, card: card in under(c, first(c))[:-1],
    "holds": lambda c, card: lands(c, card, c.move.target, c.top(c.after, c.move.target)),
    "place-run": lambda c, onto, card: (
        c.top(c.after, c.move.target) == onto and lands(c, card, c.move.target, onto)
    ),
    "holds-later": lambda c, card: not c.move.goes_home and lands(c, card, c.move.target),
    "follows": lambda c, card: follows(c, card) and height(c, card) == height(c, first(c).card) + 1,
    "follows-later": follows,
}

GAINS = {
    "turn": lambda c, step: hidden(step.after) < hidden(step.before),
    "due": lambda c, step, card: (
        under(c, step)[-1] == card
        and c.fits_home(step.before, card)
        and is_safe(c.game, step.after, card)
    ),
    "place": lambda c, step, onto, card: (
        under(c, step)[-1] == onto
        and fits_now(c, step.after, card, onto)
        and used_later(c, card, onto)
    ),
    "space": lambda c, step: c.empties(step),
    "cell": lambda c, step: step.move.source[0] == "c",
    "dig": lambda c, step, card: card in under(c, step) and c.fits_home(c.start, card),
    "low": lambda c, step, card: card in lower_in(c, under(c, step), step.card),
}

PLAN_CHECKS = {
    **{
        f"opens-{kind}": lambda c, *cards, check=check: check(c, first(c), *cards)
        for kind, check in GAINS.items()
        if kind not in ("turn", "low")
    },
    **{
        f"up-to-{kind}": lambda c, last, *cards, check=check: any(
            check(c, step, *cards) for step in up_to(c, last)
        )
        for kind, check in GAINS.items()
    },
    "opens-all": lambda c, card, *last: (
        height(c, card) == height(c, first(c).card) + 1
        and all(any(up_to(c, each)) for each in (card, *last))
    ),
    "opens-reserve": lambda c, card: any(step.move.source[0] == "r" for step in up_to(c, card)),
    "opens-next": lambda c, last, card, blocker: bytes([blocker]) in lying_on(c, last, card),
    "opens-deep": lambda c, last, card: number(c) in map(len, lying_on(c, last, card)),
    "obstacle": is_obstacle,
    "would-pin": lambda c, card, onto: any(
        onto not in c.liftable(step.after, step.move.target) for step in builds(c, card, onto)
    ),
    "which-card": lambda c, *cards: lies_so(c, c.move.source, c.move.cards, *cards),
    "which-place": lambda c, *cards: lies_so(c, c.move.target, 1, *cards),
    "in-suit": lambda c: first(c).onto in c.liftable(c.after, c.move.target),
    "held-now": lambda c, other: held(c, other) and first(c).onto == other,
    "turns-due": lambda c: c.proven and c.fits_home(c.after, turned(c)),
    "turns-place": lambda c, card: c.proven and fits_now(c, c.after, card, turned(c)),
    "turns-mover": lambda c, onto: c.proven and fits_now(c, c.after, turned(c), onto),
    "turns-last": lambda c: c.turns(first(c)) and len(under(c, first(c))) == 1,
    "turns-most": lambda c: (
        face_down_in(under(c, first(c))) == max(face_down_in(c.start[i]) for i in c.layout.tableau)
    ),
    "held-place": lambda c, other, card: held(c, other) and used_later(c, card, other),
    "held-foundation": lambda c, other, card: any(
        c.fits_home(c.start, card) and not c.fits_home(step.after, card) for step in held(c, other)
    ),
    **{f"allows-{kind}": check for kind, check in ALLOWS.items()},
    **{
        f"off-{kind}": lambda c, *cards, kind=kind: (
            ALLOWS[kind](c, *cards[:-1]) and lies_on(c, *cards[-2:])
        )
        for kind in ("place", "space", "cell", "holds", "follows", "follows-later")
    },
    "uncovers-due": lambda c, card: (
        c.top(c.after, c.move.source) == card
        and c.fits_home(c.after, card)
        and (is_safe(c.game, c.after, card) or c.played[1].card == card)
    ),
    "over-due": lambda c, card: (
        card in under(c, first(c)) and c.fits_home(c.after, card) and c.goes_up(card)
    ),
    "over-low": lambda c, card: GAINS["low"](c, first(c), card) and height(c, card) < 6,
    "over-lower": lambda c, card: card in lower_in(c, under(c, first(c)), first(c).card),
    "over-own": lambda c, card: (
        card in lower_in(c, under(c, first(c)), first(c).card) and suit(card) == suit(first(c).card)
    ),
    "place-hidden": lambda c: any(
        step.move.target in c.move[:2] and step.card | DOWN in b"".join(c.start) for step in c.later
    ),
    "empties": lambda c: any(s.move.source == c.move.source and c.empties(s) for s in c.later),
    "doubles": lambda c: (
        c.move.source[0] == "t" and any(needs_room(c, step.card) for step in c.later)
    ),
    "run-first": lambda c, card: c.move.cards > 1 and moves(c, card, lambda s: s.onto is None),
    "off-waste": lambda c: c.move.source == "w" and c.layout.stock(c.start),
    # What the later move gains
    "then-run": lambda c, card: moves(c, card, c.completes),
    "then-turn": lambda c, card: moves(
        c, card, lambda step: hidden(step.after) < hidden(step.before)
    ),
    "then-digs": moves_off,
    "then-uncovers": lies_on,
    "then-lower": blocks_lower,
    "then-own": lambda c, card, low: blocks_lower(c, card, low) and suit(card) == suit(low),
    "far-end": lambda c, card, low: moves_off(c, card, low),
    "far-holds": lambda c, card, low: lies_on(c, card, low) and c.builds(card, turned(c)),
    "far-place": lambda c, onto, card, low: (
        lies_on(c, card, low)
        and c.builds(card, onto)
        and any(onto in pile[:-1] for pile in c.layout.piles(c.start))
    ),
    "parks": lambda c, card: (
        under(c, first(c))[-1] == card and moves(c, card) and c.builds(first(c).card, card)
    ),
    "then-place": lambda c, card, onto, child: moves_off(c, card, onto) and c.builds(child, onto),
    "then-holds": lambda c, card, child: moves(c, card) and c.builds(child, card),
    "then-reserve": lambda c, card: moves(c, card, lambda step: step.move.source[0] == "r"),
    "then-cell": lambda c, card: moves(c, card, lambda step: step.move.source[0] == "c"),
    "then-space": lambda c, card: moves(c, card, lambda step: not under(c, step)),
    "then-joins": lambda c, card, onto: onto == card + 4 and c.builds(card, onto),
    # To a foundation
    "safe-bare": lambda c, card: card == first(c).card and safe(c) and not children(c),
    "safe-one": lambda c, child, card: (
        in_suit(c) and (children(c), card) == ({child}, first(c).card)
    ),
    "safe-suit": in_suit,
    "safe-last": lambda c, card: in_suit(c) and card == first(c).card,
    "safe-two": lambda c: safe(c) and only_aces(c),
    "home-two": only_aces,
    "safe-all": lambda c: safe(c) and not in_play(c),
    "safe-waiting": lambda c: safe(c) and all(c.fits_home(c.start, card) for card in in_play(c)),
    "home-cell": lambda c: c.move.source[0] == "c",
    "home-reserve": lambda c: c.move.source[0] == "r",
    "home-rescued": lambda c: first(c).card in c.pile(c.game.apply(c.start, DEAL), c.move.source),
    "home-unwanted": lambda c: not in_play(c),
    "home-unused": lambda c: not wanting(c),
    "home-twin": lambda c, card, other: (
        is_near(c, card) and other in c.tops(c.after) and rank(other) == rank(first(c).card)
    ),
    "home-near": lambda c, card: c.proven and is_near(c, card),
    "home-spare": lambda c, card, other: (
        builds(c, card, first(c).card)
        and builds(c, card, other)
        and all(is_idle(c, s) or builds(c, s.card)[1:] for s in wanting(c))
    ),
    "home-idle": lambda c, card: (
        builds(c, card, first(c).card) and all(is_idle(c, s) for s in wanting(c))
    ),
    "home-anyway": lambda c, card: c.proven and builds(c, card, first(c).card),
    "escapes": lambda c: c.move.goes_home and c.layout.redeals_left(c.start),
    # This card, and this place
    "rival-stays": lambda c, card: c.move.source[0] == "r" and rival(c, card, lambda low: True),
    "rival-idle": lambda c, card: rival(c, card, lambda lower: not lower),
    "rival-higher": lambda c, card, low: (
        low in under(c, first(c))
        and height(c, low) < 6
        and rival(c, card, lambda lower: all(height(c, each) > height(c, low) for each in lower))
    ),
    "would-bury": lambda c, onto, low: any(
        step.onto == onto and buries(c, step, low) for step in other_places(c)
    ),
    "kept-for": lambda c, onto, card: builds(c, first(c).card, onto) and c.builds(card, onto),
    "kept-moving": lambda c, onto: any(
        step.move.source == other.move.target
        for other in builds(c, first(c).card, onto)
        for step in c.later
    ),
    "cell-back": lambda c: c.move.source[0] == "c" != c.move.target[0],
    "cell-dearly": lambda c, low: c.move.source[0] == "c" and buries(c, first(c), low),
    "no-cell": lambda c: c.layout.cells and first(c).onto is not None,
    "blocks-none": lambda c: not lower_in(c, c.pile(c.start, c.move.target), first(c).card),
    "buries-later": lambda c, low, card: (
        buries(c, first(c), low) and height(c, card) < height(c, low)
    ),
    "buries-other": lambda c: (
        suit(first(c).card)
        not in map(suit, lower_in(c, c.pile(c.start, c.move.target), first(c).card))
    ),
    "buries-anyway": lambda c, low: buries(c, first(c), low) and not other_places(c),
    "waits-for": lambda c, onto: first(c).onto is None and c.builds(first(c).card, onto),
    "needs-space": lambda c: first(c).onto is None and not other_places(c),
    "keeps-space": lambda c: c.move.target[0] == "c" and c.spaces(c.start),
    "costs-cell": lambda c: not other_places(c) and free_cells(c) == number(c),
    "last-cell": lambda c: not other_places(c) and not free_cells(c),
    "last-cell-back": lambda c, card: (
        not free_cells(c) and moves(c, card, lambda step: step.move.source[0] == "c")
    ),
    # Deals
    "deal-free": lambda c: all(
        len(c.after[i]) < 2 or c.after[i] == c.start[i] for i in c.layout.reserves
    ),
    "deal-stuck": lambda c: not any(is_buried(c, step.card) for step in from_reserves(c)),
    "deal-spares": lambda c, card, onto, low: any(
        buries(c, step, low) for step in builds(c, card, onto)
    ),
    "deal-anyway": lambda c, card: c.proven and is_buried(c, card),
    "draws-known": lambda c, card: c.drawn().card == card,
}
