"""Explaining a loss in a game that builds and hides cards: some card can never move.

`Reach` finds such cards at once if nothing they need can ever come free. Otherwise a relaxation or
the game is searched to the end. The cards that stay in place throughout are barred in another
`Reach`, which shows what else can then never happen. No search passes an unknown card, so what is
said holds however those lie.
"""

from ...core.cards import DOWN, UNKNOWN, Card, label
from ...core.position import Position, Spot
from ...core.work import Work
from ...messages import mark, say
from ...rules import Game
from ...solver.blocking import members
from ...solver.face_up_search import FaceUpSpace, face_up_space, unknown_elsewhere
from ...solver.relaxations import reachability
from ...solver.relaxations.reachability import Reach
from .loss import Loss, loss_at
from .needs import is_foot, lowest_face_up, plainest_need
from .reachable import Budget

_NEVER_TURNED = mark("No line moves the {card}, so the cards under it stay face down.")
_NEVER_MOVED = mark("No line moves the {card}, so the cards under it stay buried.")


def holds(game: Game) -> bool:
    return game.hides_cards and reachability.holds(game)


def explain(game: Game, position: Position, positions: int) -> Work[Loss | None]:
    found = yield from _cause(game, position, positions)
    named = any(DOWN <= card < UNKNOWN for pile in game.layout.piles(position) for card in pile)
    return found and found._replace(reads_face_down=named)


def _cause(game: Game, position: Position, positions: int) -> Work[Loss | None]:
    reach = Reach(game, position)
    yield
    if not (found := plainest_need(reach)) and not unknown_elsewhere(game, position):
        space, stay = face_up_space(game, position), 0
        for proof in space.in_place_when_relaxed(), _in_place_throughout(space, positions):
            stay |= yield from proof
            reach = Reach(game, position, {space.spots[n] for n in members(stay)})
            if found := plainest_need(reach):
                break
    return found or _never_shown(reach) or _never_moved(reach)


def _in_place_throughout(space: FaceUpSpace, positions: int) -> Work[int]:
    """The cards that are in place in every position. None if the search is not exhausted."""
    keys = yield from Budget(positions).exhaust(space)
    always = space.in_place(space.root) if keys else 0
    for tried, key in enumerate(keys):
        always &= space.in_place(key)
        if tried % 100 == 99:
            yield
    return always


def _card(reach: Reach, spot: Spot) -> Card:
    return reach.position[spot[0]][spot[1]]


def _never_shown(reach: Reach) -> Loss | None:
    """The words for a foundation whose next card never comes to the top of the waste."""
    layout, position = reach.game.layout, reach.position
    if not layout.has_waste:
        return None
    talon = layout.index["w"], layout.index["s"]
    for home in sorted(layout.foundations, key=lambda i: len(position[i])):
        following = reach.rules.neighbours(position[home][-1]) if position[home] else ()
        copies = [
            spot
            for spot, names in reach.names.items()
            if any(names >> card & 1 for card in following)
            and (spot[0] not in layout.foundations or spot in reach.left)
        ]
        if copies and all(spot[0] in talon and spot not in reach.lifted for spot in copies):
            text = say(
                "The foundation can’t get past the {card}. The card that comes next never reaches "
                "the top of the waste.",
                card=label(position[home][-1]),
            )
            return loss_at("never shown", [text], position, [(home, len(position[home]) - 1)])
    return None


def _never_moved(reach: Reach) -> Loss | None:
    """The words for a card that stays, though what it needs may come free at other times."""
    position = reach.position
    stuck = sorted(spot for spot in reach.lifted - reach.left if is_foot(reach, spot))
    for spot in sorted(stuck, key=lambda spot: (_card(reach, spot) & DOWN, -spot[1])):
        shown = lowest_face_up(position, spot)
        if shown != spot:
            message = mark("No line turns up all the cards under the {card}.")
        elif position[spot[0]][spot[1] - 1] & DOWN:
            message = _NEVER_TURNED
        elif reach.rules.groups_move:
            continue
        else:
            message = _NEVER_MOVED
        if spot[1]:
            text = say(message, card=label(_card(reach, shown)))
            return loss_at("never moved", [text], position, [shown])
    return None
