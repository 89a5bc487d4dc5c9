"""The games and variants that need the rarer parts, and a way to shrink a game for brute force."""

from dataclasses import replace

from fanfare.games import find_game

IDS = (
    *("golf", "black-hole", "tripeaks", "pyramid", "canfield", "forty-thieves", "la-belle-lucie"),
    "bristol.reserves-2.stock-hidden",
    "bristol.build-colour.foundations-suit.spaces-any",
    "ripple-fan.kings-tucked.spaces-kings",
    "cruel.redeals-2.takeback-yes",
    "shamrocks.build-suit.wrap-yes",
    "strategy.foundations-suit",
    "freecell.cells-2",
    "freecell.spaces-kings",
    "klondike-3.redeals-2",
    "klondike-1.build-any.spaces-any.takeback-no",
    "forty-thieves.redeals-1",
    "golf.wrap-yes",
    "pyramid.redeals-0",
)
GAMES = {game_id: find_game(game_id) for game_id in IDS}


def changed(original, game_id, options=(), **others):
    """A copy of a game, in which the part of each class in `options` has those options."""
    options = dict(options)

    def each(parts):
        return tuple(replace(part, **options.get(type(part), {})) for part in parts)

    parts = {"piles": each(original.piles), "actions": each(original.actions)}
    return replace(original, id=game_id, **parts | others)
