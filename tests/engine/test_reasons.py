"""Each kind of reason, checked by playing its line through the rules."""

import re
from functools import cache, cached_property
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import pytest

from fanfare import GAMES, Move, Session, solve
from fanfare.coach.analysis import Analysis
from fanfare.coach.fair import general
from fanfare.coach.guessing import plan
from fanfare.coach.hints import find_hint
from fanfare.coach.reasons import reason, reasons
from fanfare.coach.reasons.goals import PlanGoal
from fanfare.core.cards import DOWN, label, rank
from fanfare.core.moves import DEAL, REDEAL
from fanfare.core.work import finished
from fanfare.library.banks import analysis_for, bank
from fanfare.solver.solutions import positions_along
from fanfare.text.boards import read_piles
from fanfare.text.notation import parse_move
from support import more_games
from support.engine import random_variants, short_deck
from support.plan_checks import PLAN_CHECKS
from support.reason_checks import CLEARING_CHECKS
from support.soak import mostly_soak
from tools.bank.grading import searched


class Played(NamedTuple):
    move: Move
    card: int | None
    onto: int | None
    before: tuple
    after: tuple


class Case:
    """A line played out, with the plain facts that reasons speak of."""

    def __init__(self, game, position, line, proven, goal=None):
        """With a `goal`, the reasons are checked against the plan alone."""
        self.game, self.start, self.proven, self.layout = game, position, proven, game.layout
        self.reasons = reasons(game, position, line, proven, goal)
        self.reason = next(iter(self.reasons), None)
        only_shifts = self.reason and self.reason.kind == "shifts"
        self.line, self.move = line[: goal.at + 1] if goal and not only_shifts else line, line[0]
        self.after, self.whole = game.apply(position, self.move), line

    def step(self, before, move):
        card = self.game.card_moved(before, move) if move.target else None
        onto = self.top(before, move.target) if move.target else None
        return Played(move, card, onto, before, self.game.apply(before, move))

    @cached_property
    def played(self):
        line = self.line[:120]
        return list(map(self.step, positions_along(self.game, self.start, line), line))

    @cached_property
    def ahead(self):
        """The line's next steps, which may go past the plan."""
        line = self.whole[:40]
        return list(map(self.step, positions_along(self.game, self.start, line), line))

    @property
    def later(self):
        """The moves of cards that follow."""
        return [step for step in self.played[1:] if step.move.target]

    def pile(self, position, name):
        return position[self.layout.index[name]]

    def top(self, position, name):
        return next(iter(self.pile(position, name)[-1:]), None)

    def tops(self, position):
        return [pile[-1] for pile in position[: self.layout.foundations.start] if pile]

    def hidden(self, position):
        return sum(card >= DOWN for i in self.layout.tableau for card in position[i])

    def spaces(self, position):
        return sum(not position[i] for i in self.layout.tableau)

    def liftable(self, position, name):
        pile, place = self.pile(position, name), self.layout.index[name]
        counts = range(1, len(pile) + 1)
        return [pile[-n] for n in counts if not self.game.lift_refusal(position, place, n)]

    def fits_home(self, position, card):
        homes, misfit = (position[i] for i in self.layout.foundations), self.game.foundations.misfit
        return any(not misfit(card, home, self.layout.order(position)) for home in homes)

    def goes_up(self, card):
        return any(step.card == card and step.move.goes_home for step in self.later)

    def turns(self, step):
        return self.hidden(step.after) < self.hidden(step.before)

    def empties(self, step):
        return self.spaces(step.after) > self.spaces(step.before)

    def completes(self, step):
        return self.layout.home(step.after) - self.layout.home(step.before) > self.layout.king

    def count(self):
        return int(re.search(r"(\d+) (deal|move)", self.reason.text)[1])

    def drawn(self):
        """The first move from the waste, if it comes after just as many deals as were named."""
        played = self.played
        at = next(i for i, step in enumerate(played) if step.move.source == "w")
        assert sum(step.move == DEAL for step in played[:at]) == self.count()
        return played[at]

    def brought(self, card):
        old, new = self.tops(self.start), self.tops(self.after)
        return card in new and not (self.game.one_deck and card in old)

    def builds(self, card=None, onto=None):
        return any(
            card in (None, step.card) and onto in (None, step.onto) and not step.move.goes_home
            for step in self.later
        )

    def shifted(self, card, redeals):
        """After that many redeals the card is on top, and the line uses it."""
        steps, passed = self.played, 0
        for index, step in enumerate(steps):
            passed += step.move == REDEAL
            used = any(card in (use.card, use.onto) for use in steps[index:])
            if step.move == REDEAL and passed in redeals and card in self.tops(step.after) and used:
                return self.needs_the_move()
        return False

    def needs_the_move(self):
        rest = self.line[1:]
        without = positions_along(self.game, self.start, rest)
        return len(without) <= len(rest) or without[-1] != self.played[-1].after

    def others(self):
        moves = [move for move in self.game.moves(self.start) if move.target]
        return [self.step(self.start, move) for move in moves]

    def gap(self, top):
        return rank(top) - rank(self.played[0].card)

    def gaps(self):
        return [self.gap(top) for top in self.tops(self.start)]

    def is_run(self, high, low):
        pile = self.pile(self.after, self.move.target)
        run = bytes(range(high, low - 1, -4))
        joined = bytes([self.played[0].onto, self.played[0].card])
        start = len(pile) - self.move.cards - run.find(joined) - 1
        return joined in run and pile[start:].startswith(run)

    def dealt_in(self, card):
        position = self.start
        for deals in range(1, 20):
            position = self.game.apply(position, DEAL)
            if card not in self.game.layout.stock(position):
                return deals
        return None


