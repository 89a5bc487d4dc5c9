"""Puts words into a panel, for the eye and for a screen reader."""

from ..text.phrases import Phrase, phrase
from .protocol.replies import Panel


def worded(panel: Panel, text: Phrase | str, caption: Phrase | str = "") -> Panel:
    """The panel with that text and caption, and `spoken` if a screen reader needs other words."""
    panel = {**panel, "text": phrase(text).shown}
    if caption:
        panel["caption"] = phrase(caption).shown
    whole = phrase(panel.get("title", ""), text, caption)
    return panel if whole.shown == whole.spoken else {**panel, "spoken": whole.spoken}
