"""The requests that edit a position. Each tab stores a draft for each game, with its undos."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from ...coach.answers import sentences
from ...core.cards import CARDS, code, label
from ...core.position import Position
from ...errors import BadBoard, FanfareError
from ...games import find_game
from ...library import dealer, fields
from ...library.store import TAB, Store, packed, unpacked
from ...messages import say, say_count
from ...play import draft_cards, draft_shapes
from ...play.draft_cards import Refused
from ...play.drafts import Draft, blank_deal
from ...play.seen import seen_position
from ...play.session import Session
from ...rules import Game
from ...rules.counters import REDEALS_LEFT, encoded
from ...text.boards import MAX_BOARD_BYTES, checked, read_draft, read_piles
from ...text.notation import write_board
from ...text.wording import pile_name
from ..context import RequestContext, command
from ..draft_view import draft_view
from ..draft_words import lack, mistakes
from ..modes.playing.dealing import put_on_table
from ..modes.playing.naming import Entered
from ..protocol.requests import PlayDraft, SetUp
from ..protocol.setting_up import DraftView

_DRAFTS, _DRAFTS_FORMAT = f"{TAB}drafts:", 1
_UNDOS = 60
_UNDERWAY = "\n# under way"
_CARDS = {code(card): card for card in CARDS}
_WITH_CARD = {
    "place": draft_cards.place,
    "run": draft_cards.place_run,
    "moveHere": draft_cards.move_here,
}
_WITH_NUMBER: dict[str, Callable[[Draft, int], Draft]] = {
    "step": Draft.step,
    "stepPile": Draft.step_pile,
    "stepRow": Draft.step_row,
    "hide": draft_shapes.with_hidden,
}


@dataclass
class _Kept:
    """What a tab stores of one game's draft."""

    draft: Draft
    earlier: list[str] = field(default_factory=list)
    """The boards that Undo leads back through."""
    typed: str | None = None
    """The text that was just typed. If it can't be read, it stays until the table changes."""

    def change(self, draft: Draft) -> None:
        if (draft.piles, draft.underway) != (self.draft.piles, self.draft.underway):
            self.earlier, self.typed = [*self.earlier, _written(self.draft)][-_UNDOS:], None
        self.draft = draft


def _board(draft: Draft, piles: Position) -> str:
    """Under another card, `??` would be read as face down, so a blank there is `(??)`."""
    lines = write_board(draft.game, piles).splitlines()
    for i in draft.game.dealt_face_down:
        lines[i] = lines[i].replace("?? ", "(??) ")
    return "\n".join(lines)


def _written(draft: Draft) -> str:
    return _board(draft, draft.piles) + _UNDERWAY * draft.underway


def _restored(game: Game, board: str) -> Draft:
    return Draft.of(game, read_piles(game, board), board.endswith(_UNDERWAY))


def _load(store: Store, game: Game) -> _Kept:
    with suppress(FanfareError):
        data = fields.checked(
            unpacked(store.get(_DRAFTS + game.id) or "", _DRAFTS_FORMAT),
            {
                "board": fields.is_text,
                "pile": lambda i: i is None or (fields.is_count(i) and i < len(game.layout.names)),
                "height": lambda height: type(height) is int,
                "earlier": lambda all: fields.is_list(all) and all == list(map(str, all)),
                "typed": lambda text: text is None or fields.is_text(text),
            },
        )
        draft = replace(_restored(game, data["board"]), cursor=None)
        if data.get("pile") is not None:
            draft = draft.choose(data["pile"], data["height"])
        return _Kept(draft, data["earlier"], data.get("typed"))
    return _Kept(Draft.blank(game))


def _save(store: Store, kept: _Kept) -> None:
    pile, height = kept.draft.cursor or (None, 0)
    data = {"format": _DRAFTS_FORMAT, "board": _written(kept.draft), "pile": pile, "height": height}
    data |= {"earlier": kept.earlier, "typed": kept.typed}
    store.set(_DRAFTS + kept.draft.game.id, packed(data))


@command
def set_up(context: RequestContext, request: SetUp) -> DraftView:
    game = find_game(request["game"])
    kept, refused, said = _load(context.store, game), None, ""
    if request["edit"] == "undo":
        said = _undo(kept)
    elif request["edit"] == "read":
        said = _type(kept, request.get("text", ""))
    elif request["edit"] == "switch":
        _take_over(context.store, kept, find_game(request.get("text", "")))
    elif request["edit"] == "check":
        refused = _point_at_cause(kept)
    else:
        try:
            draft, said = _edited(context, kept.draft, request)
            if request["edit"] == "newDeal" and draft.unused.total() > kept.draft.unused.total():
                refused = Refused(say("Those cards don’t fit a new deal. Undo brings them back."))
            kept.change(draft)
        except Refused as refusal:
            refused = refusal
    error = "" if kept.typed is None else _read(game, kept.typed)[1]
    if not error and request["edit"] != "read":
        kept.typed = None
    _save(context.store, kept)
    draft = kept.draft
    view = draft_view(draft, _board(draft, draft.piles if lack(draft) else draft.position), refused)
    if kept.typed is not None:
        view["text"], view["textError"] = kept.typed, error
    can_copy = context.mode.session.game is game
    return {**view, "canUndo": bool(kept.earlier), "canCopy": can_copy, "said": said}


