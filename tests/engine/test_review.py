"""Reviews, against brute force on short decks."""

from random import Random

import pytest

from fanfare import GAMES, Session, new_game
from fanfare.coach.fair import fair_plan
from fanfare.coach.options import Options
from fanfare.coach.par import shortest_win
from fanfare.coach.proofs import Proofs
from fanfare.coach.prover import Prover
from fanfare.coach.remarks import about_game, about_moment, about_options, about_par
from fanfare.coach.review import Review
from fanfare.library.banks import bank
from support.engine import brute_force, finished, short_deck, wins
from support.player import after, winning_moves

NO_TIME_LIMIT = (120.0,)


def reviewed(session):
    review = Review(session, Prover(Proofs(session.game, session.start)), NO_TIME_LIMIT)
    finished(review.complete())
    return review


def small_games(game_id, count, wanted=lambda session, truth: True):
    """Random play from winnable short decks, with the truth about every position."""
    game, random = GAMES[game_id], Random(game_id)
    while count:
        session = Session(game, short_deck(game, random, 10))
        truth = brute_force(game, session.start, 600)
        if not truth or not truth[session.start]:
            continue
        while not session.won and session.legal_moves() and session.cursor < 12:
            session.play(random.choice(session.legal_moves()))
        if wanted(session, truth):
            count -= 1
            yield session, truth


def lost(session, truth):
    return not truth[session.position]


@pytest.mark.parametrize(
    "game_id",
    ["bristol", "shamrocks", "cruel", "bakers-dozen", "strategy", "tripeaks", "la-belle-lucie"],
)
def test_the_verdicts_the_losing_move_and_the_count_are_brute_forces(game_id, scale):
    for session, truth in small_games(game_id, 2 * scale, lost):
        review, game = reviewed(session), session.game
        expected = [truth[session.position_after(i)] for i in range(session.cursor + 1)]
        assert review.main.listed() == [("lost", "winnable")[each] for each in expected]
        [moment] = [each for each in review.moments if each.kind != "find"]
        assert moment.at == expected.index(False) - 1
        assert moment.kind == "mistake" or game.hides_cards
        position = session.position_after(moment.at)
        options = review.options[position]
        keeps = {move: truth[game.apply(position, move)] for move in game.moves(position)}
        assert options.verdicts == {move: ("lost", "winnable")[it] for move, it in keeps.items()}
        keeping = sum(keeps[group[0]] for group in options.groups)
        assert about_options(options).startswith(f"{keeping} of {len(options.groups)} moves")


def test_a_good_find_is_one_of_few_moves_that_keep_the_win():
    session = after("ripple-fan", 2997, winning_moves("ripple-fan", 2997))
    review, game = reviewed(session), session.game
    assert review.moments
    for moment in review.moments:
        position = session.position_after(moment.at)
        options = Options(Prover(Proofs(game, position)), position)
        finished(options.prove())
        assert (moment.kind, options.verdicts) == ("find", review.options[position].verdicts)
        assert 1 <= options.count("winnable") <= min(2, len(options.groups) / 3)


def test_a_mistake_that_was_undone_is_found_once():
    session = new_game("ripple-fan", 2997)
    steps = "t9-t1 t8-t10 t8-f1 t13-f1 t4-t13 t4-t1 - - - - - t8-t10 t8-f1 t13-f1 t4-t13 - - - -"
    for step in [*steps.split(), "t8-t10"]:
        session.undo() if step == "-" else session.play(step)
    review = reviewed(session)
    [moment] = [each for each in review.moments if each.kind == "mistake"]
    assert (moment.place, moment.at, len(review.lines)) == (2, 4, 2)
    assert about_moment(review, moment).shown.startswith("A move you undid lost the game")


def test_with_undecided_positions_only_what_is_proven_is_claimed(monkeypatch):
    session, decide = after("bristol", 1, ["deal"] * 9), Prover.decide

    def only_the_ends(prover, position, seconds):
        if position == session.start:
            return (yield from decide(prover, position, 120))
        return "lost" if position == session.position else "unknown"

    monkeypatch.setattr(Prover, "decide", only_the_ends)
    review = reviewed(session)
    assert (review.main.listed(), review.moments) == (["winnable", *["unknown"] * 8, "lost"], [])
    assert "somewhere from move 1 to move 9" in about_game(review)


def test_a_count_with_an_undecided_move_says_at_least():
    session = new_game("bristol", 1)
    options = Options(Prover(Proofs(session.game, session.start)), session.start)
    options.settle(session.legal_moves()[0], "winnable")
    assert about_options(options).startswith("At least 1 of ")


def test_a_losing_move_is_unlucky_only_if_it_was_sensible():
    def kind(session):
        review = Review(session, Prover(Proofs(session.game, session.start)), rounds=NO_TIME_LIMIT)
        while review.seeking:
            finished(review.step())
        return [moment.kind for moment in review.moments]

    def advised(deal):
        session = new_game("strategy", deal)
        while plan := finished(fair_plan(session)):
            session.play(plan[0])
        return session

    careless = new_game("strategy", 1)
    while careless.game.layout.stock(careless.position):
        careless.play("s-t1")
    unlucky = next(each for each in map(advised, bank(careless.game)["hard"]) if not each.won)
    assert (kind(unlucky), kind(careless)) == (["unlucky"], ["mistake"])


@pytest.mark.parametrize(("game_id", "deal"), [("bristol", 1), ("cruel", 7), ("klondike-1", 1)])
def test_par_is_a_real_win_and_the_same_whoever_asks(game_id, deal):
    moves = winning_moves(game_id, deal)
    par = finished(shortest_win(after(game_id, deal, moves)))
    assert wins(new_game(game_id, deal), par)
    assert par == finished(shortest_win(after(game_id, deal, par)))


def test_par_is_never_called_the_best():
    assert about_par(80, 90) == "Par is 80: the shortest win that the coach found."
    assert about_par(80, 79).startswith("You beat par, 80")
