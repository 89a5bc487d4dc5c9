"""Each explanation of a loss is read as a player would read it, and checked by the rules alone."""

import re
from dataclasses import replace
from functools import cache
from itertools import islice, pairwise
from random import Random

import pytest

from fanfare import GAMES
from fanfare.coach import losses
from fanfare.coach.losses import on_face_up_cards
from fanfare.coach.losses.blocking import BlockingGraph
from fanfare.core.cards import CARDS, DOWN, code, deck, label, rank, suit
from fanfare.library.banks import bank
from fanfare.rules import Role, Rows, RunFoundations
from fanfare.solver import Portfolio
from fanfare.solver.solutions import positions_along
from fanfare.text.boards import parse_board, read_piles
from fanfare.text.notation import parse_move
from support import more_games
from support.engine import finished, home, homes_in_order, random_variants, reference, short_deck
from support.parts import random_game, shortened, with_parts
from support.soak import mostly_soak

OPEN = [game_id for game_id, game in GAMES.items() if game.tableau.build and not game.hides_cards]
"""`test_clearing_losses.py` has the games that are only cleared."""
NAMED = {label(card): card for card in CARDS}
CARD = r"((?:10|[2-9AJQK])[♣♦♥♠])"


class Lines:
    """Every position that can arise, and the card that each move from it lifts."""

    def __init__(self, game, start, most):
        self.game, self.start = game, start
        self.positions, self.steps = {start}, {}
        frontier = [start]
        while frontier and len(self.positions) <= most:
            position = frontier.pop()
            self.steps[position] = []
            for move in game.moves(position):
                after = homes_in_order(game, game.apply(position, move))
                dealt = not move.target or game.layout.role(move.source) is Role.STOCK
                card = None if dealt else game.card_moved(position, move)
                self.steps[position].append((card, after))
                if after not in self.positions:
                    self.positions.add(after)
                    frontier.append(after)
        self.complete = not frontier
        self.lost = self.complete and not any(map(game.won, self.positions))
        self.in_play = range(game.layout.foundations.start)

    def unmoved(self, cards):
        """Each position, with those of the cards that some line to it has never moved."""
        frontier = [(self.start, frozenset(cards))]
        seen = set(frontier)
        while frontier:
            position, waiting = frontier.pop()
            yield position, waiting
            fresh = {(after, waiting - {card}) for card, after in self.steps[position]} - seen
            seen |= fresh
            frontier += fresh

    def all_can_move(self, *cards):
        return not all(waiting for _, waiting in self.unmoved(cards))

    def all_get_home(self, *cards):
        return any(all(self.is_home(position, c) for c in cards) for position in self.positions)

    def is_home(self, position, card):
        homes = self.game.layout.foundations
        return not any(
            card == each & ~DOWN
            for i, pile in enumerate(position)
            if i not in homes
            for each in pile
        )

    def under(self, card, position=None):
        piles = [(position or self.start)[i] for i in self.in_play]
        return next((pile[: pile.index(card)] for pile in piles if card in pile), b"")

    def on_top(self, card, position):
        return any(position[i][-1:] == bytes([card]) for i in self.in_play)

    def never_uncovered(self, card):
        return not any(self.on_top(card, p) or self.is_home(p, card) for p in self.positions)

    def always_over(self, card, low):
        return all(low in self.under(card, position) for position in self.positions)

    def parents(self, card):
        build, noun = self.game.tableau.build, self.game.tableau.noun
        order = self.game.layout.order(self.start)
        return [c for c in self.game.deck if build and not build.refusal(card, c, noun, order)]

    def places(self, card):
        """Its parents that are ever on the tableau."""
        table = {c for p in self.positions for i in self.game.layout.tableau for c in p[i]}
        return [c for c in self.parents(card) if c in table]

    def needed_first(self, card, *lows):
        """Whether a foundation must take one of these on its way to the card."""
        if self.game.foundations.same_suit:
            return all(suit(low) == suit(card) and low < card for low in lows)
        [value] = set(map(rank, lows))
        left = {c for c in self.game.deck if rank(c) == value and not self.is_home(self.start, c)}
        past = [h for h in self.game.heights(self.start) if value < h <= rank(card)]
        return value < rank(card) and left <= set(lows) and not past

    def waits_for(self, card, wanted):
        lower = rank(wanted) < rank(card)
        in_suit = suit(wanted) == suit(card) or not self.game.foundations.same_suit
        return wanted in self.parents(card) or (lower and in_suit)

    def dealt_over(self, card, low):
        layout = self.game.layout
        coming = layout.stock(self.start)[::-1]
        piles = [
            self.start[i] + coming[n :: len(layout.reserves)] for n, i in enumerate(layout.reserves)
        ]
        return card in coming and any(card in p and low in p[: p.index(card)] for p in piles)

    def one_ends_on_a_lower_card(self, *cards):
        """Whether, with the stock dealt, one of these is always unmoved and on a lower card."""
        return all(
            any(min(self.under(c, position), default=c) < c & ~3 for c in waiting)
            for position, waiting in self.unmoved(cards)
            if not self.game.layout.stock(position)
        )

    def ever_joined(self, *cards):
        """Whether some position has each card home, or on the next higher one of its suit."""
        return any(
            all(self.is_home(p, c) or self.under(c, p)[-1:] == bytes([c + 4]) for c in cards)
            for p in self.positions
        )

    def lock_each_other(self, *cards):
        return all(
            self.parents(following) == [self.under(card)[-1]] and not self.ever_joined(card)
            for card, following in pairwise([*cards, cards[0]])
        )

    def stuck(self, *cards):
        return not any(map(self.all_can_move, cards))


