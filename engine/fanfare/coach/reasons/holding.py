"""Why a card that goes to a foundation need not be held back as a place for another."""

from ...core.cards import ACE, face_down_in, rank
from ...messages import mark, say
from ...rules import Role
from ...rules.effects import Effects
from ...text.speech import rank_name
from .sentence import Reason, because, varied
from .trace import MoveTrace, TracedMove, seen

_TWO = mark("Don’t hold a 2 back: an ace never needs it as a place.")
_SPARE = mark("No need to keep it as a place: the {card} can use the {other}.")
_ANYWAY = mark("You give up a place for the {card}, but can win without it.")


def _in_play(trace: MoveTrace) -> list[int]:
    """The cards off the foundations that could be built on the first step's."""
    first = trace.steps[0]
    homes = b"".join(first.before[i] for i in trace.game.layout.foundations)
    children = trace.relations.children(first.card)
    return [card for card in children if homes.count(card) < trace.game.deck.count(card)]


def _of_children(trace: MoveTrace, kind: str, *messages: str) -> list[Reason]:
    """Wordings that name the rank which is built on the first step's card."""
    card = trace.steps[0].card
    name = rank_name(rank(trace.relations.children(card)[0]))
    return varied(card, *(Reason(kind, say(message, rank=name), ()) for message in messages))


def safe_reasons(trace: MoveTrace) -> list[Reason]:
    """The argument of `is_safe`, for this card, in each of its wordings."""
    first, cards = trace.steps[0], trace.relations
    if not (children := cards.children(first.card)):
        message = mark("Play the {card} at once: it is no use in the piles.")
        return [because("safe-bare", message, card=first.card)]
    if children[1:] and _holds_only_aces(trace):
        return [because("safe-two", _TWO)]
    if _in_play(trace):
        message = mark("It is safe: any {rank} that fits on it fits a foundation too.")
        return _of_children(trace, "safe-waiting", message)
    if children[1:] or not (cards.foundations_follow_suit and trace.game.one_deck):
        return _of_children(
            trace,
            "safe-all",
            mark("It is safe: no {rank} that fits on it is left."),
            mark("No need to keep it as a place: each {rank} that fits on it is gone."),
        )
    gone = mark("With the {child} gone, the {card} is no use as a place.")
    only = mark("Play it at once: only the {child} could go on the {card}, and it is gone.")
    return varied(
        first.card,
        because("safe-one", only, child=children[0], card=first.card),
        because("safe-one", gone, child=children[0], card=first.card),
        because("safe-suit", mark("With building in suit, a foundation move never costs a place.")),
        because(
            "safe-last", mark("Don’t wait: no card needs the {card} as a place."), card=first.card
        ),
    )


def _holds_only_aces(trace: MoveTrace) -> bool:
    """Whether all that fits on the first step's card is an ace, with a foundation ready."""
    first = trace.steps[0]
    aces = all(rank(c) == ACE == first.height(c) for c in trace.relations.children(first.card))
    return aces and all(trace.is_due(first.before, card) for card in _in_play(trace))


def unmissed_reasons(trace: MoveTrace) -> list[Reason]:
    """For a card that goes to a foundation before that is sure to be safe."""
    first = trace.steps[0]
    if first.frees_cell:
        return [because("home-cell", mark("A card in a cell is no use as a place, so play it."))]
    if first.origin is Role.RESERVE:
        return [because("home-reserve", mark("A reserve card is no use as a place, so play it."))]
    if trace.relations.shuffle_to_come(first.before):
        return [because("escapes", mark("Take it now, before the shuffle can bury it."))]
    if first.origin is not Role.TABLEAU:
        return []
    if not _in_play(trace):
        return [because("home-unwanted", mark("No card is left that could be built on it."))]
    if _holds_only_aces(trace):
        return [because("home-two", _TWO)]
    plays = [did for did in trace.other_plays() if did.builds and not did.takes_back]
    played = _played(trace)
    wanting = [
        did
        for did in plays
        if did.target == first.source
        and not (did.card in played and trace.is_due(first.before, did.card))
    ]
    if not wanting and (near := _nearly_free(trace)):
        twins = [_twin_for(first, place, played) for place in near]
        card = first.before[near[0]][-2]
        if twins[0] is not None and None not in twins:
            return [because("home-twin", _SPARE, card=card, other=twins[0])]
        return [because("home-near", _ANYWAY, card=card)] * (trace.proven and not first.left)
    if not wanting:
        return _of_children(
            trace,
            "home-unused",
            mark("Check before you play a card: no free {rank} needs it as a place."),
            mark("No free {rank} needs it as a place, so play it."),
        )
    # What is said must hold for the card that needs the place most.
    elsewhere = (did for did in plays if did.target != first.source)
    spare = {did.card: did.base[-1] for did in elsewhere if did.base[-1] not in played}
    child = min(wanting, key=lambda did: (did.card in spare or _can_stay(did), _can_stay(did)))
    if child.card in spare:
        return [because("home-spare", _SPARE, card=child.card, other=spare[child.card])]
    if _can_stay(child):
        message = mark("No need to keep it as a place for the {card}, which blocks nothing.")
        return [because("home-idle", message, card=child.card)]
    return [because("home-anyway", _ANYWAY, card=child.card)] * trace.proven


def _played(trace: MoveTrace) -> set[int]:
    """The cards that the plan goes on to take to a foundation, without building on them first."""
    places = {step.onto_id for step in trace.steps if step.builds}
    homeward = (step for step in trace.steps[1:] if step.goes_home and seen(step.card_id))
    return {step.card for step in homeward if step.card_id not in places}


def _nearly_free(trace: MoveTrace) -> list[int]:
    """The piles whose second card fits on the first step's, and on no foundation."""
    first, layout = trace.steps[0], trace.game.layout
    wanting = [card for card in _in_play(trace) if not trace.is_due(first.before, card)]
    places = (i for i in (*layout.tableau, *layout.reserves) if i != first.source)
    return [i for i in places if first.before[i][1:] and first.before[i][-2] in wanting]


def _twin_for(first: TracedMove, place: int, played: set[int]) -> int | None:
    """A seen card of the step's rank that would take a pile's second card, once that is free."""
    game, after = first.game, first.after
    freed = (*after[:place], after[place][:-1], *after[place + 1 :])
    for move in game.moves(freed):
        did = Effects(game, freed, move)
        if move.target and did.source == place and did.builds and not did.cards[1:]:
            twin = did.base[-1]
            is_seen = twin != first.card and twin in b"".join(first.before)
            if is_seen and twin not in played and rank(twin) == rank(first.card):
                return twin
    return None


def _can_stay(did: TracedMove) -> bool:
    return did.origin is Role.TABLEAU and did.lowest_under is None and not face_down_in(did.left)
