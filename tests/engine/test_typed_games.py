"""Typed boards and the editor, in games with rows, a discard pile, a base rank or counters."""

import re
from random import Random

import pytest

from fanfare import BadBoard, from_board, new_game
from fanfare.core.cards import FACE_UP, code
from fanfare.games import find_game
from support.editor import Editor
from support.engine import wander
from tools.languages import speaking, translations

CLEARED = ["golf", "golf.wrap-yes", "black-hole", "tripeaks", "tripeaks.wrap-no", "pyramid"]


def lines_of(session):
    return {name: cards.strip() for name, cards in re.findall("(.*):(.*)", session.board())}


def typed(lines):
    return "\n".join(f"{name}: {cards}" for name, cards in lines.items())


def played(game_id, deal, cards):
    """A game in which that many cards have left the tableau, or as many as greedy play takes."""
    session = new_game(game_id, deal)
    while cards and (legal := session.legal_moves()):
        session.play(legal[0])
        cards -= legal[0].source.startswith("t")
    return session


def in_play(session):
    """The board, with the discards under the top one in any order."""
    lines = lines_of(session)
    discards = lines["f1"].split()
    return lines | {"f1": (sorted(discards), [] if session.game.pairing else discards[-1:])}


def rows_of(session):
    rows = session.game.tableau.rows
    return [[" ".join(map(code, session.position[i])) or "-" for i in row] for row in rows]


ROWS = {
    "bare": lambda rows: map(" ".join, rows),
    "centred": lambda rows: ("  ".join(row).center(60) for row in rows),
    "bottom row first": lambda rows: map(" ".join, rows[::-1]),
    "labelled": lambda rows: (f"Row {i}: {', '.join(row)}" for i, row in enumerate(rows, 1)),
    "numbered": lambda rows: (f"{i}. {' '.join(row)}" for i, row in enumerate(rows, 1)),
    "on one line": lambda rows: ["Peaks: " + " ".join(card for row in rows for card in row)],
    "under a heading": lambda rows: ["Pyramid 617", "Pyramid:", *map(" ".join, rows)],
}


def test_the_shapes_have_their_rows():
    peaks, pyramid = find_game("tripeaks").tableau, find_game("pyramid").tableau
    assert [len(row) for row in peaks.rows] == [3, 6, 9, 10]
    assert peaks.columns[:9] == (3, 9, 15, 2, 4, 8, 10, 14, 16)
    assert [len(row) for row in pyramid.rows] == [1, 2, 3, 4, 5, 6, 7]
    assert (pyramid.title(23), pyramid.name(1)) == ("Row 7, place 2", "place 1 of row 1")


@pytest.mark.parametrize("form", ROWS)
@pytest.mark.parametrize("game_id", ["pyramid", "tripeaks"])
def test_rows_read_as_their_places_do(game_id, form):
    for cards in (0, 4, 14):
        session = played(game_id, 2, cards)
        others = {name: each for name, each in lines_of(session).items() if name[0] != "t"}
        text = "\n".join([*ROWS[form](rows_of(session)), typed(others)])
        assert from_board(game_id, text).board() == session.board()


@pytest.mark.parametrize("game_id", CLEARED)
def test_the_top_discard_is_enough(game_id, scale):
    for deal in range(1, 12 * scale):
        session = played(game_id, deal, 2 * deal % 22 + 2)
        lines = lines_of(session)
        if len(lines["f1"].split()) > 2 and not session.won:
            lines["f1"] = "" if session.game.pairing else lines["f1"][-2:]
            assert in_play(from_board(game_id, typed(lines))) == in_play(session)


@pytest.mark.parametrize("game_id", CLEARED)
def test_a_card_that_is_left_out_of_a_deal_is_not_taken_as_discarded(game_id):
    lines = lines_of(new_game(game_id, 1))
    for name in lines.keys() - {"redeals", "w", "f1"}:
        with pytest.raises(BadBoard, match="Missing"):
            from_board(game_id, typed(lines | {name: " ".join(lines[name].split()[1:])}))


@pytest.mark.parametrize(
    ("game_id", "forgotten", "advice"),
    [
        ("golf", "s", "only if play could have put them there, and every other pile is listed"),
        ("golf", "t2", "List any that have been played in f1"),
        ("black-hole", "t2", "List any that have been played in f1"),
        ("pyramid", "s", "List any that have been removed in f1"),
    ],
)
def test_a_forgotten_line_is_not_taken_as_discarded(game_id, forgotten, advice):
    lines = lines_of(played(game_id, 1, 2))
    lines["f1"] = lines["f1"][-2:]
    del lines[forgotten]
    with pytest.raises(BadBoard, match=advice):
        from_board(game_id, typed(lines))


@pytest.mark.parametrize(
    ("game_id", "old", "new"),
    [
        *(("golf", "f1", each) for each in ("Waste", "Discard", "Discard pile", "Foundation")),
        ("tripeaks", "f1", "Current card"),
        ("black-hole", "f1", "Black hole"),
        ("pyramid", "f1", "Removed"),
        ("pyramid", "w", "Waste pile"),
        ("pyramid", "t23", "Row 7, place 2"),
        ("pyramid", "redeals", "Redeals left"),
        ("canfield", "r1", "Reserve"),
        ("bristol.reserves-1", "r1", "Reserve"),
    ],
)
def test_a_pile_goes_by_its_players_names(game_id, old, new):
    board = played(game_id, 1, 3).board()
    assert from_board(game_id, board.replace(f"\n{old}:", f"\n{new}:")).board() == board


