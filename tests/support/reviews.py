"""Games to review, and ways to make a fair review quick."""

from unittest.mock import patch

from fanfare.coach.fair_review import review, searches, tries
from support.player import after


def _played(game, deal, moves):
    return after(game, deal, moves.split())


BLUNDER = 15
"""After that many moves, the J♦ is spent on the 2♥, and the 2♠ has no partner that it can reach."""
BLUNDERED = _played(
    "pyramid",
    25,
    """t24-f1 t23-t26 t17-t27 deal t25-s s-f1 t19-t22 t16-t20 deal deal deal deal w-s deal
    t18-s t13-w deal deal t11-s deal t28-s deal""",
)
ENOUGH = 1500
"""A budget with which that blunder is found."""
UNLUCKY = _played(
    "golf",
    2,
    """t3-f1 deal t2-f1 t2-f1 t1-f1 deal t2-f1 t7-f1 t6-f1 t4-f1 t7-f1 t7-f1 t4-f1 t7-f1 deal
    deal t5-f1 deal t1-f1 deal t1-f1 deal deal t2-f1 t1-f1 deal deal t5-f1 t5-f1 deal t1-f1
    t6-f1 t2-f1 t7-f1 t3-f1 t4-f1 t3-f1 t3-f1 deal t6-f1 deal deal t5-f1 deal t4-f1 t6-f1
    t3-f1 deal""",
)
"""Move 41 deals the A♠, and after it no order of the stock wins."""


def with_budget(work):
    """A decorator, or a context manager."""
    return patch.object(review, "BUDGET", work)


def brief_reviews(test):
    """A decorator, for a test that only passes through a review."""
    small = patch.object(searches, "NODE_BUDGET", 2000), patch.object(tries, "_WORK", 0)
    return with_budget(150)(small[0](small[1](test)))
