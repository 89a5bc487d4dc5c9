"""Each hint's plan against the hints that follow it, its goal against the cards, and warnings."""

import re
from functools import cache
from itertools import pairwise
from random import Random
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from fanfare import GAMES, Coach, Move, Session, new_game, solve
from fanfare.cli import coaching
from fanfare.coach import hints
from fanfare.coach.advice import Adviser
from fanfare.coach.analysis import Analysis
from fanfare.coach.planning import Planner
from fanfare.coach.plans import trajectory_of
from fanfare.core.cards import CARDS, DOWN, FACE_UP, label
from fanfare.core.moves import DEAL, REDEAL
from fanfare.core.work import finished
from fanfare.library.banks import analysis_for, bank
from fanfare.play.autoplay import safe_move
from fanfare.play.safety import reach
from fanfare.text.boards import read_piles
from fanfare.text.notation import parse_move
from support.engine import hard_case, random_variants, short_deck
from support.guessing import never_prove
from support.soak import mostly_soak

BY_LABEL = {label(card): card for card in CARDS}


class Given(NamedTuple):
    position: tuple
    hint: dict
    automatic: list[Move]
    """The moves that autoplay made after the hint's."""


@pytest.fixture(autouse=True)
def brief_searches(monkeypatch):
    monkeypatch.setattr(hints, "STEP_BUDGET", 100)


def follow(session, autoplay=False, most=999):
    analysis, given = analysis_for(session), []
    while not session.won and len(given) < most:
        if not (hint := finished(Adviser(session, analysis).hint(120)).get("hint")):
            break
        given.append(Given(session.position, hint, []))
        session.play(hint["move"])
        while autoplay and (move := safe_move(session.game, session.position, session.held)):
            session.play(move, automatic=True)
            given[-1].automatic.append(move)
    return given


@cache
def game_of(game_id, index, autoplay=False):
    session = new_game(game_id, bank(GAMES[game_id])["easy"][index])
    given = follow(session, autoplay)
    assert session.won
    return given


def cards_moved(game, position, moves):
    """Each move as its card and the card that it lands on. Any foundation is as good as another."""
    for move in moves:
        if move.target:
            onto = b"f" if move.goes_home else position[game.layout.index[move.target]][-1:]
            yield game.card_moved(position, move), onto
        else:
            yield move
        position = game.apply(position, move)


def plans_in(game, given):
    """Each plan's first hint, once the hints that follow are shown to have kept to it."""
    rest, goal = [], ""
    for each in given:
        plan = list(cards_moved(game, each.position, each.hint["plan"]))
        assert each.hint["plan"][0] == each.hint["move"]
        if rest:
            assert (each.hint["goal"], plan) == (goal, rest)
        else:
            yield each
        rest, goal = plan[1:], each.hint["goal"]
        after = game.apply(each.position, each.hint["move"])
        for made in cards_moved(game, after, each.automatic):
            if made in rest:
                rest.remove(made)
    assert not rest


def check_goal(game, start, goal, plan):
    """The goal's words, read as a player would, are true when its plan ends, and not before."""
    layout, positions = game.layout, [start]
    for move in plan:
        positions.append(game.apply(positions[-1], move))
    aim, _, cost = goal.partition(": ")
    cards = [BY_LABEL[each] for each in re.findall(r"(?:10|[2-9AJQK])[♣♦♥♠]", aim)]
    last, before, end = plan[-1], positions[-2], positions[-1]

    def held(position, places):
        return b"".join(position[i] for i in places).translate(FACE_UP)

    def left(places):
        return held(end, places).count(cards[0]) < held(before, places).count(cards[0])

    def gained(measure):
        return measure(end) > max(measure(start), measure(before))

    def lifted():
        return game.card_moved(before, last) == cards[0]

    def remains():
        return before[layout.index[last.source]][: -last.cards]

    def covered():
        return any(cards[0] in pile.translate(FACE_UP)[:-1] for pile in layout.piles(start))

    met = {
        "Free and play the X": lambda: covered() and lifted() and last.goes_home,
        "Get the X to a foundation": lambda: lifted() and last.goes_home,
        "Move the X off the X": lambda: lifted() and cards[1] == remains()[-1],
        "Dig towards the X": lambda: cards[0] in remains()[:-1].translate(FACE_UP),
        "Turn up the card under the X": lambda: lifted() and remains()[-1] & DOWN,
        "Make a space": lambda: gained(lambda p: sum(not p[i] for i in layout.tableau)),
        "Get the X out of its cell": lambda: cards[0] in held(start, layout.cells) and lifted(),
        "Get the X off the reserve": lambda: left(layout.reserves),
        "Bring the X into play": lambda: lifted() and last.source == "w",
        "Play a card from the stock": lambda: last.source == "w",
        "Join the X to the X": lambda: bytes(cards[::-1]) in end[layout.index[last.target]],
        "Complete a run": lambda: gained(layout.home),
        "Clear the X": lambda: left(range(layout.foundations.start)),
        "Clear N cards in one run": lambda: (
            str(sum(bool(move.target) for move in plan)) in aim.split()
            and [bool(move.target) for move in plan] == sorted(bool(move.target) for move in plan)
        ),
        "Find a place for the X": lambda: len(plan) == 1 and lifted(),
        "Get ready for the deal": lambda: last == DEAL,
        "Play the reserves, then deal": lambda: last == DEAL and plan[0].source[0] == "r",
        "Bring in new cards": lambda: not last.target,
        "Get ready for the redeal": lambda: last == REDEAL,
        "Get a new layout": lambda: plan == [REDEAL],
    }
    kind = re.sub(r"\d+ ", "N ", re.sub(r"(?:10|[2-9AJQK])[♣♦♥♠]", "X", aim))
    assert met[kind](), (goal, start, plan)
    assert len(goal) <= 45
    if cost:
        used = max(len(held(each, layout.cells)) for each in positions) - len(
            held(start, layout.cells)
        )
        assert [*map(int, re.findall(r"\d+", cost))] in ([len(plan)], [len(plan), used])


