"""A win with extra moves in it."""

from fanfare import from_board


def roundabout():
    """The Q♠ goes to a cell and back, and the Q♥ goes to its foundation by way of one."""
    board = "t1: KH QS\nt2: KD QH\nt3: KS QD\nf1: KC\nf2: JD\nf3: JH\nf4: JS"
    session = from_board("freecell", board)
    for move in ["t1-c1", "c1-t1", "t2-c1", "c1-f3", "t1-f4", "t1-f3", "t3-f2", "t2-f2", "t3-f4"]:
        session.play(move)
    return session
