"""Which move a hint gives: natural moves, proven hints that end in a win, traps and guesses."""

import pickle
from itertools import count, islice
from random import Random

import pytest

from fanfare import GAMES, Move, Session, from_board, new_game, solve
from fanfare.coach import hints
from fanfare.coach.alike import alike_moves
from fanfare.coach.analysis import Analysis
from fanfare.coach.fair import general
from fanfare.coach.hints import SPARE, Found, find_hint
from fanfare.coach.natural import natural_moves
from fanfare.coach.progress import progress
from fanfare.core.cards import DOWN, rank
from fanfare.core.moves import DEAL
from fanfare.core.work import finished
from fanfare.library.banks import bank
from fanfare.play.autoplay import safe_move
from fanfare.play.safety import reach
from fanfare.rules.relations import relations
from fanfare.text.boards import read_piles
from support import more_games
from support.engine import (
    brute_force,
    hard_case,
    homes_in_order,
    random_variants,
    reference,
    short_deck,
    wander,
    wins,
)
from support.guessing import never_prove
from support.soak import mostly_soak

NEWER = "golf", "tripeaks", "black-hole", "pyramid", "la-belle-lucie"


def easy(game_id, index=0):
    return new_game(game_id, bank(GAMES[game_id])["easy"][index])


def analysis_of(session):
    return Analysis(session.game, session.start)


def hint(session, analysis):
    return finished(find_hint(session, analysis, 120))


def follow(session, analysis=None, autoplay=False):
    """The hints up to the win, with new proofs for each if there are none. No position repeats."""
    seen, given = set(), []
    while not session.won:
        assert session.position not in seen
        seen.add(session.position)
        given.append(hint(session, analysis or analysis_of(session)))
        assert given[-1].verdict == "winnable"
        session.play(given[-1].move)
        while autoplay and (move := safe_move(session.game, session.position, session.held)):
            session.play(move, automatic=True)
    return given


def shuffled_unseen(position, random):
    hidden = [card for card in b"".join(position) if card & DOWN]
    random.shuffle(hidden)
    return tuple(bytes(hidden.pop() if card & DOWN else card for card in pile) for pile in position)


@pytest.mark.parametrize("game_id", GAMES)
def test_natural_moves_are_one_of_each_group_and_ignore_hidden_cards(game_id, scale):
    game, random = GAMES[game_id], Random(game_id)
    for _ in range(4 * scale):
        session = wander(game_id, random, random.randrange(25))
        moves = natural_moves(game, session.position)
        groups = alike_moves(analysis_of(session).proofs.model, session.position)
        assert len(moves) == len(groups)
        assert all(set(group) & set(moves) for group in groups)
        assert natural_moves(game, shuffled_unseen(session.position, random))[:1] == moves[:1]


@pytest.mark.parametrize(
    ("game_id", "piles", "first"),
    [
        ("strategy", "t1: 2D\ns: 9H", "s-t2"),
        ("strategy", "t1: KD\nt2: TC\nt3: 8C\ns: 9H", "s-t2"),
        ("strategy", "t1: TD\nt2: 9C\ns: 9H", "s-t2"),
        ("bristol", "t1: KS 9S\nt2: QD 8D\nr1: 8H\ns: 5H", "r1-t1"),
        ("klondike-1", "t1: [2C] 8H\nt2: [3C] [4C] 8D\nt3: 9S\nw: AS 8S", "t2-t3"),
        ("spider-2", "t1: [2S] 8H\nt2: 9S\nt3: 9H", "t1-t3"),
        ("freecell", "t1: AS 8H\nt2: KS 9S", "t1-t2"),
        ("golf", "t1: KS 8H\nt2: TC 9S 8D\nf1: 7C\ns: [2C]", "t2-f1"),
        ("canfield", "t1: AS\nt2: 4C KD\nt3: 2C\nt4: 2S\nr1: [5C] KH\nf1: 7C", "r1-t1"),
        ("la-belle-lucie", "t1: 4D 8H\nt2: 2H 9H", "t1-t2"),
    ],
)
def test_the_natural_move_follows_the_rules_pages(game_id, piles, first):
    game = GAMES[game_id]
    assert str(natural_moves(game, read_piles(game, piles))[0]) == first


