"""The running verdict of "Always show whether I can win": a proof if it is fair, or the odds."""

from ..coach.odds import OddsSampler
from ..coach.odds_words import in_brief
from ..messages import mark, say
from .modes import Mode
from .protocol.replies import Chip

_VERDICTS = {
    "winnable": (mark("Winnable"), mark("Winnable, by the hidden cards")),
    "lost": (mark("Can’t be won"), mark("Can’t be won, by the hidden cards")),
    "unknown": (mark("Don’t know yet"), mark("Don’t know yet")),
}


def verdict_light(mode: Mode) -> Chip:
    if mode.judged_by_odds:
        return _of_odds(mode.odds())
    position, analysis = mode.session.position, mode.analysis
    verdict = analysis.proofs.known(position)
    if verdict == "unknown" and analysis.prover.at_limit(position):
        return {"verdict": verdict, "text": say("Don’t know")}
    return {"verdict": verdict, "text": say(_VERDICTS[verdict][mode.hidden != "nothing"])}


def _of_odds(odds: OddsSampler) -> Chip:
    counts = odds.worth_showing and odds.proven == "unknown"
    text = in_brief(odds) if counts else say(_VERDICTS[odds.proven][False])
    return {"verdict": odds.proven, "text": text, "busy": not odds.done}