CHECKS = {
    **CLEARING_CHECKS,
    **PLAN_CHECKS,
    "run": lambda c: c.completes(c.played[0]),
    "run-space": lambda c: c.completes(c.played[0]) and c.empties(c.played[0]),
    "run-turn": lambda c: c.completes(c.played[0]) and c.turns(c.played[0]),
    "turn": lambda c: c.turns(c.played[0]),
    "space": lambda c: c.spaces(c.after) == c.spaces(c.start) + 1,
    "joins": Case.is_run,
    "fills": lambda c: c.spaces(c.after) < c.spaces(c.start) and c.game.refusal(c.start, DEAL),
    "rescues": lambda c, card: (
        c.played[0].card == card and card in c.pile(c.game.apply(c.start, DEAL), c.move.source)[:-1]
    ),
    "shifts": lambda c, card: c.shifted(card, [1]),
    "shifts-later": lambda c, card: c.shifted(card, range(2, 99)),
    "shifts-stock": lambda c, card: (
        c.needs_the_move() and any((s.move.source, s.card) == ("w", card) for s in c.later)
    ),
    "shifts-hidden": lambda c: c.move.source == "w" and c.needs_the_move(),
    "brings-due": lambda c, card: c.brought(card) and c.fits_home(c.after, card),
    "brings-later": lambda c, card: c.brought(card) and c.goes_up(card),
    "brings": lambda c, card, onto: c.brought(card) and c.builds(card, onto),
    "brings-place": lambda c, onto, card: c.brought(onto) and c.builds(card, onto),
    "deals-place": lambda c, card: any(c.builds(card, new) for new in c.tops(c.after)),
    "deals-card": lambda c, onto: any(c.builds(new, onto) for new in c.tops(c.after)),
    "deals-turn": lambda c: c.turns(c.played[c.count()]),
    "deals-run": lambda c: c.completes(c.played[c.count()]),
    "due-in-stock": lambda c, card: c.fits_home(c.start, card) and c.dealt_in(card) == c.count(),
    "draws-home": lambda c: c.drawn().move.goes_home,
    "draws-space": lambda c: c.drawn().onto is None and c.drawn().move.target[0] == "t",
    "draws-for": lambda c, onto: c.drawn().onto == onto,
    "comes-round": lambda c, card: (
        card in c.layout.waste(c.start)
        and next(s.card for s in c.later if s.move.source == "w") == card
    ),
    "again": lambda c: not c.layout.stock(c.start) and c.layout.stock(c.after),
    "only-move": lambda c: list(c.game.moves(c.start)) == [c.move],
    "none-turns": lambda c: not any(map(c.turns, c.others())),
    "none-up": lambda c: not any(step.move.goes_home for step in c.others()),
    "no-run": lambda c: not any(map(c.completes, c.others())),
    "alone": lambda c: c.played[0].onto is None,
    "new-pile": lambda c: c.played[0].onto is None and max(c.gaps()) < 0,
    "same-rank": lambda c: c.gap(c.played[0].onto) == 0,
    "closest": lambda c, onto: (
        c.played[0].onto == onto and c.gap(onto) == min(gap for gap in c.gaps() if gap >= 0)
    ),
    "higher": lambda c, onto: c.played[0].onto == onto and c.gap(onto) > 0,
    "runs-ahead": lambda c, onto: c.proven and c.played[0].onto == onto and runs_ahead(c, onto),
    "least-harm": lambda c, onto: not c.spaces(c.start) and c.gap(onto) == max(c.gaps()) < 0,
    "no-fit": lambda c: not c.spaces(c.start) and max(c.gaps()) < 0,
}


