"""How many lost positions the coach explains. It needs only the engine, like `solver`."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import median
from time import process_time

from fanfare import GAMES, Coach, new_game
from fanfare.coach.losses import why_lost
from fanfare.core.position import Position
from fanfare.core.work import finished
from fanfare.library.banks import bank
from fanfare.play.seen import seen_position
from fanfare.rules import Game
from fanfare.solver import Portfolio
from fanfare.solver.solutions import positions_along
from fanfare.solver.unknown_cards import lost_however
from fanfare.text.notation import parse_move

from .solver import cases, decide

LIMIT = 2
"""Seconds for each verdict. A position that takes longer is left out."""
DEALS, RANDOM_MOVES = 60, 60
SHUFFLES = {"ripple-fan": 1000}
"""The others try 100."""
HINTED_DEALS = {"klondike-1": 40, "klondike-3": 40}
"""Shuffles that are played by fair hints. The other games that hide cards have 10."""

Proven = tuple[Position, float]
"""A lost position, and the seconds that its proof took."""


def _lost(game: Game, positions: list[Position]) -> Iterator[Proven]:
    for position in positions:
        portfolio, seconds = decide(Portfolio(game, position), LIMIT)
        if portfolio.verdict == "lost":
            yield position, seconds


def just_lost(game: Game, deal: int) -> Proven | None:
    """Follow a win part of the way, play at random, and bisect for the move that loses."""
    random = Random(deal)
    win, _ = decide(Portfolio(game, game.deal(deal)), LIMIT)
    line = positions_along(game, win.position, win.moves)
    played = [line[random.randint(0, len(line) // 2)]]
    while len(played) <= RANDOM_MOVES and (moves := list(game.moves(played[-1]))):
        played.append(game.apply(played[-1], random.choice(moves)))
    good, bad, found = 0, len(played), None
    while bad - good > 1 and len(line) > 1:
        middle = (good + bad) // 2
        portfolio, seconds = decide(Portfolio(game, played[middle]), LIMIT)
        if portfolio.verdict == "unknown":
            return None
        if portfolio.verdict == "lost":
            bad, found = middle, (played[middle], seconds)
        else:
            good = middle
    return found


def samples(game: Game) -> dict[str, Iterator[Proven]]:
    """Lost shuffles are taken only where there are no games in progress."""
    played = [
        positions_along(game, game.deal(case.deal), list(map(parse_move, case.moves.split())))[-1]
        for case in cases(game.id)["in progress"]
    ]
    deals = sorted(deal for grade in bank(game).values() for deal in grade)[:DEALS]
    shuffles = range(1, SHUFFLES.get(game.id, 100) + 1)
    if game.hides_cards:
        # Their verdicts are slower, and with two decks too few come in time to be worth the wait.
        count = 30 * game.one_deck
        deals, shuffles = deals[:count], shuffles[:count]
    return {
        "in progress": _lost(game, played),
        "shuffles": _lost(game, [] if played else list(map(game.deal, shuffles))),
        "just lost": filter(None, (just_lost(game, deal) for deal in deals)),
    }


def hinted(game: Game) -> tuple[int, list[Proven]]:
    """How many games the fair hints lose, and the seen ends that are lost however the cards lie."""
    lost, proven = 0, []
    for deal in range(1, HINTED_DEALS.get(game.id, 10) + 1):
        coach = Coach(session := new_game(game.id, deal))
        while not session.won and (hint := coach.hint(fair=True)):
            session.play(hint.move)
        lost += not session.won
        seen, started = seen_position(session), process_time()
        if finished(lost_however(game, seen)):
            proven.append((seen, process_time() - started))
    return lost, proven


def row(game: Game, name: str, proven: list[Proven]) -> str:
    kinds: Counter[str] = Counter()
    times = []
    for position, _ in proven:
        started = process_time()
        found = finished(why_lost(game, position))
        times.append(process_time() - started)
        kinds.update([found.kind] if found else [])
    proofs = [seconds for _, seconds in proven]
    return (
        f"| {game.name} | {name} | {kinds.total()} of {len(proven)} "
        f"| {median(times):.3f} s, {max(times):.2f} s "
        f"| {median(proofs):.3f} s, {max(proofs):.2f} s "
        f"| {', '.join(f'{kind} {count}' for kind, count in kinds.most_common())} |"
    )


def table(game_ids: list[str]) -> None:
    print("| game | lost positions | explained | median, worst | the proof's | kinds |")
    print("|---" * 6 + "|")
    for game in map(GAMES.__getitem__, game_ids):
        for name, every in samples(game).items():
            if proven := list(every):
                print(row(game, name, proven), flush=True)
        lost, proven = hinted(game) if game.hides_cards else (0, [])
        if proven:
            print(row(game, f"seen ends of {lost} lost by fair hints", proven), flush=True)
