"""Plays a game through every mode, with the engine alone, and notes all that the page is told."""

from contextlib import contextmanager
from itertools import count
from typing import NamedTuple
from unittest.mock import patch

from fanfare import GAMES, puzzles
from fanfare.bridge import jobs
from fanfare.core import work
from fanfare.library.banks import bank
from fanfare.play.links import link_board, link_moves
from support import browsers
from support.browsers import Browser, Tab
from support.engine import short_deck
from support.odds import few_samples

STEP_SECONDS = 0.1


class Said(NamedTuple):
    kind: str
    """A panel's kind, or "toast"."""
    words: str
    spoken: str = ""
    buttons: tuple[str, ...] = ()
    names_cause: bool = False
    """Whether it says why a position is lost."""


class Listener(Tab):
    def __init__(self, heard):
        super().__init__(Browser())
        self.heard = heard

    def send(self, op, **fields):
        reply = super().send(op, **fields).reply
        if panel := reply.get("screen", {}).get("panel"):
            words = " ".join(filter(None, map(panel.get, ("title", "text", "caption"))))
            labels = tuple(each["label"] for each in panel["buttons"] if "icon" not in each)
            cause = any(each["kind"] == "culprit" for each in self.screen["highlights"])
            self.heard.add(Said(panel["kind"], words, panel.get("spoken", ""), labels, cause))
        self.heard.update(Said("toast", each["text"]) for each in reply.get("messages", []))
        if "error" in reply:
            self.heard.add(Said("toast", reply["error"]))
            reply["busy"] = False
        return self

    def think(self, steps=150):
        """Stop where a player would have stopped waiting."""
        for _ in range(steps):
            if self.reply["busy"]:
                self.send("think", seconds=0)
        return self

    def ask_coach(self, *questions, peek=False):
        for question in questions:
            self.send("ask", question=question, peek=peek).think()
        return self

    def try_move(self, move):
        return self.send("move", **move._asdict()).think()


@contextmanager
def counted_time():
    """Each step of a search takes the same time, so that a seed always gives the same words.
    The many requests don't move on the date that other tests see."""
    with (
        few_samples,
        patch.object(browsers, "_CLOCK", count(next(browsers._CLOCK))),
        patch.object(work, "perf_counter", count(step=STEP_SECONDS).__next__),
        patch.object(jobs, "perf_counter", count().__next__),
    ):
        yield


def transcript(game_id, random, rounds=1):
    """The different panels and toasts of a newcomer's guide, and then of that many rounds of hints,
    random play, reviews, playbacks and puzzles."""
    heard, game = set(), GAMES[game_id]
    with counted_time():
        _guide(Listener(heard), game)
        for _ in range(rounds):
            _hints(Listener(heard), game, random)
            endgame = short_deck(game, random, random.randint(12, 24))
            _mistakes(Listener(heard), game, random, endgame)
            _mistakes(Listener(heard), game, random, game.deal(random.choice(bank(game)["easy"])))
            _puzzle(Listener(heard), game, random)
    return heard


def _guide(tab, game):
    tab.open(game=game.id).do("guide", game=game.id)
    while pointer := tab.screen["pointer"]:
        source = pointer["source"] if pointer["target"] else tab.view["actions"][pointer["source"]]
        tab.ask_coach("hint").do("move", **{**pointer, "source": source})
    tab.ask_coach("verdict").do("guide", game=game.id).do("restart")
    for move in tab.record.replay().legal_moves()[:3]:
        tab.try_move(move).do("undo")


def _hints(tab, game, random):
    deal = str(random.choice(bank(game)["easy"]))
    tab.open(game=game.id, deal=deal).ask_coach("verdict", peek=True)
    for fair in [False] * 6 + [True] * 2:
        _refusals(tab, game, random)
        tab.ask_coach("hint", "hint", peek=not fair)
        tab.do("followAdvice")
    # Where a game opens with many deals, go on until a hint is about a numbered pile.
    for _ in range(40 * game.layout.has_waste):
        pointer = tab.ask_coach("hint", peek=True).screen["pointer"]
        if not pointer or pointer["source"].startswith("t"):
            break
        tab.do("followAdvice")
    tab.send("preview").do("dismiss").open(game=game.id, deal=deal).do("restart").do("goBack")
    if game.hides_cards:
        tab.ask_coach("solution")
    tab.send("ask", question="solution", peek=True).think(2000).ask_coach("hint")
    for _ in range(12):
        tab.do("tick")
    tab.do("dismiss").do("newGame")


def _refusals(tab, game, random):
    names, piles = game.layout.names, tab.view["piles"]
    for empty in [name for name in names if not piles[name]][:1]:
        tab.send("why", pile=empty, cards=1)
    for source in random.choices([name for name in names if piles[name]], k=4):
        cards = random.randint(1, min(2, len(piles[source])))
        tab.send("why", pile=source, cards=cards)
        before = tab.screen["moves"]
        tab.send("move", source=source, target=random.choice(names), cards=cards)
        if tab.screen["moves"] != before:
            tab.do("undo")


def _mistakes(tab, game, random, start):
    """Play at random, ask about it, and then review and replay it."""
    board = link_board(game, start)
    tab.open(game=game.id, board=board).ask_coach("hint", peek=True)
    for move in tab.record.replay().legal_moves()[-1:]:
        tab.send("check").send("check", move=move).think()
        tab.send("check", move=move, peek=True).think()
    for _ in range(10):
        if moves := tab.record.replay().legal_moves():
            tab.try_move(random.choice(moves))
    session = tab.record.replay()
    if game.hides_cards:
        tab.ask_coach("verdict", "hint")
    tab.ask_coach("verdict", "hint", peek=True).do("review").think()
    for each in tab.screen["panel"]["buttons"]:
        if each.get("request", {}).get("op") == "move":
            tab.send(**each["request"]).think()
            _compare(tab)
    for place in random.choices(range(session.cursor + 1), k=2):
        tab.do("seek", to=place).think()
        for move in session.at(place).legal_moves()[:2]:
            tab.try_move(move).do("tryAgain")
        tab.ask_coach("hint", "hint")
    if moves := link_moves(session):
        tab.open(game=game.id, board=board, replay=moves).do("tick")


def _compare(tab):
    """Step through both lines of the mistake that is on show, if there is one."""
    if tab.send("compare").screen["panel"]["kind"] == "playback":
        tab.do("redo").do("seek", to=0, line=1).do("dismiss")


def _puzzle(tab, game, random):
    if found := puzzles(game.id):
        puzzle = random.choice(found)
        tab.open(game=game.id, puzzle=str(puzzle.deal))
        for move in puzzle.session().legal_moves()[:3]:
            _compare(tab.try_move(move))
            tab.do("puzzle", game=game.id, deal=puzzle.deal, theme=puzzle.themes[0])
        for move in puzzle.line:
            tab.ask_coach("hint", "hint").try_move(move)
        tab.do("playOn")
