"""What `fanfare games` prints: each game, and its house rules."""

from collections.abc import Iterable, Iterator

from ..games import GAMES
from ..rules import Game, house_rules
from ..text.game_words import game_name

_KEY = (
    "A * marks the rule in force. "
    "To change one, add .option-value to the id, as in freecell.cells-2."
)


def listing(games: Iterable[Game]) -> Iterator[str]:
    """A line for each game, and an indented one for each of its options."""
    width = max(map(len, GAMES))
    for game in games:
        yield f"{game.id:{width}}  {game_name(game)}"
        own = house_rules.values(game)
        for name, values in house_rules.options(game).items():
            marked = " ".join(value + "*" * (value == own[name]) for value in values)
            yield f"  {name:{width}}{marked}"
    yield f"\n{_KEY}"