# Each sentence, and what it says. `@` is a card and `&` a list. `it` is the first card lit.
MEANINGS = {
    "The @ can only move to a foundation.": lambda s, it, a: not s.parents(a) and s.stuck(a),
    "The @ has no (?:king|queen|jack|card) left to go on.": lambda s, it, a: (
        not s.places(a) and s.stuck(a)
    ),
    "The @ can only leave the @ for a foundation.": lambda s, it, a, b: (
        s.under(a)[-1] == b and s.places(a) == [b] and s.stuck(a)
    ),
    "The @ lies over its only place, the @.": lambda s, it, a, b: (
        b in s.under(a) and set(s.places(a)) <= {b} and b in s.parents(a) and s.stuck(a)
    ),
    "The @ lies over every card it could go on.": lambda s, it, a: (
        set(s.places(a)) <= set(s.under(a)) and s.stuck(a)
    ),
    "The @ needs the @, stuck under the @.": lambda s, it, a, b, c: (
        set(s.places(a)) <= {b} <= set(s.parents(a)) and s.always_over(c, b) and s.stuck(a)
    ),
    "Every place for the @ is buried for good.": lambda s, it, a: (
        all(map(s.never_uncovered, s.places(a))) and s.stuck(a)
    ),
    "The @ never has a place while uncovered.": lambda s, it, a: s.stuck(a),
    "No line makes enough room to move the @.": lambda s, it, a: s.stuck(a),
    "No line empties a pile.": lambda s, it: all(
        position[i] for position in s.positions for i in s.game.layout.tableau
    ),
    "So it never joins the @.": lambda s, it, a: a == it + 4 and not s.ever_joined(it),
    "No line moves (?:both the @ and the @|all of the &), so one never joins its suit.": (
        lambda s, it, *cards: not s.all_can_move(*cards) and not s.ever_joined(*cards)
    ),
    "The @ and the @ lie on the @ in the wrong order, so each is in the other’s way for good.": (
        lambda s, it, a, b, c: (
            s.under(b)[-2:] == bytes([c, a]) and not s.ever_joined(a) and not s.ever_joined(b)
        )
    ),
    "The @ and the @ each lie on the other’s only place, "
    "so neither joins its suit.": lambda s, it, *cards: s.lock_each_other(*cards),
    "The & each lie on the next one’s only place, so none joins its suit.": (
        lambda s, it, *cards: s.lock_each_other(*cards)
    ),
    "It covers the @, which a foundation needs first.": lambda s, it, a: (
        s.always_over(it, a) and s.needed_first(it, a)
    ),
    "It covers the &, and a foundation needs one first.": lambda s, it, *lows: (
        all(s.always_over(it, low) for low in lows) and s.needed_first(it, *lows)
    ),
    "(?:So the @ under it|It can’t reach a foundation, so the @) stays buried.": (
        lambda s, it, a: s.always_over(it, a) and rank(a) < rank(it) and not s.all_get_home(it)
    ),
    "Higher cards cover the &, and can’t move until that rank reaches a foundation.": (
        lambda s, it, *lows: (
            all(map(s.never_uncovered, lows)) and s.needed_first(it, *lows) and s.stuck(it)
        )
    ),
    "The & cover every card they could go on, "
    "and none can reach a foundation.": lambda s, it, *cards: (
        s.stuck(*cards)
        and {parent for c in cards for parent in s.places(c)} <= set(b"".join(map(s.under, cards)))
    ),
    "The @ waits for the @ under the @, which waits for the @ under the @.": (
        lambda s, it, a, b, c, d, again: (
            s.stuck(a, c)
            and a == again
            and (s.waits_for(a, b) and b in s.under(c))
            and (s.waits_for(c, d) and d in s.under(a))
        )
    ),
    "The & can never move. Each waits for a card under another of them.": lambda s, it, *cards: (
        s.stuck(*cards)
        and all(
            any(s.waits_for(a, low) for b in cards if b != a for low in s.under(b)) for a in cards
        )
    ),
    "No line moves both the @ and the @, so the @ or the @ stays buried.": (
        lambda s, it, a, b, c, d: not s.all_can_move(a, b) and c in s.under(a) and d in s.under(b)
    ),
    "No line moves all of the &. One always stays on a lower card.": lambda s, it, *cards: (
        not s.all_can_move(*cards) and all(rank(min(s.under(c))) < rank(c) for c in cards)
    ),
    "However you play, the deals leave the & stuck on a lower card.": lambda s, it, *cards: (
        s.one_ends_on_a_lower_card(*cards)
    ),
    "No line gets the @ out of its reserve, where it lies under the @.": lambda s, it, a, b: (
        s.stuck(a) and a in s.under(b) and any(a in s.start[i] for i in s.game.layout.reserves)
    ),
    "No line plays the @, before or after the @ is dealt over it.": (
        lambda s, it, a, b: s.stuck(a) and s.dealt_over(b, a)
    ),
    "The @ covers both cards it waits for, the @ and the @.": lambda s, it, a, b, c: (
        s.parents(a) == [b] and s.always_over(a, b) and s.always_over(a, c) and s.needed_first(a, c)
    ),
    "The @ can’t move until the @ under it is on a foundation.": lambda s, it, a, b: (
        s.stuck(a) and s.always_over(a, b) and s.needed_first(a, b)
    ),
    "No redeal parts them.": lambda s, it: all(
        it in next(filter(None, position)) for position in s.positions
    ),
    "The @ needs the @, which stays buried.": lambda s, it, a, b: (
        s.parents(a) == [b] and s.never_uncovered(b) and s.stuck(a)
    ),
    "No redeal takes it off the @, which must go first.": lambda s, it, a: (
        s.always_over(it, a) and s.needed_first(it, a)
    ),
    "No move or redeal ever uncovers the @.(?: The @ always lies over it.)?": (
        lambda s, it, a, *over: s.never_uncovered(a) and all(s.always_over(b, a) for b in over)
    ),
    "Once the @ is on a foundation, no move or redeal uncovers the @.": lambda s, it, a, b: (
        b == a + 4
        and s.all_get_home(a)
        and not any(s.is_home(p, a) and s.on_top(b, p) for p in s.positions)
    ),
}


