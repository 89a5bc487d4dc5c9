"""The questions of a game that is played along: which card has turned up, and which is wrong."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from ....coach.answers import sentences
from ....core.cards import CARDS, DOWN, TURNED, UNKNOWN, Card, code, label
from ....core.position import Spot
from ....messages import say, say_count
from ....play.corrections import card_at, last_named
from ....play.earlier_names import earlier_name
from ....play.namings import may_stay_unknown, whereabouts
from ....play.session import Session
from ....rules import Draw, Role
from ....rules.unknown import unseen_cards
from ....text.speech import card_name
from ....text.wording import pile_name
from ...buttons import button
from ...card_tray import card_tray
from ...protocol.card_tray import TrayCard
from ...protocol.replies import Button, Highlight, Panel
from .note import Note

if TYPE_CHECKING:
    from .state import Playing

FACES = {code(card): card for card in CARDS} | {code(TURNED): UNKNOWN}
"""What the page may answer with."""


class Prompt(NamedTuple):
    """A question that is answered from the card tray."""

    panel: Panel
    tray: list[TrayCard]
    highlights: list[Highlight]


class Entered(Note):
    """The player has just entered the position, and may not know what to do with it."""

    transient = True

    @property
    def text(self) -> str:
        return say("Make each move here too. Hint suggests one.")

    def panel(self, mode: "Playing") -> Panel | None:
        ask = button(say("Can I still win?"), {"op": "ask", "question": "verdict"}, primary=True)
        return mode.plain_panel() or {"kind": "offer", "text": self.text, "buttons": [ask]}


@dataclass(frozen=True)
class Taken(Note):
    """The player has answered with a card that is already on the table."""

    card: Card


@dataclass(frozen=True)
class Correcting(Note):
    """The player is choosing a card that has the wrong name, and then its right one."""

    spot: Spot | None = None
    frees_name: bool = False
    """Its old name belongs to the card that has just turned up."""

    transient = True


def prompt(mode: "Playing") -> Prompt | None:
    session, note = mode.session, mode.note
    if isinstance(note, Correcting):
        return _right_name(session, note.spot) if note.spot else _wrong_card(session)
    if not session.unnamed:
        return None
    return _taken(session, note.card) if isinstance(note, Taken) else _turned_up(session)


def _asked_spot(session: Session) -> Spot:
    place = session.game.layout.index[session.unnamed[0]]
    return place, session.position[place].index(TURNED)


def _lit(session: Session, spot: Spot) -> Highlight:
    return {"pile": session.game.layout.names[spot[0]], "index": spot[1], "kind": "asked"}


def _is_in_view(session: Session, spot: Spot) -> bool:
    """Whether the table shows that card. To light a covered one would point at its cover."""
    game, (place, height) = session.game, spot
    kind, pile = game.layout.kinds[place], session.position[place]
    draw = game.part(Draw)
    spread = draw.size if draw and kind.role is Role.WASTE else 1
    return kind.fanned or (len(pile) - height <= spread and not pile[height] & DOWN)


def _answer(text: str, card: Card, primary: bool = False) -> Button:
    return button(text, {"op": "nameCard", "card": code(card)}, primary)


def _turned_up(session: Session) -> Prompt:
    game, position, pile = session.game, session.position, session.unnamed[0]
    spot, left = _asked_spot(session), set(session.possible_names)
    waiting = b"".join(position).count(TURNED)
    text = say_count("{count} card to name.", "{count} cards to name.", waiting)
    text, buttons = text if waiting > 1 else "", list[Button]()
    offered = min(left) if len(left) == 1 else earlier_name(session, pile)
    if offered is not None:
        buttons.append(_answer(label(offered), offered, primary=True))
        text = (
            say("Only the {card} is left.", card=label(offered))
            if len(left) == 1
            else say("Before, it was the {card}.", card=label(offered))
        )
    if len(left) > 1 and may_stay_unknown(game, position, spot[0]):
        buttons.append(_answer(say("Can’t see it"), TURNED))
    spoken = sentences(
        say("Which card has turned up on {pile}?", pile=pile_name(game, pile)),
        say("Name the covered ones first.") if position[spot[0]].count(TURNED) > 1 else "",
        text,
    )
    panel: Panel = {
        "kind": "naming",
        "title": say("Which card is it?"),
        "text": text,
        "spoken": spoken,
        "buttons": buttons,
    }
    return Prompt(panel, card_tray(game, session.possible_names), [_lit(session, spot)])


def _taken(session: Session, card: Card) -> Prompt:
    game, position = session.game, session.position
    panel: Panel = {
        "kind": "naming",
        "text": sentences(whereabouts(game, position, card), say("Was that a mistake?")),
        "buttons": [button(say("Correct it"), {"op": "correctCard", "card": code(card)})],
    }
    lit = [_lit(session, _asked_spot(session))]
    if _is_in_view(session, spot := last_named(session, card)):
        lit.append({**_lit(session, spot), "kind": "culprit"})
    return Prompt(panel, card_tray(game, session.possible_names), lit)


def _correction(title: str, text: str) -> Panel:
    close = say("Leave it as it is")
    return {"kind": "correcting", "title": title, "text": text, "buttons": [], "close": close}


def _wrong_card(session: Session) -> Prompt:
    """Here the tray offers the cards that are on the table."""
    tray = card_tray(session.game, unseen_cards(session.game, session.position))
    for each in tray:
        card = FACES[each["face"]]
        each["left"] = int(each["left"] < session.game.deck.count(card))
        each["label"] = card_name(card)
    panel = _correction(say("Which card is wrong?"), say("Tap it on the table, or in the tray."))
    return Prompt(panel, tray, [])


def _right_name(session: Session, spot: Spot) -> Prompt:
    game, position = session.game, session.position
    title = say("What is the {card} really?", card=label(card_at(position, spot)))
    lit = [_lit(session, spot)] if _is_in_view(session, spot) else []
    pile = pile_name(game, game.layout.names[spot[0]])
    text = sentences(
        "" if lit else say("It lies covered on {pile}.", pile=pile),
        say("A card that is already placed swaps with it."),
    )
    return Prompt(_correction(title, text), card_tray(game, session.possible_names), lit)
