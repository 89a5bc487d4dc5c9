"""Some games call a tableau pile a fan, or their discard pile the hole. Each word has its own
whole messages."""

from typing import NamedTuple

from ..messages import mark, mark_count


class Noun(NamedTuple):
    name: str
    title: str
    build_down: str
    build_either_way: str
    build_in_suit: str
    build_in_colours: str
    no_building: str
    stays_empty: str
    full: tuple[str, str]
    overfull: tuple[str, str]
    empty_for_good: str


PILE = Noun(
    name=mark("pile {number}"),
    title=mark("Pile {number}"),
    build_down=mark("Piles build down by one rank: the {card} can’t go on the {onto}."),
    build_either_way=mark("Piles build up or down by one rank: the {card} can’t go on the {onto}."),
    build_in_suit=mark("Piles build in suit: the {card} can’t go on the {onto}."),
    build_in_colours=mark("Piles build in alternate colours: the {card} can’t go on the {onto}."),
    no_building=mark("Cards don’t move from pile to pile: the {card} can only go to a foundation."),
    stays_empty=mark("An empty pile stays empty: the {card} can’t go there."),
    full=mark_count(
        "A pile holds {count} card at most: there is no room for the {card}.",
        "A pile holds {count} cards at most: there is no room for the {card}.",
    ),
    overfull=mark_count(
        "{name} has {count} card, but a pile holds {limit} at most.",
        "{name} has {count} cards, but a pile holds {limit} at most.",
    ),
    empty_for_good=mark("A pile that you empty stays empty, so don’t hurry its last card."),
)
FAN = Noun(
    name=mark("fan {number}"),
    title=mark("Fan {number}"),
    build_down=mark("Fans build down by one rank: the {card} can’t go on the {onto}."),
    build_either_way=mark("Fans build up or down by one rank: the {card} can’t go on the {onto}."),
    build_in_suit=mark("Fans build in suit: the {card} can’t go on the {onto}."),
    build_in_colours=mark("Fans build in alternate colours: the {card} can’t go on the {onto}."),
    no_building=mark("Cards don’t move from fan to fan: the {card} can only go to a foundation."),
    stays_empty=mark("An empty fan stays empty: the {card} can’t go there."),
    full=mark_count(
        "A fan holds {count} card at most: there is no room for the {card}.",
        "A fan holds {count} cards at most: there is no room for the {card}.",
    ),
    overfull=mark_count(
        "{name} has {count} card, but a fan holds {limit} at most.",
        "{name} has {count} cards, but a fan holds {limit} at most.",
    ),
    empty_for_good=mark("A fan that you empty stays empty, so don’t hurry its last card."),
)


class DiscardNoun(NamedTuple):
    name: str
    title: str
    stays: str
    no_building: str


DISCARD_PILE = DiscardNoun(
    name=mark("the discard pile"),
    title=mark("Discard pile"),
    stays=mark("A card on the discard pile stays there: the {card} can’t move."),
    no_building=mark("There is no building: the {card} can only go to the discard pile."),
)
HOLE = DiscardNoun(
    name=mark("the hole"),
    title=mark("Hole"),
    stays=mark("Nothing comes back out of the hole: the {card} can’t move."),
    no_building=mark("There is no building: the {card} can only go into the hole."),
)
