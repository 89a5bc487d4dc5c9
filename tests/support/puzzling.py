"""Puzzles to test with, and a player's mistake that comes back as one."""

from functools import cache

import fanfare
from fanfare.coach.mistakes import kind_of
from fanfare.library import practice
from fanfare.library.store import Store
from support import browsers

DAY = 86_400_000


def long_puzzle(game="freecell"):
    """The easiest that takes three moves or more."""
    return next(each for each in fanfare.puzzles(game) if len(each.line) > 2)


def wrong_move(puzzle):
    solutions = puzzle.solutions
    return next(move for move in puzzle.session().legal_moves() if move not in solutions)


def opened(puzzle, tab=None):
    tab = tab or browsers.Browser().tab(game=puzzle.game, deal="1")
    return tab.do("puzzle", game=puzzle.game, deal=puzzle.deal)


def stored(browser, days=0):
    """The browser's storage, that many days on. Whatever is written to it is written there."""
    return Store(["*"], browser.shared, next(browsers._CLOCK) + browser.clock_error + days * DAY)


@cache
def _slip(game):
    puzzle = fanfare.puzzles(game.partition(".")[0])[20]
    before, move = fanfare.from_board(game, puzzle.board), wrong_move(puzzle)
    win = fanfare.solve(before, 60).moves
    return before, move, kind_of(before.game, before.position, move, win), win


def slip_yesterday(browser, game="bristol"):
    """Keep a losing move of the player's, which is now due."""
    practice.remember(stored(browser, -1), *_slip(game))
    return practice.due(stored(browser), game)[0]