def runs_ahead(c, onto):
    homes = [step for step in c.later if step.move.goes_home]
    first, second = (step for step in homes if step.card in (c.played[0].card, onto))
    return second.card == onto and first.move.target != second.move.target


@cache
def won_line(game_id, index):
    game = GAMES[game_id]
    start = game.deal(bank(game)["easy"][index])
    moves = solve(Session(game, start), 120).moves
    return positions_along(game, start, moves), moves


@cache
def along_wins(game_id, scale):
    """As Show me asks: at every move of a solution."""
    lines = [won_line(game_id, index) for index in range(scale)]
    return [
        Case(GAMES[game_id], positions[i], moves[i:], True)
        for positions, moves in lines
        for i in range(len(moves))
    ]


@cache
@patch.object(general, "_BUDGET", 100)  # Some guesses are fair hints.
def unproven(game, scale):
    """Guesses, and single moves of any sort."""
    random, cases = Random(game.id), []
    banked = bank(game).get("easy")
    for deal in banked[:scale] if banked else range(1, 3 * scale + 1):
        session = Session(game, game.deal(deal))
        analysis = Analysis(game, session.start)
        while session.cursor < 90 and (moves := finished(plan(session, analysis))):
            legal = session.legal_moves()
            lines = [moves, [random.choice(legal)], legal[-1:]]
            cases += [Case(game, session.position, line, False) for line in lines]
            session.play(moves[0])
    return cases


@cache
@patch("fanfare.coach.hints.STEP_BUDGET", 100)
def along_plans(game_id, scale):
    """As the hints ask: at every move of every plan."""
    cases = []
    for deal in bank(GAMES[game_id])["easy"][:scale]:
        session = Session(GAMES[game_id], GAMES[game_id].deal(deal))
        analysis = analysis_for(session)
        while move := finished(find_hint(session, analysis, 120)).move:
            plan = analysis.plans[-1]
            goal = plan.goal._replace(at=plan.left - 1)
            cases.append(Case(session.game, session.position, plan.line.moves, True, goal))
            session.play(move)
    return cases


def check(case):
    assert len(" ".join(each.text for each in case.reasons)) <= 104
    for each in reversed(case.reasons):
        case.reason = kind, text, cards = each
        where = (case.game.id, case.start, [str(move) for move in case.line[:12]], case.reason)
        assert CHECKS[kind](case, *cards), where
        assert re.findall(r"(?:10|[2-9AJQK])[♣♦♥♠]", text) == list(map(label, cards)), where
        assert set(cards) <= set(b"".join(case.start)), f"It names a hidden card: {where}"
        assert re.fullmatch(r"[A-Z][^.]{10,72}\.", text), where


PLANNED = "bristol", "freecell", "bakers-dozen", "ripple-fan", "klondike-3", "cruel"


@pytest.mark.parametrize("game_id", mostly_soak(GAMES, *PLANNED))
def test_a_hints_reasons_are_true_of_its_plan(game_id, scale):
    cases = along_plans(game_id, scale)
    assert sum(bool(case.reason) for case in cases) >= 0.9 * len(cases) > 0
    for case in cases:
        check(case)


@pytest.mark.parametrize("game_id", GAMES)
def test_reasons_along_a_win_are_true_and_name_no_hidden_card(game_id, scale):
    explained = [case for case in along_wins(game_id, scale) if case.reason]
    assert len(explained) > 20
    for case in explained:
        check(case)