def readings(text):
    """Each sentence of the text as one of `MEANINGS`, and the cards that it names."""
    while text:
        for sentence in MEANINGS:
            pattern = sentence.replace("@", CARD).replace(
                "&", f"(?:{CARD}, )*{CARD} (?:and|or) {CARD}"
            )
            if match := re.match(pattern, text):
                yield sentence, named(match[0])
                text = text[match.end() :].lstrip()
                break
        else:
            raise AssertionError(f"No check for: {text}")


def named(text):
    return [NAMED[name] for name in re.findall(CARD, text)]


def untrue(lines, loss):
    return [s for s, cards in readings(loss.text) if not MEANINGS[s](lines, loss.cards[0], *cards)]


def explained(game, position):
    loss = finished(on_face_up_cards(game, position))
    if loss:
        face_up = {card for pile in position for card in pile}
        assert set(named(loss.text)) <= set(loss.cards) <= face_up - set(range(DOWN, 256))
        assert len(set(loss.cards)) == len(loss.cards) > 0
        assert len(loss.text.removeprefix("No line empties a pile. ")) <= 130
    return loss


def played(game, random, moves):
    position = game.deal(random.randint(1, 2**31 - 1))
    for _ in range(random.randint(0, moves)):
        if legal := list(game.moves(position)):
            position = game.apply(position, random.choice(legal))
    return position


