"""The one door that the page calls: JSON in, JSON out. `web/src/protocol.d.ts` has the shapes."""

import json
from collections.abc import Callable
from datetime import date
from time import perf_counter
from typing import Any

from ..coach.advice import Coach
from ..core.cards import code, label
from ..core.moves import Move
from ..core.work import Work
from ..errors import FanfareError, IllegalMove
from ..games import find_game
from ..library import banks
from ..library.backups import read_backup
from ..play.autoplay import finish, safe_move
from ..play.links import from_link, link_moves
from ..play.saves import from_save, to_save
from ..play.session import Session, new_game
from ..text.wording import describe, explain
from .view import view

Reply = dict[str, object]


class Api:
    """Each `op_x` method answers the request `{"op": "x"}`, with its other fields as arguments."""

    session: Session
    coach: Coach

    def __init__(self) -> None:
        self.revision = 0
        self.shown: Session | None = None
        """A solution or a shared game being played back. The player's session waits untouched."""
        self.jobs: dict[str, Work[Reply]] = {}
        """What there is to think about, first things first."""

    def call(self, text: str) -> str:
        request: dict[str, Any] = json.loads(text)
        handler: Callable[..., Reply] = getattr(self, f"op_{request.pop('op')}")
        try:
            reply = handler(**request)
        except FanfareError as error:
            reply = {"error": str(error), "errorKind": type(error).__name__}
        return json.dumps({**reply, "revision": self.revision, "busy": bool(self.jobs)})

    def _open(self, session: Session) -> Reply:
        self.session, self.coach = session, Coach(session)
        reply = self._changed("")
        self.jobs["rehearsal"] = _rehearse(session)
        return reply

    def _changed(self, said: str) -> Reply:
        self.revision += 1
        self.shown = None
        self.jobs = {"circling": self._circling()}
        return {"view": view(self.session), "save": to_save(self.session), "said": said}

    def op_resume(self, save: object) -> Reply:
        return self._open(from_save(save))

    def op_start(self, game: str, deal: int) -> Reply:
        return self._open(new_game(game, deal))

    def op_draw(self, game: str, grade: str, avoid: int | None = None) -> Reply:
        return self.op_start(game, banks.draw(find_game(game), grade, avoid))

    def op_daily(self, game: str, day: str) -> Reply:
        return self.op_start(game, banks.daily(find_game(game), date.fromisoformat(day)))

    def op_play(self, move: str, autoplay: bool) -> Reply:
        """The player's move, then the safe moves and the finish that it sets off."""
        session, game = self.session, self.session.game
        before, first = session.position, session.cursor
        session.play(move)
        said = describe(game, before, session.history[first].move)
        while autoplay and (safe := safe_move(game, session.position, session.held)):
            session.play(safe, automatic=True)
        for last in finish(game, session.position):
            session.play(last, automatic=True)
        self.coach.proofs.inherit(before, session.position)
        automatic = [
            game.card_moved(session.position_after(i), session.history[i].move)
            for i in range(first + 1, session.cursor)
        ]
        if automatic and not session.won:
            said += f" Then up: {', '.join(map(label, automatic))}."
        elif not game.foundations.ever_takes and game.layout.home(before) < game.layout.home(
            session.position
        ):
            said += " A run is complete."
        return {**self._changed(said), "trail": list(map(code, automatic))}

    def op_why(self, pile: str, cards: int) -> Reply:
        """Why tapping these cards does nothing."""
        game, position = self.session.game, self.session.position
        move = Move(pile, pile, cards)
        if refusal := game.lift_refusal(position, game.layout.index[pile], cards):
            raise IllegalMove(explain(game, move, refusal))
        raise IllegalMove(f"The {label(game.card_moved(position, move))} has nowhere to go.")

    def op_undo(self) -> Reply:
        return self._changed("Undone." if self.session.undo() else "Nothing to undo.")

    def op_redo(self) -> Reply:
        return self._changed("Redone." if self.session.redo() else "Nothing to redo.")

    def op_rewind(self, moves: int) -> Reply:
        self.session.rewind(moves)
        return self._changed(f"Back to move {moves + 1}." if moves else "Back to the deal.")

    def op_link(self) -> Reply:
        return {"moves": link_moves(self.session)}

    def op_backup(self, text: object) -> Reply:
        return {"backup": read_backup(text)}

    def op_replay(self, game: str, deal: int, moves: object) -> Reply:
        self.shown = from_link(game, deal, moves)
        self.revision += 1
        self.jobs = {}
        return self.op_step(0)

    def op_step(self, by: int) -> Reply:
        """Move the playback one move on or back."""
        shown = self.shown
        if not shown:
            return {}
        said = ""
        if by > 0 and shown.cursor < len(shown.history):
            said = describe(shown.game, shown.position, shown.history[shown.cursor].move)
        shown.cursor = min(max(shown.cursor + by, 0), len(shown.history))
        return {"frame": view(shown), "length": len(shown.history), "said": said}

    def op_return(self) -> Reply:
        """End the playback."""
        return self._changed("Back to your game.")

    def op_ask(self, question: str) -> Reply:
        """Start on a question, in place of any other. `think` brings the answer."""
        self.jobs.pop("rehearsal", None)
        self.jobs["question"] = self._answer(question)
        return {}

    def op_think(self, seconds: float) -> Reply:
        """Work for about that long, and return an answer if one is reached."""
        deadline = perf_counter() + seconds
        for name, job in self.jobs.items():
            try:
                while perf_counter() < deadline:
                    next(job)
            except StopIteration as done:
                del self.jobs[name]
                return dict(done.value)
        return {}

    def _answer(self, question: str) -> Work[Reply]:
        coach = self.coach
        if question == "solution":
            answer, self.shown = yield from coach.solution()
        else:
            ask = {"hint": coach.hint, "blunder": coach.blunder}.get(question, coach.verdict)
            answer = yield from ask()
        return {"question": question, "answer": answer}

    def _circling(self) -> Work[Reply]:
        return {"circling": True} if (yield from self.coach.circling()) else {}


def _rehearse(session: Session) -> Work[Reply]:
    """A browser runs code slowly the first few times, so a scratch game takes the first moves."""
    scratch = Api()
    scratch._open(Session(session.game, session.position))
    for turn in range(20):
        yield
        if moves := scratch.session.legal_moves():
            move = str(moves[turn % len(moves)])
            scratch.call(json.dumps({"op": "play", "move": move, "autoplay": False}))
    return {}
