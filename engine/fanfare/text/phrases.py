"""Sentences that differ for a reader who knows the piles by number."""

from typing import NamedTuple

from ..messages import say


class Phrase(NamedTuple):
    """The same thing, said for two readers."""

    shown: str
    """For the page's table, whose piles show no numbers: "8♥ onto the 9♠."."""
    spoken: str
    """For a screen reader and the command, whose piles do: "8♥ onto the 9♠ in fan 3."."""

    def within(self, message: str, /, **values: object) -> "Phrase":
        """Say a marked message that has this phrase as its `{move}`."""
        return Phrase(*(say(message, move=each, **values) for each in self))


def phrase(*parts: Phrase | str) -> Phrase:
    """Join sentences. A plain one is the same for both readers."""
    both = [Phrase(part, part) if isinstance(part, str) else part for part in parts]
    return Phrase(*(" ".join(filter(None, side)) for side in zip(*both, strict=True)))