def is_lost(game, position, steps=60):
    portfolio = Portfolio(game, position)
    for _ in zip(range(steps), portfolio.work(), strict=False):
        pass
    return portfolio.verdict == "lost"


def four_short_suits(game, ranks, width):
    """A game whose runs leave whole, on a short deck that still has one of each card."""
    sizes = tuple(len(range(i, 4 * ranks, width)) for i in range(width))
    narrow = with_parts(game, replace(game.tableau, count=width))
    return replace(narrow, deck=deck(ranks=ranks), dealing=(Rows(sizes),))


def small_positions(game, random):
    """Endgames, and games on short decks."""
    while True:
        yield game, short_deck(game, random, random.randint(8, 16))
        ranks = random.randint(4, 6)
        width = ranks * 4 // 3 + 1 if game.tableau.limit else random.randint(3, ranks)
        short = (four_short_suits if game.part(RunFoundations) else shortened)(game, ranks, width)
        yield short, played(short, random, 12)


def checked(positions, count, most=300):
    """Lost positions that are small enough to list in full, and their explanations."""
    for game, position in positions:
        if is_lost(game, position) and (lines := Lines(game, position, most)).lost:
            if loss := explained(game, position):
                yield lines, loss
            count -= 1
            if not count:
                return


@cache
def sample(game_id, count):
    return list(checked(small_positions(GAMES[game_id], Random(game_id)), count))


def lies(found):
    return [(loss, lines.start) for lines, loss in found if untrue(lines, loss)]


@pytest.mark.parametrize("game_id", [*OPEN, "strategy"])
def test_what_is_said_holds_in_every_line(game_id, scale):
    found = sample(game_id, 20 * scale)
    assert len(found) > 10 * scale
    assert lies(found) == []


@cache
def locked(count):
    """Short games of Scorpion that are explained, whether or not the solver calls them lost."""
    random, found = Random(1), []
    while len(found) < count:
        game = four_short_suits(GAMES["scorpion"], random.randint(4, 6), random.randint(3, 5))
        position = played(game, random, 6)
        if (loss := explained(game, position)) and (lines := Lines(game, position, 100)).complete:
            found.append((lines, loss))
    return found


def test_what_is_said_holds_where_groups_move(scale):
    found = locked(60 * scale)
    assert all(lines.lost for lines, _ in found)
    assert lies(found) == []


def test_what_is_said_holds_in_other_games(scale):
    random = Random(1)
    games = iter(lambda: random_game(random), None)
    found = list(checked(((game, played(game, random, 6)) for game in games), 100 * scale))
    for game in more_games.GAMES[:2]:
        found += checked(small_positions(game, random), 10 * scale)
    assert len(found) > 40 * scale
    assert lies(found) == []


def test_what_is_said_holds_under_any_house_rules(scale):
    random = Random(1)
    games = random_variants(random, 10**4, [*OPEN, "strategy", "la-belle-lucie"])
    found = list(
        checked(
            (next(islice(small_positions(g, random), random.randrange(2), None)) for g in games),
            40 * scale,
        )
    )
    assert len(found) > 20 * scale
    assert lies(found) == []


