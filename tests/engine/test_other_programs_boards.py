"""Boards as other programs print them, and as people copy them off a screen."""

import re
from contextlib import suppress
from itertools import product, zip_longest
from random import Random

import pytest

from fanfare import GAMES, BadBoard, from_board, new_game
from fanfare.cli import main
from fanfare.rules.relations import relations
from support.browsers import Browser
from support.engine import TESTS, homes_in_order, wander, winning_moves

BOARDS = TESTS / "data/boards"
FORMS = sorted(path.name for path in BOARDS.iterdir() if path.match("[ms]*-*"))
START = new_game("freecell", 1)


def same(one, other):
    """But for which foundation has which suit."""
    return homes_in_order(one.game, one.position) == homes_in_order(other.game, other.position)


def piles(session, letter):
    lines = (line.split() for line in session.board().splitlines())
    return [cards for name, *cards in lines if name[0] == letter]


def rows(session, gap):
    return list(zip_longest(*piles(session, "t"), fillvalue=gap))


def heading(session):
    """As Freecell Solver has it."""
    tops = {pile[-1][1]: pile[-1][0] for pile in piles(session, "f") if pile}
    homes = " ".join(f"{suit}-{tops.get(suit, 0)}" for suit in "HCDS")
    cells = " ".join("".join(cell) or "-" for cell in piles(session, "c"))
    return f"Foundations: {homes}\nFreecells: {cells}\n"


def lines(cells, between=" "):
    return "\n".join(between.join(row) for row in cells)


@pytest.mark.parametrize("name", FORMS)
def test_every_form_reads_alike_in_the_api_the_command_and_the_page(name, capsys):
    text = (BOARDS / name).read_text()
    plain = from_board("bakers-dozen", (BOARDS / f"{name.split('-')[0]}.txt").read_text())
    session = from_board("bakers-dozen", text)
    assert same(session, plain)

    assert main(["solve", "bakers-dozen", "--board", str(BOARDS / name), "--seconds", "120"]) == 0
    tab = Browser().tab().do("setUp", game="bakers-dozen", edit="read", text=text)
    assert tab.do("playDraft", game="bakers-dozen").ask("getLinks")["board"] == session.board()
    for move in capsys.readouterr().out.split()[1:]:
        session.play(move)
    assert session.won


SCREENS = {
    "spaces": lambda: lines(rows(START, "")),
    "ragged tens": lambda: lines(rows(START, "")).replace("T", "10"),
    "tabs and a title": lambda: "Game #1\n\n" + lines(rows(START, ""), "\t"),
    "numbers above": lambda: "1  2  3  4  5  6  7  8\n" + lines(rows(START, "")),
    "double-spaced rows": lambda: lines(rows(START, "")).replace("\n", "\n\n"),
    "a blank line above and in the rows": lambda: (
        "FC: -\n\n" + lines(rows(START, "")).replace("\n", "\n\n", 1)
    ),
    "commas": lambda: lines(rows(START, ""), ","),
    "a Markdown table": lambda: lines(["12345678", ["---"] * 8, *rows(START, "")], " | "),
    "a pile a line": lambda: lines(piles(START, "t")),
    "suit first": lambda: lines([card[::-1] for card in pile] for pile in piles(START, "t")),
    "counted from 0": lambda: lines([f"{i})", *pile] for i, pile in enumerate(piles(START, "t"))),
}


@pytest.mark.parametrize("form", SCREENS)
def test_a_freecell_deal_off_a_screen(form):
    assert from_board("freecell", SCREENS[form]()).board() == START.board()


LATER = {
    "Freecell Solver": lambda session: lines([":", *pile] for pile in piles(session, "t")),
    "a pile a line": lambda session: lines(pile or ["-"] for pile in piles(session, "t")),
    "rows with dashes": lambda session: lines(rows(session, "--")),
    "rows in line": lambda session: lines(rows(session, "  ")),
}


@pytest.mark.parametrize("form", LATER)
def test_a_game_under_way_is_read_rightly_or_refused_with_both_readings(form, scale):
    random, read = Random(form), 0
    for _ in range(30 * scale):
        session = wander("freecell", random, random.randint(0, 120))
        try:
            assert same(from_board("freecell", heading(session) + LATER[form](session)), session)
            read += 1
        except BadBoard as error:
            assert "one pile a line, or rows of 8 across" in str(error), session.board()
    assert read > 20 * scale


def pysol(session):
    """PySolFC's lines: a heading only where it has cards, and a blank line for an empty pile."""
    tops = [f"{pile[-1][1]}-{pile[-1][0]}" for pile in piles(session, "f") if pile]
    cells = ["".join(cell) or "-" for cell in piles(session, "c")]
    headings = [["Founds:", *tops]] * bool(tops) + [["FC:", *cells]] * (set(cells) != {"-"})
    return lines(headings + piles(session, "t")) + "\n"


SPACINGS = {
    "as printed": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "with colons": lambda text: re.sub(r"(?m)^(?=\w\w\b(?!:))", ": ", text),
}


@pytest.mark.parametrize("spacing", SPACINGS)
def test_a_blank_line_is_an_empty_pile_where_it_stands(spacing, scale):
    read, refused = 0, 0
    for deal in range(1, 1 + 8 * scale):
        session = new_game("freecell", deal)
        for move in winning_moves("freecell", deal):
            session.play(move)
            if not all(piles(session, "t")):
                try:
                    assert same(from_board("freecell", SPACINGS[spacing](pysol(session))), session)
                    read += 1
                except BadBoard as error:
                    assert "two ways" in str(error), session.board()
                    refused += 1
    assert read > max(30 * refused, 40)


