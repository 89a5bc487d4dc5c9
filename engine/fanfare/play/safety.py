"""Decides when a card can go to a foundation with no risk, for autoplay and for the solver.

    t1: 3H        f1: AH 2H     In Baker's Dozen the 3H is safe. Only a 2 could lie on it, and each
    t2: 2S        f2: AS        2 can go home instead. With f2 empty it would not be safe, since
    t3: 2C        f3: AC        the 2S might have to move before its ace is free.
                  f4: AD

Take a winning line, and imagine it played with the card already home. That fails only if the line
needed the card: as a place for another, to leave a foundation free for a card of its rank, or to
shift what is dealt. The `reach` of a game is how far above the lowest foundation that holds.

- 1, where building is down or not at all. Every lower card is home, so none needs this place, and
  each card of this rank has a foundation waiting.
- 2, if the foundations are also by suit. A card one rank lower can go home whenever it could have
  been built here, and nothing that could be built on that one is left. It must move without
  unrelated cards on its back, and the foundations must not be waiting for the stock.
- Any rank, if building is by suit as well, or there is none. The one card that could lie here is
  home already.

Cards may come back from foundations by suit: those lower than this one could only ever hold each
other. None of it holds if building goes up too, or while a deal or redeal can land
on the tableau.

Where the reach is 2 and building is in alternate colours, only half of the lower cards can lie
here, so `colour_limits` goes further. Taking a card from a waste regroups a stock that is drawn
several at a time, so there it is never safe.

A limit on turning the waste over changes nothing, as the imagined line turns it no more often. Nor
does a reserve that fills spaces: a card that it gives early lies alone, as free to move as it was.
Ranks are counted from the one that starts a foundation.

With two decks a card can also take the foundation that its twin needed. It cannot if both copies of
the card below it are home, and then the same arguments hold. A reach of 1 implies that.
"""

from collections.abc import Sequence
from functools import cache

from ..core.cards import Card, suit
from ..core.position import Position
from ..rules import (
    Build,
    Cells,
    DealTo,
    Draw,
    Foundations,
    Game,
    Lifts,
    Ranking,
    Reserves,
    Role,
    Shows,
    Stock,
    Suits,
    Tableau,
    TurnOver,
    Waste,
)
from ..rules.last_pass import rules_ahead
from ..rules.patterns import ANY, Like, made_of

ALWAYS = 13

_DOWNWARD = (None, *map(Build, (Suits.ANY, Suits.SAME, Suits.ALTERNATE_COLOURS)))
_LIFTS = (Lifts.ONE_CARD, Lifts.SUIT_RUN, Lifts.BUILT_RUN, Lifts.ANY_FACE_UP)
_COMMON = (
    Like(Tableau, build=_DOWNWARD, spaces=ANY, limit=ANY, lifts=_LIFTS, supermoves=ANY),
    Like(Tableau, build=_DOWNWARD, spaces=ANY, limit=ANY, takes_stock=ANY),
    Like(Foundations, same_suit=ANY, wait_for_stock=ANY),
    Like(Foundations, give_back=ANY, wait_for_stock=ANY),
    Like(Reserves),
    Like(Cells),
)
# Taking a card off a stock that is also dealt would regroup the deals.
_DEALT = (Like(Stock, shows=(Shows.ALL, Shows.NONE)), Like(DealTo, role=(Role.RESERVE,)))
_DRAWN = (
    Like(Stock),
    Like(Waste),
    Like(Draw, size=ANY),
    Like(TurnOver, limit=ANY),
    Like(Reserves, count=(1,), face_down=ANY, fills_spaces=ANY),
    Like(Ranking, base_is_dealt=ANY),
)
_TWO_DECKS = (
    Like(Tableau, build=_DOWNWARD, spaces=ANY, lifts=(Lifts.BUILT_RUN,), supermoves=ANY),
    Like(Foundations, give_back=ANY),
    Like(Stock),
    Like(Waste),
    Like(Draw, size=(1,)),
    Like(TurnOver, limit=ANY),
)
_PLAYED = (Like(Stock, shows=(Shows.TOP,)),)


@cache
def reach(game: Game) -> int:
    """A card is safe if its rank, from 0, is less than this above the lowest foundation's size."""
    if twin_reach(game):
        return 1
    covered = any(made_of(game, *_COMMON, *stock) for stock in (_DEALT, _DRAWN, _PLAYED))
    if not covered or not game.one_deck:
        return 0
    tableau, homes = game.tableau, game.foundations
    if not homes.same_suit:
        return 1
    if not tableau.build or tableau.build.suits is Suits.SAME:
        return ALWAYS
    return 1 if tableau.lifts is Lifts.ANY_FACE_UP or homes.wait_for_stock else 2


@cache
def twin_reach(game: Game) -> int:
    """The same with two decks, for a card whose twin is home or has a foundation waiting."""
    if not (game.two_decks and game.part(Draw) and made_of(game, *_TWO_DECKS)):
        return 0
    return ALWAYS if game.tableau.build == Build(Suits.SAME) else 2


@cache
def by_colour(game: Game) -> bool:
    """Whether `colour_limits` holds."""
    return reach(game) == 2 and game.tableau.build == Build(Suits.ALTERNATE_COLOURS)


def colour_limits(heights: Sequence[int], give_back: bool) -> list[int]:
    """The highest safe rank in each suit, from the foundations' sizes by suit.

    A card is safe if both cards that could lie on it can go home instead, and so can the one of
    its own colour that could lie on those. It is enough that both are home, if they stay there.
    """
    clubs, diamonds, hearts, spades = heights
    red, black = min(diamonds, hearts), min(clubs, spades)
    return [
        max(min(other + 1, twin + 2), 0 if give_back else other)
        for other, twin in ((red, spades), (black, hearts), (black, diamonds), (red, clubs))
    ]


def may_leave(game: Game, source: str) -> bool:
    """Whether taking a card from that pile leaves the coming deals as good as they were."""
    draw = game.part(Draw)
    return not draw or draw.size == 1 or game.layout.role(source) is not Role.WASTE


def is_safe(game: Game, position: Position, card: Card) -> bool:
    """Whether a card that is leaving its pile is proven to lose nothing by going home."""
    game = rules_ahead(game, position)
    height = game.layout.order(position).height(card)
    if by_colour(game):
        limits = colour_limits(game.heights(position), game.foundations.give_back)
        return height <= limits[suit(card)]
    homes = [position[i] for i in game.layout.foundations]
    above_lowest = height - min(map(len, homes))
    if twin_reach(game):
        ready = sum(len(home) >= height and suit(home[0]) == suit(card) for home in homes if home)
        return (not height or ready == 2) and above_lowest < twin_reach(game)
    return above_lowest < reach(game)
