"""The requests that name a card which has turned up, or correct a wrong name."""

from dataclasses import replace

from ....coach.answers import sentences
from ....core.cards import UNKNOWN, Card, is_unknown, label
from ....core.moves import Naming
from ....core.position import Spot
from ....errors import IllegalMove
from ....library import dealer
from ....messages import say, say_count
from ....play.corrections import card_at, corrected, last_named
from ....play.session import Session
from ....rules.unknown import unseen_cards
from ...context import RequestContext, in_mode
from ...protocol.requests import CorrectCard, NameCard, TapTable
from . import moves
from .dealing import put_on_table
from .naming import FACES, Correcting, Taken
from .state import Playing


@in_mode
def name_card(context: RequestContext, mode: Playing, request: NameCard) -> None:
    """Answer whichever question the tray is open for."""
    session, note, card = mode.session, mode.note, FACES[request["card"]]
    if isinstance(note, Correcting):
        if note.spot:
            _correct(context, mode, note.spot, card, note.frees_name)
        else:
            context.enter(mode.noting(Correcting(_spot_of(session, card))))
    elif session.unnamed:
        if card == UNKNOWN or card in session.possible_names:
            moves.play(context, mode, Naming.of(session.unnamed[0], card))
        else:
            context.enter(mode.noting(Taken(card)))


@in_mode
def correct_card(context: RequestContext, mode: Playing, request: CorrectCard) -> None:
    if not mode.can_correct:
        return
    spot = _spot_of(mode.session, FACES[request["card"]]) if "card" in request else None
    context.enter(mode.noting(Correcting(spot, frees_name=bool(spot))))


@in_mode
def tap_table(context: RequestContext, mode: Playing, request: TapTable) -> None:
    """Choose the card to correct."""
    place = mode.session.game.layout.index.get(request["pile"] or "")
    if not isinstance(mode.note, Correcting) or place is None:
        return
    pile, height = mode.session.position[place], request.get("index", -1)
    if 0 <= height < len(pile) and not is_unknown(pile[height]):
        context.enter(mode.noting(Correcting((place, height))))


def _spot_of(session: Session, card: Card) -> Spot:
    if unseen_cards(session.game, session.position).count(card) == session.game.deck.count(card):
        raise IllegalMove(say("The {card} hasn’t turned up yet.", card=label(card)))
    return last_named(session, card)


def _correct(
    context: RequestContext, mode: Playing, spot: Spot, card: Card, frees_name: bool
) -> None:
    """Go on from the corrected game. If its start is another, the old one stays in My games."""
    session, store = mode.session, context.store
    if (old := card_at(session.position, spot)) == card:
        context.enter(mode.noting(None))
        return
    line = corrected(session, spot, card)
    is_whole, news = line.cursor == session.cursor, _news(session, line, old, card)
    if frees_name and is_whole and line.unnamed and old in unseen_cards(line.game, line.position):
        line.play(Naming.of(line.unnamed[0], old))
    if line.start != session.start:
        put_on_table(context, dealer.corrected_position(store, line, mode.saved), news=news)
        return
    saved = mode.saved.revised(store, line) if is_whole else mode.saved.branch(store, line)
    moves.travel(context, replace(mode, offers_way_back=True), saved, "")
    context.tell(news)


def _news(before: Session, after: Session, old: Card, new: Card) -> str:
    names = {"old": label(old), "new": label(new)}
    if new in before.possible_names:
        done = say("The {old} is now the {new}.", **names)
    else:
        done = say("The {old} and the {new} are swapped.", **names)
    if not (lost := before.moves_made - after.moves_made):
        return done
    undone = say_count(
        "{count} move is undone: it is no longer legal.",
        "{count} moves are undone: the first is no longer legal.",
        lost,
    )
    return sentences(done, undone)
