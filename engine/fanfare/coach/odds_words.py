"""Puts the odds into words. Only what holds for every arrangement is said as a yes or a no."""

from ..messages import mark, say
from ..rules.unknown import count_unknown
from .answers import Answer, sentences
from .odds import OddsSampler

# Each has a form for hidden cards, and one for coming shuffles.
_COUNT = (
    mark("Winnable in {number} of {total} ways that the hidden cards could lie."),
    mark("Winnable in {number} of {total} ways that the shuffles could fall."),
)
_COUNT_AND_UNDECIDED = (
    mark(
        "Winnable in {number} of {total} ways that the hidden cards could lie "
        "({open} of the {total} undecided)."
    ),
    mark(
        "Winnable in {number} of {total} ways that the shuffles could fall "
        "({open} of the {total} undecided)."
    ),
)
_COUNT_AND_NO_LOSS = (
    mark(
        "Winnable in {number} of {total} ways that the hidden cards could lie, "
        "and the rest are undecided."
    ),
    mark(
        "Winnable in {number} of {total} ways that the shuffles could fall, "
        "and the rest are undecided."
    ),
)
_WITH_SIGHT = (
    mark("That is for a player who could see them."),
    mark("That is for a player who could foresee them."),
)
_LOST = (
    mark("No, wherever the hidden cards lie."),
    mark("No, whatever the shuffles bring."),
)


def about_odds(odds: OddsSampler) -> Answer:
    """The answer to "Can I still win?" from the samples that have been tried so far."""
    form, total = not count_unknown(odds.seen), len(odds.verdicts)
    won, undecided = odds.count("winnable"), odds.count("unknown")
    if odds.proven == "lost":
        return {"verdict": "lost", "text": say(_LOST[form]), "fair": True}
    note = say(_WITH_SIGHT[form])
    if odds.proven == "winnable":
        text = say("Yes, this can still be won, however the hidden cards lie.")
        text = sentences(text, note if total > 1 else "")
        return {"verdict": "winnable", "text": text, "fair": True}
    if odds.done and 2 * undecided > total:
        note = say("Those may go either way: ask again later.")
    elif not won:
        note = say("That is no proof: a win is not ruled out.")
    count = _COUNT_AND_UNDECIDED if odds.count("lost") else _COUNT_AND_NO_LOSS
    count = count if undecided else _COUNT
    text = sentences(say(count[form], number=won, total=total, open=undecided), note)
    return {"verdict": "unknown", "text": text, "fair": True}


def in_brief(odds: OddsSampler) -> str:
    """The odds for the running verdict, while nothing is proven."""
    won, undecided, total = odds.count("winnable"), odds.count("unknown"), len(odds.verdicts)
    if not undecided:
        return say("Winnable in {number} of {total} ways", number=won, total=total)
    text = mark("Winnable in {number} of {total}, {undecided} undecided")
    return say(text, number=won, total=total, undecided=undecided)
