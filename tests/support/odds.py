"""Klondike endings whose odds are known, and a way to make the page's odds quick."""

from unittest.mock import patch

from fanfare.bridge.modes import base

from .engine import home

few_samples = patch.multiple(base, SAMPLES=4, ROUNDS=(1000,))
"""A decorator or a context manager, for the tests that only pass through the odds."""

NO_TAKE_BACK = "klondike-1.takeback-no"
ALL_WIN = "t1: [KC] QC\nt2: [KD] QD" + home((11, 11, 13, 13))
THREE_OF_SIX = "t1: [KC] [QC] [JC] TC" + home((9, 13, 13, 13))
NO_WAY = "t1: [9C] [TC] [JC] [KC] [KS] QC" + home((8, 13, 13, 12))
