"""Chooses among the ways to turn a card: by the network, and one card deeper when that is close."""

from ....core.work import Work
from .network import logistic, network
from .search import Turn, clears, find_turns
from .states import State, Table

_MOST_STATES = 1500
"""For a search that has found no turn yet."""
_NEXT_BUDGET, _NEXT_MOST_STATES, _NEXT_TURNS = 60, 150, 16
"""The same limits for the search after each card that could turn up, and the turns judged there."""
_CLEARING_BUDGET = 200
_CONTENDERS, _CLOSE = 3, 0.12
"""At most so many turns are looked into, if their log-odds are about that near the best's."""
_DECIDED = 0.03
"""None is if the game is that near to won or lost."""
_DEEP_BUDGET, _TURN_COST = 8000, 12
"""No more are once so many states are spent, where judging a turn counts as several."""
_SHALLOW_SHARE = 0.3
"""The weight that the network's first opinion keeps after a deeper look."""


def best_turn(table: Table, state: State, budget: int) -> Work[Turn | None]:
    """Searching again after each step cannot go round in a circle.

    The best turn by a measure of its state alone is found again from the next state, by fewer
    steps, unless a better one is. A deeper look depends on which turns contend, so it may choose
    another only if its first step can't be taken back.
    """
    ranked = yield from _ranked(table, (yield from _turns(table, state, budget)))
    if len(ranked) < 2:
        return ranked[0][1] if ranked else None
    best, turn = ranked[0]
    if table.down.bit_count() == 1:
        for _, other in ranked:
            wins, _ = yield from _looked_into(table, other, 0)
            if wins:
                return other
        return turn
    # The network does not know a card that undo has shown, so the best turn of one contends too.
    others = [each for each in ranked[1:] if _lasts(table, state, each[1])]
    named = [each for each in others if table.named_under(each[1].base)][:1]
    margin = _CLOSE * best * (1 - best) if _DECIDED < best < 1 - _DECIDED else 0
    close = [each for each in others if each[0] > best - margin and each not in named]
    if named or close:
        best, budget = -1, _DEEP_BUDGET
        for chance, other in [ranked[0], *named, *close][:_CONTENDERS]:
            deeper, spent = yield from _looked_into(table, other, chance)
            share = 0 if table.named_under(other.base) else _SHALLOW_SHARE
            if (mixed := deeper + share * (chance - deeper)) > best:
                best, turn = mixed, other
            if (budget := budget - spent) < 0:
                break
    return turn


def chance_of_winning(table: Table, state: State, budget: int) -> Work[float]:
    """The network's estimate for the best turn."""
    if not table.down:
        return float((yield from clears(table, state, budget)))
    ranked = yield from _ranked(table, (yield from _turns(table, state, budget)))
    return ranked[0][0] if ranked else 0.0


def _turns(table: Table, state: State, budget: int) -> Work[list[Turn]]:
    return (yield from find_turns(table, state, budget, _MOST_STATES)).turns


def _ranked(table: Table, turns: list[Turn]) -> Work[list[tuple[float, Turn]]]:
    """With each one's chance of winning, best first. The states themselves break ties."""
    judge, judged = network(table.size), []
    for count, turn in enumerate(turns, 1):
        judged.append((judge.log_odds(table, turn.state, turn.base), turn))
        if count % 5 == 0:
            yield
    return [(logistic(odds), turn) for odds, turn in sorted(judged, reverse=True)]


def _looked_into(table: Table, turn: Turn, guess: float) -> Work[tuple[float, int]]:
    """The mean chance over the cards that could turn up, and the states that it cost.

    The guess stands in where a search runs out.
    """
    cards, total, spent = table.could_turn_up(turn.base), 0.0, 0
    for card in cards:
        later, state = table.turned_up(turn.state, turn.base, card)
        if not later.down:
            total += yield from clears(later, state, _CLEARING_BUDGET)
            continue
        found = yield from find_turns(later, state, _NEXT_BUDGET, _NEXT_MOST_STATES)
        ranked = yield from _ranked(later, found.turns[:_NEXT_TURNS])
        total += ranked[0][0] if ranked else 0 if found.complete else guess
        spent += found.states + _TURN_COST * len(ranked)
    return total / len(cards), spent


def _lasts(table: Table, state: State, turn: Turn) -> bool:
    """Whether the first step moves a base or a card of the talon, which can't be undone."""
    up, bases, home, _, _ = table.settled(state)
    return not (up & ~bases | home) >> turn.steps[0].card & 1
