"""Variants of every game, shrunk until brute force can list all their positions."""

from dataclasses import replace
from itertools import pairwise

from fanfare.core.cards import deck
from fanfare.games.pyramid import pyramid
from fanfare.rules import (
    AcesHome,
    CardHome,
    Cells,
    OverlappingTableau,
    Role,
    Rows,
    ShuffledRedeal,
    TurnDown,
)

from .parts import even_rows, with_parts


def _deck(game, random):
    if game.pairing:
        return deck("CH", ranks=5)
    if len(game.deck) > 52:
        return deck("CH", copies=2, ranks=3)
    if game.part(CardHome):
        return deck("HS", ranks=4)
    if game.foundations.count == 1:
        return deck("CHS", ranks=5)
    return deck(ranks=3 if game.tableau.takes_stock else random.randint(3, 4))


def _other_step(game, step):
    """A step of the deal that gives the tableau no cards, on a smaller scale."""
    if isinstance(step, TurnDown):
        covered = isinstance(game.tableau, OverlappingTableau)
        return replace(step, showing=min(step.showing, 2), first=3 if covered else None)
    if isinstance(step, Rows):
        sizes = step.sizes[: len(game.layout.places[step.role])]
        return replace(step, sizes=tuple(min(size, 3) for size in sizes))
    return step


def _dealt_by(step):
    if isinstance(step, Rows):
        return sum(step.sizes)
    return 4 if isinstance(step, AcesHome) else isinstance(step, CardHome)


def _tableau(game, cards, random):
    if isinstance(game.tableau, OverlappingTableau):
        return replace(game.tableau, count=6, covered_by=pyramid(3))
    if game.tableau.limit:
        return replace(game.tableau, count=-(-cards // game.tableau.limit) + random.randint(0, 1))
    if game.tableau.takes_stock:
        return replace(game.tableau, count=2)
    roomy = game.layout.cells or game.stock
    return replace(game.tableau, count=random.randint(2, 4 if roomy else 5))


def _rows(tableau, cards, random):
    """Mostly of uneven piles, so that a space can come long before the rest is sorted out."""
    if isinstance(tableau, OverlappingTableau):
        return even_rows(6, 6)
    if tableau.limit or random.random() < 0.2:
        return even_rows(cards, tableau.count)
    cuts = sorted(random.sample(range(1, cards), tableau.count - 1))
    return Rows(tuple(end - start for start, end in pairwise([0, *cuts, cards])))


def miniature(game, random):
    """The same rules and the same kind of deal, with a short deck, few piles and few cells."""
    cards = _deck(game, random)
    if game.layout.cells:
        game = with_parts(game, Cells(1 + (len(game.layout.cells) > 4)))
    if game.foundations.count > 4:
        game = with_parts(game, replace(game.foundations, count=4))
    game = with_parts(game, _tableau(game, len(cards), random))
    rows = [s for s in game.dealing if isinstance(s, Rows) and s.role is Role.TABLEAU]
    steps = [s if s in rows else _other_step(game, s) for s in game.dealing if s not in rows[1:]]
    if rows:
        left = len(cards) - sum(_dealt_by(step) for step in steps if step not in rows)
        left -= random.randint(2, 4) if game.stock else 0
        steps[steps.index(rows[0])] = _rows(game.tableau, left, random)
    actions = [
        # Fans of three would leave too few deals lost.
        replace(each, size=4) if isinstance(each, ShuffledRedeal) else each
        for each in game.actions
    ]
    return replace(game, deck=cards, dealing=tuple(steps), actions=tuple(actions))


def alike(game, position):
    """Without what no rule looks at: the order of foundations, and of cards that are out of play.

    The first foundation keeps its place if it gives the base rank.
    """
    homes = game.layout.foundations
    piles = [position[i] for i in homes]
    if len(piles) == 1:
        top = b"" if game.pairing else piles[0][-1:]
        piles = [bytes(sorted(piles[0].removesuffix(top))) + top]
    elif not game.foundations.same_suit and not game.foundations.give_back:
        piles = [bytes(card & ~3 for card in pile) for pile in piles]
    fixed = game.ranking.base_is_dealt
    return (
        *position[: homes.start],
        *piles[:fixed],
        *sorted(piles[fixed:]),
        *position[homes.stop :],
    )
