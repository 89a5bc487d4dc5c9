"""Which cards are lit: by a hint, as the cause of a loss, or as the moves to choose from."""

from ..coach.answers import Answer
from ..core.moves import Move
from ..play.session import Session
from .facts import action_pile
from .modes import Advised, Mode, Playing, Reviewing, Study
from .panels.guide import guided_move
from .protocol.replies import Lit, Pointer


def _answer(mode: Mode) -> tuple[Answer | None, bool]:
    """What the coach is saying, and whether a hint in that shows its whole move."""
    if isinstance(mode, Study):
        return mode.remark, mode.whole
    if isinstance(mode, Playing) and isinstance(mode.note, Advised):
        return mode.note.answer, mode.note.whole
    return None, False


def _source(session: Session, move: Move) -> str:
    actions = {action.move: action_pile(action) for action in session.game.actions}
    return actions.get(move, move.source)


def pointer(mode: Mode) -> Pointer | None:
    answer, whole = _answer(mode)
    move = answer["hint"]["move"] if answer and "hint" in answer else None
    if not move and isinstance(mode, Playing):
        move, whole = guided_move(mode), True
    if not move:
        return None
    target = move.target if whole else ""
    return {"source": _source(mode.session, move), "cards": move.cards, "target": target}


def lit(mode: Mode) -> list[Lit]:
    session, (answer, _) = mode.session, _answer(mode)
    piles = dict(zip(session.game.layout.names, session.position, strict=True))
    if isinstance(mode, Reviewing) and mode.moment and session is mode.base and not mode.asked:
        return [
            {
                "pile": _source(session, move),
                "index": len(piles[move.source]) - move.cards if move.target else -1,
                "kind": "option",
            }
            for move in session.legal_moves()
        ]
    return [
        {"pile": name, "index": pile.index(card), "kind": "involved" if i else "culprit"}
        for i, card in enumerate(answer.get("cause", ()) if answer else ())
        for name, pile in piles.items()
        if card in pile
    ]
