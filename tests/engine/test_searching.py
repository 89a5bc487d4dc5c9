"""The time and the memory that the coach's searches take.

Bristol's deal 614 is one that no search of the page's size decides.
"""

import random
import weakref
from itertools import count, pairwise, repeat

import pytest

from fanfare import GAMES, from_board, new_game
from fanfare.bridge import modes
from fanfare.bridge.modes.playing.note import Note
from fanfare.coach import prover
from fanfare.coach.advice import Adviser
from fanfare.core import work
from fanfare.solver import portfolio
from fanfare.solver.search import Search
from fanfare.text.notation import parse_move
from support import browsers
from support.browsers import Browser
from support.editor import Editor
from support.engine import finished, reference
from support.odds import few_samples
from support.player import stored, winning_moves
from support.reviews import brief_reviews

STEP = 1 / 64


@pytest.mark.parametrize("freeze", ["never", "between steps", "in a step"])
def test_a_search_gets_its_seconds_however_long_it_is_frozen(monkeypatch, freeze):
    now, steps, advance = 0, 0, Search.advance

    def step(search, positions):
        nonlocal now, steps
        steps += 1
        now += 600 if (freeze, steps) == ("in a step", 3) else STEP
        return advance(search, 1)

    monkeypatch.setattr(work, "perf_counter", lambda: now)
    monkeypatch.setattr(Search, "advance", step)
    for _ in Adviser(new_game("bristol", 614)).verdict(2):
        now += 600 * (freeze == "between steps")
    lost = work.LONGEST_STEP - STEP if freeze == "in a step" else 0
    assert steps * STEP == pytest.approx(2 - lost, abs=STEP)


@pytest.fixture
def searches(monkeypatch):
    """A weak reference to each search that is begun. A step takes an eighth of a second."""
    begun, start, clock = [], Search.__init__, count(step=1 / 8)

    def begin(search, *arguments):
        begun.append(weakref.ref(search))
        start(search, *arguments)

    monkeypatch.setattr(Search, "__init__", begin)
    monkeypatch.setattr(work, "perf_counter", lambda: next(clock))
    return begun


def held(searches):
    return sum(len(search().keys) for search in searches if search())


def undecided():
    tab = Browser().tab(game="bristol", deal="614")
    assert "Don’t know" in tab.do("ask", question="verdict").think().panel
    return tab


def test_keep_looking_carries_the_search_on(searches):
    tab = undecided()
    first, positions = searches[0], len(searches[0]().keys)
    tab.do("dismiss").think().do("ask", question="verdict").think().press("Keep looking").think()
    assert len(first().keys) > positions


def test_a_search_that_is_left_behind_is_freed_but_not_by_the_move(searches):
    tab = undecided()
    positions = held(searches)
    tab.play("deal")
    assert held(searches) == positions > 0
    while held(searches) == positions:
        assert tab.send("think", seconds=0).reply["busy"]
    assert held(searches), "It goes a little at a time."
    tab.play("deal").think()
    assert not any(search() for search in searches)


def test_a_search_that_is_half_freed_is_not_carried_on(searches):
    tab = undecided()
    positions = held(searches)
    tab.play("deal")
    while held(searches) == positions:
        assert tab.send("think", seconds=0).reply["busy"]
    old = list(searches)
    assert "Don’t know" in tab.do("undo").do("ask", question="verdict").think().panel
    assert (held(old), held(searches)) == (0, positions)


def test_a_search_that_ran_out_of_memory_is_freed_and_not_repeated(searches, monkeypatch):
    monkeypatch.setattr(prover, "MEMORY_LIMIT", 100_000)
    coach = Adviser(new_game("bristol", 614))
    assert [finished(coach.verdict(1000))["verdict"] for _ in range(2)] == ["unknown"] * 2
    assert (coach.prover.searches, held(searches)) == (1, 0)
    assert not coach.prover.can_resume([coach.session.position])


@pytest.mark.parametrize("ending", ["a proof", "no memory"])
def test_a_search_that_ends_is_freed_a_little_at_a_time(searches, monkeypatch, ending):
    monkeypatch.setattr("fanfare.solver.search._FREED_AT_ONCE", 10)
    monkeypatch.setattr(work, "perf_counter", lambda: 0)
    if ending == "no memory":
        monkeypatch.setattr(prover, "MEMORY_LIMIT", 10_000)
    tab = Browser().tab(game="bristol", deal="1" if ending == "a proof" else "614").think()
    tab.do("ask", question="verdict")
    sizes = [0]
    while tab.reply["busy"]:
        tab.send("think", seconds=0)
        sizes.append(held(searches))
    assert ("Yes" if ending == "a proof" else "Don’t know") in tab.panel
    assert max(before - after for before, after in pairwise(sizes)) == 10
    assert sizes[-1] == 0


def test_a_win_that_was_still_being_tidied_outlives_its_search(monkeypatch):
    calls, shorten = [], portfolio.shorten
    monkeypatch.setattr(portfolio, "shorten", lambda *given: calls.append(True) or shorten(*given))
    coach = Adviser(new_game("bristol", 1))
    asked = coach.verdict(1000)
    while not calls:
        next(asked)
    finished(coach.prover.release([]))
    assert coach.proofs.known(coach.session.position) == "winnable"


