"""The panel of a puzzle: its task, help with it, and how it ended."""

from typing import TYPE_CHECKING

from ....coach.answers import hint_at, sentences
from ....coach.mistakes import KINDS
from ....coach.tasks import Task
from ....core.cards import DOWN, label
from ....library.practice import OwnMistake
from ....messages import mark, say, say_count
from ....text.phrases import phrase
from ....text.wording import describe
from ...buttons import button
from ...mistakes import compare_button, mistake_panel
from ...panels import worded
from ...protocol.replies import Button, Panel
from ...view import shown_deal_size

if TYPE_CHECKING:
    from .state import Puzzling

_NEXT_CARDS = 8
"""Of a stock that is dealt one card at a time, as many as are listed in the panel."""


def puzzle_panel(mode: "Puzzling") -> Panel:
    panel: Panel = {"kind": "puzzle", "buttons": [], "close": say("Back to my game")}
    if not mode.task:
        return {**panel, "text": say("Thinking…"), "busy": True}
    if mode.over and not mode.help:
        return _solved(mode, panel) if mode.judgement.state == "solved" else _failed(mode, panel)
    if mode.help and mode.rest:
        return _helping(mode, panel)
    return _solving(mode, mode.task, panel)


def _answer() -> Button:
    return button(say("Show answer"), {"op": "ask", "question": "solution"})


def _undo() -> Button:
    return {"label": say("Undo"), "request": {"op": "undo"}, "icon": "undo-2"}


def _all() -> Button:
    return {"label": say("All puzzles"), "dialog": "puzzles", "icon": "layout-grid"}


def _hides_stock(mode: "Puzzling") -> bool:
    return any(card & DOWN for card in mode.line.game.layout.stock(mode.line.position))


def _icons(mode: "Puzzling") -> list[Button]:
    """On a short screen the panel covers the toolbar, so it has an Undo of its own."""
    stock: Button = {"label": say("The stock"), "dialog": "browse", "icon": "eye"}
    return [*[stock] * _hides_stock(mode), _undo() if mode.moves else _all()]


def _next_cards(mode: "Puzzling") -> str:
    game = mode.line.game
    if not _hides_stock(mode) or shown_deal_size(game) != 1:
        return ""
    cards = [label(card) for card in game.layout.stock(mode.line.position)[::-1]]
    cards[_NEXT_CARDS:] = ["…"] * (len(cards) > _NEXT_CARDS)
    return say("Stock: {cards}", cards=" ".join(cards))


def _solving(mode: "Puzzling", task: Task, panel: Panel) -> Panel:
    left = task.limit - len(mode.moves)
    count = say_count("{count} move left.", "{count} moves left.", left) if mode.moves else ""
    if kind := KINDS.get(mode.theme):
        panel["title"], panel["lesson"] = say(kind.name), say(kind.lesson)
    elif isinstance(mode.puzzle, OwnMistake):
        panel["title"] = say("From your game")
    panel["text"] = task.text(mode.start.game, mode.start.position)
    panel["buttons"] = [
        button(say("Hint"), {"op": "ask", "question": "hint"}),
        _answer(),
        *_icons(mode),
    ]
    if left <= 0 or mode.help:
        return {**panel, "caption": say("Checking…"), "busy": True}
    if caption := sentences(count, _next_cards(mode)):
        panel["caption"] = caption
    return {**panel, "spoken": count} if count else panel


def _helping(mode: "Puzzling", panel: Panel) -> Panel:
    hint = hint_at(mode.line.game, mode.line.position, mode.rest[0], True, "")
    first = button(say("Play it"), {"op": "followAdvice"}, primary=True)
    if mode.help == "card":
        first = button(say("Show the move"), {"op": "ask", "question": "hint"})
    panel["buttons"] = [first, *[_answer()] * (mode.help != "answer"), *_icons(mode)]
    task = mode.task.text(mode.start.game, mode.start.position) if mode.task else ""
    return worded(panel, task, hint["pointer"] if mode.help == "card" else hint["text"])


def _with_themes(mode: "Puzzling", panel: Panel) -> Panel:
    if names := mode.themes[:2]:
        panel["caption"] = say("The trap: {names}.", names=" · ".join(names))
    return panel


def _solved(mode: "Puzzling", panel: Panel) -> Panel:
    praise = say("That is the answer.") if mode.answer_seen else say("Solved!")
    panel["text"], panel["tone"] = sentences(praise, mode.news), "winnable"
    panel["buttons"] = [
        button(say("Next puzzle"), {"op": "newGame"}, primary=True),
        *[button(say("Play on"), {"op": "playOn"})] * (not mode.line.won),
        _all(),
    ]
    panel = _with_themes(mode, panel)
    if not isinstance(mode.puzzle, OwnMistake):
        return panel
    played = describe(mode.start.game, mode.start.position, mode.puzzle.move)
    text = phrase(panel["text"], played.within(mark("In your game: {move}")))
    return worded(panel, text, panel.get("caption", ""))


def _failed(mode: "Puzzling", panel: Panel) -> Panel:
    buttons = [
        button(say("Try again"), {"op": "tryAgain"}, primary=True),
        *[compare_button()] * bool(mode.mistake),
        _answer(),
        *[_undo()] * (len(mode.moves) > 1),
    ]
    panel = {**panel, "buttons": buttons, "tone": "lost"}
    if mode.mistake:
        return {**panel, **mistake_panel(mode.mistake, buttons), "kind": "puzzle"}
    if mode.judgement.fault == "loses":
        return {**panel, "text": say("That loses.")}
    if mode.judgement.fault == "too slow":
        text = sentences(say("You have run out of moves."), mode.news)
        return _with_themes(mode, {**panel, "text": text})
    return {**panel, "text": say("Don’t know: there is no proof either way."), "tone": "unknown"}
