"""Finds an order that empties piles onto the foundations with no other move.

With foundations in any suit the order matters: two cards of one rank can want the same place.
"""

from collections.abc import Sequence

from ..core.cards import rank

_BRIEF = 600
"""Choices that a search may try when it runs for many positions."""


class GaveUp(Exception):
    """The search used its allowance without an answer."""


def clearing_order(
    piles: Sequence[bytes],
    heights: Sequence[int],
    suited: bool,
    allowance: int,
    loose: bytes = b"",
    failed: set[tuple[int, ...]] | None = None,
) -> list[int] | None:
    """The piles to play from, in order, or None if no order clears them.

    `heights` are the foundations' sizes, by suit if `suited`. `loose` cards may be played at any
    time (foundations in any suit only), and show as -1. Raises `GaveUp` after `allowance` choices.
    A call that is given the same `failed` set carries on from there.
    """
    sizes, homes = [len(pile) for pile in piles], list(heights)
    # Loose cards by rank. The last entry stays 0, and answers for a full foundation.
    spare = [0] * 14
    for card in loose:
        spare[rank(card)] += 1
    failed = set() if failed is None else failed

    def options() -> list[tuple[int, int]]:
        """(pile, foundation) pairs. One alone is returned when no other card can want its place."""
        found = []
        lowest = min(homes)
        if spare[lowest]:
            return [(-1, homes.index(lowest))]
        for i, size in enumerate(sizes):
            if size:
                card = piles[i][size - 1]
                value = rank(card)
                if suited and homes[card & 3] == value:
                    found.append((i, card & 3))
                elif not suited and value in homes:
                    found.append((i, homes.index(value)))
        found.sort(key=lambda option: (homes[option[1]], -sizes[option[0]]))
        if found and (suited or homes[found[0][1]] == lowest):
            return found[:1]
        return found + [(-1, homes.index(value)) for value in set(homes) if spare[value]]

    def solve() -> list[int] | None:
        nonlocal allowance
        if not any(sizes):
            return []
        choices = options()
        state = (*sizes, *sorted(homes))
        if state in failed:
            return None
        if len(choices) > 1:
            allowance -= 1
            if allowance < 0:
                raise GaveUp
        for pile, home in choices:
            counts, at = (sizes, pile) if pile >= 0 else (spare, homes[home])
            counts[at] -= 1
            homes[home] += 1
            rest = solve()
            homes[home] -= 1
            counts[at] += 1
            if rest is not None:
                return [pile, *rest]
        failed.add(state)
        return None

    return solve()


def unclearable(piles: Sequence[bytes], heights: Sequence[int], loose: bytes) -> bool:
    """Whether a brief search proves that no order clears the piles, in any suit."""
    try:
        return clearing_order(piles, heights, False, _BRIEF, loose) is None
    except GaveUp:
        return False