def test_a_deadlock_is_a_cause_only_once_no_shuffle_is_left():
    game = GAMES["la-belle-lucie"]
    last, earlier = (
        parse_board(game, f"t1: JD KD QD{home([13, 10, 13, 13])}\nredeals: {n}") for n in (0, 1)
    )
    loss = explained(game, last)
    assert (loss.kind, untrue(Lines(game, last, 100), loss)) == ("own parent", [])
    assert explained(game, earlier) is None


# Whatever is not on the board is home.
EXAMPLES = [
    ("bristol", "r2: JS JC QC|s: KC KS TC QS", "no parent", "QC JC JS"),
    ("bristol", "t8: QC KD KH|r1: TD QD KC JD", "buried parents", "JD TD QC QD"),
    ("bristol", "t1: KC|t5: QS KS|t8: TC QC JC KH", "no place", "QC TC KC KH KS"),
    ("bristol", "t3: 9H JH|t4: QH QS TH|r2: KH KS", "no place", "JH 9H QH QS"),
    ("bristol", "t5: JH KH QC|t8: TC|r1: JC QH|s: KD KS KC", "rank", "QC QH JC JH"),
    ("bristol", "t2: KS TS QS|t5: JH KC JS QH|s: TH KH", "equals", "QS QH KC KS"),
    ("bristol", "t1: JH KH KS|t2: JD|r1: TD KD QD QH", "rivals", "QD KH TD JH"),
    ("bristol", "t5: QS KH JC|t6: JS KD|r2: QC KS KC", "rivals", "KD KH KS JS QS QC"),
    ("bristol", "r1: QH KD KH KC|r2: QS|s: JH KS", "dealt", "KD KS QH"),
    ("bristol", "t1: QD TD JD|r1: JH|r2: QH TS KH|s: KD JS QS TH KS", "reserve", "KH QH"),
    ("bristol", "r1: KS JD|s: KC KH KD TD QD", "reserve", "KH JD"),
    ("ripple-fan", "t1: JD KD QD", "own parent", "QD JD KD"),
    ("ripple-fan", "t2: JH JC KD|t8: TC KC KH QH QC", "own parent", "QC TC KC"),
    (
        "ripple-fan",
        "t3: 9H KC JC|t5: KS QH TC QC KD 9C|t12: KH TH JH QD",
        "buried parents",
        "JH TH QH TC",
    ),
    ("ripple-fan", "t4: JC KD TC|t5: KC QD QC|t9: KS", "pair", "QC KD JC QD"),
    ("ripple-fan", "t4: JD QS|t5: KS QC KD|t9: TS KC KH QD|t13: JS", "cycle", "QS KD KC KS JD QC"),
    ("bakers-dozen", "t4: TC QC QD KC KH QH JC|t10: KD JH", "own parent", "JC TC QC QD QH"),
    ("cruel", "t3: KH KS TS QS QH|t7: JS KD", "front", "QS TS KS"),
    ("cruel", "t1: QC JD TD QD KD TH|t4: 9H QH JH KH|t5: KC", "held down", "QD TD KD"),
    ("cruel", "t2: JD QD|t8: JH KD KH KC QH", "never uncovered", "QD JD"),
    ("cruel", "t11: TH QH KS KC|t12: JH KD KH", "too late", "JH TH"),
]


def endgame(game, board):
    out = re.findall(r"\w([CDHS])\b", board)
    return parse_board(game, board.replace("|", "\n") + home([13 - out.count(s) for s in "CDHS"]))


@cache
def example(game_id, board):
    game = GAMES[game_id]
    position = endgame(game, board)
    return Lines(game, position, 1000), explained(game, position)


@pytest.mark.parametrize(("game_id", "board", "kind", "lit"), EXAMPLES)
def test_the_smallest_deadlock_is_named_and_lit(game_id, board, kind, lit):
    lines, loss = example(game_id, board)
    assert (loss.kind, " ".join(map(code, loss.cards))) == (kind, lit)
    assert lines.lost
    assert untrue(lines, loss) == []