def test_the_engine_is_not_replaced_while_a_search_is_wanted(searches):
    tab = Browser().tab(game="bristol", deal="614").think()
    assert not tab.do("ask", question="verdict").replace_engine()
    assert not tab.think().replace_engine()
    assert not tab.do("dismiss").think().replace_engine()
    assert tab.play("deal").think().replace_engine()


def test_a_fresh_engine_does_not_search_again_for_the_verdict(searches, monkeypatch):
    monkeypatch.setattr(prover, "MEMORY_LIMIT", 10_000)
    tab = Browser().tab(game="shamrocks", deal="5").do("setSetting", name="watch", value=True)
    assert tab.think().replace_engine() and searches
    searches.clear()
    assert not tab.do("refresh").reply["busy"]
    assert "Don’t know" in tab.do("ask", question="verdict").think().panel
    assert not searches


def test_proven_hints_need_no_new_proof_from_one_engine_to_the_next():
    tab = Browser().tab(game="ripple-fan", deal="2217").do("ask", question="verdict").think()
    while not tab.screen["won"]:
        assert tab.think().replace_engine()
        tab.do("ask", question="hint").think().do("ask", question="hint")
        assert "The win is proven" in tab.proof and tab.think().replace_engine()
        tab.press("Play it")
    assert tab.page.call.__self__._mode.analysis.prover.searches == 1


@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_be_handed_over(game):
    tab = Browser().tab(game=game, deal="1").think()
    move, screen = str(new_game(game, 1).legal_moves()[0]), tab.screen
    assert tab.replace_engine() and tab.do("refresh").screen == screen
    assert tab.play(move).moves[0] == move


def tour():
    """Yields a tab in every mode, and with every note."""
    yield (tab := Browser().tab())
    yield tab.press("Show me how")
    tab = Browser().tab(game="cruel", deal="7")
    yield tab.play("t5-f3")
    yield tab.do("preview")
    yield tab.press("Redeal")
    yield tab.do("restart")
    yield tab.do("dismiss")
    yield tab.do("goBack")
    yield tab.open(game="cruel", deal="7")
    yield tab.do("open", game="bristol", deal="1", replay="t7-f1.t6-f2.deal")
    yield tab.do("tick")
    yield tab.do("start", game="ripple-fan", deal=2217)
    yield tab.do("setSetting", name="watch", value=True)
    yield tab.do("ask", question="hint")
    yield tab.do("ask", question="hint")
    yield tab.press("Play it")
    yield tab.do("ask", question="solution")
    yield tab.do("tick")
    yield tab.do("dismiss")
    yield (tab := Browser().tab(game="freecell", deal="1").do("ask", question="hint"))
    yield tab.press("Show the move")
    yield tab.press("Play it")
    case = reference("positions")[0]
    yield (tab := Browser(stored(from_board("bristol", case["board"]))).tab().do("check"))
    yield tab.do("check", move=parse_move(case["loses"]))
    yield tab.press("Step through")
    yield tab.do("dismiss").press("Play it")
    yield tab.do("review")
    yield tab.press("Why?")
    yield tab.press("Show answer")
    yield tab.press("Play it")
    yield tab.do("puzzle", game="bristol")
    yield tab.press("Show answer")
    yield tab.press("Play it")
    homes = [f"f{i}: {' '.join(r + s for r in 'A23456789')}" for i, s in enumerate("CDHS", 1)]
    board = ["t1: TC TD KC QC JC", "t2: TH TS JD JH JS QH QS KD KH KS QD", *homes]
    yield Browser(stored(from_board("bristol", "\n".join(board)))).tab()
    yield Browser().tab(game="ripple-fan", deal="2217").play(*winning_moves("ripple-fan", 2217))
    yield (tab := Browser().tab(game="golf", deal="1").play("deal", "deal"))
    for question in ("hint", "verdict", "solution"):
        yield tab.do("ask", question=question)
    yield tab.do("review")
    editor = Editor("klondike-3").tap("AH 3D 2C KC 6S 7S AD")
    yield (tab := editor.tab.do("playDraft", game=editor.game, along=True))
    yield tab.play("t7-f1")
    yield tab.do("nameCard", card="3D")
    yield tab.press("Correct it")
    yield tab.do("nameCard", card="9D")


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


@few_samples
@brief_reviews
def test_a_change_of_engine_makes_no_difference_in_any_mode(monkeypatch):
    met = set()

    def replies(replacing):
        random.seed(1)
        monkeypatch.setattr(browsers, "_CLOCK", repeat(1_800_000_000_000))
        for tab in tour():
            yield tab.reply
            assert tab.think() and (not replacing or tab.replace_engine())
            mode = tab.page.call.__self__._mode
            met.update([type(mode), type(getattr(mode, "note", None))])
            yield tab.do("refresh").reply, dict(tab.browser.shared)

    assert list(replies(True)) == list(replies(False))
    missed = (descendants(modes.Mode) | descendants(Note)) - met
    # A search for a deal is idle only once it has given up, which `test_finding_deals` hands over.
    assert {kind.__name__ for kind in missed} == {"Asked", "Dealing", "Study", "Thinking"}
