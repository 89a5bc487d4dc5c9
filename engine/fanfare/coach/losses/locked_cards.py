"""Explaining a loss where groups move and only whole runs score: cards that lock each other.

A card other than a king leaves the card beneath it only by moving to a parent, wherever its group
is carried meanwhile. A parent with another card on it takes nothing until that card has left. So
cards that each lie on the next one's only parent form a cycle, and none can be the first to go.

    t1: 9S 5H 2C      Building is in suit. The 5H needs the 6H, which the 8S lies on. The 8S needs
    t2: 6H 8S         the 9S, which the 5H lies on. Neither ever joins its suit.

A card is also locked if its parent lies directly on it and is locked itself, as the 8H is in
`TH 8H 9H`. The argument reads face-up cards only, so it holds however the others lie.
"""

from itertools import pairwise

from ...core.cards import DOWN, Card, label
from ...messages import mark, say
from ...rules import Build, DealTo, Game, Lifts, Role, RunFoundations, Spaces, Stock, Suits, Tableau
from ...rules.patterns import ANY, Like, made_of
from .blocking import BlockingGraph
from .loss import Loss, listed, loss

_MOST_NAMED = 6
_PAIR = mark(
    "The {cards} and the {last} each lie on the other’s only place, so neither joins its suit."
)
_CYCLE = mark(
    "The {cards} and {last} each lie on the next one’s only place, so none joins its suit."
)


def holds(game: Game) -> bool:
    in_suit, spaces = (Build(Suits.SAME),), (Spaces.NOTHING, Spaces.KINGS)
    return made_of(
        game,
        Like(Tableau, build=in_suit, spaces=spaces, lifts=(Lifts.ANY_FACE_UP,)),
        Like(RunFoundations),
        Like(Stock),
        Like(DealTo, role=(Role.TABLEAU,), no_spaces=ANY),
    )


def explain(graph: BlockingGraph) -> Loss | None:
    """The cause from the shortest cycle, if there is one that can be put shortly."""
    parent = {card: each for card in graph.under for each in graph.relations.parents(card)}
    piles = (graph.position[i] for i in graph.game.layout.tableau)
    pairs = [pair for pile in piles for pair in pairwise(pile) if not pair[0] & DOWN]
    # Each card that has a wrong card on it, and that card. A king could leave for a space.
    cover = {under: card for under, card in pairs if parent.get(card, under) != under}
    for card, wanted in parent.items():
        if cover.get(card) == wanted and cover.get(parent.get(wanted, DOWN)) == card:
            text = say(
                "The {card} and the {parent} lie on the {other} in the wrong order, so each is in "
                "the other’s way for good.",
                card=label(card),
                parent=label(wanted),
                other=label(parent[wanted]),
            )
            return loss("reversed", [text], [card, wanted, parent[wanted]])
    blocks = {cover[parent[card]]: card for card in cover.values() if parent[card] in cover}
    cycle = min(filter(None, (_cycle(blocks, card) for card in blocks)), key=len, default=[])
    if not 0 < len(cycle) <= _MOST_NAMED:
        return None
    text = say(_PAIR if len(cycle) == 2 else _CYCLE, **listed(cycle))
    return loss("locked", [text], [*cycle, *(parent[card] for card in cycle)])


def _cycle(blocks: dict[Card, Card], first: Card) -> list[Card]:
    """The cycle through a card, or nothing. No two cards block the same one."""
    cards = [first]
    while (following := blocks.get(cards[-1])) != first:
        if following is None:
            return []
        cards.append(following)
    return cards