@pytest.mark.parametrize(
    ("game_id", "text", "cause"),
    [
        ("pyramid", "JD\n2D 9H\nJC 5D", "Line 3: row 3 has 3 places, not 2. Write one row"),
        ("pyramid", "JD\n2D\n9H", "Line 2: row 2 has 2 places, not 1"),
        ("tripeaks", "Row 5: KS", "TriPeaks has rows 1 to 4"),
        ("pyramid", "Row 2, place 3: KS", "no pile called “Row 2, place 3”"),
        ("pyramid", "Row 1: KS\nt1: QS", "Line 2: t1 is listed twice"),
        ("pyramid", "t1: KS\nDiscard: 4D", "Line 2 could be read two ways"),
        ("pyramid", " ".join(map(code, find_game("pyramid").deck)), "its first or its last"),
        ("la-belle-lucie", "2C 3C 4C | 5C 6C 7C", "Line 1 seems to have several piles"),
        ("black-hole", "2C 3C 4C 5C 6C 7C", "Line 1 has 6 cards, and a pile is dealt only 3"),
        ("klondike-3", "t1: KS\nredeals: 2", "Line 2: Klondike.* has no counter called redeals"),
        ("pyramid.redeals-0", "t1: KS\nredeals: 0", "no counter called redeals"),
        ("canfield", "t1: KS\nf1: 9H", "Type f1 in full"),
    ],
)
def test_what_cannot_be_read_says_why(game_id, text, cause):
    with pytest.raises(BadBoard, match=cause):
        from_board(game_id, text)


def test_canfields_tableau_may_be_one_row():
    session = new_game("canfield", 1)
    lines = lines_of(session)
    row = " ".join(lines.pop(f"t{i}") for i in range(1, 5))
    assert from_board("canfield", f"Tableau: {row}\n{typed(lines)}").board() == session.board()


def test_canfields_other_foundations_need_only_their_tops():
    editor = Editor("canfield").do("read", "f1: QH KH AH\nf2: 2S").do("show")
    assert (editor.line("f2"), editor.view["problems"]) == ("QS KS AS 2S", [])


def test_the_editor_takes_the_base_rank_from_the_first_foundation():
    editor = Editor("canfield").do("underway").put("f2", "7S")
    assert editor.view["problems"][0].startswith("Start with the first foundation")
    editor.put("f1", "QH 2H KS")
    assert (editor.line("f1"), editor.line("f2")) == ("QH KH AH 2H", "QS KS")


def test_two_decks_give_each_card_twice():
    editor = Editor("forty-thieves").put("f1", "2H AH AH")
    assert editor.view["problems"] == ["The A♥ is already placed: Foundation 1; Foundation 2."]
    assert editor.tap("2H").view["problems"][0].endswith("while these are elsewhere: A♥.")


def test_a_card_replaces_the_one_in_a_place():
    editor = Editor("pyramid").put("t1", "KS 4D").put("t1", "9C")
    assert [editor.line("t1"), editor.line("t2"), editor.cursor] == ["9C", "4D", ("t3", 0)]


def test_a_card_of_a_peak_is_face_down_while_it_is_covered():
    editor = Editor("tripeaks").put("t1", "KS").do("underway")
    assert editor.put("t1", "QS").line("t1") == "[QS]"
    assert editor.do("choose", "t4").do("remove").line("t1") == "[QS]"
    assert editor.do("choose", "t5").do("remove").line("t1") == "QS"


def test_an_empty_place_under_a_card_needs_its_card_and_stops_play():
    editor = Editor("pyramid").do("read", "t5: KS\nt1: 4D\nt3: 9C").do("show")
    assert (editor.line("t2"), editor.cursor) == ("??", ("t2", 0))
    assert editor.refusal() == "1 place still needs its card."


@pytest.mark.parametrize("game_id", ["golf", "black-hole", "pyramid"])
def test_the_discarded_cards_need_not_be_entered(game_id):
    session = played(game_id, 1, 5)
    game = session.game
    known = tuple(pile.translate(FACE_UP) for pile in game.layout.piles(session.position))
    editor = Editor(game_id).copy_out(game, known + session.position[len(known) :])
    assert in_play(from_board(game_id, editor.view["text"])) == in_play(session)
    assert editor.line("f1").startswith("AS") or game_id != "black-hole"


def test_counters_are_edited_and_undone():
    assert Editor("la-belle-lucie").line("seed") == "??"
    editor = Editor("la-belle-lucie").do("read", new_game("la-belle-lucie", 617).board())
    assert editor.view["redeals"] == {"title": "Redeals left", "value": 2, "most": 2}
    assert editor.view["said"] == "Read 52 cards."
    assert editor.do("redeals", number=0).line("redeals") == "0"
    assert editor.do("undo").play().ask("getLinks")["board"].endswith("redeals: 2\nseed: 617")
    assert Editor("klondike-3").view["redeals"] is None
    assert Editor("klondike-3.redeals-3").do("redeals", number=7).view["redeals"]["value"] == 3


@pytest.mark.parametrize("language", translations(), ids=lambda each: each.code)
@pytest.mark.parametrize(
    "game_id",
    [
        "freecell.cells-0",
        "freecell.cells-1",
        "bristol.reserves-1.stock-hidden",
        "cruel.redeals-3.takeback-yes",
        "la-belle-lucie.redeals-0",
        "pyramid.redeals-any",
    ],
)
def test_a_variant_is_set_up_like_any_game(game_id, language):
    board = wander(game_id, Random(game_id), 25).board()
    with speaking(language.catalogue):
        editor = Editor(game_id)
        assert editor.do("read", board).play().ask("getLinks")["board"] == board
