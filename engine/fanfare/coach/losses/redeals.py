"""Cards that no move and no redeal ever uncovers.

`frozen_front` sees the plainest case at once. Otherwise the games of `open_back` follow ever more
of the first piles, and at last the real game is searched. A real pile is a followed one, perhaps
with more cards on top, so whatever always covers a card there covers it in play.
"""

from collections.abc import Iterator

from ...core.cards import Card, label
from ...core.work import Work
from ...messages import say
from ...rules import Game, Redeal
from ...solver.models import model_for
from ...solver.models.base import hosts_for
from ...solver.pruning import NO_PRUNING, open_back
from ...solver.space import GAP, Key, Space
from .loss import Loss, loss
from .surveys import Budget
from .ways import Ways, bits, members


def holds(game: Game) -> bool:
    return open_back.holds(game) and not game.hides_cards


def explain(ways: Ways, budget: Budget) -> Work[Loss | None]:
    if frozen := _frozen(ways):
        return frozen
    for space in _ladder(ways):
        keys = yield from budget.exhaust(space)
        width = len(ways.game.layout.tableau)
        if keys and (found := _never_uncovered(ways, (yield from _covers(keys, width)))):
            return found
    return None


def _ladder(ways: Ways) -> Iterator[Space]:
    yield from open_back.ladder(ways.game, ways.position, hosts_for(ways.game, False))
    yield model_for(ways.game, ways.position, pruning=NO_PRUNING)


def _frozen(ways: Ways) -> Loss | None:
    redeal = ways.game.part(Redeal)
    assert redeal
    for card in reversed(next(filter(None, ways.position))[: redeal.size]):
        under = ways.under.get(card, 0)
        if (lower := members(ways.lacks(card, under))) and not ways.hosts[card] & ~under:
            hosts, names = members(ways.hosts[card]), {"card": label(card), "low": label(lower[0])}
            if hosts:
                text = say(
                    "The {card} can never move: it covers the {host} and the {low}, its ways out.",
                    host=label(hosts[0]),
                    **names,
                )
            else:
                text = say("The {card} can't move until the {low} under it goes home.", **names)
            front = say("No redeal parts them, as they are the first cards dealt.")
            return loss("front", [text, front], [card, *lower, *hosts])
    return None


def _covers(keys: list[Key], width: int) -> Work[dict[Card, int]]:
    """Each card that is covered in every position, and the cards that are over it in all."""
    covers = dict.fromkeys(keys[0].replace(GAP, b""), -1)
    met: set[bytes] = set()
    covered = -1
    for tried, key in enumerate(keys):
        piles = key.split(GAP)[:width]
        covered &= bits(b"".join([pile[:-1] for pile in piles]))
        for pile in set(piles) - met:
            met.add(pile)
            for at, card in enumerate(pile):
                covers[card] = covers.get(card, 0) & bits(pile[at + 1 :])
        if tried % 50 == 49:
            yield
    return {card: covers[card] for card in members(covered)}


def _never_uncovered(ways: Ways, covers: dict[Card, int]) -> Loss | None:
    found = []
    for card, over in covers.items():
        name, wait = label(card), ways.wait(card)
        for other in members(over):
            if not ways.lacks(other, 1 << card) or ways.hosts[other] & ~bits(covers):
                continue
            hosts, names = members(ways.hosts[other]), {"card": label(other), "low": name}
            texts = [
                say("No redeal takes the {card} off the {low}, which must go home first.", **names)
            ]
            if hosts:
                texts += [
                    say("The {host} that it could go on stays buried too.", host=label(hosts[0]))
                ]
            found.append((len(hosts), wait, loss("redeal knot", texts, [other, card, *hosts])))
        texts = [say("No move or redeal ever uncovers the {card}.", card=name)]
        culprits = sorted(members(over), key=lambda other: not ways.lacks(other, 1 << card))[:1]
        if culprits:
            texts.append(say("The {card} always lies over it.", card=label(culprits[0])))
        if not wait or (culprits and ways.lacks(culprits[0], 1 << card)):
            order = 2 + (not culprits) + bool(wait)
            found.append((order, card, loss("never uncovered", texts, [*culprits, card])))
    return min(found)[-1] if found else None