def check_plans(game, given):
    plans = list(plans_in(game, given))
    for each in plans:
        check_goal(game, each.position, each.hint["goal"], each.hint["plan"])
    return plans


USUAL = "bristol", "freecell", "bakers-dozen", "klondike-3", "cruel", "golf", "pyramid"


@pytest.mark.parametrize("game_id", mostly_soak(GAMES, *USUAL))
def test_the_hints_keep_to_each_plan_and_meet_its_goal(game_id, scale):
    game = GAMES[game_id]
    for index in range(scale):
        given = game_of(game_id, index)
        sizes = [
            sum(bool(m.target) for m in each.hint["plan"]) for each in check_plans(game, given)
        ]
        assert sum(size <= 8 for size in sizes) >= 0.85 * len(sizes)
        assert max(sizes) > 1


@pytest.mark.parametrize(
    "game_id", mostly_soak([game.id for game in GAMES.values() if reach(game)], *USUAL[:3])
)
def test_autoplay_makes_some_of_a_plans_moves_and_the_hints_give_the_rest(game_id, scale):
    for index in range(scale):
        given = game_of(game_id, index, autoplay=True)
        check_plans(GAMES[game_id], given)
        assert any(each.automatic for each in given)


@pytest.mark.parametrize("game_id", mostly_soak(GAMES, *USUAL))
def test_no_hint_moves_the_card_that_the_last_one_did(game_id, scale):
    game = GAMES[game_id]
    for index in range(scale):
        for one, other in pairwise(each.hint["move"] for each in game_of(game_id, index)):
            again = one.target and (one.target, one.cards) == (other.source, other.cards)
            assert not again or game.pairing


def test_plans_are_kept_under_any_house_rules(scale):
    random, plans = Random(2), 0
    for count, game in enumerate(random_variants(random, 25 * scale)):
        session = Session(game, short_deck(game, random, 12))
        if not session.won and solve(session, 120).verdict == "winnable":
            plans += len(check_plans(game, follow(session, autoplay=bool(count % 2))))
    assert plans > 25 * scale


@pytest.fixture
def no_proofs(monkeypatch):
    never_prove(monkeypatch)


@pytest.mark.usefixtures("no_proofs")
@pytest.mark.parametrize("autoplay", [False, True])
@pytest.mark.parametrize("game_id", ["bristol", "bakers-dozen", "spider-1", "klondike-1"])
def test_guesses_keep_to_their_plans_too(game_id, autoplay):
    session = new_game(game_id, bank(GAMES[game_id])["easy"][0])
    given = follow(session, autoplay, most=30)
    while len(given[-1].hint["plan"]) > 1:
        given.pop()
    assert not any(each.hint["proven"] for each in given)
    assert len(check_plans(session.game, given)) > 1


def until_a_plan(session, test):
    while not test(hint := Coach(session).hint(120)):
        session.play(hint.move)
    return hint


def test_a_new_coach_goes_on_with_the_plan():
    session = new_game("bakers-dozen", bank(GAMES["bakers-dozen"])["easy"][0])
    first = until_a_plan(session, lambda hint: len(hint.plan) > 3)
    for count, move in enumerate(first.plan):
        hint = Coach(session).hint(120)
        assert (hint.goal, hint.plan) == (first.goal, first.plan[count:])
        session.play(move)


def test_another_cell_does_as_well_as_the_plans():
    session = new_game("freecell", 1)

    def spare(hint):
        cells = (move for move in session.legal_moves() if move.target[:1] == "c")
        return [move for move in cells if move.source == hint.move.source and move != hint.move]

    first = until_a_plan(
        session, lambda hint: hint.move.target[0] == "c" and hint.plan[2:] and spare(hint)
    )
    planned = list(cards_moved(session.game, session.position, first.plan))
    session.play(spare(first)[-1])
    hint = Coach(session).hint(120)
    assert hint.goal == first.goal
    assert list(cards_moved(session.game, session.position, hint.plan)) == planned[1:]


