"""How many losing moves the coach names and explains. It needs only the engine, like `solver`."""

import re
from collections import Counter
from collections.abc import Container, Iterator
from itertools import islice
from random import Random
from statistics import median
from time import process_time
from typing import NamedTuple

from fanfare import GAMES, Move
from fanfare.coach.mistakes import diagnose
from fanfare.coach.natural import natural_moves
from fanfare.coach.proofs import Proofs
from fanfare.core.cards import label
from fanfare.core.position import Position
from fanfare.core.work import finished
from fanfare.library.banks import bank
from fanfare.rules import Game
from fanfare.solver import Portfolio
from fanfare.solver.solutions import positions_along, shorten
from fanfare.solver.space import Key
from fanfare.text.notation import parse_move

from .solver import cases

STEPS = 400
"""Of a search, for each verdict: about a fifth of a second. A move that takes more is left out."""
DEALS, MOST_MOVES = 30, 120
"""How many games a fallible player plays out, and how far."""


class Losing(NamedTuple):
    """A move that is proven to lose, and a win from the same position."""

    position: Position
    move: Move
    win: list[Move]


def searched(game: Game, position: Position, goals: Container[Key] = ()) -> Portfolio:
    portfolio = Portfolio(game, position, goals=goals)
    for _ in islice(portfolio.work(), STEPS):
        if portfolio.verdict != "unknown":
            break
    return portfolio


def fallible_game(game: Game, deal: int, random: Random) -> list[Position]:
    """The positions of a player who mostly makes the most natural move, and repeats none."""
    played = [game.deal(deal)]
    while len(played) <= MOST_MOVES:
        reached = (game.apply(played[-1], move) for move in natural_moves(game, played[-1]))
        if not (fresh := [position for position in reached if position not in played]):
            break
        played.append(random.choice(fresh[:3]) if random.random() < 0.3 else fresh[0])
    return played


def last_winnable(game: Game, played: list[Position]) -> int:
    """By bisection, a position that is proven winnable while the next is not, or else -1."""
    good, bad, tried = -1, len(played), len(played) - 1
    while bad - good > 1:
        if searched(game, played[tried]).verdict == "winnable":
            good = tried
        else:
            bad = tried
        tried = (good + bad) // 2
    return good


def losing_moves(game: Game, position: Position) -> Iterator[Losing]:
    """Those of a position that is proven winnable. Moves that come to the same count as one."""
    if not (win := searched(game, position).moves):
        return
    proofs = Proofs(game, position)
    proofs.add_win(position, win)
    moves = natural_moves(game, position, proofs.model)
    after = {move: game.apply(position, move) for move in moves if move != win[0]}
    lost = [m for m in after if searched(game, after[m], proofs.winnable).verdict == "lost"]
    if lost:
        finished(shorten(game, position, win))
    yield from (Losing(position, move, win) for move in lost)


def losing_in(game: Game, played: list[Position]) -> Iterator[Losing]:
    """Those where a game is last winnable, which may be its end, and half way there."""
    if (last := last_winnable(game, played)) >= 0:
        for at in sorted({last // 2, last}):
            yield from losing_moves(game, played[at])


def winnable_deals(game: Game) -> list[int]:
    return sorted(deal for grade in bank(game).values() for deal in grade)


def games(game: Game) -> dict[str, Iterator[list[Position]]]:
    """Games in progress are still young, and have few losing moves, so others are played out."""
    return {
        "in progress": (
            positions_along(game, game.deal(case.deal), list(map(parse_move, case.moves.split())))
            for case in cases(game.id)["in progress"]
        ),
        "played out": (
            fallible_game(game, deal, Random(deal)) for deal in winnable_deals(game)[:DEALS]
        ),
    }


def row(game: Game, name: str, found: list[Losing]) -> str:
    """A move counts as explained if it has a name, and the words name a card that it moved. Of a
    deal or a redeal, they must name a card."""
    kinds: Counter[str] = Counter()
    times, lengths = [], []
    for position, move, win in found:
        started = process_time()
        mistake = finished(diagnose(game, position, move, win))
        times.append(process_time() - started)
        lengths.append(len(mistake.text))
        moved = label(game.card_moved(position, move)) if move.target else "[♣♦♥♠]"
        if mistake.kind and re.search(moved, mistake.harm):
            kinds[mistake.kind] += 1
    shares = (f"{kind} {count / len(found):.0%}" for kind, count in kinds.most_common())
    return (
        f"| {game.name} | {name} | {kinds.total()} of {len(found)} "
        f"| {median(lengths):.0f}, {max(lengths)} "
        f"| {median(times):.3f} s, {max(times):.2f} s | {', '.join(shares)} |"
    )


def table(game_ids: list[str]) -> None:
    print("| game | games | losing moves explained | characters | median, worst | names |")
    print("|---" * 6 + "|")
    for game in map(GAMES.__getitem__, game_ids):
        for name, every in games(game).items():
            if found := [each for played in every for each in losing_in(game, played)]:
                print(row(game, name, found), flush=True)
