"""Hints, verdicts and the losing move."""

from random import Random

import pytest

from fanfare import GAMES, Session, new_game, solve
from fanfare.coach.advice import Coach
from fanfare.coach.proofs import Proofs
from fanfare.library.banks import bank
from fanfare.play.autoplay import safe_move
from fanfare.text.boards import read_piles
from support.engine import brute_force, finished, short_deck

HIDING = ("spider", "strategy", "klondike")


def easy(game_id):
    return new_game(game_id, bank(GAMES[game_id])["easy"][0])


@pytest.mark.parametrize("autoplay", [False, True])
@pytest.mark.parametrize("game_id", [game for game in GAMES if bank(GAMES[game])])
def test_following_hints_wins_without_a_circle(game_id, autoplay):
    session = easy(game_id)
    coach, seen = Coach(session), set()
    while not session.won:
        assert session.position not in seen
        seen.add(session.position)
        answer = finished(coach.hint(120))
        assert answer["hint"]["proven"]
        assert ("hidden cards" in answer["text"]) == game_id.startswith(HIDING)
        session.play(answer["hint"]["move"])
        while autoplay and (move := safe_move(session.game, session.position)):
            session.play(move)
    assert autoplay or coach.proofs.searches == 1


def test_a_hint_gives_a_true_reason():
    session, reasons = easy("bristol"), 0
    coach = Coach(session)
    while not session.won:
        hint = finished(coach.hint(120))["hint"]
        session.play(hint["move"])
        if "It frees the" in hint["text"]:
            freed = hint["text"].split()[-1].rstrip(".")
            assert freed in finished(coach.hint(120))["hint"]["pointer"]
            reasons += 1
    assert reasons


def test_a_hint_without_proof_says_it_is_a_guess():
    session = new_game("spider-4", 1)
    answer = finished(Coach(session).hint(0))
    assert (answer["verdict"], answer["hint"]["proven"]) == ("unknown", False)
    assert "guess" in answer["text"]
    assert answer["hint"]["move"] in session.legal_moves()


def test_a_deal_that_could_never_be_won():
    coach = Coach(new_game("ripple-fan", 1))
    assert "hint" not in finished(coach.hint(120))
    assert "could never be won" in finished(coach.blunder(120))["text"]


@pytest.mark.parametrize("game_id", ["bristol", "shamrocks", "cruel", "strategy"])
def test_the_losing_move_is_the_one_that_brute_force_finds(game_id):
    game, random, checked = GAMES[game_id], Random(game_id), 0
    while checked < 8:
        session = Session(game, short_deck(game, random, 10))
        truth = brute_force(game, session.start, 600)
        if not truth or not truth[session.start]:
            continue
        while session.legal_moves() and session.cursor < 12:
            session.play(random.choice(session.legal_moves()))
        if truth[session.position]:
            continue
        last_good = max(i for i in range(session.cursor) if truth[session.position_after(i)])
        answer = finished(Coach(session).blunder(120))
        assert answer["rewind"] == last_good
        assert f"Move {last_good + 1} lost the game" in answer["text"]
        session.rewind(last_good)
        session.play(answer["hint"]["move"])
        assert truth[session.position]
        checked += 1


def test_with_undecided_positions_only_what_is_proven_is_claimed(monkeypatch):
    session = easy("bristol")
    for _ in range(9):
        session.play("deal")
    decide = Proofs.decide

    def only_the_ends(proofs, position, seconds):
        if position == session.start:
            return (yield from decide(proofs, position, 120))
        return "lost" if position == session.position else "unknown"

    monkeypatch.setattr(Proofs, "decide", only_the_ends)
    answer = finished(Coach(session).blunder())
    assert "somewhere from move 1 to move 9" in answer["text"]
    assert answer["rewind"] == 0


@pytest.mark.parametrize(
    ("game_id", "piles", "circling"),
    [
        ("bristol", "t1: 2C 9S 8H\nt2: 3C 9D", True),
        ("bristol", "t1: AC 8H\nt2: 3C 9D", False),
        ("bristol", "t1: 2C 9S 8H\nt2: 3C 9D\ns: 5H", False),
        (
            "spider-1",
            "t1: 5S 4S\n" + "".join(f"t{i}: KS\n" for i in range(2, 10)) + "s: [2S]",
            False,
        ),
    ],
)
def test_moves_that_only_go_in_circles(game_id, piles, circling):
    session = Session(GAMES[game_id], read_piles(GAMES[game_id], piles))
    assert session.legal_moves()
    assert finished(Coach(session).circling()) == circling


@pytest.mark.parametrize("game_id", ["bristol", "bakers-dozen", "shamrocks", "spider-1"])
def test_a_solution_has_no_back_and_forth(game_id):
    session = easy(game_id)
    game, positions = session.game, [session.position]
    for move in solve(session, 120).moves:
        positions.append(game.apply(positions[-1], move))
    assert game.won(positions[-1])
    for i, position in enumerate(positions):
        one_move_on = {game.apply(position, move) for move in game.moves(position)}
        assert not (one_move_on | {position}) & set(positions[i + 2 :])
