"""The solver in FreeCell and Klondike: its traps, its pruning, and the published answers."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from fanfare import GAMES, Session, from_board, new_game, solve
from fanfare.library.banks import bank
from fanfare.play.autoplay import safe_move
from fanfare.solver import Portfolio
from fanfare.solver.families.klondike import model as klondike
from fanfare.solver.models import model_for
from fanfare.solver.pruning import NO_PRUNING
from fanfare.solver.relaxations import free_talon
from support.engine import finished, home, searched, wins
from support.parts import shortened
from support.player import after
from support.soak import mostly_soak
from tools.bench.published import LOST, decide

KLONDIKES = ["klondike-1", "klondike-3"]


def verdict(game, position, pruning=None):
    return searched(model_for(game, position, pruning=pruning))


def middles(game_id, count):
    """Positions on decks too long for brute force, some of them jumbled as no deal leaves them."""
    random = Random(game_id)
    for _ in range(count):
        game = shortened(GAMES[game_id], random.randint(5, 7), random.randint(3, 4))
        position = game.deal(random.randint(1, 2**31 - 1))
        if random.random() < 0.3:
            width = len(game.layout.tableau)
            face_up = [bytes(card & 63 for card in pile) for pile in position[:width]]
            position = (*face_up, *position[width:])
        for _ in range(random.randint(0, 40)):
            if moves := list(game.moves(position)):
                position = game.apply(position, random.choice(moves))
        yield game, position


@pytest.mark.parametrize("game_id", ["freecell", *KLONDIKES])
def test_pruning_and_autoplay_change_no_verdict(game_id, scale):
    seen = Counter()
    for game, position in middles(game_id, 120 * scale):
        truth = verdict(game, position, NO_PRUNING)
        if truth is None:
            continue
        seen[truth] += 1
        session, portfolio = Session(game, position), Portfolio(game, position)
        finished(portfolio.work())
        assert portfolio.verdict == ("winnable" if truth else "lost"), session.board()
        if truth and (move := safe_move(game, position)):
            assert verdict(game, game.apply(position, move), NO_PRUNING) is not False
        assert wins(session, portfolio.moves) == truth
    assert min(seen[True], seen[False]) > 6 * scale


@pytest.mark.parametrize(
    ("owner", "name", "planted"),
    [
        (klondike, "colour_limits", lambda heights, give_back: [min(heights) + 3] * 4),
        (klondike, "needed", lambda *sets: 0),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_planted_unsound_pruning_is_caught(monkeypatch, owner, name, planted):
    monkeypatch.setattr(owner, name, planted)
    assert any(
        verdict(game, position) is False and verdict(game, position, NO_PRUNING)
        for game, position in middles("klondike-1", 2000)
    )


@cache
def graphs(game_id, count):
    """Starts on short decks, each with the truth about every key that can be reached from it."""
    found = []
    for game, position in middles(game_id, count):
        model = model_for(game, position, pruning=NO_PRUNING)
        parents, frontier = {model.root: []}, [model.root]
        while frontier and len(parents) < 1500:
            key = frontier.pop()
            for child, _, _ in model.children(key):
                frontier += [] if child in parents else [child]
                parents.setdefault(child, []).append(key)
        if not frontier:
            winnable = [key for key in parents if model.won(key)]
            truths = dict.fromkeys(parents, False) | dict.fromkeys(winnable, True)
            for key in winnable:
                fresh = dict.fromkeys((each for each in parents[key] if not truths[each]), True)
                truths |= fresh
                winnable += fresh
            found.append((game, position, truths))
    return found


def cut_offs(game_id, count):
    """Counts of the truth and of `free_talon`'s answer. A model's answers build on each other."""
    seen = Counter()
    for game, position, truths in graphs(game_id, count):
        model = model_for(game, position)
        for key, winnable in truths.items():
            fixed, talon = (int.from_bytes(key[at : at + 7]) for at in (0, 14))
            seen[winnable, model.free_talon.lost(fixed, talon)] += 1
    return seen


@pytest.mark.parametrize("game_id", KLONDIKES)
def test_only_lost_positions_are_lost_with_a_free_talon(game_id, scale):
    seen = cut_offs(game_id, 150 * scale)
    assert not seen[True, True]
    assert min(seen[True, False], seen[False, True]) > 500 * scale, seen


def with_the_whole_talon_drawn(original):
    return lambda self, fixed, talon: original(self, fixed, 0)


def with_no_twin_to_take_over(original):
    return lambda cards: 0


def with_one_pile_fewer(original):
    return lambda self, *given: original(self, *given[:-1], given[-1] + 1)


def with_each_loss_kept_for_any_talon(original):
    def wins(self, fixed, drawn):
        if (verdict := original(self, fixed, drawn)) is False:
            self.known[fixed].won.clear()
            self.known[fixed].lost.append(0)
        return verdict

    return wins


@pytest.mark.parametrize(
    ("owner", "name", "plant"),
    [
        (free_talon.FreeTalon, "lost", with_the_whole_talon_drawn),
        (free_talon.FreeTalon, "_wins", with_each_loss_kept_for_any_talon),
        (free_talon.FreeTalon, "_fit", with_one_pile_fewer),
        (free_talon, "swapped", with_no_twin_to_take_over),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_free_talon_that_is_too_strict_is_caught(monkeypatch, owner, name, plant):
    monkeypatch.setattr(owner, name, plant(getattr(owner, name)))
    assert any(cut_offs(game_id, 150)[True, True] for game_id in KLONDIKES)


def test_a_loss_in_a_relaxation_is_a_loss():
    losses = 0
    for game, position in middles("klondike-3", 300):
        [relaxed] = model_for(game, position).relaxations(position)
        if searched(relaxed) is False:
            losses += 1
            assert not verdict(game, position, NO_PRUNING)
    assert losses > 30


@pytest.mark.parametrize(
    ("deal", "expected"), [(148, "lost"), (301, "lost"), (403, "lost"), (303, "winnable")]
)
def test_deals_in_which_drawn_cards_take_up_the_parents_are_soon_decided(deal, expected):
    """These need `free_talon` to count the cards that have been drawn."""
    result = solve(new_game("klondike-3", deal), 120)
    assert result.verdict == expected
    assert result.expanded < 5000


def test_no_card_from_a_draw_three_waste_is_safe():
    """An ace that leaves the waste regroups the stock, and that can lose."""
    session = after("klondike-3", 1207, ["deal", "deal"])
    assert session.game.layout.waste(session.position)[-1] < 4
    assert getattr(safe_move(session.game, session.position), "source", "") != "w"
    assert wins(session.copy(), solve(session, 120).moves)
    session.play("w-f1")
    assert solve(session, 120).verdict == "lost"


def test_a_card_from_a_draw_one_waste_is_safe():
    board = "t1: KC\nt2: KD\nt3: KH\nw: KS" + home([12, 12, 12, 12])
    for game_id, sources in (("klondike-1", "t1 t2 t3 w"), ("klondike-3", "t1 t2 t3")):
        session, sent = from_board(game_id, board), []
        while move := safe_move(session.game, session.position):
            sent.append(move.source)
            session.play(move)
        assert sent == sources.split()


@pytest.mark.parametrize("game_id", KLONDIKES)
def test_a_king_fills_a_space(game_id):
    session = from_board(game_id, "t1: QH KH" + home([13, 13, 11, 13]))
    assert wins(session, solve(session, 60).moves)


@pytest.mark.parametrize("game_id", KLONDIKES)
def test_a_card_that_went_up_is_needed_again(game_id):
    """The jack covers the ten, and only a black queen from a foundation can take it."""
    session = from_board(game_id, "t1: KH QH TH JH\nt2: KD\nt3: KC" + home([12, 12, 9, 13]))
    result = solve(session, 60)
    assert any(map(session.game.takes_back, [move for move in result.moves if move.target]))
    assert wins(session, result.moves)


def test_a_card_is_not_safe_while_one_that_it_could_hold_may_come_back():
    """Both black nines are home, but one may be wanted on the 10♥, to take the 8♦."""
    board = "t1: KC KD KH KS QC QD QH QS JC JD JH JS TC TD TS 9D 7D 8D\nt2: TH"
    board += home([9, 6, 9, 9])
    for game_id, safe in (("klondike-1", "None"), ("freecell", "t2-f3")):
        session = from_board(game_id, board)
        assert str(safe_move(session.game, session.position)) == safe


def test_one_step_turns_to_a_card_and_plays_it():
    game = GAMES["klondike-3"]
    position = game.deal(2)
    model = model_for(game, position)
    routes = [model.route(position, key) for key, _, _ in model.children(model.key(position))]
    turning = [route for route in routes if len(route) > 1]
    assert turning
    for *turns, move in turning:
        assert ({str(turn) for turn in turns}, move.source) == ({"deal"}, "w")


@pytest.mark.parametrize("deal", mostly_soak(LOST, 146692, 781948))
def test_the_lost_freecell_deals_are_proven_lost(deal):
    assert decide(deal)[0] == "lost"


def test_other_microsoft_deals_are_won(scale):
    for deal in [617, 1941, 9787, 27799, *Random(1).sample(range(1, 11982), 20 * scale)]:
        session = new_game("freecell", deal)
        assert wins(session, solve(session, 120).moves), deal


def test_a_draw_one_line_takes_its_cards_as_they_turn_up():
    sessions = [new_game("klondike-1", deal) for deal in bank(GAMES["klondike-1"])["easy"][:10]]
    lines = [solve(session, 120).moves for session in sessions]
    assert all(map(wins, sessions, lines))
    assert sum(not move.target for line in lines for move in line) < 90 * len(lines)
