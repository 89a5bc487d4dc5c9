"""Explains a spoiled redeal by a card that the win uses, and that no line after the move uncovers.

A redeal that keeps the order puts every fourth card on top, so the player can count:

    t1: QD KC 7C       The 8C is card 4, and would land on top. With the 7C gone it is card 3,
    t2: 8C KD QC       under the KD, which can't leave before the QD.
"""

from collections.abc import Iterator

from ...core.cards import suit
from ...core.moves import REDEAL
from ...core.work import Work
from ...messages import mark, say
from ..losses.redeals import always_covered
from ..reasons.trace import CardId, PileIds, TracedMove, face
from .better import is_listed, length_of
from .clash import BURIED, NEEDED
from .dealing import REDEALT_UNDER, SHIFTS, redeal_graph
from .finding import Finding, name, told
from .lines import Line, cover_of, shortest_way, spot_of
from .outlook import Outlook
from .stakes import is_needed, wait

_POSITIONS = 10_000
_HORIZON = 24
"""How many moves of the win are looked at, but for a card that is needed now."""
_HARDEST = 7
"""The most that a line adds to a score, since a long one is not listed."""
_MOST_COUNTED = 6
"""Moves of the win that a count may assume."""
_LEAVES = mark("The redeal leaves the {cover} on the {lost}.")
_REDEALT = (
    mark("Redealing now covers the {lost} for good."),
    mark("Redealing now leaves the {lost} buried for good."),
)
_COUNTED = mark(
    "Moving the {card} shifts the {lost} from card {old} of the redeal, a top card, to card {new}."
)
_COUNTED_WRONG_WAY = mark(
    "A win shifts the {lost} from card {old} to {top}, a top card, but moving the {card} makes it "
    "{new}."
)


def never_uncovered(outlook: Outlook, win: Line, found: Finding) -> Work[Finding]:
    """The explanation that leaves the player least to see. Failing any, the one that was found."""
    did = outlook.did
    if not outlook.complete and (graph := redeal_graph(did)):
        outlook.covered = yield from always_covered(graph, _POSITIONS)
    redeal = TracedMove(did.game, did.after, REDEAL, did.ids_after)
    last = redeal if did.cards and not did.game.refusal(did.after, REDEAL) else did
    tried = (
        _explained(outlook, last, line[: at + 1], lost, found.kind)
        for index, step in enumerate(win)
        for lost in _used(step)
        if index < _HORIZON or (outlook.never_frees(lost) and is_needed(did, lost))
        if cover_of(last.ids_after, lost) is not None
        and (not outlook.frees(lost) or (index == 1 and _is_next_up(did, win, lost)))
        and spot_of(did.ids_after, lost)[0] in did.game.layout.tableau
        for line, at in [shortest_way(win, index)]
        if not did.cards or any(each.redeals for each in line[:at])
    )
    best = min(filter(None, tried), key=lambda each: each[0], default=(0, found))[1]
    if last is not did and best.sentences[0] == told(SHIFTS, card=did.card_id):
        best = _with_count(outlook, last, win, best)
    sizes = [size for i in did.game.layout.tableau if (size := len(last.after[i]))]
    if last is not did and {*sizes[:-1]} == {4} and not best.aside:
        return best._replace(aside=say("Every fourth card lands on top."))
    return best


def _with_count(outlook: Outlook, last: TracedMove, win: Line, found: Finding) -> Finding:
    """Counts to a card that a short start of the win brings to the top, and the move shifts away.

    The card that is harmed is best, and after that the first that the win uses.
    """
    did, counts = outlook.did, []
    for index, step in enumerate(win[:_HORIZON]):
        for card in _used(step):
            is_shifted = card != did.card_id and _shifting([did], card)
            if not is_shifted or cover_of(last.ids_after, card) is None:
                continue
            line, at = shortest_way(win, index)
            redeals = [each.ids_after for each in line[:at] if each.redeals]
            if not redeals or cover_of(redeals[-1], card) is not None or at >= _MOST_COUNTED:
                continue
            old, new, top = (
                _number(ids, card) for ids in (did.ids_before, did.ids_after, redeals[-1])
            )
            message = _COUNTED if old == top else _COUNTED_WRONG_WAY
            if top != new and (old != top or len(redeals) == 1):
                said = say(message, card=name(did.card), lost=name(card), old=old, new=new, top=top)
                counts.append((card not in found.harmed[:1], at, said, card, line[: at + 1]))
    if not counts:
        return found
    *_, said, card, line = min(counts, key=lambda each: each[:2])
    rest = found.sentences[1:]
    if not (found.harmed and outlook.never_frees(found.harmed[0])):
        rest = [told(_LEAVES, cover=cover_of(last.ids_after, card) or 0, lost=card)]
    elif rest[-1] == told(NEEDED, card=found.harmed[0]):
        rest = [told(mark("Then the {lost}, needed next, never comes free."), lost=found.harmed[0])]
    harmed = [card, *found.harmed]
    counted = Finding(found.kind, [said, *rest], harmed, line, [REDEAL], contrast="")
    # The count can be checked only if there is room for the moves that it assumes.
    shorter = (counted._replace(sentences=[said, *rest[:size]]) for size in (2, 1, 0))
    return next((each for each in shorter if is_listed(did, each)), counted)