@pytest.mark.parametrize("trimmed", [False, True])
@pytest.mark.parametrize("cells", [[], ["FC: -"]])
@pytest.mark.parametrize("spacing", [1, 2, 3])
def test_no_arrangement_of_empty_piles_is_misread(spacing, cells, trimmed):
    ranks, read = "KQJT98765", 0
    for filled in list(product([False, True], repeat=8))[1:]:
        spades = iter(ranks)
        tableau = [[f"{next(spades)}S"] if each else [] for each in filled]
        written = [f"Founds: C-K D-K H-K S-{next(spades)}", *cells]
        written += [f": {pile[0]}" if pile else "" for pile in tableau]
        text = "".join(line + "\n" * spacing for line in written)
        try:
            assert piles(from_board("freecell", text.strip() if trimmed else text), "t") == tableau
            read += 1
        except BadBoard as error:
            assert "a blank line may be an empty pile, or only spacing" in str(error), text
    assert read > (140 if trimmed else 200)


def test_boards_from_pysolfc():
    session = from_board("freecell", (BOARDS / "freecell-sixth-pile-empty.txt").read_text())
    assert piles(session, "t")[4:] == [
        ["5D", "AD", "JS"],
        [],
        ["7C", "KH"],
        ["9C", "8D", "7S", "6D"],
    ]
    for game in "klondike-1", "klondike-3":
        text = (BOARDS / "klondike-deal-1-talon.txt").read_text()
        assert from_board(game, text).board() == new_game(game, 1).board()


HOME = "Founds: C-K D-K H-K S-T\n"


@pytest.mark.parametrize(
    ("text", "places"),
    [
        (HOME + "KS\nQS\nJS", "123"),
        (HOME + "KS\n\nQS\n\nJS", "135"),
        (HOME + "\nKS\n\n\nQS\nJS\n\n\n", "256"),
        (HOME + "\nFC: -\n\nKS\n\nQS\n\n\n\nJS", "124"),
        ("\nKS\nQS\nJS\n" + HOME, "123"),
        ("My game\n\nKS\n# stuck\nQS\nJS\n" + HOME, "123"),
        (HOME + "\nKS\n\nQS\n\nJS", None),
        (HOME + "\nKS\nQS\nJS", None),
        (HOME + "KS\nQS" + "\n" * 9 + "JS", None),
    ],
)
def test_blank_lines_are_never_guessed_at(text, places):
    text = re.sub("(?=[KQJ]S)", ": ", text)
    if places:
        found = enumerate(piles(from_board("freecell", text), "t"), 1)
        assert "".join(str(place) for place, pile in found if pile) == places
    else:
        with pytest.raises(BadBoard, match="a blank line may be an empty pile, or only spacing"):
            from_board("freecell", text)


def test_rows_that_have_closed_up_are_not_guessed_at():
    session = from_board(
        "freecell", START.board().replace("6S\nt2", "\nt2").replace("c1:", "c1: 6S")
    )
    with pytest.raises(BadBoard, match=r"two ways: one pile a line, or rows.*Line 9 has only 3"):
        from_board(
            "freecell", heading(session) + lines(filter(None, row) for row in rows(session, ""))
        )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lines(rows(START, "")).replace(" 4H", ""), "two ways.*Line 4 has only 7 cards"),
        (lines(rows(START, "")).replace("\n", " "), "two ways: one long pile, or .* order dealt"),
        ("", "The board has no piles."),
        ("my game", "no piles: “my game” is not cards"),
        (": KS 4D ,\n" * 9, "Line 9: FreeCell has only 8 piles"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_board_is_named(text, cause):
    with pytest.raises(BadBoard, match=cause):
        from_board("freecell", text)


def unlabelled_forms(session):
    """The board with bare piles, and in rows with their gaps marked or spaced out."""
    lines = session.board().splitlines()
    width = len(session.game.layout.tableau)
    piles = [line.split()[1:] for line in lines[:width]]
    rows = list(zip_longest(*piles, fillvalue=""))
    forms = {
        "piles": [" ".join(pile) or "-" for pile in piles],
        "marked": [" ".join(card or "-" for card in row) for row in rows],
        "spaced": [" ".join(card.ljust(4) for card in row) for row in rows],
    }
    return {name: "\n".join([*lines[width:], *form]) for name, form in forms.items()}


COLUMN_GAMES = [game.id for game in GAMES.values() if relations(game).space_fillers]


@pytest.mark.parametrize("game_id", COLUMN_GAMES)
def test_a_deal_is_read_as_bare_piles_or_as_marked_rows(game_id):
    session = new_game(game_id, 617)
    for name in ("piles", "marked"):
        assert from_board(game_id, unlabelled_forms(session)[name]).position == session.position


@pytest.mark.parametrize("game_id", COLUMN_GAMES)
def test_an_unlabelled_game_in_progress_is_read_rightly_or_refused(game_id, scale):
    random, read = Random(1), 0
    for _ in range(15 * scale):
        session = wander(game_id, random, random.randrange(40))
        for name, text in unlabelled_forms(session).items():
            with suppress(BadBoard):
                assert from_board(game_id, text).position == session.position, (name, text)
                read += 1
    assert read >= 15 * scale


def test_rows_with_an_empty_pile_are_not_taken_for_piles():
    session = new_game("simple-simon", 4)
    session.play(next(move for move in session.legal_moves() if move.source == "t10"))
    with pytest.raises(BadBoard, match="could be read two ways"):
        from_board("simple-simon", unlabelled_forms(session)["spaced"])
