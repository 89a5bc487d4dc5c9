"""Any mix of play, tabs, export and import loses no game and doubles no result."""

import random
from itertools import count

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from fanfare import GAMES, Session, solve
from fanfare.library import results
from support.browsers import Browser
from support.parts import shortened

SMALL = shortened(GAMES["bristol"], 3, 4)
"""It stands in for Bristol, so that games are quickly won."""
TABS = st.integers(0, 3)
CHOICE = st.integers(0, 20)


def lines_of(record):
    return (record.line, *record.tries)


class Library(RuleBasedStateMachine):
    """The model knows only what a player would: each line played, and what replaced it.

    A line is known by its game and a serial number. It may go only when a line played on from it
    is here, when its game has been won, or when the player deletes it.
    """

    def __init__(self):
        super().__init__()
        random.seed(0)
        self.browsers = [Browser(), Browser(clock_error=-(10**8))]
        self.tabs = [self.browsers[i // 2].tab(embedded=True) for i in range(4)]
        self.files = []
        self.serials = count()
        self.lines = []
        """The game's id, its record's lines, and the serial numbers of all that came before."""
        self.owed = {browser: set() for browser in self.browsers}
        self.won = {browser: set() for browser in self.browsers}
        self.given_up = {browser: set() for browser in self.browsers}
        """Each with a serial number, by which going straight back cancels it."""
        self.taken_back = {browser: set() for browser in self.browsers}

    def play(self, tab, change):
        before = tab.record
        change()
        after = tab.record
        if after.key == before.key:
            return
        earlier = {
            i
            for i, (name, lines, _) in enumerate(self.lines)
            if (name, lines) == (before.id, lines_of(before))
        }
        past = earlier.union(*(self.lines[i][2] for i in earlier))
        self.lines.append((after.id, lines_of(after), past))
        if after.in_progress:
            self.owed[tab.browser].add(len(self.lines) - 1)
        if after.won:
            self.won[tab.browser].add(after.id)

    @rule(t=TABS, choices=st.lists(CHOICE, min_size=1, max_size=3))
    def move(self, t, choices):
        tab = self.tabs[t]
        for choice in choices:
            if moves := tab.record.replay().legal_moves():
                self.play(tab, lambda: tab.play(moves[choice % len(moves)]))  # noqa: B023

    @rule(t=TABS)
    def win(self, t):
        tab = self.tabs[t]
        for move in solve(Session(SMALL, tab.record.replay().position), 60).moves:
            if not tab.screen["won"]:
                self.play(tab, lambda: tab.play(move))  # noqa: B023

    @rule(t=TABS, op=st.sampled_from(["undo", "redo", "restart", "goBack"]))
    def travel(self, t, op):
        tab = self.tabs[t]
        before = tab.record.line
        self.play(tab, lambda: tab.do(op))
        if op in ("restart", "goBack"):
            assert any(line.covers(before) for line in lines_of(tab.record))

    @rule(
        t=TABS,
        number=st.sampled_from([None, "1", "2"]),
        again=st.booleans(),
        goes_back=st.booleans(),
    )
    def new_deal(self, t, number, again, goes_back):
        """The player then goes back to the game that they left, or makes a move in the new one."""
        tab, left = self.tabs[t], self.tabs[t].record
        tab.do("chooseDeal", number=number) if number else tab.do("newGame")
        stored = [each for each in tab.browser.records() if each.id == left.id]
        if left.won or tab.record.id == left.id or not any(each.in_progress for each in stored):
            return
        self.given_up[tab.browser].add(event := (left.id, next(self.serials)))
        if again and not tab.record.in_progress:
            tab.do("newGame")
        moves = tab.record.replay().legal_moves()
        if moves and not goes_back:
            self.play(tab, lambda: tab.play(moves[0]))
        else:
            assert tab.press("Go back").record.id == left.id
            self.taken_back[tab.browser].add(event)

    @rule(t=TABS, way=st.sampled_from(["reload", "open", "new tab", "link", "replay"]))
    def navigate(self, t, way):
        tab = self.tabs[t]
        if way == "new tab":
            self.tabs[t] = tab.browser.tab()
        elif way == "replay":
            tab.open(game="bristol", deal="1", replay="deal").do("undo").do("newGame").do("dismiss")
        else:
            tab.reload() if way == "reload" else tab.open(
                **({"deal": "1"} if way == "link" else {})
            )

    @rule(t=TABS, choice=CHOICE, deletes=st.sampled_from([False, False, True]))
    def recent(self, t, choice, deletes):
        tab = self.tabs[t]
        if games := [game for game in tab.recent() if game["key"]]:
            game = games[choice % len(games)]
            if deletes:
                tab.do("deleteGame", key=game["key"])
                name = game["key"].split(":")[3]
                self.owed[tab.browser] -= {
                    i for i, each in enumerate(self.lines) if each[0] == name
                }
            else:
                tab.do(**game["open"])

    def facts(self, browser):
        return [each[browser] for each in (self.owed, self.won, self.given_up, self.taken_back)]

    @rule(t=TABS)
    def export(self, t):
        tab = self.tabs[t]
        self.files.append((tab.export, [set(each) for each in self.facts(tab.browser)]))

    @precondition(lambda self: self.files)
    @rule(t=TABS, choice=CHOICE)
    def take_in(self, t, choice):
        tab, (text, facts) = self.tabs[t], self.files[-1 - choice % len(self.files)]
        tab.take_in(text)
        for own, theirs in zip(self.facts(tab.browser), facts, strict=True):
            own |= theirs
        once = [record for record in tab.browser.records() if record.in_progress]
        assert [
            record for record in tab.take_in(text).browser.records() if record.in_progress
        ] == once

    @rule(t=TABS, u=TABS)
    def carry_over(self, t, u):
        self.export(t)
        self.take_in(u, 0)

    @invariant()
    def no_game_is_lost(self):
        for browser in self.browsers:
            stored = browser.records()
            for serial in self.owed[browser]:
                name = self.lines[serial][0]
                heirs = [
                    lines for i, (_, lines, past) in enumerate(self.lines) if serial in past | {i}
                ]
                here = [lines_of(record) for record in stored if record.id == name]
                assert name in self.won[browser] or any(
                    all(any(own.covers(line) for own in copy) for line in heir)
                    for heir in heirs
                    for copy in here
                )

    @invariant()
    def each_result_counts_once(self):
        for browser in self.browsers:
            won = self.won[browser]
            lost = {name for name, _ in self.given_up[browser] - self.taken_back[browser]} - won
            counted = [
                (each.id, each.outcome == results.WON) for each in browser.results("bristol")
            ]
            assert sorted(counted) == sorted([(name, name in won) for name in won | lost])

    @invariant()
    def nothing_is_put_aside(self):
        assert not [
            key for each in self.browsers for key in each.shared if key.startswith("aside:")
        ]


def test_any_mix_loses_no_game_and_doubles_no_result(monkeypatch, scale):
    monkeypatch.setitem(GAMES, "bristol", SMALL)
    monkeypatch.setattr(results, "SEGMENT_LINES", 3)
    chosen = settings(
        max_examples=30 * scale,
        stateful_step_count=40,
        deadline=None,
        phases=[Phase.generate],
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(scale)(Library), settings=chosen)
