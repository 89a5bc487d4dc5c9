"""Setting up a position, playing it and passing it on, through the engine's entry point."""

import re
from random import Random
from unicodedata import normalize
from urllib.parse import parse_qsl

import pytest

from fanfare import GAMES, from_board, new_game
from fanfare.core.cards import DOWN, label
from fanfare.messages import say
from fanfare.rules.counters import COUNTER_TITLES
from support.browsers import Browser
from support.editor import Editor
from support.engine import homes_in_order, reference, wander
from support.player import after, winning_moves
from tools.languages import speaking, translations


def follow(link):
    return Browser().tab(**link["query"], **dict(parse_qsl(link["fragment"])))


def board(tab):
    return tab.ask("getLinks")["board"]


@pytest.mark.parametrize("game_id", GAMES)
def test_any_position_is_pasted_then_played_saved_and_shared(game_id):
    session = wander(game_id, Random(game_id), 25)
    editor = Editor(game_id).do("read", session.board())
    assert (editor.view["ready"], editor.view["prompt"]) == (True, "Ready to play.")
    assert not any(card["left"] for card in editor.view["tray"])

    tab = editor.play()
    assert (board(tab), tab.screen["deal"]) == (session.board(), None)
    assert board(tab.reload()) == board(follow(tab.ask("getLinks")["links"][0])) == session.board()
    assert board(Browser().tab().take_in(tab.export).do("switch", game=game_id)) == session.board()
    copied = Editor(game_id, tab).do("copy").view["text"]
    assert copied == re.sub(r"\[..]", "[??]", session.board())


def test_a_position_is_coached_and_won_and_never_counted():
    moves = winning_moves("freecell", 2)
    tab = Browser().tab(game="freecell", deal="1").play("t1-c1")
    editor = Editor("freecell", tab).do("read", after("freecell", 2, moves[:9]).board())
    assert editor.play().screen["subtitle"] == "Set-up position"
    assert "can still be won" in tab.do("ask", question="verdict").think().panel
    assert tab.play(*moves[9:]).think().screen["won"]
    assert "doesn’t count in the statistics" in tab.panel
    replay = follow(tab.ask("getLinks")["links"][1])
    assert board(replay.press("Play it myself")) == editor.view["text"]
    editor.do("undo").play().play(moves[9]).do("newGame")
    assert tab.figures() == [0] * 5
    titles = [game["title"] for game in tab.recent()]
    assert {"FreeCell, deal 1", "FreeCell, a set-up position"} <= set(titles)


def test_two_positions_are_two_games():
    tab = Browser().tab()
    for deal in (1, 2, 1):
        Editor("freecell", tab).do("read", new_game("freecell", deal).board()).play()
        assert board(tab) == new_game("freecell", deal).board()
    assert [record.game for record in tab.browser.records()].count("freecell") == 2


def test_mistakes_are_marked_on_their_cards_and_stop_play():
    editor = Editor("freecell").do("read", "t1: KS 9H KS [4D]\nc1: 4C 5C\nf1: AC 2D")
    assert editor.marked() == [("t1", "KS"), ("t1", "KS"), ("t1", "4D"), ("c1", "5C"), ("f1", "2D")]
    assert (len(editor.view["problems"]), editor.view["ready"]) == (4, False)
    assert "Duplicate" in editor.tab.send("playDraft", game="freecell").reply["error"]
    editor.do("choose", "t1", 3).tap("4D").do("choose", "t1", 0).do("remove")
    assert (editor.line("t1"), len(editor.marked())) == ("9H KS 4D", 2)


def test_unknown_cards_may_be_named_or_left_to_turn_up():
    start = new_game("klondike-3", 1).board()
    editor = Editor("klondike-3").do("read", start.replace("[2D]", "??").replace("[6H]", "??"))
    assert editor.view["prompt"] == "Ready. You will name each hidden card when it turns up."
    assert board(editor.play()).count("[??]") == 2
    editor.do("undo").do("choose", "t2", 0).tap("2D 6H")
    assert board(editor.play()) == start


def test_the_tray_gives_each_card_once_and_a_foundation_needs_only_its_top():
    editor = Editor("freecell").put("f1", "3H").put("c1", "KS QS")
    assert [editor.line(pile) for pile in ("f1", "c1", "c2")] == ["AH 2H 3H", "KS", "QS"]
    assert editor.tap("2H").view["problems"] == ["The 2♥ is already placed: Foundation 1."]
    assert editor.view["offer"] is None
    assert editor.put("f3", "2H").line("f1") == "AH 2H"


def test_a_foundation_is_not_filled_while_its_cards_are_elsewhere():
    editor = Editor("klondike-1").tap("AC 5C").put("f1", "7C")
    [problem] = editor.view["problems"]
    assert problem == "The 7♣ can’t go to a foundation while these are elsewhere: A♣, 5♣."
    assert editor.marked("found") == [("t1", "AC"), ("t2", "5C")]


