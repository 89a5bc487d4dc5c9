"""Everything that bad input can raise."""

from .messages import say


class FanfareError(ValueError):
    """Bad input. The message names the cause in words fit for a player."""


class UnknownGame(FanfareError):
    """No game has this id."""


class BadDeal(FanfareError):
    """Not a deal number, or no deal of the kind asked for."""


class BadBoard(FanfareError):
    """The text is not a position of this game."""


class IllegalMove(FanfareError):
    """The move cannot be read, or the rules refuse it."""


class BadSave(FanfareError):
    """A save or an exported file cannot be opened."""


class NewerSave(BadSave):
    """A later release wrote this data."""


class BadLink(FanfareError):
    """A link does not describe a game."""


def quote(value: object) -> str:
    """Somebody's input, cut to a length that suits a message."""
    if isinstance(value, int) and value.bit_length() > 128:
        return say("That number")
    text = "".join(c if c.isprintable() else "�" for c in str(value)[:33])
    shown = f"{text[:32]}…" if len(text) > 32 else text
    return say("“{text}”", text=shown)
