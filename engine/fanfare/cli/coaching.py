"""What `fanfare hint`, `odds` and `review` print. The first line is for programs."""

from collections.abc import Iterator
from typing import get_args

from ..coach.advice import Adviser
from ..coach.answers import explain_loss, in_full, sentences
from ..coach.hidden import hidden_in
from ..coach.odds import OddsSampler
from ..coach.remarks import about_game, about_moment, about_options
from ..coach.review import Moment, Review
from ..coach.verdicts import LONG_ROUNDS
from ..core.work import finished, within
from ..library.banks import analysis_for
from ..play.seen import seen_position
from ..play.session import Session
from ..solver import Verdict


def hint(session: Session, seconds: float, fair: bool) -> tuple[Verdict, list[str]]:
    """The verdict that the hint rests on, and the lines to print."""
    adviser = Adviser(session, analysis_for(session))
    fair = fair or hidden_in(session) == "unknown"
    fairly = fair and session.game.hides_cards and not session.won
    answer = finished(adviser.fair_hint() if fairly else adviser.hint(seconds))
    verdict = answer["verdict"]
    if verdict == "lost":
        known = seen_position(session) if fairly else session.position
        why = finished(explain_loss(session.game, known))
        return verdict, [verdict, sentences(in_full(answer), why["text"])]
    if not (found := answer.get("hint")):
        return verdict, ["won" if session.won else verdict, answer["text"]]
    kind = "proven" if found["proven"] else "advice" if fairly else "guess"
    # Programs read exactly two lines, so all the words share the second.
    goal = found["goal"] and f"{found['goal']} ({' '.join(map(str, found['plan']))})."
    warning = found["warning"].spoken if "warning" in found else ""
    words = sentences(goal, found["text"].spoken, warning, found.get("harm", ""), in_full(answer))
    return verdict, [f"{kind} {found['move']}", words]


def odds(session: Session, seconds: float) -> tuple[Verdict, list[str]]:
    """The verdict that holds however the unseen cards lie, and the counts of the samples."""
    sampler = OddsSampler(session.game, seen_position(session), exhaustive=True)
    finished(within(sampler.work(), seconds))
    counts = [f"{verdict} {sampler.count(verdict)}" for verdict in get_args(Verdict)]
    return sampler.proven, [sampler.proven, " ".join(counts)]


def review(session: Session, seconds: float) -> tuple[Verdict, list[str]]:
    """The last position's verdict, and the lines to print."""
    game = Review(session, analysis_for(session).prover, rounds=LONG_ROUNDS)
    finished(within(game.complete(), seconds))
    verdicts = game.main.listed()
    moves = ["start", *(entry.move for entry in session.history)]
    rows = [f"{i} {move} {verdicts[i]}" for i, move in enumerate(moves)]
    return verdicts[-1], [verdicts[-1], *rows, "", *_findings(game)]


def _findings(game: Review) -> Iterator[str]:
    main = game.main
    yield from (_moment(game, moment) for moment in game.moments)
    if all(moment.kind == "find" for moment in game.moments):
        yield about_game(game)
    if main.bad <= main.length:
        yield finished(explain_loss(main.session.game, main.session.position_after(main.bad)))[
            "text"
        ]
    if not game.done:
        yield "Time ran out, so there may be more to find."


def _moment(game: Review, moment: Moment) -> str:
    options = game.options[game.main.session.position_after(moment.at)]
    text = sentences(about_moment(game, moment).spoken, about_options(options))
    keeping = [str(each[0]) for each in options.groups if options.verdicts[each[0]] == "winnable"]
    if moment.kind == "find" or not keeping:
        return text
    return f"{text} Instead: {' '.join(keeping)}"
