"""Reads a pyramid or peaks, which people write row by row, with a mark for each empty place."""

from ..errors import BadBoard
from ..messages import say, say_count
from ..rules import Game, OverlappingTableau
from .card_words import Token, cards_of
from .game_words import game_name
from .unlabelled import CardLine


def places_of(game: Game, tableau: OverlappingTableau, row: int, line: int) -> range:
    """The places of a row, counted from 1 at the top."""
    if not 1 <= row <= len(tableau.rows):
        raise BadBoard(
            say(
                "Line {line}: {game} has rows 1 to {rows}. Label any other pile, like {name}:.",
                line=line,
                game=game_name(game),
                rows=len(tableau.rows),
                name=game.layout.names[-1],
            )
        )
    return tableau.rows[row - 1]


def read_row(game: Game, tableau: OverlappingTableau, row: int, line: CardLine) -> dict[int, bytes]:
    """What a line puts in each place of a row. A line with no card at all empties it."""
    places = places_of(game, tableau, row, line.number)
    if not cards_of(line.tokens):
        return dict.fromkeys(places, b"")
    if len(line.tokens) != len(places):
        cause = say_count(
            "Line {line}: row {row} has {count} place, not {given}.",
            "Line {line}: row {row} has {count} places, not {given}.",
            len(places),
            line=line.number,
            row=row,
            given=len(line.tokens),
        )
        advice = say("Write one row a line, with - for each empty place.")
        raise BadBoard(f"{cause} {advice}")
    return _one_each(places, line.tokens)


def are_rows(tableau: OverlappingTableau, lines: list[CardLine]) -> bool:
    """Whether unlabelled lines are rows. The other reading is one place a line."""
    return len(lines) <= len(tableau.rows) or any(len(line.tokens) > 1 for line in lines)


def read_rows(game: Game, tableau: OverlappingTableau, lines: list[CardLine]) -> dict[int, bytes]:
    """Unlabelled rows, from the top down or from the bottom up, or all of them on one line."""
    sizes, first = [len(line.tokens) for line in lines], lines[0]
    if sizes == [tableau.count]:
        return _one_each(range(tableau.count), first.tokens)
    if sizes[0] in (tableau.count, len(game.deck)):
        raise BadBoard(
            say(
                "This could be read two ways: the stock’s next card may be its first or its last. "
                "Give the {places} places a line of their own, and label the other piles, like s:, "
                "with the next card last.",
                places=tableau.count,
            )
        )
    if sizes[::-1] == [len(row) for row in tableau.rows[: len(lines)]]:
        lines = lines[::-1]
    rows = (read_row(game, tableau, row, line) for row, line in enumerate(lines, 1))
    return {place: card for row in rows for place, card in row.items()}


def _one_each(places: range, found: list[Token]) -> dict[int, bytes]:
    return {place: cards_of([token]) for place, token in zip(places, found, strict=True)}
