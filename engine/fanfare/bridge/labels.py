"""What a screen reader says of each pile and button on the table."""

from functools import lru_cache

from ..core.cards import DOWN
from ..core.moves import DEAL, REDEAL, Move
from ..core.position import Position
from ..messages import language, say, say_count
from ..play.session import Session
from ..rules import Game, OverlappingTableau, Role
from ..rules.relations import relations
from ..text.speech import card_name, covered_label, pile_label, rank_name
from .facts import action_pile, usable_actions


def labels(session: Session, legal: list[Move], shows_all: bool = False) -> dict[str, str]:
    game, layout, position = session.game, session.game.layout, session.position
    titles = _titles(game, language())
    found = {
        name: pile_label(title, pile, listed)
        for (name, title, listed), pile in zip(titles, position, strict=False)
    }
    if isinstance(game.tableau, OverlappingTableau):
        for place in layout.tableau:
            if over := b"".join(position[i] for i in game.tableau.covering(position, place)):
                name, title, _ = titles[place]
                found[name] = covered_label(title, position[place][-1], over)
    if game.ranking.base_is_dealt:
        base = rank_name(layout.order(position).base)
        for name, title, _ in (titles[i] for i in layout.foundations if not position[i]):
            found[name] = say("{pile}: empty, for any {rank}", pile=title, rank=base)
    found |= _of_actions(game, position, legal, found)
    for name, pile in zip(layout.names if shows_all else (), position, strict=False):
        if cards := ", ".join(card_name(card) for card in reversed(pile) if card & DOWN):
            found[name] = f"{found[name].rstrip('.')}. " + say("Face down: {cards}.", cards=cards)
    return found


def _of_actions(
    game: Game, position: Position, legal: list[Move], piles: dict[str, str]
) -> dict[str, str]:
    """The labels that depend on what a tap would deal, and on the redeals that are left."""
    found, left = {}, relations(game).redeals_left(position)
    for action in usable_actions(game):
        name = action_pile(game, action)
        if action.move == DEAL and name not in piles:
            found[name] = say("Deal: move the stock’s top card to the waste")
        if action.move != REDEAL:
            continue
        if action.on_stock and REDEAL in legal:
            found[name] = say("Turn the waste over: the stock is empty")
        if left is not None:
            label = (piles | found).get(name, say(action.title))
            count = say_count("{count} redeal left.", "{count} redeals left.", left)
            found[name] = f"{label}. {count}"
    return found


@lru_cache(maxsize=8)
def _titles(game: Game, _language: str) -> list[tuple[str, str, bool]]:
    """For each pile its name, its title, and whether a screen reader lists all its cards."""
    layout, dealing = game.layout, {action_pile(game, action) for action in game.actions}
    return [
        (
            name,
            say("Deal from the stock") if name in dealing else title,
            kind.fanned or kind.role in (Role.WASTE, Role.CELL),
        )
        for name, kind, title in zip(layout.names, layout.kinds, layout.titles(), strict=True)
    ]