@pytest.mark.parametrize("game", [*GAMES.values(), *more_games.GAMES], ids=lambda game: game.id)
def test_reasons_without_a_proof_are_true(game, scale):
    explained = [case for case in unproven(game, scale) if case.reason]
    assert explained
    for case in explained:
        check(case)


def test_reasons_are_true_under_any_house_rules(scale):
    """In endgames, along a win if there is one, and for every legal move on its own."""
    random, checked = Random(1), 0
    for game in random_variants(random, 40 * scale):
        start = short_deck(game, random, 16)
        moves = searched(game, start, 300).moves
        cases = [Case(game, start, [move], False) for move in game.moves(start)]
        for i, position in enumerate(positions_along(game, start, moves)[:-1]):
            cases.append(Case(game, position, moves[i:], True))
        for case in (case for case in cases if case.reason):
            check(case)
            checked += 1
    assert checked > 200 * scale


def test_no_reason_looks_through_a_shuffle():
    game = GAMES["la-belle-lucie"]
    positions, moves = won_line(game.id, 0)
    assert REDEAL in moves
    for i in range(moves.index(REDEAL) + 1):
        other_seed = (*positions[i][:-1], b"99")
        assert reason(game, other_seed, moves[i:]) == reason(game, positions[i], moves[i:])


def test_every_kind_is_met_by_the_samples_or_an_example(scale):
    cases = [case for game in GAMES for case in along_wins(game, scale)]
    cases += [case for game in GAMES.values() for case in unproven(game, scale)]
    cases += [case for game in PLANNED for case in along_plans(game, scale)]
    met = {each.kind for case in cases for each in case.reasons}
    met |= {"off-cell", "off-space", "then-lower", "far-holds"}  # These have tests of their own.
    assert set(CHECKS) - met <= {kind for *_, kind, _ in EXAMPLES}


@pytest.mark.parametrize("game_id", [game.id for game in GAMES.values() if game.hides_cards])
def test_without_a_proof_the_hidden_cards_change_nothing(game_id, scale):
    game, random = GAMES[game_id], Random(game_id)
    for case in [*unproven(game, scale), *along_wins(game_id, scale)[::3]]:
        hidden = [card for card in b"".join(case.start) if card & DOWN]
        random.shuffle(hidden)
        other = tuple(
            bytes(hidden.pop() if card & DOWN else card for card in pile) for pile in case.start
        )
        assert reason(game, other, case.line, False) == reason(game, case.start, case.line, False)


