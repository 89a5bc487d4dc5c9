"""Particular rules, and the words for breaking them."""

import pytest

import fanfare
from fanfare import GAMES, IllegalMove, Session, from_board, new_game, solve
from fanfare.bridge.counters import counters
from fanfare.bridge.view import view
from fanfare.play.autoplay import finish, safe_move
from fanfare.text.boards import read_piles
from support.engine import reference

CROWDED = "t1: 8H 7S 6H; t2: 9C; t3: KC; t4: KD; t5: KH; t6: KS; t7: QC; c1: 2C; c2: 3C; c3: 4C"


def sketch(game, piles):
    """A session with only the cards that a case is about."""
    return Session(GAMES[game], read_piles(GAMES[game], piles.replace(";", "\n")))


@pytest.mark.parametrize(
    ("piles", "move"),
    [
        ("t1: 8H; t2: 9S", "t1-t2"),
        ("t1: 8S; t2: 9S", "t1-t2"),
        *[(f"t1: 6{suit}; f1: AC 2D 3H 4S 5C", "t1-f1") for suit in "CDHS"],
    ],
)
def test_bristol_allows(piles, move):
    session = sketch("bristol", piles)
    session.play(move)
    assert view(session)["piles"]["t1"] == []


@pytest.mark.parametrize(
    ("game", "piles", "move", "reason"),
    [
        ("bristol", "t1: TH; t2: 9S", "t1-t2", "down by one rank: the 10♥ can’t go on the 9♠"),
        ("bristol", "t1: 4H; r1: 5S", "t1-r1", "Only a deal puts cards on a reserve: the 4♥"),
        ("bristol", "t1: 4H", "t1-r2", "Only a deal puts cards on a reserve"),
        ("bristol", "r1: KC", "r1-t2", "An empty fan stays empty: the K♣"),
        ("bristol", "f1: AC; t1: 2H", "f1-t1", "stays there: the A♣"),
        ("bristol", "t1: 2H", "t1-f1", "start with an ace: the 2♥"),
        ("bristol", "t1: 2H", "deal", "The stock is empty"),
        ("bristol", "t1: 2H", "redeal", "Bristol has no redeal"),
        ("bristol", "t1: 2H", "t1-t9", "no pile called t9"),
        ("ripple-fan", "t1: 8H; t2: 9S", "t1-t2", "Fans build in suit: the 8♥ can’t go on the 9♠"),
        ("ripple-fan", "f1: AH", "f1-f2", "from one foundation to another"),
        ("cruel", "t1: 2H 3H 4H 5H", "redeal", "would change nothing"),
        ("shamrocks", "t1: 6H; t2: 2C 3C 7S", "t1-t2", "3 cards at most"),
        ("shamrocks", "t1: AH; t2: KS", "t1-t2", "up or down by one rank"),
        ("strategy", "s: 9C 2H; f1: AS", "s-f1", "only aces go to a foundation: the 2♥"),
        ("strategy", "t1: 8D; t2: 9S", "t1-t2", "don’t move from pile to pile"),
        ("spider-2", "t1: 6S 5H; t2: 7H", "t1-t2:2", "only a run going down in one suit"),
        ("spider-2", "t1: [6S] 5S; t2: 7H", "t1-t2:2", "That card is face down."),
        ("spider-1", f"t1: {'5S ' * 10}; s: [2S]", "deal", "into each space first"),
        ("freecell", "t1: 8H; t2: 9D", "t1-t2", "alternate colours: the 8♥ can’t go on the 9♦"),
        ("freecell", "t1: 8H; c1: 2C", "t1-c1", "A cell holds one card, and the 2♣ is in that"),
        ("freecell", "t1: 8H 7S", "t1-c1:2", "A cell holds one card"),
        ("freecell", "t1: 8H 7H; t2: 9S", "t1-t2:2", "only a run going down in alternate colours"),
        ("freecell", f"{CROWDED}; t8: QD", "t1-t2:3", "Only 2 cards .* 1 free cell, 2 can go"),
        ("freecell", f"{CROWDED}; c4: 5C", "t1-t2:3", "Only 2 .* no free cell.* space doubles"),
        ("freecell", CROWDED, "t1-t8:3", "Only 2 .* The space they go to doesn’t count"),
        ("klondike-1", "t1: QH", "t1-t2", "A space takes only a king: the Q♥"),
        ("klondike-1", "t1: QH", "t1-w", "Only the stock puts cards on the waste"),
        ("klondike-1", "f1: AH", "f1-f2", "from one foundation to another"),
        ("klondike-3", "w: 8H 7S; t1: 9C", "w-t1:2", "only the top card moves"),
        ("klondike-3", "s: [8H]; w: 9C", "redeal", "only when the stock is empty"),
        ("klondike-3", "t1: 9C", "redeal", "The stock and the waste are both empty"),
        ("bakers-game", "t1: 8H; t2: 9S", "t1-t2", "Piles build in suit: the 8♥"),
        ("eight-off", "t1: QH JH", "t1-t2:2", "A space takes only a king: the Q♥"),
        ("seahaven", "t1: 8H 7H; t2: 9H; c1: 2C; c2: 3C; c3: 4C; c4: 5C", "t1-t2:2", "n’t help"),
        ("simple-simon", "t1: 8H 7S; t2: 9H", "t1-t2:2", "only a run going down in one suit"),
        ("simple-simon", "t1: AH", "t1-f1", "Only a whole run"),
        ("yukon", "t1: AH 9S", "t1-f1:2", "one at a time, and the A♥ is covered."),
        ("scorpion", "t1: 8H 2C; t2: 9S", "t1-t2:2", "Piles build in suit: the 8♥"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(game, piles, move, reason):
    session = sketch(game, piles)
    before = session.board()
    with pytest.raises(IllegalMove, match=reason):
        session.play(move)
    assert (session.board(), session.undo()) == (before, False)


@pytest.mark.parametrize(
    ("game", "piles", "move", "fits"),
    [
        ("bristol", "t1: 7H; t2: 9H", "t1-t2", "Any 8 would fit."),
        ("bristol", "t1: 7H; f1: TS", "t1-f1", "Any jack would fit."),
        ("bristol", "t1: 7H; t2: AH", "t1-t2", "No card would fit."),
        ("ripple-fan", "t1: 8S; t2: 9H", "t1-t2", "Only the 8♥ would fit."),
        ("shamrocks", "t1: 7H; t2: JH", "t1-t2", "Any 10 or queen would fit."),
        ("freecell", "t1: 7H 6S; t2: 9H", "t1-t2:2", "The 8♣ or 8♠ would fit."),
        ("freecell", "t1: 7H; f1: AS", "t1-f1", "Only the 2♠ would fit."),
        ("freecell", "t1: 7H; c1: AS", "t1-c1", "the A♠ is in that one."),
        ("spider-2", "t1: 7H; t2: 9S", "t1-t2", "Any 8 would fit."),
    ],
)
def test_a_card_that_does_not_fit_is_told_which_would(game, piles, move, fits):
    with pytest.raises(IllegalMove) as refused:
        sketch(game, piles).play(move)
    assert str(refused.value).endswith(fits)


def test_kings_are_tucked_at_the_deal_and_never_later():
    board = new_game("bristol", 1).board()
    assert "t7: KH 7C AH" in board
    session = from_board("bristol", board.replace("KD JD 2S", "JD 2S KD"))
    session.play("t7-f1")
    assert "t1: JD 2S KD" in session.board()
    assert "t7: KH 7C\n" in session.board()


def test_bristol_counters_and_the_ninth_deal():
    session = new_game("bristol", 1)
    first = [("Foundations", "0/52"), ("Stock", "25"), ("Reserves", "3"), ("Moves", "0")]
    assert counters(session) == first
    for _ in range(9):
        session.play("deal")
    piles = view(session)["piles"]
    assert [len(piles[name]) for name in ("r1", "r2", "r3", "s")] == [10, 9, 9, 0]


@pytest.mark.parametrize("case", reference("positions")[:2], ids=lambda case: case["game"])
def test_autoplay_traps(case):
    for move, verdict in ((case["loses"], "lost"), (case["wins"], "winnable")):
        session = from_board(case["game"], case["board"])
        assert safe_move(session.game, session.position) is None
        session.play(move)
        assert solve(session, 60).verdict == verdict


def test_the_finish_takes_the_kings_in_the_order_that_wins():
    session = from_board("bristol", reference("positions")[0]["board"])
    assert list(map(str, finish(session.game, session.position))) == ["r1-f2", "r1-f1", "t1-f1"]


@pytest.mark.parametrize("game", ["cruel", "ripple-fan-redeal", "shamrocks"])
def test_no_foundation_move_is_safe(game):
    session = sketch(game, "t1: 2C; f1: AC; f2: AD; f3: AH; f4: AS")
    assert "t1-f1" in map(str, session.legal_moves())
    assert safe_move(session.game, session.position) is None


def test_a_card_taken_back_is_not_autoplayed_straight_back():
    session = sketch("ripple-fan", "t1: 3C; f1: AC 2C")
    session.play("f1-t1")
    assert str(safe_move(session.game, session.position)) == "t1-f1"
    assert safe_move(session.game, session.position, session.held) is None


def test_spider_is_not_stuck_while_a_run_can_be_split_to_fill_a_space():
    piles = "; ".join(f"t{i}: KS" for i in range(2, 10))
    session = sketch("spider-1", f"t1: 5S 4S; {piles}; s: {'[2S] ' * 10}")
    assert session.legal_moves()
    session.play("t1-t10")
    session.play("deal")
    assert view(session)["piles"]["s"] == []


@pytest.mark.parametrize(
    "deal", [0, -1, 2**31, 1.0, True, None, "", "1e3", "1,2", pytest.param(10**5000, id="huge")]
)
def test_bad_deal_numbers(deal):
    with pytest.raises(fanfare.BadDeal, match="from 1 to 2,147,483,647"):
        new_game("bristol", deal)


def test_other_bad_arguments():
    assert issubclass(fanfare.FanfareError, ValueError)
    with pytest.raises(fanfare.UnknownGame, match="klondike"):
        new_game("klondike", 1)
    with pytest.raises(fanfare.FanfareError, match="not a time limit"):
        solve(new_game("bristol", 1), float("nan"))