@pytest.mark.parametrize(
    "game_id",
    mostly_soak(
        GAMES, "bristol", "cruel", "strategy", "spider-1", "freecell", "klondike-3", *NEWER
    ),
)
def test_hints_win_in_about_the_solvers_moves_and_give_reasons(game_id, scale, monkeypatch):
    if scale == 1 and len(GAMES[game_id].deck) > 52:
        monkeypatch.setattr(hints, "STEP_BUDGET", 0)  # Spider's searches are for the long run.
    explained, clears = [], relations(GAMES[game_id]).clears
    for index in range(scale):
        session = easy(game_id, index)
        analysis = analysis_of(session)
        finished(analysis.prover.decide(session.position, 120))
        line = analysis.proofs.line(session.position)
        assert wins(session.copy(), line)
        given = follow(session, analysis)
        assert len(given) <= len(line) * 1.1 + SPARE
        explained += [bool(each.reason) for each in given if clears or not each.move.goes_home]
    assert sum(explained) >= 0.9 * len(explained) > 0


@pytest.mark.parametrize("game_id", [game.id for game in GAMES.values() if reach(game)])
def test_hints_win_with_autoplay(game_id, scale):
    for index in range(1, scale + 1):
        session = easy(game_id, index)
        follow(session, analysis_of(session), autoplay=True)


@pytest.mark.parametrize("game_id", ["bristol", "cruel"])
def test_new_proofs_for_each_hint_change_nothing(game_id):
    kept = easy(game_id)
    assert follow(easy(game_id)) == follow(kept, analysis_of(kept))


@pytest.mark.parametrize("game", more_games.GAMES[:2], ids=lambda game: game.id)
def test_hints_win_a_game_of_other_parts(game):
    random = Random(game.id)
    sessions = (Session(game, short_deck(game, random, 14)) for _ in range(99))
    session = next(each for each in sessions if solve(each, 120).verdict == "winnable")
    assert follow(session, analysis_of(session))


def test_hints_win_under_any_house_rules(scale):
    random, won = Random(1), 0
    for game in random_variants(random, 30 * scale):
        session = Session(game, short_deck(game, random, 12))
        if not session.won and solve(session, 120).verdict == "winnable":
            won += bool(follow(session, analysis_of(session), autoplay=bool(won % 2)))
    assert won > 10 * scale


@pytest.mark.parametrize(
    "game_id", ["bristol", "bakers-dozen", "freecell", "klondike-1", "pyramid"]
)
def test_hints_recover_when_the_player_strays(game_id, scale):
    random = Random(game_id)
    for index in range(scale):
        session = easy(game_id, index)
        analysis = analysis_of(session)
        for _ in range(20):
            found = hint(session, analysis)
            if not found.move:
                assert solve(session, 120).verdict == "lost"
                session.undo()
            else:
                good = natural_moves(session.game, session.position)[:3]
                session.play(random.choice([found.move, *good]))
        while not hint(session, analysis).move:
            session.undo()
        follow(session, analysis)


def test_a_position_keeps_its_hint_through_undo_and_pickling():
    session = easy("bristol")
    analysis, given = analysis_of(session), []
    for _ in range(12):
        before = session.copy()
        given.append(hint(session, analysis))
        assert (session.history, session.cursor) == (before.history, before.cursor)
        assert hint(session, analysis) == given[-1]
        session.play(given[-1].move)
    analysis = pickle.loads(pickle.dumps(analysis))
    while session.undo():
        assert hint(session.copy(), analysis) == given.pop()


def test_strategy_hints_cover_no_lower_card_while_piles_are_to_spare(scale):
    for index in range(2 * scale):
        session = easy("strategy", index)
        analysis = analysis_of(session)
        while sum(not pile for pile in session.position[:8]) > 2:
            move = hint(session, analysis).move
            pile = session.position[session.game.layout.index[move.target]]
            card = session.game.card_moved(session.position, move)
            assert move.goes_home or not pile or rank(pile[-1]) >= rank(card)
            session.play(move)


@pytest.mark.parametrize("game_id", ["bristol", "shamrocks", "cruel", "bakers-dozen"])
def test_hints_and_traps_agree_with_brute_force(game_id, scale):
    game, random, traps = GAMES[game_id], Random(game_id), 0
    while traps < 3 * scale:
        truth = brute_force(game, short_deck(game, random, 12), 200, homes_in_order) or {}
        if len(set(truth.values())) < 2:
            continue

        def keeps(position, move, truth=truth):
            return truth[homes_in_order(game, game.apply(position, move))]

        lost = [position for position in truth if not truth[position]]
        session = Session(game, random.choice(lost))
        assert hint(session, analysis_of(session)) == Found("lost")
        for position in truth:
            if truth[position] and not game.won(position):
                natural = natural_moves(game, position)[0]
                trap = None if keeps(position, natural) else natural
                if trap or random.random() < 0.05:
                    session = Session(game, position)
                    found = hint(session, analysis_of(session))
                    assert keeps(position, found.move)
                    assert found.trap == trap
                    traps += bool(trap)


