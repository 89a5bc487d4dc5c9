"""What the review of a win shows of its extra moves: a table beside par, and each detour."""

from typing import TYPE_CHECKING

from ....coach.answers import sentences
from ....coach.detours import Detour, moves_by_kind, moves_in_force, what_happened
from ....coach.review import Review
from ....messages import mark, say, say_count
from ...buttons import button
from ...mistakes import compare_button
from ...protocol.replies import Button, Details, Highlight, Panel
from ...protocol.requests import Request
from ..comparing import Comparing, Line

if TYPE_CHECKING:
    from .state import Reviewing

# The second of each is for moves that were made while cards were hidden.
_NEEDLESS = (
    mark("Moves {first}–{last} changed nothing."),
    mark("With hindsight, moves {first}–{last} were not needed."),
)
_SHORTER = (
    mark("Moves {first}–{last} could be done in {fewer}."),
    mark("With hindsight, moves {first}–{last} could be done in {fewer}."),
)


def par_buttons(review: Review) -> list[Button]:
    """There are none until par is known."""
    if not (par := review.par):
        return []
    won, watch = review.main.session, button(say("Watch par"), {"op": "watchPar"})
    if won.cursor <= len(par):
        return [watch]
    own, pars = (moves_by_kind(won.game, won.start, each) for each in (moves_in_force(won), par))
    kinds = sorted(own | pars, key=lambda kind: (pars[kind] - own[kind], kind))
    counts = [(say(kind), own[kind], pars[kind]) for kind in kinds]
    rows = [["", say("Made"), say("Par"), say("Extra")]] + [
        [name, str(made), str(fewer), f"{made - fewer:+}".replace("-", "−").replace("+0", "0")]
        for name, made, fewer in [*counts, (say("All moves"), won.cursor, len(par))]
    ]
    links: list[tuple[str, Request]] = [
        (_about(review, each), {"op": "seek", "to": each.first, "kind": "detour"})
        for each in review.detours or ()
    ]
    details: Details = {
        "title": say("Extra moves"),
        "rows": rows,
        "text": _accounted(review, won.cursor - len(par)),
        "links": [*links, (watch["label"], watch["request"])],
    }
    return [{"label": details["title"], "details": details}, watch]


def _accounted(review: Review, extra: int) -> str:
    """How many of the extra moves the detours explain, and where the others come from."""
    found = ""
    if review.detours:
        saved = sum(each.saved for each in review.detours)
        found = say_count(
            "Shortcuts would save {count} move.", "Shortcuts would save {count} moves.", saved
        )
        if extra > saved:
            rest = say_count(
                "The other {count} comes from par’s different plan.",
                "The other {count} come from par’s different plan.",
                extra - saved,
            )
            found = sentences(found, rest)
    elif review.detours is not None:
        found = say("No shortcut was found: par follows a different plan.")
    hints = say("This game had hints, which aim to be natural, not short.")
    return sentences(found, hints if review.hinted else "")


def _about(review: Review, detour: Detour) -> str:
    won = review.main.session
    places = {"first": detour.first + 1, "last": detour.last}
    hidden = won.game.hides_cards and not 0 < review.main.first <= detour.first
    if detour.shorter:
        text = say(_SHORTER[hidden], fewer=len(detour.shorter), **places)
    else:
        text = say(_NEEDLESS[hidden], **places)
    return sentences(text, what_happened(won, detour)[0])


def detour_panel(review: Review, detour: Detour, onward: list[Button]) -> Panel:
    return {
        "kind": "review",
        "title": say("Shortcut"),
        "text": _about(review, detour),
        "buttons": [compare_button(), *onward],
    }


def detour_lights(review: Review, detour: Detour) -> list[Highlight]:
    """The card that made the most extra moves."""
    won = review.main.session
    if not (spot := what_happened(won, detour)[1]):
        return []
    return [{"pile": won.game.layout.names[spot[0]], "index": spot[1], "kind": "involved"}]


def compared(mode: "Reviewing", detour: Detour) -> Comparing:
    played, same = moves_in_force(mode.whole_game), say("Both ways end here.")
    lines = (
        Line(say("As played"), played[detour.first : detour.last], same),
        Line(say("Shortcut"), detour.shorter, same),
    )
    lit = detour_lights(mode.review, detour)
    return Comparing(behind=mode, before=mode.base, lines=lines, lit=lit)
