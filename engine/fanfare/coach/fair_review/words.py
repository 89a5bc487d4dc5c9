"""Puts a fair review into words. A count of samples is never called the player's chance."""

from ...core.cards import TURNED, label
from ...core.position import Spot
from ...messages import mark, say
from ...play.session import Session
from ...rules import Game
from ...rules.relations import relations
from ...text.phrases import Phrase, phrase
from ...text.wording import describe
from ..answers import sentences
from ..review import MAIN, Moment
from .review import FairReview
from .significance import Comparison, Counts
from .tries import Trial

_CHOICES = {
    ("mistake", False): mark("Move {number} was costly: {move}"),
    ("mistake", True): mark("A move you undid was costly: {move}"),
    ("doubt", False): mark("Move {number} is doubtful: {move}"),
}
_LUCK = {
    "badLuck": (mark("Bad luck at move {number}."), mark("Bad luck at move {number}: the {card}.")),
    "goodLuck": (
        mark("Good luck at move {number}."),
        mark("Good luck at move {number}: the {card}."),
    ),
}
_OUTCOMES = {
    "better": mark("Yes, that is better."),
    "second": mark("Better, but not the best."),
    "worse": mark("That is worse."),
    "same": mark("About the same."),
    "sound": mark("The coach approves."),
    "unclear": mark("Too few ways to tell."),
}
_SPOKEN_POINTS = 5


def about_counts(counts: Counts) -> str:
    values = {"number": counts.winnable, "total": counts.samples}
    if counts.unknown == counts.samples:
        return say("All {total} ways that were tried stay undecided.", total=counts.samples)
    if counts.unknown:
        text = mark("Winnable in {number} of {total} ways, {undecided} undecided.")
        return say(text, undecided=counts.unknown, **values)
    return say("Winnable in {number} of {total} ways.", **values)


def about_method(game: Game, comparison: Comparison | None = None) -> str:
    """What the counts are counts of."""
    return sentences(
        say("Each way that the shuffles could fall is solved with foresight.")
        if relations(game).redeal_shuffles
        else say("Each way that the hidden cards could lie is solved with all of them in view."),
        _undecided(comparison) if comparison else "",
    )


def _undecided(comparison: Comparison) -> str:
    return say("Undecided: {number}.", number=comparison.undecided) if comparison.undecided else ""


def _counted(text: str, comparison: Comparison) -> str:
    count, other = (each.count("winnable") for each in comparison)
    return say(text, number=count, other=other, total=comparison.samples)


def new_cards(review: FairReview, moment: Moment) -> list[Spot]:
    """Where the cards lie that a moment of luck has shown."""
    located, line = review.lines[moment.line].locate(moment.at), review.lines[moment.line]
    assert located and located[0].before
    now = line.session.position_after(moment.at)
    piles = enumerate(line.session.game.layout.piles(located[0].before.seen[-1]))
    turned = [(i, at) for i, pile in piles for at, card in enumerate(pile) if card == TURNED]
    return [(i, at) for i, at in turned if at < len(now[i]) and now[i][at] < TURNED]


def about_finding(review: FairReview, moment: Moment) -> tuple[Phrase, str]:
    """What happened, and the evidence."""
    session, comparison = review.lines[moment.line].session, review.findings[moment].comparison
    number, position = session.moves_in(moment.at), session.position_after(moment.at)
    if comparison and moment.is_luck:
        cards = [label(position[i][at]) for i, at in new_cards(review, moment)]
        text = say(_LUCK[moment.kind][len(cards) == 1], number=number, card="".join(cards))
        in_order = comparison if moment.kind == "badLuck" else comparison.reversed
        odds = mark("Winnable in {number} of {total} ways before it, and {other} after.")
        return phrase(text), _counted(odds, in_order)
    move = describe(session.game, position, session.history[moment.at].move)
    said = move.within(_CHOICES[moment.kind, moment.line != MAIN], number=number + 1)
    if not comparison and review.decides_little:
        return said, say("Too few ways were decided, but the coach prefers another.")
    if not comparison:
        return said, say("No cost was measured, but the coach prefers another.")
    odds = mark("It left {number} of {total} ways winnable; another leaves {other}. Find it.")
    return said, _counted(odds, comparison.reversed)


def about_choices(review: FairReview) -> str:
    """For a finished review that has marked no choice."""
    if review.decides_little:
        return say("Too few ways were decided to judge the choices.")
    return say("No clear mistake was found.")


def about_start(counts: Counts) -> str:
    if counts.unknown:
        text = mark("The start was winnable in {number} of {total} ways, {undecided} undecided.")
        return say(text, number=counts.winnable, total=counts.samples, undecided=counts.unknown)
    text = mark("With nothing hidden, the start was winnable in {number} of {total} ways.")
    return say(text, number=counts.winnable, total=counts.samples)


def about_trial(trial: Trial) -> str:
    outcome, comparison = trial
    if outcome == "waits":
        return say("That only waits, so the real choice is still to come.")
    if outcome in ("played", "alone"):
        played = say("That is the move that was played.") if outcome == "played" else ""
        return sentences(played, about_counts(Counts.of(comparison.better)))
    odds = mark("Winnable in {number} of {total} ways, against {other} for the move played.")
    verdict = say(_OUTCOMES[outcome]) if outcome in _OUTCOMES else ""
    if not comparison.samples:
        return say("Yes, that is the coach’s choice.")
    if outcome in ("sound", "unclear") and 2 * comparison.undecided >= comparison.samples:
        approval = verdict if outcome == "sound" else ""
        return sentences(approval, say("Too few ways are decided to compare the moves."))
    return sentences(verdict, _counted(odds, comparison), _undecided(comparison))


def about_graph(session: Session, points: list[tuple[int, Counts]]) -> str:
    """The graph for a screen reader: a few places, evenly spread."""
    last = len(points) - 1
    chosen = sorted({last * i // (_SPOKEN_POINTS - 1) for i in range(_SPOKEN_POINTS) if points})
    places = (
        sentences(say("Move {number}.", number=session.moves_in(place)), about_counts(counts))
        for place, counts in (points[i] for i in chosen)
    )
    return sentences(say("A graph of the odds through the game."), *places)
