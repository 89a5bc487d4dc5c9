"""Cards that no move and no redeal ever uncovers.

The argument of `frozen_front` sees the plainest case at once. Otherwise the games of `open_back`
follow ever more of the first piles, and at last the real game is searched. A real pile is a
followed one, perhaps with more on top, so whatever always covers a card there covers it in play.
"""

from ...core.cards import Card, label, rank
from ...core.work import Work
from ...messages import say
from ...rules import Game, Redeal
from ...solver.model import parents_for
from ...solver.models import model_for
from ...solver.pruning import NO_PRUNING
from ...solver.relaxations import open_back
from ...solver.space import GAP, Key
from .loss import Loss, loss
from .one_card import ONLY_HOME
from .surveys import Budget
from .ways import Ways, bits, members


def holds(game: Game) -> bool:
    return open_back.holds(game) and not game.hides_cards


def explain(ways: Ways, positions: int) -> Work[Loss | None]:
    if found := _frozen(ways):
        return found
    game, budget = ways.game, Budget(positions // 2)
    for space in open_back.relaxations(game, ways.position, parents_for(game, False)):
        if keys := (yield from budget.exhaust(space)):
            covers, _ = yield from _covers(ways, keys)
            if found := _never_uncovered(ways, covers):
                return found
            break
    budget.left += positions // 2
    keys = yield from budget.exhaust(model_for(game, ways.position, pruning=NO_PRUNING))
    if not keys:
        return None
    covers, staying = yield from _covers(ways, keys)
    return _never_uncovered(ways, covers) or _too_late(ways, staying)


def _frozen(ways: Ways) -> Loss | None:
    redeal = ways.game.part(Redeal)
    assert redeal
    for card in reversed(next(filter(None, ways.position))[: redeal.size]):
        under, hosts = ways.under.get(card, 0), members(ways.hosts[card])
        lower = members(ways.lacks(card, under))
        if not lower or ways.hosts[card] & ~under or len(hosts) > 1:
            continue
        names = {"card": label(card), "low": label(lower[0])}
        if hosts:
            text = say(
                "The {card} covers the {host} that it could go on, "
                "and the {low} that must go home first.",
                host=label(hosts[0]),
                **names,
            )
        else:
            text = say("The {card} can't move until the {low} under it goes home.", **names)
        front = say("No redeal parts them: they are always dealt first.")
        return loss("front", [text, front], [card, *lower, *hosts])
    return None


def _covers(ways: Ways, keys: list[Key]) -> Work[tuple[dict[Card, int], int]]:
    """Each card that is always covered, with those always over it. And the cards never home."""
    over = dict.fromkeys(ways.under, -1)
    met: set[bytes] = set()
    tops: set[Card] = set()
    staying = set(ways.under)
    for tried, key in enumerate(keys):
        piles = key.split(GAP)[: ways.game.tableau.count]
        staying.intersection_update(b"".join(piles))
        for pile in set(piles) - met:
            met.add(pile)
            tops.update(pile[-1:])
            for at, card in enumerate(pile):
                over[card] &= bits(pile[at + 1 :])
        if tried % 100 == 99:
            yield
    return {card: over[card] for card in staying - tops}, bits(staying)


def _never_uncovered(ways: Ways, covers: dict[Card, int]) -> Loss | None:
    """About a card that is wanted now, or is held down by a higher one of its suit."""
    found = []
    for card, over in covers.items():
        higher = [other for other in members(over) if ways.lacks(other, 1 << card)]
        for other in higher:
            hosts = members(ways.hosts[other])
            if len(hosts) > 1 or not covers.keys() >= set(hosts):
                continue
            name = label(other)
            texts = [
                say(
                    "The {card} needs the {host}, which stays buried.",
                    card=name,
                    host=label(hosts[0]),
                )
                if hosts
                else say(ONLY_HOME, card=name),
                say(
                    "No redeal takes it off the {card}, which must go home first.", card=label(card)
                ),
            ]
            order = ways.wait(card) + len(hosts)
            found.append((order, loss("held down", texts, [other, card, *hosts])))
        if higher or not ways.wait(card):
            culprit = (higher or members(over))[-1:]
            texts = [say("No move or redeal ever uncovers the {card}.", card=label(card))]
            texts += [say("The {card} always lies over it.", card=label(each)) for each in culprit]
            order = ways.wait(card) + 3 + (not higher) + (not culprit)
            found.append((order, loss("never uncovered", texts, [*culprit, card])))
    return min(found)[1] if found else None


def _too_late(ways: Ways, staying: int) -> Loss | None:
    """About the lowest card that never gets home. Every lower one does in some line."""
    for card in members(staying)[:1]:
        if ways.wait(card) and rank(card) < ways.game.layout.king:
            text = say(
                "Once the {low} is home, no move or redeal uncovers the {card}.",
                low=label(card - 4),
                card=label(card),
            )
            return loss("too late", [text], [card, card - 4])
    return None
