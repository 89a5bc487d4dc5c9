"""Fair hints: they see only what the player has seen, never cycle, and play well."""

from dataclasses import replace
from random import Random

import pytest

from fanfare import GAMES, Session, from_board, new_game
from fanfare.coach.analysis import Analysis
from fanfare.coach.fair import draws, fair_plan, general, runs, sensible
from fanfare.coach.fair.player import best_first
from fanfare.coach.kept_plans import kept_plan
from fanfare.core.cards import UNKNOWN
from fanfare.core.moves import DEAL, REDEAL
from fanfare.games import find_game
from fanfare.play.autoplay import play_on
from fanfare.play.seen import seen_position
from fanfare.rules import Cells
from fanfare.text.notation import parse_move
from support import more_games
from support.engine import finished, random_variants, short_deck, wander
from support.soak import mostly_soak
from support.unseen import reshuffled, unseen_spots

HIDING = [game for game in GAMES.values() if game.hides_cards]
VARIANTS = [
    "bristol.stock-hidden",
    "klondike-1.build-any.redeals-2",
    "pyramid.redeals-any",
    "strategy.foundations-suit",
]
WINNERS = "strategy", "klondike-1", "tripeaks", "pyramid"
OTHERS = [
    *(game for game in more_games.GAMES if game.hides_cards),
    replace(GAMES["klondike-3"], id="with-a-cell", piles=(*GAMES["klondike-3"].piles, Cells(1))),
    *map(find_game, VARIANTS),
]
every_game = pytest.mark.parametrize("game", HIDING + OTHERS, ids=lambda game: game.id)


@pytest.fixture
def hurried(monkeypatch):
    """Searches that are cut short, which is when hints would be likeliest to cycle."""
    for module in (draws, runs, general):
        monkeypatch.setattr(module, "_BUDGET", 120)
    monkeypatch.setattr(draws.choosing, "_DEEP_BUDGET", 400)


def plan(session):
    return finished(fair_plan(session))


def words(session):
    return " ".join(map(str, plan(session)))


def approved(session, move):
    return finished(sensible(session, parse_move(move)))


def follow(session, autoplay=False):
    """Gives each plan, then makes its first move. Fails if the hints come round."""
    met, analysis = set(), Analysis(session.game, session.start)
    while line := finished(kept_plan(session, analysis)):
        state = seen_position(session)
        assert state not in met, session.board()
        met.add(state)
        yield line
        session.play(line[0])
        if autoplay:
            play_on(session, True)


def laid_out(game_id, text):
    """Those piles, with `[??]` for any face-down card, and the other cards in the stock."""
    game = GAMES[game_id]
    codes = [rank + "CDHS"[card & 3] for card in game.deck for rank in "A23456789TJQK"[card >> 2]]
    for word in text.replace(";", " ").split():
        if word in codes:
            codes.remove(word)
    while "[??]" in text:
        text = text.replace("[??]", f"[{codes.pop()}]", 1)
    lines = text.split("; ")
    top = lines.pop().removeprefix("s:") if lines[-1].startswith("s:") else ""
    stock = " ".join(f"[{code}]" for code in codes)
    return from_board(game_id, "\n".join([*lines, f"s: {stock}{top}"]))


@every_game
def test_shuffling_the_unseen_cards_changes_nothing(game, scale, hurried):
    random = Random(1)
    for deal in range(1, scale + 1):
        session = Session(game, game.deal(deal))
        for _ in follow(session):
            if session.cursor % 5 == 0:
                other = reshuffled(session, random)
                assert plan(other) == plan(session)
                move = random.choice(session.legal_moves())
                assert finished(sensible(other, move)) == finished(sensible(session, move))
                bare = Session(game, session.position)
                assert plan(reshuffled(bare, random)) == plan(bare)
        assert session.cursor > 3


@pytest.mark.parametrize("game", HIDING, ids=lambda game: game.id)
def test_a_board_gives_the_same_hint_until_the_stock_comes_round(game):
    session = wander(game.id, Random(2), 6)
    before = session.board(), list(session.history), session.cursor
    assert plan(session) == plan(from_board(game.id, session.board())) != []
    assert (session.board(), session.history, session.cursor) == before


@every_game
def test_a_plan_is_legal_and_stops_at_the_first_unseen_card(game, scale, hurried):
    for deal in range(11, 11 + scale):
        session = Session(game, game.deal(deal))
        for line in follow(session):
            ahead, unseen = session.copy(), len(unseen_spots(session))
            for move in line:
                assert len(unseen_spots(ahead)) == unseen
                ahead.play(move)
            assert game.stock or REDEAL not in line[:-1]
            if session.cursor % 5 == 0:
                assert finished(sensible(session, (plan(session) or line)[0]))


