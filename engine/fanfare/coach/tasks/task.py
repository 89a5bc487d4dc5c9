"""A puzzle's task: a goal to reach in so many moves, with the game still winnable."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from ...core.cards import DOWN, FACE_UP, Card, face_down_in, label
from ...core.position import Position, Spot
from ...messages import mark_count, say, say_count
from ...rules import Game
from ...rules.effects import Effects
from ...rules.relations import relations

GoalKind: TypeAlias = Literal["keep", "home", "uncover", "turn", "space", "run"]

_CLEAR = mark_count("Clear the {card} in {count} move.", "Clear the {card} in {count} moves.")
_TURN_ANY = mark_count("Turn up a card in {count} move.", "Turn up a card in {count} moves.")
_TEXTS = {
    "home": mark_count(
        "Get the {card} to a foundation in {count} move.",
        "Get the {card} to a foundation in {count} moves.",
    ),
    "uncover": mark_count(
        "Uncover the {card} in {count} move.", "Uncover the {card} in {count} moves."
    ),
    "turn": mark_count(
        "Turn up the {card} in {count} move.", "Turn up the {card} in {count} moves."
    ),
    "space": mark_count("Empty a pile in {count} move.", "Empty a pile in {count} moves."),
    "run": mark_count(
        "Complete a run from king to ace in {count} move.",
        "Complete a run from king to ace in {count} moves.",
    ),
}


class Task(NamedTuple):
    limit: int
    """The most moves that the player has. Each counts, be it a deal or a safe move."""
    goal: GoalKind = "keep"
    """With "keep", any move that keeps the win will do."""
    card: Card | None = None
    """The card that has to go home, be uncovered or turn up. With none, any may turn up."""

    def text(self, game: Game, start: Position) -> str:
        """The sentences that set the task."""
        if self.goal == "keep":
            return say("Find a move that keeps the win.")
        forms = _CLEAR if relations(game).clears else _TEXTS[self.goal]
        if self.card is None:
            goal = say_count(*(_TURN_ANY if self.goal == "turn" else forms), self.limit)
        else:
            goal = say_count(*forms, self.limit, card=label(self.card))
        condition = say("The game must stay winnable.")
        return f"{goal} {condition}"

    def spots(self, game: Game, start: Position, now: Position) -> list[Spot]:
        """Where the card that the task names lies now. It may be face down."""
        if self.card is None:
            return []
        if self.goal == "turn":
            return list(_spots(start, self.card | DOWN, game.layout.tableau))
        found = [
            *_spots(now, self.card, range(len(game.layout.names))),
            *_spots(now, self.card | DOWN, range(len(game.layout.names))),
        ]
        return [spot for spot in found if spot[0] not in game.layout.foundations] or found[-1:]

    def reached(self, game: Game, start: Position, now: Position) -> bool:
        """Whether the goal is met, whatever has become of the win."""
        layout, card = game.layout, self.card
        if self.goal == "keep":
            return now != start
        if self.goal == "space":
            return not all(now[: layout.tableau.stop])
        if self.goal == "run":
            return layout.home(now) > layout.home(start)
        if self.goal == "turn":
            old, new = (b"".join(each[: layout.tableau.stop]) for each in (start, now))
            return face_down_in(new) < face_down_in(old) if card is None else card | DOWN not in new
        assert card is not None
        homes = slice(layout.foundations.start, layout.foundations.stop)
        if b"".join(now[homes]).count(card) > b"".join(start[homes]).count(card):
            return True
        return self.goal == "uncover" and any(p and p[-1] == card for p in now[: homes.start])


def _spots(position: Position, card: Card, piles: range) -> Iterator[Spot]:
    return ((i, at) for i in piles for at, each in enumerate(position[i]) if each == card)


def met_by(did: Effects, start: Position, limit: int) -> Iterator[Task]:
    """The tasks that a move completes, of those that can be set at `start` with no ambiguity."""
    game, cards = did.game, did.relations
    layout = game.layout
    tableau = b"".join(start[: layout.tableau.stop])
    if did.goes_home:
        piles = (pile for i, pile in enumerate(layout.piles(start)) if i not in layout.foundations)
        in_play = (tableau if cards.clears else b"".join(piles)).translate(FACE_UP)
        alone = (card for card in did.cards + did.partner if in_play.count(card) == 1)
        yield from (Task(limit, "home", card) for card in alone)
    if cards.clears:
        return
    if did.completes_run and not layout.stock(start):
        yield Task(limit, "run")
    if did.makes_space and all(start[: layout.tableau.stop]):
        yield Task(limit, "space")
    if did.source in layout.tableau and did.left and did.left[-1] & DOWN:
        if tableau.count(did.left[-1]) == 1:
            yield Task(limit, "turn", did.left[-1] & ~DOWN)
        yield Task(limit, "turn")
    covered = b"".join(pile[:-1] for pile in start[: layout.foundations.start])
    for card in did.freed:
        if card in covered and game.deck.count(card) == 1:
            yield Task(limit, "uncover", card)
