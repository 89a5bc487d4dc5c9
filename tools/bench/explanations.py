"""Prints explanations of losing moves, to be graded: `python -m tools.bench.explanations 7`.

Each is of the move by which a fallible player lost a random winnable deal. The seed decides them,
and none is left out for what the coach says of it.
"""

import sys
from collections.abc import Iterator
from itertools import islice
from random import Random

from fanfare import GAMES
from fanfare.coach.mistakes import KINDS, diagnose
from fanfare.core.cards import DOWN, label
from fanfare.core.position import Position
from fanfare.core.work import finished
from fanfare.rules import Game, Role
from fanfare.solver.solutions import shorten
from fanfare.text.wording import describe

from .mistakes import Losing, fallible_game, last_winnable, searched, winnable_deals

GAME_IDS = "bristol", "ripple-fan", "freecell", "cruel", "bakers-dozen", "klondike-3"
EACH = 10


def lost_by(game: Game, random: Random) -> Iterator[Losing]:
    deals = winnable_deals(game)
    for deal in random.sample(deals, len(deals)):
        played = fallible_game(game, deal, random)
        last = last_winnable(game, played)
        if 0 <= last < len(played) - 1 and searched(game, played[last + 1]).verdict == "lost":
            before, after = played[last : last + 2]
            move = next(move for move in game.moves(before) if game.apply(before, move) == after)
            win = searched(game, before).moves
            finished(shorten(game, before, win))
            yield Losing(before, move, win)


def board(game: Game, position: Position) -> Iterator[str]:
    """A line for each pile. A face-down card is shown, in brackets."""
    layout = game.layout
    for title, kind, pile in zip(layout.titles(), layout.kinds, position, strict=False):
        if kind.role is Role.STOCK:
            title, pile = f"{title} (next card first)", pile[::-1]
        shown = pile[-1:] if kind.role is Role.FOUNDATION else pile
        cards = (f"[{label(card)}]" if card & DOWN else label(card) for card in shown)
        yield f"  {title}: {' '.join(cards) or '(empty)'}"


def main(seed: str, game_ids: list[str]) -> None:
    print("Each pile is listed from its bottom card to its top card. [ ] marks a face-down card.")
    number = 0
    for game in map(GAMES.__getitem__, game_ids):
        print(f"\n# {game.name}: {game.reminder}")
        for position, move, win in islice(lost_by(game, Random(f"{seed} {game.id}")), EACH):
            mistake, number = finished(diagnose(game, position, move, win)), number + 1
            print(f"\n## {number}", *board(game, position), sep="\n")
            print(f"Losing move: {describe(game, position, move).spoken}")
            print(f"Name: {KINDS[mistake.kind].name if mistake.kind else '(none)'}")
            print(f"Coach: {mistake.text}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else "1", sys.argv[2:] or list(GAME_IDS))
