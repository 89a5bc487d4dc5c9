"""The requests that edit a position. Each tab stores a draft for each game, with its undos."""

from contextlib import suppress

from ...core.cards import CARDS, DOWN, UNKNOWN, code, label
from ...errors import BadBoard, FanfareError, quote
from ...games import find_game
from ...library import dealer, fields
from ...library.store import TAB, Store, packed, unpacked
from ...messages import say, say_count
from ...play.drafts import Draft
from ...play.session import Session
from ...rules import Game
from ...rules.counters import COUNTER_TITLES
from ...text.boards import checked, read_draft, read_piles
from ...text.notation import write_board
from ...text.wording import pile_name
from ..context import RequestContext, command
from ..draft_view import draft_view, unfinished
from ..modes.playing.dealing import put_on_table
from ..protocol.requests import PlayDraft, SetUp
from ..protocol.setting_up import DraftView

_DRAFTS, _DRAFTS_FORMAT = f"{TAB}drafts:", 1
_UNDOS = 30
_CARDS = {code(card): card for card in CARDS}


def _load(store: Store, game: Game) -> tuple[Draft, list[str]]:
    """Load the draft, and the boards that Undo leads back through."""
    with suppress(FanfareError):
        data = fields.checked(
            unpacked(store.get(_DRAFTS + game.id) or "", _DRAFTS_FORMAT),
            {
                "pile": lambda pile: fields.is_count(pile) and pile < len(game.layout.names),
                "height": lambda height: type(height) is int,
                "earlier": fields.is_list,
            },
        )
        draft = Draft(game, read_piles(game, data.get("board")))
        return draft.choose(data["pile"], data["height"]), data["earlier"]
    return Draft.empty(game), []


@command
def set_up(context: RequestContext, request: SetUp) -> DraftView:
    game = find_game(request["game"])
    before, earlier = _load(context.store, game)
    if request["edit"] == "undo" and earlier:
        draft, said = _undone(before, earlier.pop()), say("Undone.")
    else:
        draft, said = _edited(context, before, request)
        if draft.piles != before.piles:
            earlier = [*earlier, write_board(game, before.piles)][-_UNDOS:]
    kept = {"board": write_board(game, draft.piles), "pile": draft.pile, "height": draft.height}
    context.store.set(
        _DRAFTS + game.id, packed({"format": _DRAFTS_FORMAT, "earlier": earlier, **kept})
    )
    return draft_view(draft, bool(earlier), context.mode.session.game is game, said)


def _undone(draft: Draft, board: str) -> Draft:
    piles = read_piles(draft.game, board)
    changed = (i for i, pile in enumerate(draft.game.layout.piles(piles)) if pile != draft.piles[i])
    return Draft(draft.game, piles).choose(next(changed, draft.pile))


def _edited(context: RequestContext, draft: Draft, request: SetUp) -> tuple[Draft, str]:
    """Apply an edit. Returns the new draft, and what to tell a screen reader."""
    game, edit, text = draft.game, request["edit"], request.get("text", "")
    pile = pile_name(game, game.layout.names[draft.pile])
    if edit == "choose":
        return draft.choose(game.layout.index[text], request.get("height")), ""
    if edit == "place":
        card = _CARDS[text]
        return draft.place(card), say("{card} to {pile}.", card=label(card), pile=pile)
    if edit == "remove" and draft.chosen is not None:
        said = say("Taken off.")
        if draft.chosen != UNKNOWN:
            said = say("The {card} is off {pile}.", card=label(draft.chosen & ~DOWN), pile=pile)
        return draft.remove(), said
    if edit == "turn":
        return draft.turn(), say("Turned over.")
    if edit == "discardRest" and draft.can_discard_rest:
        count = draft.unused.total()
        return draft.discard_rest(), say_count(
            "Discarded {count} card.", "Discarded {count} cards.", count
        )
    if edit == "count":
        return _counted(draft, text, request.get("value", "")), ""
    if edit == "clear":
        return Draft.empty(game), say("The table is empty.")
    if edit == "copy" and context.mode.session.game is game:
        return Draft.of(game, context.mode.session.position), say("These are your game’s cards.")
    if edit == "read":
        piles = read_draft(game, text)
        count = sum(map(len, game.layout.piles(piles)))
        if count > 2 * len(game.deck):
            raise BadBoard(say("That is over twice as many cards as the game has."))
        said = say_count("Read {count} card.", "Read {count} cards.", count)
        return Draft.of(game, piles).choose_doubtful(), said
    return draft, ""


def _counted(draft: Draft, name: str, text: str) -> Draft:
    counter = {each.name: each for each in draft.game.layout.counters}[name]
    if (value := counter.read(text.strip())) is None:
        raise BadBoard(
            say(
                "{name}: {text} is not a whole number from {low} to {high}.",
                name=say(COUNTER_TITLES[name]),
                text=quote(text),
                low=counter.values[0],
                high=counter.values[-1],
            )
        )
    return draft.counted(name, value)


@command
def play_draft(context: RequestContext, request: PlayDraft) -> None:
    game = find_game(request["game"])
    draft = _load(context.store, game)[0]
    if cause := unfinished(draft):
        raise BadBoard(" ".join([say("It can’t be played yet."), cause]))
    session = Session(game, checked(game, draft.piles))
    put_on_table(
        context,
        dealer.set_up_position(context.store, session, context.own),
        offers_fresh_start=True,
    )
