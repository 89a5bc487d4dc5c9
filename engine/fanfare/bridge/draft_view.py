"""A position that is being set up, as the page draws it."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from ..core.cards import DOWN, UNKNOWN, code, is_unknown
from ..core.position import Spot
from ..messages import say
from ..play import draft_cards, draft_shapes
from ..play.draft_cards import AlreadyPlaced, Refused
from ..play.drafts import BLANK, Draft, blank_deal
from ..rules import DiscardPile, Role, Suits
from ..rules.counters import COUNTER_TITLES, REDEALS_LEFT
from ..text.speech import card_name
from .card_tray import card_tray
from .draft_words import lack, mistakes, prompt
from .protocol.card_tray import TrayCard
from .protocol.setting_up import (
    DraftCount,
    DraftCursor,
    DraftOffer,
    DraftPile,
    DraftPlace,
    DraftTool,
    DraftView,
)

_Marks: TypeAlias = dict[Spot, Literal["wrong", "found"]]


def draft_view(draft: Draft, text: str, refused: Refused | None) -> DraftView:
    """All that follows from the draft, and from the refusal of the last edit."""
    game, found = draft.game, mistakes(draft)
    is_ready = not found and not lack(draft)
    marks: _Marks = {spot: "wrong" for problem in found for spot in problem.spots}
    if refused:
        marks |= dict.fromkeys(refused.problem.spots, "found")
        found = [refused.problem]
    titles = game.layout.titles()
    return {
        "game": game.id,
        "underway": draft.underway,
        "piles": [_pile(draft, i, title, marks) for i, title in enumerate(titles)],
        "cursor": _cursor(draft),
        "tray": _tray(draft),
        "fits": _fits(draft),
        "prompt": prompt(draft, is_ready),
        "problems": [problem.text for problem in found],
        "offer": _offer(draft, refused),
        "tools": list(_tools(draft)),
        "hidden": _hidden(draft),
        "redeals": _redeals(draft),
        "canUndo": False,
        "canCopy": False,
        "ready": is_ready,
        "text": text,
        "textError": "",
        "said": "",
    }


def _pile(draft: Draft, pile: int, title: str, marks: _Marks) -> DraftPile:
    kind, size = draft.game.layout.kinds[pile], len(draft.piles[pile])
    places = [_place(draft, (pile, height), title, marks) for height in draft.heights(pile)]
    top = next(place for place in places if place["height"] == max(0, size - 1))
    is_counted = kind.role in (Role.STOCK, Role.WASTE) or isinstance(kind, DiscardPile)
    count = len(draft.position[pile]) if is_counted else 0
    # A squared pile bears the mark of any card in it.
    if not kind.fanned and (mark := next((marks[s] for s in marks if s[0] == pile), None)):
        top = {**top, "mark": mark}
    name = draft.game.layout.names[pile]
    return {"id": name, "places": places, "top": top, "tally": str(count) if count > 1 else ""}


def _place(draft: Draft, spot: Spot, title: str, marks: _Marks) -> DraftPlace:
    pile, height = spot
    card = next(iter(draft.piles[pile][height:]), None)
    kind: Literal["up", "down", "blank", "open"]
    if card is None:
        kind, name = "open", say("add a card")
    elif card == BLANK:
        kind, name = "blank", say("needs its card")
    elif card & DOWN:
        known = say("{card}, face down", card=card_name(card))
        kind, name = "down", say("face-down card") if card == UNKNOWN else known
    else:
        kind, name = "up", card_name(card)
    if marks.get(spot) == "wrong":
        name = say("{card}, a mistake", card=name)
    return {
        "height": height,
        "face": "" if card is None or is_unknown(card) else code(card & ~DOWN),
        "kind": kind,
        "mark": marks.get(spot, ""),
        "name": f"{title}: {name}",
    }


def _cursor(draft: Draft) -> DraftCursor | None:
    if not draft.cursor:
        return None
    (pile, height), layout = draft.cursor, draft.game.layout
    listed = not layout.kinds[pile].fanned and len(draft.heights(pile)) > 1
    return {"pile": layout.names[pile], "height": height, "listed": listed}


def _tray(draft: Draft) -> list[TrayCard]:
    offered = set(map(code, draft_cards.offered(draft)))
    cards = card_tray(draft.game, bytes(draft.unused.elements()))
    return [{**card, "left": card["left"] or int(card["face"] in offered)} for card in cards]


def _fits(draft: Draft) -> list[str]:
    """In alternate colours a run's ends don't name its cards, so the next ones are pointed out."""
    game, under = draft.game, draft_cards.card_before(draft)
    build, order = game.tableau.build, game.layout.order(draft.piles)
    if under is None or not build or build.suits is not Suits.ALTERNATE_COLOURS:
        return []
    return [code(c) for c in draft.unused if not build.refusal(c, under, game.tableau.noun, order)]


def _offer(draft: Draft, refused: Refused | None) -> DraftOffer | None:
    if not isinstance(refused, AlreadyPlaced) or not draft_cards.source_of(draft, refused.card):
        return None
    label = say("Move it here") if draft_cards.displaced(draft) is None else say("Swap them")
    return {"label": label, "face": code(refused.card)}


def _tools(draft: Draft) -> Iterator[DraftTool]:
    game = draft.game
    yield from ("undo", "remove")
    if draft.underway and not draft.overlaps(0):
        yield "insert"
    if draft.underway and draft_shapes.counts_hidden(game):
        yield "hide"
    if draft.underway and draft_cards.has_suit_runs(game):
        yield "run"
    yield from ("previous", "next")


def _hidden(draft: Draft) -> DraftCount | None:
    if not (hidden := draft_shapes.hidden(draft)):
        return None
    title = say("Stock") if draft.role(hidden.pile) is Role.STOCK else say("Hidden")
    return {"title": title, "value": hidden.number, "most": hidden.most}


def _redeals(draft: Draft) -> DraftCount | None:
    layout = draft.game.layout
    if (left := layout.redeals_left(draft.piles)) is None:
        return None
    most = layout.counter(blank_deal(draft.game), REDEALS_LEFT)
    return {"title": say(COUNTER_TITLES[REDEALS_LEFT]), "value": left, "most": most}
