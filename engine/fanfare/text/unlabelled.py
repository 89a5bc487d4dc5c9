"""Reads lines of cards with no labels: a pile on each, or rows across the table."""

from collections.abc import Iterable, Sized
from itertools import pairwise
from typing import NamedTuple

from ..core.cards import DOWN
from ..errors import BadBoard
from ..messages import mark, say, say_count
from ..rules import Game
from ..rules.relations import relations
from .blank_lines import Blanks, empty_piles
from .card_words import Token, cards_of
from .game_words import game_name

_FOR_PILES = mark("For piles, number the lines, like 1: KS 4D.")
_FOR_ROWS = mark("For rows, write - wherever a pile has no card.")


class CardLine(NamedTuple):
    number: int
    tokens: list[Token]
    is_pile: bool
    """It starts with a colon, as Freecell Solver's piles do."""
    has_groups: bool = False


def unlabelled_piles(game: Game, lines: list[CardLine], blanks: Blanks) -> list[bytes]:
    """The piles in the order of the game's layout, for as far as the lines go."""
    width, in_doubt = len(game.layout.tableau), False
    if _may_be_rows(game, lines):
        places = [_places(line.tokens, lines) for line in lines]
        columns = _columns(lines, places)
        if columns and len(columns) == width and _plainly_rows(game, lines, places, columns):
            return columns
        # With a card left out, rows no longer line up, but they are no likelier to be piles.
        full = sum(len(line.tokens) == width for line in lines)
        in_doubt = bool(columns or (game.layout.cells and 2 * full > len(lines)))
    empties = empty_piles(blanks, width)
    if in_doubt and not (empties.deliberate and len(lines) + empties.total == width):
        raise BadBoard(_two_ways(lines, width))
    if len(lines) == 1 and not lines[0].is_pile and len(lines[0].tokens) == len(game.deck):
        raise BadBoard(
            say(
                "This could be read two ways: one long pile, or the cards in the order dealt. "
                "Write one pile a line."
            )
        )
    if len(lines) > width and len(lines) != len(game.layout.names):
        raise BadBoard(
            say(
                "Line {line}: {game} has only {piles} piles in its tableau. "
                "Label any other, like {name}:.",
                line=lines[width].number,
                game=game_name(game),
                piles=width,
                name=game.layout.names[width],
            )
        )
    _check_groups(game, lines[:width])
    _check_lengths(game, lines[:width])
    piles: list[bytes] = []
    for line, before in zip(lines, empties.before, strict=True):
        piles += [b""] * before + [cards_of(line.tokens)]
    return piles + [b""] * empties.after


def _check_groups(game: Game, lines: list[CardLine]) -> None:
    """Groups are several piles, unless they may part a pile's face-down cards from the others."""
    for line in lines:
        if line.has_groups and not game.dealt_face_down:
            cause = say("Line {line} seems to have several piles.", line=line.number)
            advice = say("Write one pile a line, like t1: KS 4D 9C.")
            raise BadBoard(f"{cause} {advice}")


def _check_lengths(game: Game, lines: list[CardLine]) -> None:
    """Where piles never grow, a long line is several piles, or a row with a gap left out."""
    if game.tableau.build or game.tableau.takes_stock:
        return
    most = max(map(len, game.deal(1)[: len(game.layout.tableau)]))
    for line in lines:
        if not line.is_pile and (count := len(cards_of(line.tokens))) > most:
            cause = say_count(
                "Line {line} has {count} card, and a pile is dealt only {most}.",
                "Line {line} has {count} cards, and a pile is dealt only {most}.",
                count,
                line=line.number,
                most=most,
            )
            piles, rows = say(_FOR_PILES), say(_FOR_ROWS)
            raise BadBoard(f"{cause} {piles} {rows}")


def _may_be_rows(game: Game, lines: list[CardLine]) -> bool:
    """Where spaces are refilled, a short first row may mean an empty pile. Face-down cards would
    give such a misreading away."""
    width, first = len(game.layout.tableau), len(lines[0].tokens)
    if any(line.is_pile for line in lines) or first > width:
        return False
    cards = [cards_of(line.tokens) for line in lines]
    if _hidden_as_dealt(game, cards):
        return False
    in_doubt = len(lines) > 1 and all(cards) and not _as_dealt(game, cards)
    all_up = not any(card & DOWN for card in b"".join(cards))
    return first == width or (in_doubt and all_up and bool(relations(game).space_fillers))


def _places(row: list[Token], lines: list[CardLine]) -> list[int]:
    """Which pile each card of a row lies under, going by the first row.

    Spacing counts only if every full row keeps to it.
    """
    head = [token.column for token in lines[0].tokens]

    def nearest(tokens: list[Token]) -> list[int]:
        return [min(range(len(head)), key=lambda i: abs(head[i] - each.column)) for each in tokens]

    if len(row) < len(head):
        places = nearest(row)
        full = (line.tokens for line in lines if len(line.tokens) == len(head))
        aligned = all(nearest(tokens) == list(range(len(head))) for tokens in full)
        if aligned and all(a < b for a, b in pairwise(places)):
            return places
    return list(range(len(row)))


def _columns(lines: list[CardLine], places: list[list[int]]) -> list[bytes] | None:
    """None if the lines can't be rows, since a card would hang beneath a gap."""
    columns = [b""] * len(places[0])
    ended: set[int] = set()
    for line, own in zip(lines, places, strict=True):
        if len(own) > len(columns):
            return None
        row = {place: token.card for place, token in zip(own, line.tokens, strict=True)}
        for place, column in enumerate(columns):
            card = row.get(place)
            if card is None:
                ended |= {place} if column else set()
            elif place in ended:
                return None
            else:
                columns[place] += bytes([card])
    return columns


def _plainly_rows(
    game: Game, lines: list[CardLine], places: list[list[int]], columns: list[bytes]
) -> bool:
    """Whether the rows can mean nothing else. A gap that is kept shows that they can't."""
    width = len(columns)
    if _hidden_as_dealt(game, columns):
        return True
    for line, own in zip(lines, places, strict=True):
        marks_gap = len(own) > 1 and any(token.card is None for token in line.tokens)
        if marks_gap or own != list(range(len(own))):
            return True
    all_full = len(lines) > 2 and all(len(line.tokens) == width for line in lines)
    return len(lines) != width and (all_full or _as_dealt(game, columns))


def _as_dealt(game: Game, piles: Iterable[Sized]) -> bool:
    dealt = game.deal(1)
    return list(map(len, piles)) == [len(dealt[i]) for i in game.layout.tableau]


def _hidden_as_dealt(game: Game, piles: Iterable[bytes]) -> bool:
    """Whether some cards are face down, and they are just those that the deal turns down."""

    def faces(piles: Iterable[bytes]) -> list[list[int]]:
        return [[card & DOWN for card in pile] for pile in piles]

    dealt = faces(game.deal(1)[: len(game.layout.tableau)])
    return any(map(any, dealt)) and faces(piles) == dealt


def _two_ways(lines: list[CardLine], width: int) -> str:
    sentences = [
        say(
            "This could be read two ways: one pile a line, or rows of {piles} across.", piles=width
        ),
        say(_FOR_PILES),
        say(_FOR_ROWS),
    ]
    if short := next((line for line in lines if len(line.tokens) < width), None):
        sentences.append(
            say_count(
                "Line {line} has only {count} card.",
                "Line {line} has only {count} cards.",
                len(short.tokens),
                line=short.number,
            )
        )
    return " ".join(sentences)
