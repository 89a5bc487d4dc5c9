"""What to watch for in the unseen cards, when a fair hint deals one."""

from ....core.cards import FACE_UP, Card, face_down_in
from ....core.moves import Move
from ....messages import mark, mark_count
from ....rules.effects import Effects
from ....rules.unknown import unseen_cards
from ....solver.covering import covering
from ...runs import best_run
from ..sentence import Reason, because, counted
from ..trace import MoveTrace

_RUN = mark_count(
    "Look ahead: a card one rank from the {card} would start a run of {count} card.",
    "Look ahead: a card one rank from the {card} would start a run of {count} cards.",
)
_FIT = mark_count(
    "Keep count of what has gone: {count} unseen card would start a run.",
    "Keep count of what has gone: {count} unseen cards would start a run.",
)


def watching_reason(trace: MoveTrace) -> Reason | None:
    """The most useful thing that an unseen card could do."""
    unseen = {*unseen_cards(trace.game, trace.steps[0].before)}
    if trace.relations.clears:
        return _to_clear(trace, unseen)
    return _to_turn(trace, unseen) or _to_dig(trace, unseen)


def _to_clear(trace: MoveTrace, unseen: set[Card]) -> Reason | None:
    game, cards, seen = trace.game, trace.relations, trace.steps[0].before
    table, names = covering(game, seen), game.layout.names
    free = table.free(table.all & ~table.unseen, table.all)
    if cards.pairs_cards:
        wanted = [i for i in free if cards.partners(table.cards[i]) & unseen and table.under[i]]
        if not wanted:
            return None
        best = max(wanted, key=lambda i: table.under[i].bit_count())
        message = mark("Watch for a partner for the {card}: cards that cover many should go first.")
        return because("watch-partner", message, card=table.cards[best])
    starts = {i: {c for c in unseen if table.cards[i] in cards.neighbours(c)} for i in free}
    home = names[game.layout.foundations[0]]
    plays = (Effects(game, seen, Move(names[table.places[i]], home)) for i in free if starts[i])
    run = max((best_run(did)[1] for did in plays), key=len, default=[])
    if len(run) > 2:
        return counted("watch-run", _RUN, len(run), card=run[0])
    return counted("watch-fit", _FIT, len(set().union(*starts.values()))) if run else None


def _to_turn(trace: MoveTrace, unseen: set[Card]) -> Reason | None:
    """The parents of a card that is stuck on face-down ones, best those that the table can take."""
    cards, layout, seen = trace.relations, trace.game.layout, trace.steps[0].before
    movable = {did.card for did in trace.other_plays()}
    found = []
    # It is no use to watch for one parent while the other has gone by.
    gone = layout.waste(seen).translate(FACE_UP)
    for pile in (seen[i] for i in (*layout.tableau, *layout.reserves)):
        if 0 < (depth := face_down_in(pile)) < len(pile) and pile[depth] not in movable:
            if not cards.parents(pile[depth]).isdisjoint(gone):
                continue
            parents = sorted(cards.parents(pile[depth]) & unseen)
            fits = any(cards.accepts(card, seen[i]) for card in parents for i in layout.tableau)
            found += [(fits, depth, pile[depth], parents)] if parents else []
    if not found:
        return None
    *_, card, (parent, *others) = max(found)
    if not others:
        message = mark("To move the {card} and turn up a card, watch for the {onto}.")
        return because("watch-turn", message, card=card, onto=parent)
    message = mark("To move the {card} and turn up a card, watch for the {onto} or the {other}.")
    return because("watch-turn", message, card=card, onto=parent, other=others[0])


def _to_dig(trace: MoveTrace, unseen: set[Card]) -> Reason | None:
    """What would get a card of the table to a foundation."""
    cards, layout, seen = trace.relations, trace.game.layout, trace.steps[0].before
    piles = [seen[i] for i in layout.tableau if seen[i]]
    for card in (card for card in sorted(unseen) if cards.is_due(seen, card)):
        for top in (pile[-1] for pile in piles if pile[-1] in cards.neighbours(card)):
            message = mark("Watch for the {card}: the {other} could follow it to a foundation.")
            return because("watch-home", message, card=card, other=top)
    for under, top in (pile[-2:] for pile in piles if pile[1:] and cards.is_due(seen, pile[-2])):
        for parent in sorted(cards.parents(top) & unseen):
            message = mark("To get the {card} off the {other}, watch for the {onto}.")
            return because("watch-dig", message, card=top, other=under, onto=parent)
    buried = [(len(pile) - at, card) for pile in piles for at, card in enumerate(pile[:-1])]
    for _, card in sorted(each for each in buried if cards.is_due(seen, each[1])):
        message = mark("A foundation needs the {card} next, so avoid building on its pile.")
        return because("watch-buried", message, card=card)
    return None