def _take_over(store: Store, kept: _Kept, source: Game) -> None:
    """Move the cards into a blank draft from that of a like game, which was chosen by mistake."""
    old = _load(store, source)
    if (
        kept.draft.is_blank
        and not old.draft.is_blank
        and (draft := old.draft.carried_to(kept.draft.game))
    ):
        kept.change(draft)
        old.change(Draft.blank(source))
        _save(store, old)


def _undo(kept: _Kept) -> str:
    """The cursor goes to the first place that changes."""
    if not kept.earlier:
        return ""
    now = kept.draft
    draft = _restored(now.game, kept.earlier.pop())
    for pile, height in draft.spots:
        if draft.piles[pile][height : height + 1] != now.piles[pile][height : height + 1]:
            draft = draft.choose(pile, height)
            break
    kept.draft, kept.typed = draft, None
    return say("Undone.")


def _read(game: Game, text: str) -> tuple[Draft | None, str]:
    """The draft that some text gives, or why it gives none."""
    try:
        piles = read_draft(game, text)
    except BadBoard as fault:
        return None, str(fault)
    if sum(map(len, game.layout.piles(piles))) > 2 * len(game.deck):
        return None, say("That is over twice as many cards as the game has.")
    draft = Draft.of(game, piles)
    wrong = [spot for problem in mistakes(draft) for spot in problem.spots]
    return draft.choose(*wrong[0]) if wrong else draft, ""


def _type(kept: _Kept, text: str) -> str:
    """Text that can't be read is kept, and leaves the table as it is."""
    game = kept.draft.game
    if draft := _read(game, text)[0]:
        kept.change(draft)
    kept.typed = text[: MAX_BOARD_BYTES + 1]
    if not draft:
        return ""
    return say_count(
        "Read {count} card.", "Read {count} cards.", len(game.deck) - draft.unused.total()
    )


def _point_at_cause(kept: _Kept) -> Refused | None:
    """Say why the draft can't be played, and move the cursor to the first place concerned."""
    if not (problem := next(iter(mistakes(kept.draft)), lack(kept.draft))):
        return None
    if problem.spots:
        kept.draft = kept.draft.choose(*problem.spots[0])
    return None if mistakes(kept.draft) else Refused(problem.text)


def _edited(context: RequestContext, draft: Draft, request: SetUp) -> tuple[Draft, str]:
    """Apply an edit. Returns the new draft, and what to tell a screen reader."""
    game, edit = draft.game, request["edit"]
    layout, text, number = game.layout, request.get("text", ""), request.get("number", 0)
    # The tray may still be that of the game that was chosen before.
    if edit in _WITH_CARD and _CARDS[text] in game.deck:
        placed, card = _WITH_CARD[edit](draft, _CARDS[text]), label(_CARDS[text])
        pile = pile_name(game, layout.names[draft.cursor[0] if draft.cursor else 0])
        return placed, say("{card} to {pile}.", card=card, pile=pile)
    if edit in _WITH_NUMBER:
        return _WITH_NUMBER[edit](draft, number), ""
    if edit == "choose":
        return draft.choose(layout.index[text], request.get("number")), ""
    if edit == "next":
        return draft.step_pile(1) if draft.underway else draft.step(1), ""
    if edit == "remove":
        shorter = draft_shapes.take_off(draft)
        return shorter, say("Taken off.") if shorter.piles != draft.piles else ""
    if edit == "insert":
        return draft_shapes.insert(draft), ""
    if edit == "hideMore" and (hidden := draft_shapes.hidden(draft)):
        return draft_shapes.with_hidden(draft, hidden.number + number), ""
    if edit == "redeals" and REDEALS_LEFT in layout.counter_places:
        left = max(0, min(number, layout.counter(blank_deal(game), REDEALS_LEFT)))
        return draft.changed({layout.counter_places[REDEALS_LEFT]: encoded(left)}), ""
    if edit == "underway":
        return draft_shapes.as_underway(draft), ""
    if edit == "newDeal":
        return draft_shapes.as_new_deal(draft), ""
    if edit == "clear":
        blank = Draft.blank(game)
        return draft_shapes.as_underway(blank) if draft.underway else blank, say(
            "The table is empty."
        )
    if edit == "copy" and (session := context.mode.session).game is game:
        # The seed shows no card, so it is kept.
        piles = (*layout.piles(seen_position(session)), *session.position[len(layout.names) :])
        return Draft.of(game, piles), say("These are your game’s cards.")
    return draft, ""


@command
def play_draft(context: RequestContext, request: PlayDraft) -> None:
    """The next draft starts blank, and Undo brings this one back."""
    game = find_game(request["game"])
    kept = _load(context.store, game)
    if cause := next(iter(mistakes(kept.draft)), lack(kept.draft)):
        raise BadBoard(cause.text)
    session = Session(game, checked(game, kept.draft.position))
    mode = put_on_table(
        context,
        dealer.set_up_position(context.store, session, context.own),
        offers_fresh_start=True,
    )
    if request.get("along") and not mode.note:
        context.enter(mode.noting(note := Entered()))
        # A message lies over the panel, and the first move ends both.
        for message in context.reply.get("messages", []):
            message["text"] = sentences(note.text, message["text"])
    kept.change(Draft.blank(game))
    _save(context.store, kept)