FULL = "t1: 2C\nt2: 2D\nt3: 2H\nt4: 3C\nt5: 3D\nt6: 4C\nt7: 5C\nt8: 7C\n"
CELLS = "c1: 8H\nc2: QD\nc3: QH"
SPIDER = "".join(f"t{i}: KS\n" for i in range(3, 11))
RUN = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S"
CANFIELD = "t1: AS\nt2: 2C\nt3: 2S\nt4: 4C 7D\nf1: 7C\n"
EXAMPLES = [
    ("canfield", CANFIELD + "r1: KH", "r1-t1", "reserve-gone", "spaces now stay open"),
    ("canfield", CANFIELD, "t4-f2", "base", "the base rank"),
    ("pyramid", "t1: 9S\nw: 2H\ns: JC", "s-w", "unwanted", "needs either"),
    ("pyramid", "t1: 9S\nw: 2H\ns: JC", "deal", "no-use", "clears a card"),
    ("la-belle-lucie", "t1: 9S AH\nt2: 5C", "redeal redeal", "good-shuffle", "falls your way"),
    ("spider-1", f"t1: {RUN}\nt2: 9S\n{SPIDER}s: [AS] [2S]", "deal t2-t1", "deals-run", "1 move"),
    (
        "spider-1",
        f"t1: [KS] 5S\nt2: 9S\n{SPIDER.replace('KS', '6S')}s: [4S] [3S]",
        "deal t1-t2 t1-t3",
        "deals-turn",
        "2 moves turn up another",
    ),
    (
        "bristol",
        "t1: AD 9S 4H\nt2: 5C\nt3: TD",
        "t1-t2 t1-t3 t1-f1",
        "over-due",
        "digs towards the A♦",
    ),
    ("spider-1", f"t1: 9S {RUN} 2S\nt2: 9S AS\n{SPIDER}", "t2-t1", "run", "completes a run."),
    ("spider-1", f"t1: {RUN} 2S\nt2: 9S AS\n{SPIDER}", "t2-t1", "run-space", "a space"),
    ("spider-1", f"t1: [9S] {RUN} 2S\nt2: 9S AS\n{SPIDER}", "t2-t1", "run-turn", "turns up"),
    ("spider-1", f"t1: 6S\nt2: 5S\n{SPIDER}", "t2-t1", "space", "makes a space"),
    ("bristol", "t1: 9S\ns: AD 5H 6H 7H", "deal", "due-in-stock", "A♦ is 2 deals away"),
    ("freecell", "t1: KC 9H 8H\nt2: 9C\nt3: TS", "t1-t2 t1-t3", "allows-frees", "frees the 9♥"),
    ("freecell", "t1: AS 8D 8H\nt2: 9C", "t1-c1 t1-t2", "kept-for", "kept for the 8♦"),
    ("freecell", "t1: KS 8H\nt2: AS 9C\nt3: TD", "t1-c1 t2-t3", "kept-moving", "has to move"),
    (
        "freecell",
        FULL.replace("7C", "7C KH").replace("5C", "9C") + CELLS,
        "t8-c4 c1-t7",
        "last-cell-back",
        "the 8♥",
    ),
    ("klondike-1", "t1: 9S\ns: 8H 2H", "deal deal w-t1", "draws-known", "8♥ is 2 deals away"),
    (
        "freecell",
        "t1: KD 9C 8H\nt2: TD\nt3: AS 5C\n" + "".join(f"t{i}: 2C\n" for i in range(4, 9)) + CELLS,
        "t1-t2:2 t3-c4",
        "run-first",
        "once the 5♣ takes up room",
    ),
    (
        "freecell",
        "t2: AC KC QD JC TH\nt3: 2C\nt4: 3S\nt5: 4S\nt6: 5S\nt7: 6S\nt8: 7S\nc3: QH\nc4: QC",
        "t3-c1 t2-t1:4 t2-f1",
        "doubles",
        "It empties a pile",
    ),
    ("freecell", "t1: AS KC\nc1: 5H\nf1: 4H", "c1-f1 t1-c1", "home-cell", "in a cell"),
    ("spider-2", "t1: 2H 8S\nt2: TS 9S\nt3: 4H 9S", "t1-t2", "which-place", "on the 10♠"),
    ("spider-2", "t1: 9H 8S\nt2: 2H 8S\nt3: 9S", "t1-t3", "which-card", "on the 9♥"),
    ("ripple-fan", "t1: AD KH 2S\nf1: AS", "t1-f1", "obstacle", "The K♥ can leave only"),
    ("spider-2", "t1: 9S 8S 7S\nt2: 8S", "t1-t2", "uncovers", "the other 8♠"),
    ("freecell", "t1: 9S 8H\nt2: TD\nc1: 7C", "t1-t2:2 c1-t2", "allows-place-run", "card, the 8♥"),
    ("bristol", "t1: KS KD\nr1: QD 6H\nf1: QH", "t1-f1", "home-twin", "Q♦ can use the K♠"),
    ("bristol", "t1: KD\nt2: 2C\nr1: QD 6H\nf1: QH", "t1-f1 deal", "home-near", "for the Q♦"),
    ("bakers-dozen", "t1: 3D 9C 8S\nt2: 9H\nt3: TC", "t1-t2 t1-t3 t2-t3", "parks", "9♣ moves"),
    ("freecell", "t1: 9C\nc1: 8H", "c1-t1", "cell-back", "Each free cell"),
    ("klondike-1", "t1: 9S\nt2: TD\nw: 2H", "redeal", "again", "round again"),
    ("klondike-1", "t1: 9S\ns: [KH] [2H]", "deal deal w-t2", "draws-space", "2 deals away"),
    ("strategy", FULL + "s: 9H", "s-t8", "least-harm", "the 7♣ is the highest"),
    ("strategy", FULL + "s: 9H", "s-t1", "no-fit", "has to block one"),
    ("strategy", FULL + "s: 4H", "s-t8", "higher", "doesn’t block the 7♣"),
    ("spider-1", f"t1: 5S\nt2: 6S\n{SPIDER}s: [2S]", "deal", "no-run", "completes a run now"),
    (
        "spider-1",
        f"t1: [9S] 5S\nt2: 9S\n{SPIDER}s: [6S] [4S]",
        "deal t1-t2:2",
        "deals-place",
        "a place for the 5♠",
    ),
]