@pytest.mark.parametrize(
    ("line", "plan"),
    [
        ("t1-t2 t3-t4 t1-t4 t1-f1", "t1-t2 t3-t4 t1-t4 t1-f1"),
        ("t1-t2 t5-t6 t1-t7 t1-f1", "t1-t2 t1-t7 t1-f1"),
        ("t1-t8 t5-t6 t8-t2 t1-t7 t1-f1", "t1-t2 t1-t7 t1-f1"),
        ("t5-t6 t1-t2 t6-t5 t1-t7 t1-f1", "t1-t2 t1-t7 t1-f1"),
    ],
)
def test_a_plan_has_only_the_moves_that_its_goal_needs(line, plan):
    """In turn: all are needed, one is put off, one is a detour, and two undo each other."""
    game = GAMES["bakers-dozen"]
    piles = ["AS 7C 9H", "TC", "KS 8D", "9S", "5C 4H", "5D", "8C", "TD"]
    start = read_piles(game, "\n".join(f"t{i}: {pile}" for i, pile in enumerate(piles, 1)))
    model = SimpleNamespace(game=game, exact_key=lambda position: position)
    old = trajectory_of(model, start, map(parse_move, line.split()))
    new, goal = finished(Planner(model, set(), False, None).cut(old))
    assert " ".join(map(str, new.moves[: goal.at + 1])) == plan
    assert (goal.kind, new.positions[-1]) == ("free", old.positions[-1])


def test_a_plan_prepares_no_place_for_a_card_that_has_one():
    game = GAMES["bakers-dozen"]
    start = read_piles(game, "t1: AD 3S\nt2: 9C 4S\nt3: 8C 5S\nt4: 6D")
    model = SimpleNamespace(game=game, exact_key=lambda position: position)
    planner = Planner(model, set(), False, None)
    old = trajectory_of(model, start, map(parse_move, ["t3-t4", "t2-t4", "t1-t4", "t1-f1"]))
    ways = finished(planner.shortcuts(*finished(planner.cut(old))))
    assert [*map(str, ways[0])] == ["t1-t2", "t1-f1"]


def test_a_warning_has_its_reason_and_comes_once_while_the_card_stays(scale):
    warned = 0
    for index in range(3 * scale):
        session = new_game("ripple-fan", bank(GAMES["ripple-fan"])["medium"][index])
        analysis, game, said = Analysis(session.game, session.start), session.game, set()
        while not session.won:
            trap = finished(hints.find_hint(session, analysis, 120)).trap
            hint = finished(Adviser(session, analysis).hint(120))["hint"]
            assert ("warning" in hint) == bool(trap)
            if trap:
                card = game.card_moved(session.position, trap)
                assert (card, trap.source) not in said
                said.add((card, trap.source))
                assert label(card) in hint["warning"].shown and label(card) in hint["harm"]
                assert "loses" not in hint["text"].shown and hint["harm"].count(".") == 1
                assert solve(Session(game, game.apply(session.position, trap))).verdict == "lost"
            session.play(hint["move"])
        warned += len(said)
    assert warned


def test_klondike_1_plays_each_card_that_it_heads_for_next_time_round():
    session = hard_case("klondike-1", 1)
    given, promises = follow(session), 0
    check_plans(session.game, given)
    for index, each in enumerate(given):
        if "next time round" in each.hint["reason"]:
            later = [other.hint["move"] for other in given[index:]]
            at = next(i for i, move in enumerate(later) if move.source == "w")
            card = session.game.card_moved(given[index + at].position, later[at])
            assert label(card) in each.hint["reason"] and later[:at].count(REDEAL) == 1
            promises += 1
    assert session.won and promises


def test_bristol_201_takes_the_jack_straight_to_a_foundation(monkeypatch):
    monkeypatch.undo()  # With less search, the jack has to leave its reserve before a deal.
    session = hard_case("bristol", 201)
    said = [each.hint["text"].shown for each in follow(session)]
    assert next(text for text in said if text.startswith("J♦")).startswith("J♦ to a foundation.")
    assert session.won


def test_bristol_6_invites_no_card_to_a_foundation_while_that_loses():
    session, invited = hard_case("bristol", 6), 0
    game = session.game
    session.undo()
    while solve(session).verdict == "lost":
        session.undo()
    for each in follow(session):
        after = game.apply(each.position, each.hint["move"])
        for name in re.findall(
            r"the (\S+?)(?: for a foundation\.|, which can go)", each.hint["reason"]
        ):
            for move in game.moves(after, game.layout.foundations):
                if game.card_moved(after, move) == BY_LABEL[name]:
                    invited += 1
                    assert solve(Session(game, game.apply(after, move))).verdict == "winnable"
    assert session.won and invited


def test_the_command_prints_the_goal_and_the_plan():
    hint = Coach(new_game("freecell", 1)).hint(120)
    _, lines = coaching.hint(new_game("freecell", 1), 120, fair=False)
    assert len(lines) == 2
    assert lines[1].startswith(f"{hint.goal} ({' '.join(map(str, hint.plan))}). ")
