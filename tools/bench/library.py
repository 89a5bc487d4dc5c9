"""Ten years of play, beside an empty library in the same run."""

import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

from playwright.sync_api import BrowserContext, Page

from fanfare import GAMES, new_game, solve
from fanfare.coach.mistakes import kinds_of
from fanfare.library import game_store, practice, puzzle_results, results
from fanfare.library.banks import bank
from fanfare.library.practice import OwnMistake
from fanfare.library.puzzle_results import PuzzleResult
from fanfare.library.saved_game import SavedGame
from fanfare.library.store import TAB, Store, new_token
from fanfare.text.packed import pack

from .. import chromium
from ..setup import DIST
from .browser import new_profile, plant, serving, until

RESULTS, UNFINISHED, MOVES, RUNS = 50_000, 1_000, 60, 7
PUZZLES = 3_300
"""First tries, which is more than there are puzzles."""
LOSING = (0, 0, 1, 1, 2, 2, 3, 3)
"""How many losing moves a game has, each as likely."""
_SHUTTLE = [["t1", "t2", 1], ["t2", "t1", 1]] * 15
_DIALOGS = ("Switch game", "Choose a deal", "My games")


def stored(full: bool) -> dict[str, str]:
    """A game of Bristol. The results are all Bristol's too, which is the hardest case."""
    store, random = Store(["*"], {}, 1_800_000_000_000), Random(1)
    for _ in range(UNFINISHED * full):
        session = new_game(random.choice(list(GAMES)), random.randint(1, 2**31 - 1))
        while session.cursor < MOVES and (legal := session.legal_moves()):
            session.play(random.choice(legal))
        if session.cursor:
            SavedGame.begin(store, session, "any")
    while full and len(store.writes) < UNFINISHED:
        session = new_game("bristol", random.randint(1, 2**31 - 1))
        session.play("deal")
        SavedGame.begin(store, session, "any")
    if full:
        add_progress(store, random)
    session = new_game("bristol", 1)
    session.play("t6-t1")
    game_store.make_current(store, SavedGame.begin(store, session, "number").record)
    return {key: text for key, text in store.scan("").items() if not key.startswith(TAB)}


def add_progress(store: Store, random: Random) -> None:
    """Add the results, all reviewed, the puzzles' first tries, and as many mistakes as are kept."""
    kinds = kinds_of(GAMES["bristol"])
    events = (
        results.Event(
            new_token(),
            random.choice("wg"),
            False,
            random.randint(1, 150),
            store.now - i * 6_000_000,
            "e",
            str(i),
            took_back=True,
            seconds=random.randint(60, 1200),
            losing=(losing := random.choice(LOSING)),
            kinds="+".join(random.choices(kinds, k=losing)),
        )
        for i in range(RESULTS)
    )
    results.add(store, "bristol", events)
    for i, game in enumerate(random.choices(list(GAMES), k=PUZZLES)):
        done = PuzzleResult(game, 10_000 + i, "solved", store.now - i, 1200, i % 2 == 0)
        puzzle_results.note(store, done)
    solved = [f"{random.getrandbits(32):08x}" for _ in range(practice.SOLVED_KEPT)]
    practice.merge(store, islice(_mistakes(kinds[0]), practice.KEPT), solved)


def _mistakes(kind: str) -> Iterator[OwnMistake]:
    """Positions from early in some wins, with long solutions. Only their size is true to life."""
    for deal in bank(GAMES["bristol"])["easy"]:
        session = new_game("bristol", deal)
        win = solve(session, 60).moves
        for at, move in enumerate(win[:25]):
            solution = pack(session.game, win[at:])
            yield OwnMistake("bristol", session.board(), str(move), kind, solution, "2027-01-01")
            session.play(move)


def characters(texts: dict[str, str]) -> int:
    """The room that they take in a browser, with each key's prefix."""
    return sum(len(key) + len(text) + 8 for key, text in texts.items())


def _open(context: BrowserContext, url: str) -> tuple[Page, dict[str, float]]:
    page = context.new_page()
    page.set_default_timeout(300_000)
    page.goto(url, wait_until="commit")
    marks = until(page, "ready")
    page.wait_for_timeout(2000)
    return page, marks


def _timed(page: Page, act: Callable[[], object]) -> tuple[float, float]:
    """The page's longest task, and how long it was until the engine had answered."""
    page.evaluate("longestTask()")
    started = perf_counter()
    act()
    page.wait_for_selector("html:not([data-busy])", state="attached")
    took = (perf_counter() - started) * 1000
    page.wait_for_timeout(400)
    return page.evaluate("longestTask()"), took


def _menu(page: Page, item: str) -> tuple[float, float]:
    page.keyboard.press("Escape")
    if (in_header := page.locator("header").get_by_title(item)).count():
        return _timed(page, in_header.click)
    page.click("#menu")
    page.wait_for_timeout(400)
    return _timed(page, page.locator("dialog .item").filter(has_text=item).click)


def _export(page: Page, path: Path) -> tuple[float, float]:
    with page.expect_download() as download:
        times = _timed(page, page.get_by_role("button", name="Export everything").click)
    download.value.save_as(path)
    return times


def _import(page: Page, path: Path) -> tuple[float, float]:
    def choose() -> None:
        page.set_input_files("dialog input[type=file]", path)
        page.locator("dialog [role=status]").filter(has_text="Imported").wait_for()

    _menu(page, "My games")
    return _timed(page, choose)


def table() -> None:
    libraries = {"empty": stored(False), "full": stored(True)}
    times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    playwright = chromium.start()
    with (
        serving(DIST) as empty,
        serving(DIST) as full,
        serving(DIST) as elsewhere,
        new_profile(playwright) as context,
        tempfile.TemporaryDirectory() as folder,
    ):
        # Each port has its own storage.
        urls = {"empty": empty, "full": full}
        for name, url in urls.items():
            with context.new_page() as page:
                plant(page, url, libraries[name])
            with _open(context, url)[0] as page:
                page.wait_for_timeout(3000)

        def note(what: str, name: str, blocked: float, took: float) -> None:
            times[f"{what}: longest task"][name].append(blocked)
            times[f"{what}: done"][name].append(took)

        for run in range(RUNS):
            for name, url in urls.items():
                page, marks = _open(context, url)
                with page:
                    times["the table is on screen"][name].append(marks["table"])
                    times["Python is ready"][name].append(marks["ready"])
                    moves = page.evaluate("timeMoves", _SHUTTLE)
                    times["a move, median"][name].append(median(moves))
                    times["a move, 95th percentile"][name].append(quantiles(moves, n=20)[-1])
                    for item in _DIALOGS if run < 3 else ():
                        note(item, name, *_menu(page, item))
                    if not run:
                        note("exporting", name, *_export(page, Path(folder, name)))
        with _open(context, elsewhere)[0] as page:
            for name in urls:
                note("importing", name, *_import(page, Path(folder, name)))
            _menu(page, "My games")
            assert page.locator(".stats dd").first.inner_text() == f"{RESULTS:,}"
        size = Path(folder, "full").stat().st_size
    playwright.stop()
    print("| what | empty | full |\n|---|---|---|")
    for what, by_library in times.items():
        print(f"| {what} |", *(f"{median(each):,.1f} ms |" for each in by_library.values()))
    print(f"\nThe full library is {characters(libraries['full']) / 1e6:.1f} million characters.")
    print(f"Its export is {size / 1e6:.1f} MB.")