def test_a_parent_that_can_be_freed_is_not_said_to_stay_covered():
    """The Q♦ can be uncovered, but only by covering the J♠."""
    game = GAMES["bristol"]
    position = parse_board(game, reference("hard-cases")[7]["board"])
    loss = explained(game, position)
    assert loss.text.startswith("The J♠ never has a place while uncovered.")
    assert untrue(Lines(game, position, 1000), loss) == []


def rival_twos():
    game = four_short_suits(GAMES["simple-simon"], 4, 4)
    position = read_piles(
        game, "t1: 3S 4D 2H 3D\nt2: 3H 4H AD 2D\nt3: 4C AS 2S 3C 2C AC\nt4: 4S AH"
    )
    return Lines(game, position, 1000), explained(game, position)


def test_two_cards_that_cannot_both_join_their_suits_are_named():
    lines, loss = rival_twos()
    assert (loss.kind, *map(code, loss.cards)) == ("rival runs", "2H", "2D")
    assert lines.lost
    assert untrue(lines, loss) == []


def test_every_sentence_has_been_checked(scale):
    found = [example(game_id, board) for game_id, board, *_ in EXAMPLES]
    found += [each for game_id in OPEN for each in sample(game_id, 20 * scale)]
    found += [*locked(60 * scale), rival_twos()]
    assert {s for _, loss in found for s, _ in readings(loss.text)} == set(MEANINGS)


def test_a_false_explanation_is_caught(monkeypatch):
    monkeypatch.setattr(BlockingGraph, "may_build", lambda *_: False)
    assert lies(checked(small_positions(GAMES["bakers-dozen"], Random(1)), 20))


@pytest.mark.parametrize("game_id", [*OPEN, "strategy"])
def test_no_position_on_the_way_to_a_win_is_explained(monkeypatch, game_id, scale):
    monkeypatch.setattr(losses, "POSITIONS", 600)
    game, random = GAMES[game_id], Random(game_id)
    for deal in bank(game)["easy"][: 2 * scale]:
        portfolio = Portfolio(game, game.deal(deal))
        finished(portfolio.work())
        for position in random.sample(
            positions_along(game, portfolio.position, portfolio.moves), 8
        ):
            assert explained(game, position) is None


@pytest.mark.parametrize("game_id", mostly_soak(OPEN, "bristol", "ripple-fan", "bakers-dozen"))
def test_most_real_losses_are_explained(game_id):
    game = GAMES[game_id]
    positions = [
        positions_along(game, game.deal(each["deal"]), list(map(parse_move, each["moves"].split())))
        for each in reference("midgames").get(game_id, [])
    ] or [[game.deal(deal)] for deal in range(1, 101)]
    lost = [line[-1] for line in positions if is_lost(game, line[-1], steps=6)]
    assert sum(bool(explained(game, position)) for position in lost) >= 0.8 * len(lost) > 0


def with_hidden_cards_shuffled(position, random):
    hidden = [card for pile in position for card in pile if card & DOWN]
    random.shuffle(hidden)
    return tuple(bytes(hidden.pop() if c & DOWN else c for c in pile) for pile in position)


def test_hidden_cards_change_nothing(scale, monkeypatch):
    monkeypatch.setattr(losses, "POSITIONS", 2000 * scale)
    random, told = Random(1), 0
    games = [game for game in (*GAMES.values(), *more_games.GAMES) if game.hides_cards]
    games += [GAMES["strategy"]] * 20 + [random_game(random) for _ in range(80)]
    games += [GAMES["golf"], GAMES["tripeaks"], GAMES["pyramid"]] * 10
    for game in games * scale:
        if game.hides_cards:
            position = played(game, random, 50)
            loss = explained(game, position)
            assert loss == explained(game, with_hidden_cards_shuffled(position, random))
            told += bool(loss) and max(b"".join(position)) >= DOWN
    assert told > 5 * scale


def test_a_search_that_is_cut_short_explains_nothing(monkeypatch):
    game = GAMES["bristol"]
    position = endgame(game, "t5: QS KH JC|t6: JS KD|r2: QC KS KC")
    assert explained(game, position)
    monkeypatch.setattr(losses, "POSITIONS", 2)
    assert explained(game, position) is None
