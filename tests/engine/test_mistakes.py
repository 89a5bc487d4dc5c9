"""Losing moves are found by brute force, and each explanation is checked by the rules alone."""

import re
from itertools import islice
from random import Random

import pytest

from fanfare import GAMES, from_board
from fanfare.coach.mistakes import KINDS, diagnose, kind_of, kinds_of
from fanfare.core.cards import DOWN, label
from fanfare.solver import Portfolio
from fanfare.solver.solutions import positions_along
from fanfare.text.notation import parse_move, write_board
from support.engine import brute_force, finished, random_variants, reference
from support.mistake_case import Case
from support.mistake_checks import CARD, CLAIMS, FITS, check_claims
from support.variants import alike, miniature

MOST_POSITIONS, EFFORT, FROM_A_DEAL = 300, 1500, 4
"""For one deal; for all the deals of a game; and how many losing moves one deal gives."""


def shortest_win(game, start, verdicts):
    lines = {alike(game, start): []}
    frontier = [start]
    for position in frontier:
        line = lines[alike(game, position)]
        if game.won(position):
            return line
        for move in game.moves(position):
            key = alike(game, after := game.apply(position, move))
            if key not in lines and verdicts[key]:
                lines[key] = [*line, move]
                frontier.append(after)
    raise AssertionError("Brute force called it winnable.")


def losing_moves(full_size, random, effort):
    """Of small deals under the same rules, each with a win from the same position."""
    while effort > 0:
        game = miniature(full_size, random)
        start = alike(game, game.deal(random.randint(1, 10**6)))
        verdicts = brute_force(game, start, MOST_POSITIONS, alike)
        effort -= len(verdicts) + 5 if verdicts else MOST_POSITIONS

        def can_win(position, game=game, verdicts=verdicts):
            return verdicts[alike(game, position)]

        losing = [
            (position, move)
            for position in verdicts or ()
            if verdicts[position]
            for move in game.moves(position)
            if not verdicts[alike(game, game.apply(position, move))]
        ]
        for position, move in random.sample(losing, min(len(losing), FROM_A_DEAL)):
            yield game, position, move, shortest_win(game, position, verdicts), can_win


def check(game, position, move, win, can_win):
    """Returns the kind, and the claims that were checked."""
    mistake = finished(diagnose(game, position, move, win))
    about = f"{write_board(game, position)}\n{move}: {mistake}"
    assert mistake.kind == kind_of(game, position, move, win)
    assert mistake.losing[0] == move != mistake.winning[0]
    for line, wins in (mistake.losing, False), (mistake.winning, True):
        *passed, end = positions_along(game, position, line)
        assert len(passed) == len(line) and can_win(end) == wins, about
    assert tuple(position[i][at] for i, at in mistake.spots) == mistake.cards
    assert len(mistake.cards) <= 3 and not any(card & DOWN for card in mistake.cards)
    if not mistake.kind:
        return "", set()
    case = Case(game, position, move, mistake, win)
    assert mistake.kind in kinds_of(game) and FITS[mistake.kind](case), about
    assert re.search(CARD if case.card is None else label(case.card), mistake.harm), about
    assert all(label(card) in mistake.harm for card in mistake.cards), about
    assert len(mistake.text) <= 215, about
    try:
        # With two decks the words do not tell which copy is meant.
        return mistake.kind, check_claims(case) if len({*game.deck}) == len(game.deck) else set()
    except AssertionError as error:
        raise AssertionError(about) from error


@pytest.mark.parametrize("game_id", GAMES)
def test_what_is_said_of_a_losing_move_is_true(game_id, scale):
    cases = losing_moves(GAMES[game_id], Random(game_id), EFFORT * scale)
    kinds = [check(*each)[0] for each in cases]
    assert kinds.count("") <= len(kinds) / 3


def test_the_same_holds_under_house_rules(scale):
    random = Random(1)
    games = random_variants(random, 12 * scale)
    kinds = [check(*each)[0] for game in games for each in losing_moves(game, random, 500)]
    assert len(kinds) > 20 and kinds.count("") <= len(kinds) * 0.15


def solved(game, position):
    portfolio = Portfolio(game, position)
    for _ in islice(portfolio.work(), 5000):
        pass
    assert portfolio.verdict != "unknown"
    return portfolio.result()


def test_real_games_show_every_kind_and_every_claim():
    """Small deals seldom bury a card, so these have full decks. The solver supplies each win."""
    kinds, claims = set(), set()
    for case in reference("losing-moves"):
        game, move = GAMES[case["game"]], parse_move(case["move"])
        position = from_board(game.id, case["board"]).position

        def can_win(position, game=game):
            return solved(game, position).verdict == "winnable"

        kind, met = check(game, position, move, solved(game, position).moves, can_win)
        kinds, claims = kinds | {kind}, claims | met
    assert kinds == KINDS.keys() == FITS.keys()
    assert claims == CLAIMS.keys()


def test_each_lesson_has_two_sentences_and_each_game_a_short_list():
    assert {len(re.findall(r"\.(?: |$)", kind.lesson)) for kind in KINDS.values()} == {2}
    assert all(2 <= len(kinds_of(game)) <= 8 for game in GAMES.values())
    assert {kind for game in GAMES.values() for kind in kinds_of(game)} == KINDS.keys()
