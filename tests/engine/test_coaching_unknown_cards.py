"""The public coach and the command, given boards with cards that nobody knows."""

import pytest

from fanfare import Coach, Odds, from_board, solve
from fanfare.cli import main
from support.engine import home
from support.odds import NO_TAKE_BACK

TWO_UNKNOWN = "t1: ?? ?? JC" + home((10, 13, 13, 13))
"""The Q♣ and the K♣ lie one way or the other. Either way wins, since a king can take a space."""
NO_WAY = "t1: ?? ?? ?? ?? ?? QC" + home((8, 13, 13, 12))


def test_every_hint_is_advice_until_the_last_card_is_named():
    session = from_board(NO_TAKE_BACK, TWO_UNKNOWN)
    coach = Coach(session)
    assert (str(coach.hint().move), coach.hint().proven) == ("t1-f1", False)
    assert coach.odds(samples=6) == Odds(winnable=6, lost=0, unknown=0)
    assert set(coach.options().values()) == {"unknown"} == {solve(session).verdict}
    session.play("t1-f1")
    assert (session.unnamed, coach.hint(), coach.options()) == (["t1"], None, {})
    session.reveal("t1", "QC")
    session.play("t1-f1")
    session.reveal("t1", "KC")
    assert coach.hint().proven and coach.review()[-1] == "winnable"


def test_proofs_follow_a_corrected_name():
    session = from_board(NO_TAKE_BACK, TWO_UNKNOWN)
    coach = Coach(session)
    for first, move, last in [("QC", "t1-f1", "KC"), ("KC", "t1-t2", "QC")]:
        session.rewind(0)
        for token in ("t1-f1", f"t1={first}", move, f"t1={last}"):
            session.play(token)
        assert coach.hint().proven and set(coach.options().values()) == {"winnable"}
        assert str(coach.hint().move) == "t1-f1"


def test_a_loss_that_holds_however_they_lie_is_a_proof():
    session = from_board(NO_TAKE_BACK, NO_WAY)
    coach = Coach(session)
    assert (solve(session).verdict, coach.hint(), coach.review()) == ("lost", None, ["lost"])
    assert coach.odds() == Odds(winnable=0, lost=40, unknown=0)


@pytest.mark.parametrize(
    ("board", "arguments", "code", "first_lines"),
    [
        (TWO_UNKNOWN, "solve", 3, ["unknown"]),
        (TWO_UNKNOWN, "hint", 3, ["advice t1-f1"]),
        (TWO_UNKNOWN, "hint --moves t1-f1,t1=QC,t1-f1,t1=KC", 0, ["proven t1-f1"]),
        (TWO_UNKNOWN, "odds", 0, ["winnable", "winnable 2 lost 0 unknown 0"]),
        (NO_WAY, "odds", 1, ["lost", "winnable 0 lost 40 unknown 0"]),
        (NO_WAY, "hint", 1, ["lost"]),
        (NO_WAY, "review --moves ,", 1, ["lost"]),
    ],
)
def test_the_command(board, arguments, code, first_lines, tmp_path, capsys):
    (path := tmp_path / "board.txt").write_text(board)
    assert main([*arguments.split(), NO_TAKE_BACK, "--board", str(path)]) == code
    assert capsys.readouterr().out.splitlines()[: len(first_lines)] == first_lines
