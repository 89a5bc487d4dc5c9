"""What the panel over the table says in each mode."""

from ..messages import say, say_count
from ..play.links import link_board
from ..play.session import Session
from .modes import (
    Advised,
    Circling,
    Dismissed,
    Familiar,
    Mode,
    Playing,
    Previewing,
    Streak,
    Thinking,
    Watching,
)
from .protocol.replies import Button, Panel
from .protocol.requests import Question, Request


def _button(label: str, request: Request, primary: bool = False) -> Button:
    return {"label": label, "request": request, "primary": primary}


def _ask(label: str, question: Question, primary: bool = False) -> Button:
    return _button(label, {"op": "ask", "question": question}, primary)


def panel(mode: Mode) -> Panel | None:
    if isinstance(mode, Watching):
        return _playback(mode)
    if isinstance(mode, Previewing):
        return _preview(mode.session)
    note, session = mode.note, mode.session
    if isinstance(note, Dismissed):
        return None
    if isinstance(note, Thinking):
        return {"kind": "coach", "text": say("Thinking…"), "buttons": [], "busy": True}
    if isinstance(note, Advised):
        return _advice(note, session)
    if isinstance(note, Familiar):
        return _fresh_start(session)
    if session.won:
        return _win(mode)
    if isinstance(note, Circling) or not any(session.game.moves(session.position)):
        return _stuck(mode)
    return _way_back(mode)


def _win(mode: Playing) -> Panel:
    moves, note = mode.session.cursor, mode.note
    sentences = [
        say_count("{count} move.", "{count} moves.", moves)
        if mode.sitting.record.hinted
        else say_count("{count} move, without a hint.", "{count} moves, without a hint.", moves)
    ]
    if isinstance(note, Streak) and note.wins > 1:
        sentences.append(
            say_count("That is {count} in a row.", "That is {count} in a row.", note.wins)
        )
    buttons: list[Button] = [
        _button(say("New game"), {"op": "newGame"}, primary=True),
        {"label": say("Share"), "dialog": "share"},
    ]
    if mode.session.deal:
        buttons.append({"label": say("Statistics"), "dialog": "statistics"})
    else:
        sentences.append(say("A set-up position doesn’t count in the statistics."))
    return {
        "kind": "won",
        "title": say("You won!"),
        "text": " ".join(sentences),
        "buttons": buttons,
    }


def _stuck(mode: Playing) -> Panel:
    circling = isinstance(mode.note, Circling)
    moved = mode.session.cursor > 0
    buttons = [_button(say("New game"), {"op": "newGame"}, primary=not moved)]
    if moved:
        buttons = [
            _button(say("Undo"), {"op": "undo"}, primary=True),
            _button(say("Restart"), {"op": "restart"}),
            *buttons,
            _ask(say("Where did I go wrong?"), "blunder"),
        ]
    why = say("The moves that remain only go in circles.")
    if mode.session.game.layout.has_waste and any(mode.session.position[-2:]):
        why = say("Going round the stock brings nothing that can be played.")
    return {
        "kind": "stuck",
        "title": say("No useful moves left") if circling else say("No moves left"),
        "text": why if circling else "",
        "buttons": buttons,
    }


def _fresh_start(session: Session) -> Panel:
    if session.won and session.deal:
        again = _button(
            say("Play it again"),
            {"op": "start", "game": session.game.id, "deal": session.deal},
            True,
        )
        return {"kind": "offer", "text": say("You have already won this deal."), "buttons": [again]}
    return {
        "kind": "offer",
        "text": say_count(
            "You are {count} move into this deal.",
            "You are {count} moves into this deal.",
            session.cursor,
        ),
        "buttons": [
            _button(say("Start afresh"), {"op": "restart"}, primary=True),
            _button(say("Carry on"), {"op": "dismiss"}),
        ],
    }


def _way_back(mode: Playing) -> Panel | None:
    line, record = mode.sitting.way_back, mode.sitting.record
    if not line or not mode.offers_way_back:
        return None
    text = say_count("Your {count} move is kept.", "Your {count} moves are kept.", line.cursor)
    buttons = [_button(say("Bring it all back"), {"op": "goBack"})]
    if index := record.longest_try:
        text = say("Your earlier tries are kept.")
        latest = say_count("Last: {count} move", "Last: {count} moves", line.cursor)
        longest = say_count(
            "Longest: {count} move", "Longest: {count} moves", record.tries[index].cursor
        )
        buttons = [
            _button(latest, {"op": "goBack"}),
            _button(longest, {"op": "goBack", "index": index}),
        ]
    return {"kind": "offer", "text": text, "buttons": buttons}


def _advice(note: Advised, session: Session) -> Panel:
    answer, buttons = note.answer, []
    hint, text, verdict = answer.get("hint"), answer["text"], answer["verdict"]
    if "rewind" in answer:
        label = say("Rewind to before move {number}", number=answer["rewind"] + 1)
        buttons = [_button(label, {"op": "followAdvice"}, primary=True)]
    elif hint and note.whole:
        text = f"{hint['text']} {text}"
        buttons = [_button(say("Play it"), {"op": "followAdvice"}, primary=True)]
    elif hint:
        text = f"{hint['pointer']} {text}"
        buttons = [_ask(say("Show the move"), "hint")]
    elif verdict == "unknown" and "at_limit" not in answer:
        buttons = [_ask(say("Keep looking"), note.question)]
    elif verdict == "lost" and not session.cursor:
        buttons = [_button(say("New game"), {"op": "newGame"}, primary=True)]
    elif verdict == "lost" and note.question != "blunder":
        buttons = [_ask(say("Where did I go wrong?"), "blunder", primary=True)]
    return {"kind": "coach", "text": text, "buttons": buttons}


def _preview(session: Session) -> Panel:
    move = session.history[session.cursor - 1].move
    take: Request = {"op": "move", "source": move.source, "target": "", "cards": 1}
    return {
        "kind": "preview",
        "text": say("Preview: a redeal would lay the cards out like this."),
        "buttons": [_button(say("Take the redeal"), take, primary=True)],
        "close": say("End the preview"),
    }


def _play_from_start(session: Session) -> Button:
    game = session.game.id
    if session.deal:
        return _button(say("Play this deal"), {"op": "start", "game": game, "deal": session.deal})
    board = link_board(session.game, session.start)
    return _button(say("Play this position"), {"op": "start", "game": game, "board": board})


def _playback(mode: Watching) -> Panel:
    session = mode.session
    at, length = session.cursor - mode.first, len(session.history) - mode.first
    label, icon = (say("Pause"), "pause") if mode.running else (say("Play"), "play")
    if mode.at_end:
        label, icon = say("Watch again"), "rotate-ccw"
    buttons: list[Button] = [
        {"label": say("Step back"), "icon": "step-back", "request": {"op": "undo"}},
        {"label": label, "icon": icon, "request": {"op": "run"}},
        {"label": say("Step forward"), "icon": "step-forward", "request": {"op": "redo"}},
    ]
    text = say("Solution: move {number} of {total}", number=at, total=length)
    if mode.shared:
        text = say("Shared game: move {number} of {total}", number=at, total=length)
        buttons.append(_play_from_start(session))
    return {"kind": "playback", "text": text, "buttons": buttons, "close": say("Back to my game")}
