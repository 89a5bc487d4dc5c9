"""What the chooser says of the player's own games, and of the variants that it offers by name."""

from ...games import GAMES, find_game
from ...library import game_store, results
from ...messages import mark, say
from ...rules import Game, Group
from ...rules.variants import named_variants
from ...text.game_words import game_name
from ..context import RequestContext, query
from ..protocol.replies import ListedVariant, Played
from ..protocol.requests import GetPlayed

_YOURS = 3
"""Any more would push the classics far down a small screen."""


@query
def get_played(context: RequestContext, request: GetPlayed) -> Played:
    """List the games that have been played, latest first. One that was only looked at has not.

    A variant is listed even then, since it has no tile to lead back to it. Of a game without house
    rules this reads one record and the latest results, however large the library is.
    """
    store = context.store
    store.need(f"{game_store.CURRENT}*", f"{game_store.COPY}*")
    store.need(*store.scan(game_store.CURRENT).values())
    current = {record.game: record for record in game_store.all_current(store)}
    store.need(*(f"{results.open_prefix(game)}*" for game in GAMES))
    begun = [game for game in current if current[game].in_progress]
    games = [game for game in GAMES if game in begun or store.scan(results.open_prefix(game))]
    variants = sorted({*current, *results.variants_with_results(store)} - GAMES.keys())
    for each in (games, variants):
        each.sort(key=lambda game: -current[game].updated if game in current else 0)
    one_a_tile: dict[str, str] = {}
    for game in map(GAMES.__getitem__, games):
        if game.group is not Group.FEATURED:
            one_a_tile.setdefault(game.family or game.name, game.id)
    return {
        "games": games,
        "yours": list(one_a_tile.values())[:_YOURS],
        "begun": begun,
        "variants": [
            listed(find_game(game), say("In progress") if game in begun else "")
            for game in variants
        ],
    }


def house_rule_names() -> list[str]:
    """What a search for house rules may say, in this language and in English."""
    names = mark("House rules, Variants, Options, Custom rules")
    return _split(say(names), names)


def listed(game: Game, about: str = "") -> ListedVariant:
    """A variant as a row of the chooser. One that has a name of its own goes by that."""
    name, names = game_name(game), [game_name(game), game.id, *house_rule_names()]
    if named := named_variants(game.base).get(game):
        name, about = say(named.name), about or say(named.about)
        names += _split(name, named.name, say(named.other_names), named.other_names)
    return {"id": game.id, "name": name, "about": about, "names": names}


def _split(*lists: str) -> list[str]:
    names = (name.strip() for name in ",".join(lists).split(","))
    return list(dict.fromkeys(filter(None, names)))