@pytest.mark.parametrize(("game_id", "piles", "line", "kind", "words"), EXAMPLES)
def test_examples(game_id, piles, line, kind, words):
    game, moves = GAMES[game_id], list(map(parse_move, line.split()))
    case = Case(game, read_piles(game, piles), moves, proven=len(moves) > 1)
    assert any(each.kind == kind and words in each.text for each in case.reasons), case.reasons
    check(case)


def test_a_card_that_could_already_move_is_not_freed():
    game = GAMES["freecell"]
    position = read_piles(game, "t1: KC 9S 8H\nt2: 9C\nt3: TD")
    assert reason(game, position, [Move("t1", "t2"), Move("t1", "t3")]).kind == "blocks-none"


@pytest.mark.parametrize(
    ("piles", "line", "text"),
    [
        ("c1: 8H", "c1-t2 t1-c1 t1-f1", "It clears a cell, so the 5♣ can move off the A♠."),
        ("t3: 8H", "t3-t2 t1-t3 t1-f1", "It makes a space, so the 5♣ can move off the A♠."),
    ],
)
def test_room_is_made_for_the_card_that_covers_the_goal(piles, line, text):
    game, moves = GAMES["freecell"], list(map(parse_move, line.split()))
    case = Case(
        game, read_piles(game, f"t1: AS 5C\nt2: 9C\n{piles}"), moves, True, PlanGoal("free", 2)
    )
    assert case.reason.text == text
    check(case)