def _is_next_up(did: TracedMove, win: Line, card: CardId) -> bool:
    """Whether a redeal instead of the move would have uncovered a card for its foundation."""
    is_covered = cover_of(did.ids_after, card) is not None
    return win[0].redeals and win[1].goes_home and is_covered and is_needed(did, card)


def _used(step: TracedMove) -> Iterator[CardId]:
    if step.cards:
        yield step.card_id
    if step.builds and step.onto_id is not None:
        yield step.onto_id


def _number(ids: PileIds, card: CardId) -> int:
    """A card's place in the order of a redeal, counted from 1."""
    place, height = spot_of(ids, card)
    return sum(map(len, ids[:place])) + height + 1


def _explained(
    outlook: Outlook, last: TracedMove, line: Line, lost: CardId, kind: str
) -> tuple[float, Finding] | None:
    """With a score for how hard it is to follow. The `line` ends where it uses the `lost` card.

    None if all that it could say is that a card stays on the one where it lies already.
    """
    did, redeals = outlook.did, [at for at, step in enumerate(line) if step.redeals]
    comes_up = bool(redeals) and cover_of(line[redeals[0]].ids_after, lost) is None
    shifting = _shifting(line[: redeals[0]], lost) if comes_up else []
    contrast = _contrast(shifting[0], lost) if len(shifting) == 1 else ""
    cover = cover_of(last.ids_after, lost) or 0
    said = _harm(outlook, lost, cover, is_counted=comes_up and not shifting)
    is_plain = outlook.never_frees(lost) or (comes_up and not shifting and _shifting([did], lost))
    if did.cards and cover == cover_of(did.ids_before, lost) and not is_plain:
        return None
    cost, stake, low = _stake(outlook, line[-1], lost)
    aside = ""
    if last.redeals and {*outlook.positions} == {did.after, last.after}:
        cost, aside = min(cost, 2), say("After the redeal no card can move.")
    unseen = bool(redeals) and (not comes_up or bool(shifting and not contrast))
    cost += min(length_of(line) + 3 * len(redeals[1:]) + 2 * unseen, _HARDEST)
    cost += 4 * (not outlook.never_frees(lost))
    then = [REDEAL] * (last is not did)
    harmed = [lost, *low, cover]
    return cost, Finding(kind, [*said, stake], harmed, line, then, aside=aside, contrast=contrast)


def _harm(outlook: Outlook, lost: CardId, cover: CardId, is_counted: bool) -> list[str]:
    """It `is_counted` if the card's place in the order would have put it on top."""
    did, proven = outlook.did, outlook.never_frees(lost)
    old, new = (_number(ids, lost) for ids in (did.ids_before, did.ids_after))
    if not did.cards:
        was_covered = cover_of(did.ids_before, lost) is not None
        messages = [_REDEALT[was_covered] if proven else REDEALT_UNDER]
    elif is_counted and old != new:
        messages = [_COUNTED, mark("That buries the {lost} for good.") if proven else _LEAVES]
    else:
        messages = [SHIFTS, mark("After that the {lost} never comes free.") if proven else _LEAVES]
    cards = {"card": name(did.card if did.cards else 0), "lost": name(lost), "cover": name(cover)}
    return [say(message, old=old, new=new, **cards) for message in messages]


def _shifting(moves: Line, card: CardId) -> Line:
    """The moves that change a card's place in the order."""
    return [
        step for step in moves if _number(step.ids_before, card) != _number(step.ids_after, card)
    ]


def _contrast(step: TracedMove, lost: CardId) -> str:
    """How one move of the win brings a card to the top in the redeal."""
    return say(
        "Moving the {card} first shifts the {lost} from card {old} to card {new}, a top card.",
        card=name(step.card),
        lost=name(lost),
        old=_number(step.ids_before, lost),
        new=_number(step.ids_after, lost),
    )


def _stake(outlook: Outlook, step: TracedMove, lost: CardId) -> tuple[float, str, list[CardId]]:
    """What the win's move gains, with its score, and the low card that it leaves."""
    did = outlook.did
    if is_needed(did, lost) and step.card_id == lost:
        return int(not step.goes_home), told(NEEDED, card=lost), []
    place, height = spot_of(did.ids_before, step.card_id)
    lower = [
        (wait(did, card) / 2 + (suit(face(card)) != suit(step.card)), card)
        for card in did.ids_before[place][:height]
        if card in step.left_ids
        and did.height(card) < did.height(step.card)
        and not outlook.parts(step.card_id, card)
    ]
    if lower and not step.goes_home and (outlook.never_frees(lost) or step.card_id != lost):
        cost, low = min(lower)
        message = mark("The {other} needs the {lost} to get off the {low}.")
        said = told(
            BURIED[0] if step.card_id == lost else message, other=step.card_id, lost=lost, low=low
        )
        return 1 + cost, said, [low]
    return 2.5 if step.goes_home else 6, "", []
