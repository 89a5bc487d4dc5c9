"""A compact form for a stock that is to be placed on piles, in a search that starts from the end.

The search picks the order in which the cards go home. A stock card can come from a pile that has
given up none of its own cards, if every stock card taken from that pile so far is drawn later, and
so lay above. Such a pile is an open chain. A stock is written as its ranks, or its cards if suits
count, the last drawn first, with a `CHAIN` before the first card that each open chain can still
take. With `|` for that, two piles and a stock drawn as 5, 2, 9 start as `||925`. Taking the 2
leaves `|9|5`: its pile may still hold the 5, but not the 9, which would have covered it.

No choice is lost by taking a card from the nearest chain before it, since the others can take all
that this one can. Nor by ending the last chain whenever a pile is first touched: until then it
makes no difference which pile lies under which chain.
"""

from collections.abc import Iterable

CHAIN = b"\x7f"


def unplaced(ranks: Iterable[int], piles: int) -> bytes:
    return CHAIN * piles + bytes(ranks)


def taken(stock: bytes, at: int) -> bytes:
    chain = stock.rfind(CHAIN, 0, at)
    return stock[:chain] + stock[chain + 1 : at] + CHAIN + stock[at + 1 :]


def closed(stock: bytes) -> bytes:
    chain = stock.rfind(CHAIN)
    return stock[:chain] + stock[chain + 1 :]


def stranded(stock: bytes) -> bool:
    """Whether a card has no chain left to take it."""
    return stock[:1] not in CHAIN