@pytest.mark.parametrize("height", [0, 1, 2])
def test_a_card_that_is_taken_off_goes_back_where_it_was(height):
    editor = Editor("bristol").put("t1", "KS 4D 9C").do("choose", "t1", height)
    card = editor.line("t1").split()[height]
    assert editor.do("remove").do("place", card).line("t1") == "KS 4D 9C"


def test_the_right_card_replaces_a_duplicate():
    start = new_game("freecell", 1).board()
    editor = Editor("freecell").do("read", start.replace("KD", "KS"))
    assert editor.view["prompt"] == "Pile 1: tap a card to replace the K♠."
    assert editor.do("place", "KD").view["text"] == start


@pytest.mark.parametrize("language", translations()[1:], ids=lambda each: each.code)
@pytest.mark.parametrize("game_id", GAMES)
def test_a_board_reads_with_the_pages_own_names_for_piles_and_cards(game_id, language):
    session = wander(game_id, Random(game_id), 25)
    with speaking(language.catalogue):
        layout = session.game.layout
        lines = [
            f"{title}: " + " ".join(f"[{label(c)}]" if c & DOWN else label(c) for c in pile)
            for title, pile in zip(layout.titles(), layout.piles(session.position), strict=True)
        ]
        for name in layout.counter_places:
            lines.append(f"{say(COUNTER_TITLES[name])}: {layout.counter(session.position, name)}")
        text = "\n".join(lines)
        for typed in text, text.lower().replace("ä", "ae"), normalize("NFD", text):
            assert from_board(game_id, typed).position == session.position


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "Fächer 1: JC 9C 8D\nr1: QD KC",
            "Line 1: “Fächer 1: JC 9C 8D” does not start with a pile.",
        ),
        ("Mine\nHeap 2 TS\nt1: QD KC", "Line 2: “Heap 2 TS” does not start with a pile."),
        ("JC 9C 8D\nt2: QD KC", "Line 1: “JC 9C 8D” does not start with a pile."),
        ("Fan 1: JC 9C 1D\nt2: QD KC", "Line 1: “1D” is not a card."),
        ("Fan 1: 1S\nFan 2: QD KC", "Line 1: “1S” is not a card."),
        ("Stock: KP 4K", "Line 1: “KP” is not a card."),
        ("Fan 9: KS", "Line 1: Bristol has no pile called “Fan 9”."),
        ("Stuck as usual\nt2: QD KC", None),
    ],
)
def test_a_line_of_cards_is_not_dropped_as_a_title(text, cause):
    assert Editor("bristol").do("read", text).view["textError"] == (cause or "")


def tapped_in(game_id, board_text, order):
    """Each card from the tray, but of a foundation only the top."""
    editor = Editor(game_id).do("underway")
    for name, cards in order([line.split(":") for line in board_text.splitlines()]):
        editor.do("choose", name)
        for card in cards.split()[-1 if name[0] == "f" else 0 :][:: -1 if name == "s" else 1]:
            tray = {each["face"]: each["left"] for each in editor.view["tray"]}
            assert tray[card], (card, editor.view["text"])
            editor.do("place", card)
    return editor


@pytest.mark.parametrize("order", [list, sorted], ids=["as listed", "foundations first"])
def test_a_card_that_only_fills_a_foundation_is_still_offered(order):
    boards = [reference("hard-cases")[9]["board"]]
    for deal in range(1, 9):
        moves = winning_moves("bristol", deal)
        boards.append(after("bristol", deal, moves[: len(moves) * 2 // 3]).board())
    for text in boards:
        editor, game = tapped_in("bristol", text, order), GAMES["bristol"]
        assert editor.view["ready"]
        assert not any(card["left"] for card in editor.view["tray"])
        built, meant = (
            from_board("bristol", each).position for each in (editor.view["text"], text)
        )
        assert homes_in_order(game, built) == homes_in_order(game, meant)


def test_a_draft_outlasts_a_reload_and_every_edit_can_be_undone():
    editor = Editor("bristol").tap("KS 4D")
    editor.tab.reload()
    assert editor.do("show").line("t1") == "KS 4D ??"
    assert editor.do("clear").do("copy").do("undo").do("undo").line("t1") == "KS 4D ??"
    assert not editor.do("undo").do("undo").view["canUndo"]


def test_a_damaged_link_says_so_and_gives_a_game():
    tab = Browser().tab(game="freecell", board="t1-KS4D.t2-K")
    assert tab.messages[0]["text"].startswith("The link is damaged.")
    assert tab.screen["mode"] == "playing"
