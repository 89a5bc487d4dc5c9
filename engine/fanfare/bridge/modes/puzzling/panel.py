"""The panel of a puzzle: its task, help with it, and how it ended."""

from typing import TYPE_CHECKING

from ....coach.answers import hint_at, sentences
from ....coach.mistakes import KINDS
from ....coach.tasks import Task
from ....core.cards import DOWN, label
from ....library.practice import OwnMistake
from ....messages import mark, say, say_count
from ....rules import DealTo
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
"""As many of the stock's cards are listed."""
_ROOM = 150
"""Characters. The notes at a puzzle's start are left out where they would pass it."""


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


def _icons(mode: "Puzzling") -> list[Button]:
    """The eye takes the place of the table's. Undo shows where the panel covers the toolbar."""
    layout, position = mode.line.game.layout, mode.line.position
    eye: Button = {"label": say("The stock"), "dialog": "browse", "icon": "eye"}
    return [*[eye] * (_hides_stock(mode) or len(layout.waste(position)) > 1), _undo()]


def _hides_stock(mode: "Puzzling") -> bool:
    return any(card & DOWN for card in mode.line.game.layout.stock(mode.line.position))


def _next_cards(mode: "Puzzling") -> str:
    """The card that each deal will leave on top, where deals go to one pile."""
    game, size = mode.line.game, shown_deal_size(mode.line.game)
    if not _hides_stock(mode) or (size > 1 and game.part(DealTo)):
        return ""
    stock = game.layout.stock(mode.line.position)[::-1]
    tops = [label(stock[i : i + size][-1]) for i in range(0, len(stock), size)]
    cards = "\xa0".join(tops[:_NEXT_CARDS]) + "…" * (len(tops) > _NEXT_CARDS)
    line = mark("Deals turn up: {cards}") if size > 1 else mark("Stock: {cards}")
    return say(line, cards=cards).replace(": ", ":\xa0")


def _with_lesson(panel: Panel, theme: str) -> Panel:
    if not (kind := KINDS.get(theme)):
        return panel
    return {
        **panel,
        "title": say("Lesson: {name}", name=say(kind.name)),
        "lesson": say(kind.lesson),
    }


def _notes(mode: "Puzzling") -> list[str]:
    """What the player should know before the first move."""
    tableau = mode.start.position[: mode.start.game.layout.tableau.stop]
    return [
        *[say("Help counts as a miss.")] * (not mode.recorded),
        *[say("Dark cards are face down.")] * any(card & DOWN for card in b"".join(tableau)),
    ]


def _solving(mode: "Puzzling", task: Task, panel: Panel) -> Panel:
    left = task.limit - len(mode.moves)
    count = say_count("{count} move left.", "{count} moves left.", left) if mode.moves else ""
    if isinstance(mode.puzzle, OwnMistake):
        panel["title"] = say("From your game")
    panel, caption = _with_lesson(panel, mode.theme), sentences(count, _next_cards(mode))
    panel["text"] = task.text(mode.start.game, mode.start.position)
    for note in [] if mode.moves else _notes(mode):
        if len(sentences(panel.get("title", ""), panel["text"], note, caption)) <= _ROOM:
            panel["text"] = sentences(panel["text"], note)
    hint = button(say("Hint"), {"op": "ask", "question": "hint"})
    panel["buttons"] = [hint, _answer(), *_icons(mode)]
    if left <= 0 or mode.help:
        return {**panel, "caption": say("Checking…"), "busy": True}
    if caption:
        panel["caption"] = caption
    return {**panel, "spoken": count} if count else panel


def _helping(mode: "Puzzling", panel: Panel) -> Panel:
    hint = hint_at(mode.line.game, mode.line.position, mode.rest[0], True, "")
    first = button(say("Play it"), {"op": "followAdvice"}, primary=True)
    if mode.help == "card":
        first = button(say("Show the move"), {"op": "ask", "question": "hint"})
    panel["buttons"] = [first, *[_answer()] * (mode.help == "move"), *_icons(mode)]
    task = mode.task.text(mode.start.game, mode.start.position) if mode.task else ""
    advice = hint["pointer"] if mode.help == "card" else hint["text"]
    return worded(panel, mode.news or task, phrase(advice, _next_cards(mode)))


def _solved(mode: "Puzzling", panel: Panel) -> Panel:
    praise = say("That is the answer.") if mode.answer_seen else say("Solved!")
    panel["text"], panel["tone"] = sentences(praise, mode.news), "winnable"
    panel["buttons"] = [
        button(say("Next puzzle"), {"op": "newGame"}, primary=True),
        *[button(say("Play on"), {"op": "playOn"})] * (not mode.line.won),
        {"label": say("All puzzles"), "dialog": "puzzles"},
    ]
    # The trap is found after the verdict has been spoken.
    if isinstance(mode.puzzle, OwnMistake):
        move, kind, unsaid = mode.puzzle.move, mode.puzzle.kind, panel["text"]
        message = mark("In your game: {move}")
    elif mode.trap and not mode.answer_seen:
        (move, kind), unsaid, message = mode.trap, "", mark("You avoided a losing move: {move}")
    else:
        return panel
    panel = _with_lesson(panel, kind)
    trap = describe(mode.start.game, mode.start.position, move).within(message)
    spoken = sentences(unsaid, trap.spoken, panel.get("title", ""))
    return {**panel, "text": sentences(panel["text"], trap.shown), "spoken": spoken}


def _failed(mode: "Puzzling", panel: Panel) -> Panel:
    buttons = [
        button(say("Try again"), {"op": "tryAgain"}, primary=True),
        compare_button() if mode.mistake else _answer(),
        button(say("Next puzzle"), {"op": "newGame"}),
        *[_undo()] * (len(mode.moves) > 1),
    ]
    panel = {**panel, "buttons": buttons, "tone": "lost"}
    if mode.news:
        panel["caption"] = mode.news
    if mode.mistake:
        return {**panel, **mistake_panel(mode.mistake, buttons), "kind": "puzzle"}
    if mode.judgement.fault == "loses":
        return {**panel, "text": say("That loses.")}
    if mode.judgement.fault == "too slow":
        return {**panel, "text": say("You have run out of moves, and missed the goal.")}
    return {**panel, "text": say("Don’t know: there is no proof either way."), "tone": "unknown"}