@pytest.mark.parametrize(
    ("game_id", "piles", "line", "text"),
    [
        (
            "ripple-fan",
            "t1: KH 5D 4D\nt2: 3D\nf1: 2D\nf2: QH",
            "t2-f1 t1-f1 t1-f1",
            "Play on up to the 5♦: that frees the K♥ to play too. "
            "Don’t wait: no card needs the 3♦ as a place.",
        ),
        (
            "ripple-fan",
            "t1: 3D 7D\nt2: 2D\nf1: AD",
            "t2-f1",
            "After the 2♦ comes the 3♦, which lies under the 7♦. "
            "With the A♦ gone, the 2♦ is no use as a place.",
        ),
        (
            "freecell",
            "t1: AC 6S JH\nt2: QC 8D\nt3: 9C\nt4: 7H",
            "t2-t3 t1-t2 t1-t4 t1-f1",
            "It uncovers the Q♣, a place for the J♥. Moving the J♥ digs towards the A♣.",
        ),
        (
            "bristol",
            "t1: KD 4S\nt2: QD 3D\nr1: 3C\nf1: 3H",
            "t1-f1",
            "You give up a place for the 3♣, but can win without it.",
        ),
        (
            "ripple-fan",
            "t1: 5D JD 9D\nt2: 4D\nf1: 3D",
            "t2-f1",
            "Don’t wait: no card needs the 4♦ as a place. "
            "After the 4♦ you need the 5♦, which lies under 2 cards.",
        ),
        (
            "ripple-fan",
            "t1: AD KH 2S\nf1: AS",
            "t1-f1",
            "It digs towards the A♦. "
            "The K♥ can leave only for a foundation, so build its suit to free the A♦.",
        ),
        (
            "bristol",
            "t1: 5C\nt2: 7D 6C\nt3: 8H 8D\nr1: 7C\nf1: 4C",
            "t1-f1 t2-f1 r1-f1",
            "The 6♣ can follow it, and then the 7♣. That gets the 7♣ off the reserve.",
        ),
        (
            "ripple-fan",
            "t1: 2H 9H\nt2: JH 9C\nt3: 5H TH 3H\nt4: JD TC\nt5: 4H TD\nt6: JC\nf1: AH",
            "t4-t6 t5-t4 t2-t6 t3-t5 t3-t2 t1-t2 t1-f1",
            "It uncovers the J♦, a place for the 10♦. "
            "All this frees the 10♥, so the 9♥ can move off the 2♥.",
        ),
        (
            "bakers-dozen",
            "t1: 9S 3C\nt2: 7C 4C 7S\nt3: 8C\nt4: 2S 6H\nf1: 2C",
            "t1-f1 t2-t3 t2-f1",
            "After the 3♣ comes the 4♣, which lies under the 7♠.",
        ),
        (
            "bakers-dozen",
            "t1: 7S\nt2: 9D 8D 7C\nt3: 6D\nt4: 7D\nt5: 8S 6S 5S\nf1: 5D\nf2: 6C",
            "t2-f2 t3-f1 t4-f1 t2-f1",
            "It uncovers the 8♦. No need to keep it as a place: the 6♠ can use the 7♠.",
        ),
        (
            "bristol",
            "t1: 10D 9S\nt2: KS 9D JH 10C\nf1: 8S",
            "t1-f1 t2-f1 t2-f1",
            "The 10♣ can follow it, and then the J♥. "
            "Check before you play a card: no free 8 needs it as a place.",
        ),
        (
            "ripple-fan",
            "t1: KC 6H 7D\nt2: JS\nt3: 8D 10S\nf1: 6D",
            "t1-f1 t3-t2 t3-f1",
            "After the 7♦ comes the 8♦, which lies under the 10♠. "
            "Don’t wait: no card needs the 7♦ as a place.",
        ),
        (
            "bakers-dozen",
            "t1: 3C 7C 6D\nt2: 7H\nt3: 2D 5S\nt4: 6C\nf1: AD",
            "t1-t2 t3-t2 t3-f1",
            "It is in the way of the 3♣, and low cards come first. "
            "The 6♣ fits there too, but blocks no lower card.",
        ),
        (
            "ripple-fan",
            "t1: 7H 6D\nt2: 7D\nt3: 8H\nt4: AS 6H",
            "t1-t2 t1-t3 t4-t3 t4-f1",
            "It frees the 7♥ to move. That lets the 6♥ move onto it, off the A♠.",
        ),
        (
            "bakers-dozen",
            "t1: JS QH\nt2: KS",
            "t1-t2",
            "It is in the way of the J♠, which ranks below it. "
            "A pile with no lower card is the best place.",
        ),
        (
            "spider-2",
            "t1: 7H 6H 5H 4H 3H KS\nt2: 9S 8H\nt3: AS 2H",
            "t1-t4 t1-t2:5 t3-t2",
            "It frees the 7♥ to move. The 7♥ can then join the 8♥, in suit.",
        ),
        (
            "spider-2",
            "t1: 9H 8S\nt2: 2H 8S\nt3: TS 9S",
            "t1-t3",
            "It makes one run in suit, from the 10♠ to the 8♠. Take the 8♠ that lies on the 9♥.",
        ),
        (
            "spider-2",
            "t1: QS 8H\nt2: TH 9H\nt3: KS",
            "t1-t2 t1-t3",
            "It frees the Q♠ to move. The Q♠ can then join the K♠, in suit.",
        ),
    ],
)
def test_a_reason_names_the_real_gain_or_the_real_rival(game_id, piles, line, text):
    game, moves = GAMES[game_id], list(map(parse_move, line.split()))
    case = Case(game, read_piles(game, piles), moves, True, PlanGoal("free", len(moves) - 1))
    assert " ".join(each.text for each in case.reasons) == text
    check(case)


@pytest.mark.parametrize(
    ("low", "text"),
    [
        ("6D", "The J♦ must move: the 6♦ under it is played first."),
        ("6C", "The J♦ blocks a lower card, the 6♣."),
        ("2D", "Moving the J♦ digs towards the 2♦."),
    ],
)
def test_digging_for_a_card_that_is_not_needed_yet_says_why(low, text):
    game, moves = GAMES["ripple-fan"], [Move("t2", "t3"), Move("t1", "t2")]
    position = read_piles(game, f"t1: {low} KS JD\nt2: QD 4H\nt3: 5H\nf1: AD")
    case = Case(game, position, moves, True, PlanGoal("dig", 1))
    assert case.reasons[1].text == text
    check(case)


def test_no_line_or_an_illegal_one_has_no_reason():
    game = GAMES["bristol"]
    assert reason(game, game.deal(1), []) is None
    assert reason(game, game.deal(1), [Move("t1", "r1")]) is None
