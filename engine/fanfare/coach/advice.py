"""The coach: hints, verdicts, the losing move and solutions. It claims only what it has proven."""

from typing import NotRequired, TypedDict

from ..core.cards import DOWN, label
from ..core.moves import Move
from ..core.position import Position
from ..core.work import Work
from ..messages import say
from ..play.session import Session
from ..rules import Game, Role, Spaces
from ..solver import Verdict
from ..text.wording import describe, pile_name
from .circles import circling
from .guessing import guess
from .proofs import Proofs

HINT_SECONDS = 5.0
VERDICT_SECONDS = 20.0
PROBE_SECONDS = 4.0
MAX_PROBES = 14


class Hint(TypedDict):
    move: Move
    proven: bool
    pointer: str
    """What the first press says."""
    text: str


class Answer(TypedDict):
    verdict: Verdict
    text: str
    hint: NotRequired[Hint]
    at_limit: NotRequired[bool]
    """The search has run out of memory, so asking again would change nothing."""
    rewind: NotRequired[int]
    """How many moves to keep, to be back in a position that is proven winnable."""


class Coach:
    """Each question is `Work`, and must be dropped when the session moves on."""

    def __init__(self, session: Session, proofs: Proofs | None = None) -> None:
        self.session = session
        self.game = session.game
        self.proofs = proofs or Proofs(session.game, session.start)

    def _answer(self, verdict: Verdict, text: str) -> Answer:
        if self.game.hides_cards and verdict != "unknown":
            text = " ".join([text, say("This answer uses the hidden cards.")])
        return {"verdict": verdict, "text": text}

    def verdict(self, seconds: float = VERDICT_SECONDS) -> Work[Answer]:
        verdict = yield from self.proofs.decide(self.session.position, seconds)
        if verdict == "unknown" and self.proofs.at_limit(self.session.position):
            return _at_limit(say("Don't know: the search has reached its memory limit."))
        texts = {
            "winnable": say("Yes, this game can still be won."),
            "lost": say("No, this position can't be won."),
            "unknown": say("Don't know yet: no proof either way so far."),
        }
        return self._answer(verdict, texts[verdict])

    def hint(self, seconds: float = HINT_SECONDS) -> Work[Answer]:
        position = self.session.position
        if self.session.won:
            return {"verdict": "winnable", "text": say("The game is won.")}
        verdict = yield from self.proofs.decide(position, seconds)
        move = self.proofs.best_move(position) or (
            verdict == "unknown" and guess(self.session, self.proofs.model)
        )
        if not move:
            return self._answer("lost", say("No hint can help: this position can't be won."))
        proven = verdict == "winnable"
        answer = self._answer(
            verdict,
            say("The win is proven.") if proven else say("A guess: no proof came in time."),
        )
        if not proven and self.proofs.at_limit(position):
            answer["text"] = say("A guess: the search reached its memory limit with no proof.")
            answer["at_limit"] = True
        answer["hint"] = self._hint(position, move, proven)
        return answer

    def _hint(self, position: Position, move: Move, proven: bool) -> Hint:
        on_stock = any(action.move == move and action.on_stock for action in self.game.actions)
        pointer = say("Look at the stock.") if on_stock else say("Look at the redeal.")
        if move.target:
            card = label(self.game.card_moved(position, move))
            pointer = say(
                "Look at the {card} ({pile}).", card=card, pile=pile_name(self.game, move.source)
            )
        after = self.game.apply(position, move)
        why = reason(self.game, position, move, self.proofs.best_move(after) if proven else None)
        text = " ".join(filter(None, [describe(self.game, position, move), why]))
        return {"move": move, "proven": proven, "pointer": pointer, "text": text}

    def solution(self, seconds: float = VERDICT_SECONDS) -> Work[tuple[Answer, Session | None]]:
        """If there is one, a copy of the session with the win ready to be redone."""
        answer = yield from self.verdict(seconds)
        if "at_limit" in answer:
            answer = _at_limit(say("No solution found: the search has reached its memory limit."))
        if answer["verdict"] != "winnable":
            return answer, None
        shown = self.session.copy()
        while not shown.won and (move := self.proofs.best_move(shown.position)):
            shown.play(move)
            yield
        shown.cursor = self.session.cursor
        return answer, shown

    def blunder(self, seconds: float = PROBE_SECONDS) -> Work[Answer]:
        """Bisect the game. Everything before a winnable position is winnable too."""
        session = self.session
        now = yield from self.verdict(seconds * 2)
        if now["verdict"] == "winnable":
            return self._answer("winnable", say("Nowhere: this game can still be won."))
        if "at_limit" in now:
            return _at_limit(
                say("No move can be blamed: the search reached its memory limit with no proof.")
            )
        if now["verdict"] == "unknown":
            return self._answer(
                "unknown",
                say("Don't know yet: this game isn't proven lost, so no move can be blamed."),
            )
        good, bad = -1, session.cursor
        undecided: set[int] = set()
        for _ in range(MAX_PROBES + session.cursor.bit_length()):
            untried = [
                i
                for i in range(good + 1, bad)
                if i not in undecided and not (i and session.history[i].automatic)
            ]
            if not untried or len(undecided) > MAX_PROBES // 2:
                break
            probe = untried[len(untried) // 2 if good >= 0 or 0 in undecided else 0]
            verdict = yield from self.proofs.decide(session.position_after(probe), seconds)
            if verdict == "winnable":
                good = probe
            elif verdict == "lost":
                bad = probe
            else:
                undecided.add(probe)
        return self._blame(good, bad)

    def _blame(self, good: int, bad: int) -> Answer:
        """The game was winnable after `good` moves (-1 for never proven), and lost after `bad`."""
        session = self.session
        if bad == 0:
            return self._answer(
                "lost",
                say("You did nothing wrong: this deal could never be won.")
                if session.deal
                else say("The position was already lost when it was set up."),
            )
        if good < 0:
            return self._answer(
                "lost",
                say(
                    "The game was lost by move {move}. No earlier position is proven winnable.",
                    move=bad,
                ),
            )
        position = session.position_after(good)
        better = self.proofs.best_move(position)
        assert better
        text = say(
            "The win slipped away somewhere from move {first} to move {last}.",
            first=good + 1,
            last=bad,
        )
        if all(entry.automatic for entry in session.history[good + 1 : bad]):
            played = describe(self.game, position, session.history[good].move)
            text = say("Move {number} lost the game: {move}", number=good + 1, move=played)
        kept = describe(self.game, position, better)
        instead = say("At move {number}, this kept the win: {move}", number=good + 1, move=kept)
        answer = self._answer("lost", " ".join([text, instead]))
        answer["rewind"] = good
        answer["hint"] = self._hint(position, better, proven=True)
        return answer

    def circling(self) -> Work[bool]:
        return circling(self.session, self.proofs)


def _at_limit(text: str) -> Answer:
    advice = say("Play on, and ask again.")
    return {"verdict": "unknown", "text": " ".join([text, advice]), "at_limit": True}


def reason(game: Game, position: Position, move: Move, following: Move | None) -> str:
    """A sentence on what the move does, if there is anything. It names no hidden card."""
    after = game.apply(position, move)
    if not move.goes_home and game.layout.home(after) > game.layout.home(position):
        return say("It completes a run.")
    if not move.target or game.layout.role(move.source) is Role.STOCK:
        return ""
    left = position[game.layout.index[move.source]][: -move.cards]
    if not left:
        in_tableau = game.layout.role(move.source) is Role.TABLEAU
        useful_space = in_tableau and game.tableau.spaces is not Spaces.NOTHING
        return say(game.tableau.noun.empties) if useful_space else ""
    if left[-1] & DOWN:
        return say("It turns up a card.")
    if following and following.source == move.source:
        return say("It frees the {card}.", card=label(left[-1]))
    if (
        following
        and following.target in (move.source, move.target)
        and game.layout.role(following.source) is not Role.STOCK
    ):
        card = game.card_moved(after, following)
        if card in position[game.layout.index[following.source]] and game.refusal(
            position, following
        ):
            return say("It makes a place for the {card}.", card=label(card))
    return ""