def test_a_reserve_is_played_out_before_a_deal_if_a_foundation_can_be_built_up_to_it():
    piles = ["8D", "6D", "TH 6S", "9C QH 5C 4D 3H", "9H", "KC TS", "7C", "7H QS JS TD"]
    lines = [f"t{i}: {pile}" for i, pile in enumerate(piles, 1)]
    lines += ["r1: KD QC JC", "r2: KS", "f1: 8C", "f2: 8S", "f3: 5H"]
    lines += ["s: JD JH 2D TC QD 9D KH 9S AD 8H"]
    game = GAMES["bristol"]
    start = read_piles(game, "\n".join(lines))
    assert list(map(str, hints._rescue(game, start, DEAL))) == ["t5-f1", "t6-f1", "r1-f1"]


def test_a_won_game_and_an_unproven_one_have_no_line():
    session = easy("ripple-fan")
    analysis = analysis_of(session)
    assert analysis.proofs.line(session.position) == []
    follow(session, analysis)
    assert analysis.proofs.line(session.position) == []
    assert hint(session, analysis) == Found("winnable")


@pytest.fixture
def no_proofs(monkeypatch):
    never_prove(monkeypatch)
    monkeypatch.setattr(general, "_BUDGET", 100)  # Some guesses are fair hints.


def guesses(session):
    """Follow guesses for as long as there are any. They must end, and repeat no position."""
    analysis, seen, found = analysis_of(session), set(), []
    while (guess := hint(session, analysis)).move:
        assert (guess.verdict, guess.trap) == ("unknown", None)
        assert session.position not in seen
        seen.add(session.position)
        found.append(guess)
        session.play(guess.move)
    assert session.won or guess == Found("unknown")
    return found


@pytest.mark.usefixtures("no_proofs")
@pytest.mark.parametrize("game", [*GAMES.values(), *more_games.GAMES], ids=lambda game: game.id)
def test_guesses_make_progress_and_come_to_an_end(game, scale):
    # A game with no bank starts from deals that allow some progress at once.
    promising = (n for n in count(1) if any(move.goes_home for move in game.moves(game.deal(n))))
    for deal in islice(bank(game).get("easy") or promising, scale):
        session = Session(game, game.deal(deal))
        found = guesses(session)
        assert found
        # No guess is wasted: the last one gains something, unless it only looks through a stock
        # or shuffles.
        last, before = (session.position_after(session.cursor - back) for back in (0, 1))
        blind = game.layout.has_waste or relations(game).redeal_shuffles
        assert progress(game, last) > progress(game, before) or blind
        assert game.layout.has_waste or session.won or not game.layout.stock(last)


@pytest.mark.usefixtures("no_proofs")
def test_guesses_deal_rather_than_shuffle_a_card_between_equal_ranks():
    assert DEAL in [each.move for each in guesses(hard_case("bristol", 395))[:6]]


@pytest.mark.usefixtures("no_proofs")
def test_guesses_split_runs_to_fill_the_spaces_and_deal():
    found = guesses(from_board("spider-1", reference("hard-cases")[4]["board"]))
    deal = [each.move for each in found].index(DEAL)
    assert deal == 7
    assert all("fills a space" in each.reason for each in found[:deal])


@pytest.mark.usefixtures("no_proofs")
def test_a_guess_follows_its_plan_through():
    game = GAMES["bakers-dozen"]
    session = Session(game, read_piles(game, "t1: AD 9S 4H\nt2: 5C\nt3: TD\nt4: 5D"))
    found = guesses(session)
    assert [each.move for each in found[1:]] == [Move("t1", "t3"), Move("t1", "f1")]
    assert {each.goal for each in found} == {"Free and play the A♦: 3 moves"}
    assert found[0].reason.startswith("It digs towards the A♦")


@pytest.mark.usefixtures("no_proofs")
def test_with_no_progress_in_sight_there_is_no_guess():
    game = GAMES["bristol"]
    session = Session(game, read_piles(game, "t1: 2C 9S 8H\nt2: 3C 9D"))
    assert session.legal_moves()
    assert not guesses(session)


@pytest.mark.usefixtures("no_proofs")
@pytest.mark.parametrize("game_id", ["spider-2", "strategy", "klondike-3", "tripeaks", "pyramid"])
def test_a_guess_reads_no_unseen_card(game_id, scale):
    game, random = GAMES[game_id], Random(game_id)
    for _ in range(6 * scale):
        position = wander(game_id, random, random.randrange(8)).position
        one, other = Session(game, position), Session(game, shuffled_unseen(position, random))
        assert hint(one, analysis_of(one)) == hint(other, analysis_of(other))