@every_game
def test_hints_end_from_wherever_a_player_has_got_to(game, scale, hurried):
    random = Random(3)
    for turn in range(2 * scale):
        session = Session(game, game.deal(random.randint(1, 10**6)))
        for _ in range(random.randrange(120)):
            if legal := session.legal_moves():
                session.play(random.choice(legal))
        for _ in follow(session, autoplay=bool(turn % 2)):
            pass
        assert (
            session.won
            or UNKNOWN not in game.layout.stock(seen_position(session))
            or (game in OTHERS)
        )


@pytest.mark.parametrize("game", HIDING, ids=lambda game: game.id)
def test_hints_end_in_endgames_and_win_some(game, scale, hurried):
    random, wins = Random(4), 0
    for turn in range(12 * scale):
        session = Session(game, short_deck(game, random, 14))
        for _ in follow(session, autoplay=bool(turn % 2)):
            pass
        wins += session.won
    assert wins >= 3 * scale


def test_hints_end_under_any_house_rules(scale, hurried):
    random, wins = Random(6), 0
    for game in random_variants(random, 20 * scale, [game.id for game in HIDING]):
        session = Session(game, short_deck(game, random, 14))
        for _ in follow(session, autoplay=bool(wins % 2)):
            assert plan(reshuffled(session, random)) == plan(session)
        wins += session.won
    assert wins >= 5 * scale


def test_a_search_from_the_next_state_finds_the_rest_of_the_line_or_a_better_end(scale):
    random, kept = Random(5), 0
    for _ in range(300 * scale):
        nodes = [(random.randrange(6), random.randrange(40), (bytes([i]),)) for i in range(60)]
        graph = {node[2]: [(each, each) for each in random.sample(nodes, 3)] for node in nodes}
        budget = random.randrange(10, 150)
        line, result = finished(best_first(nodes[0], graph.__getitem__, budget))
        if line:
            rest, later = finished(best_first(line[0], graph.__getitem__, budget))
            assert later.cost < result.cost or rest == line[1:]
            kept += len(rest) > 1 and rest == line[1:]
    assert kept > 50


@pytest.mark.parametrize(
    "game_id",
    mostly_soak([*WINNERS, "klondike-3", "spider-1", "yukon", "bristol.stock-hidden"], *WINNERS),
)
def test_the_hints_alone_can_win(game_id):
    def wins(deal):
        session = new_game(game_id, deal)
        return bool(list(follow(session))) and session.won

    assert any(map(wins, range(1, 7)))


def test_strategy_takes_the_closest_fit():
    session = laid_out("strategy", "t1: 2D; t2: QS; t3: TC; s: 9H")
    assert words(session) == "s-t3"
    assert approved(session, "s-t2")
    assert not approved(session, "s-t1")
    assert not approved(session, "s-f1")


def test_strategy_calls_a_king_on_a_two_a_blunder_and_any_space_sensible():
    session = laid_out("strategy", "t1: 2D; s: KH")
    assert words(session) == "s-t2"
    assert approved(session, "s-t8")
    assert not approved(session, "s-t1")


def test_strategy_does_not_bury_the_last_card_of_a_rank():
    piles = "t1: 8C 9C; t2: 8D 9D; t3: 8H 9H; t4: 8S; t5: 6C; t6: 5C; t7: 4C; t8: 3C"
    session = laid_out("strategy", f"{piles}; s: TC")
    assert words(session) != "s-t4"
    assert not approved(session, "s-t4")


def test_klondike_goes_back_for_a_card_that_it_has_seen():
    session = laid_out("klondike-1", "t1: 9S; t2: [??] 7C; t3: KH; w: 8H 5C")
    assert plan(session) == [DEAL]
    while session.game.layout.stock(session.position):
        session.play(DEAL)
    session.play(REDEAL)
    line = plan(session)
    assert line[-1].source == "t2"
    assert plan(from_board("klondike-1", session.board())) == [DEAL]


def test_spider_builds_in_suit_and_does_not_deal_over_a_turn():
    others = "; ".join(f"t{i}: K{suit}" for i, suit in enumerate("CCDDHHS", 4))
    session = laid_out("spider-4", f"t1: [??] 7H; t2: [??] 8S; t3: [??] 8H; {others}")
    assert words(session) == "t1-t3"
    assert not approved(session, "deal")


def test_spider_splits_runs_to_fill_the_spaces_before_a_deal():
    session = laid_out("spider-1", "t1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S")
    for _ in zip(range(10), follow(session), strict=False):
        pass
    assert plan(session) == [DEAL]


def test_a_group_moves_to_make_a_place_for_the_card_that_hides_another():
    session = laid_out("scorpion", "t1: 9H 4C QS; t2: [??] 8H 2D; t3: QD 5C")
    assert words(session) == "t1-t3:2 t2-t1:2"
    assert not approved(session, "deal")


def test_a_stock_is_dealt_onto_groups_only_when_no_turn_is_in_sight():
    session = laid_out("scorpion", "t1: 9H; t2: [??] 7H 2D; t3: QD 5C")
    assert plan(session) == [DEAL]
