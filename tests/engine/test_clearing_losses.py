"""Causes of loss in the games that are only cleared, checked against every line of play."""

import re
from random import Random
from types import SimpleNamespace

from fanfare.coach.losses import why_lost
from fanfare.core.cards import CARDS, label
from fanfare.games import find_game
from support import reason_checks
from support.engine import brute_force, finished, short_deck

IDS = ["pyramid", "pyramid.redeals-0", "golf", "golf.wrap-yes", "tripeaks", "black-hole"]
NAMED = {label(card): card for card in CARDS}


def suit_and_order_blind(game, position):
    """Only the last card played matters to what follows."""
    home = game.layout.foundations[0]
    top = b"" if game.pairing else position[home][-1:]
    return (*position[:home], top, *position[home + 1 :])


def holds(game, start, reachable, loss):
    facts = SimpleNamespace(game=game, layout=game.layout, start=start)
    cards = [NAMED[name] for name in re.findall(r"(?:10|[2-9AJQK])[♣♦♥♠]", loss.text)]
    numbers = list(map(int, re.findall(r"\b\d+(?![\d♣♦♥♠])", loss.text)))
    tables = [bytes(card & 63 for card in reason_checks.table(facts, each)) for each in reachable]
    assert set(cards) <= set(loss.cards) <= set(b"".join(game.layout.piles(start)))
    if loss.kind == "no fit":
        return len(tables) == 1
    if loss.kind == "short run":
        left = max(map(len, tables))
        unreached = all(card in table for card in cards for table in tables)
        return numbers == [left - min(map(len, tables)), left] and unreached
    usable = set().union(*(reason_checks.usable(facts, start, card) for card in cards))
    one_stays = all(set(cards) & set(table) for table in tables)
    return one_stays and len(usable) == sum(numbers) < len(cards)


def test_what_is_said_holds_in_every_line_and_no_win_is_explained(scale):
    random, kinds = Random(1), set()
    for game in map(find_game, IDS * 40 * scale):
        position = short_deck(game, random, 12)
        for _ in range(random.randrange(4)):
            if moves := list(game.moves(position)):
                position = game.apply(position, random.choice(moves))
        if loss := finished(why_lost(game, position)):
            truth = brute_force(game, position, 300, suit_and_order_blind)
            assert not truth or holds(game, position, truth, loss), (game.id, position, loss)
            assert not truth or not truth[position]
            kinds |= {loss.kind} if truth else set()
    assert len(kinds) == 6, kinds


def test_a_deal_can_be_lost_at_sight():
    game = find_game("pyramid")
    loss = finished(why_lost(game, game.deal(12)))
    assert loss.text == "The A♦ and A♠ each need a partner, but only 1 card can serve."
