"""The rule of thumb behind a reason that states only the facts."""

from ....messages import mark
from ..sentence import Reason, because

_LESSONS = {
    ("outlasts",): mark("Trace each run to its end before you choose."),
    ("turns-unlike", "uncovers-unlike"): mark("Of two equal cards, look at what lies under each."),
    ("would-strand",): mark("Count the cards that are left a rank above and below."),
    ("turn", "turns"): mark("New cards can keep a run going, so open the table early."),
    ("uncovers-next", "uncovers-for-run", "uncovers"): mark(
        "Look under the cards too, when you plan a run."
    ),
    ("goes-on", "leads-to"): mark("Long runs win, since they clear cards without a deal."),
    ("only-fit",): mark("Take it: deals are few, and the next one ends this chance."),
    ("saves-scarce", "saves"): mark("Before you pair a card, see what else needs it."),
    ("last-partner",): mark("Count partners: each rank has only four."),
    ("frees-to-pair", "frees-cards"): mark(
        "Prefer pairs that free cards: more free cards make more pairs."
    ),
    ("two-at-once",): mark("Pair on the table first: the stock’s partners are few."),
    ("towards",): mark("Spend the stock’s cards on those that cover others."),
    ("unwanted",): mark("So they can go, which thins the stock for free."),
    ("closest", "higher"): mark("It blocks nothing, and saves higher piles for higher cards."),
    ("same-rank",): mark("It blocks nothing, and the pile takes all that it took before."),
    ("new-pile", "alone"): mark("Low cards leave first, so keep them uncovered."),
    ("least-harm", "no-fit"): mark("Keep at least one card of each rank unblocked."),
    ("left-pair",): mark("Keep the stock’s cards as partners for those on the table."),
    ("left-buries",): mark("Avoid covering a lower card of the same suit."),
    ("shuffles",): mark("Redeals are few: take all you can first."),
}


def with_lesson(reason: Reason | None) -> list[Reason | None]:
    kind = reason.kind if reason else ""
    return [reason, *(because("lesson", text) for kinds, text in _LESSONS.items() if kind in kinds)]
