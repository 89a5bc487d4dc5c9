"""Entering a position from the tray: new deals, games under way, and slips."""

from random import Random

import pytest

from fanfare import GAMES, from_board, new_game
from fanfare.core.cards import BLANKED, code, rank
from fanfare.library.store import TAB
from fanfare.play.seen import seen_position
from fanfare.rules import DiscardPile
from fanfare.text.notation import write_board
from support.browsers import Browser
from support.editor import Editor, face_up
from support.engine import wander
from support.player import after, winning_moves
from support.soak import mostly_soak
from support.unseen import reshuffled

VARIANTS = [
    "bristol.reserves-2.stock-hidden",
    "canfield.build-suit.redeals-2",
    "cruel.redeals-3.takeback-yes",
    "freecell.cells-0",
]
EVERY_GAME = [*GAMES, *VARIANTS]


def started(editor):
    return from_board(editor.game, editor.play().ask("getLinks")["board"]).position


def on_show(game, position):
    """What can be seen of a position, and matters to play."""
    layout, piles = game.layout, [pile.translate(BLANKED) for pile in game.layout.piles(position)]
    homes = [piles[i] for i in layout.foundations]
    if isinstance(game.foundations, DiscardPile):
        homes = [len(homes[0]), not game.pairing and homes[0][-1]]
    elif not game.foundations.same_suit:
        homes = [(bytes(map(rank, home)), home[-1:]) for home in homes]
    elif game.one_deck:
        homes = sorted(homes)
    others = [pile for i, pile in enumerate(piles) if i not in layout.foundations]
    return others, homes, layout.redeals_left(position)


@pytest.mark.parametrize("game_id", EVERY_GAME)
def test_a_deal_takes_one_tap_for_each_face_up_card_and_nothing_else(game_id, scale):
    for deal in range(7, 7 + scale):
        session, editor = new_game(game_id, deal), Editor(game_id)
        *most, last = face_up(session).split()
        assert not editor.tap(" ".join(most)).view["ready"]
        assert editor.tap(last).view["ready"] and not editor.cursor
        assert session.game.layout.piles(started(editor)) == tuple(
            pile.translate(BLANKED) for pile in session.game.layout.piles(session.position)
        )


@pytest.mark.parametrize("game_id", EVERY_GAME)
def test_a_game_under_way_is_entered_from_what_shows(game_id, scale):
    random = Random(game_id)
    for _ in range(scale):
        session = wander(game_id, random, random.randint(10, 70))
        session = session.at(session.cursor - 1) if session.won else session
        game, editor = session.game, Editor(game_id)
        assert editor.copy_out(game, session.position).view["ready"], editor.view["text"]
        assert on_show(game, started(editor)) == on_show(game, session.position)


@pytest.mark.parametrize(
    ("game_id", "deal"),
    [("bristol", 2), ("spider-1", 2), ("canfield", 1), ("tripeaks", 2), ("pyramid", 2)],
)
def test_a_late_position_is_entered_with_its_foundations(game_id, deal):
    moves = winning_moves(game_id, deal)
    session = after(game_id, deal, moves[: len(moves) * 4 // 5])
    game = session.game
    assert game.layout.home(session.position) > 5
    editor = Editor(game_id).copy_out(game, session.position)
    assert on_show(game, started(editor)) == on_show(game, session.position)


@pytest.mark.parametrize("game_id", ["klondike-3", "tripeaks"])
def test_a_deal_that_is_all_known_is_entered_in_one_go(game_id):
    session = new_game(game_id, 1)
    piles = session.game.layout.piles(session.position)
    cards = b"".join(piles[:-1]) + piles[-1][::-1]
    editor = Editor(game_id).do("choose", "t1").tap(code(cards[0]).strip("[]"))
    if game_id == "klondike-3":
        editor.do("step", number=-1)
    editor.tap(" ".join(code(card).strip("[]") for card in cards[1:]))
    assert editor.view["prompt"] == "Ready to play."
    assert started(editor) == session.position


@pytest.mark.parametrize("game_id", [each for each in GAMES if GAMES[each].hides_cards])
def test_my_game_shows_no_unseen_card(game_id):
    session = wander(game_id, Random(game_id), 8)
    views = []
    for each in session, reshuffled(session, Random(1)):
        tab = Editor(game_id).do("read", each.board()).play()
        views.append(Editor(game_id, tab).do("copy").view["piles"])
    assert views[0] == views[1]


def test_my_game_keeps_the_cards_that_have_been_seen():
    tab = Browser().tab(game="klondike-3", deal="1").play(*["deal"] * 8, "redeal")
    session = after("klondike-3", 1, [*["deal"] * 8, "redeal"])
    text = Editor("klondike-3", tab).do("copy").view["text"]
    assert text == write_board(session.game, seen_position(session)) and text.count("??") == 21


def test_a_placed_card_is_replaced_and_the_cursor_goes_back_to_the_work():
    editor = Editor("klondike-1").tap("KS 4D 9C").do("choose", "t2", 1)
    assert editor.view["prompt"] == "Pile 2: tap a card to replace the 4♦."
    assert (editor.tap("5D").line("t2"), editor.cursor) == ("[??] 5D", ("t4", 3))
    assert (editor.do("undo").line("t2"), editor.cursor) == ("[??] 4D", ("t2", 1))


def test_a_card_that_is_already_placed_is_shown_and_can_be_moved_or_swapped():
    editor = Editor("freecell").tap("KS 4D 9C 4D")
    assert editor.view["problems"] == ["The 4♦ is already placed: Pile 1."]
    assert (editor.marked("found"), editor.cursor) == ([("t1", "4D")], ("t1", 3))
    assert editor.view["offer"] == {"label": "Move it here", "face": "4D"}
    assert editor.do("moveHere", "4D").line("t1") == "KS ?? 9C 4D ?? ?? ??"
    assert editor.cursor == ("t1", 1)
    assert editor.do("choose", "t1", 0).tap("9C").view["offer"]["label"] == "Swap them"
    assert editor.do("moveHere", "9C").line("t1") == "9C ?? KS 4D ?? ?? ??"
    assert (editor.cursor, editor.view["offer"]) == (("t1", 1), None)


def test_the_place_that_a_card_was_moved_from_is_filled_before_the_entry_goes_on():
    editor = Editor("freecell").tap("KS 4D 9C").do("moveHere", "4D").tap("4H 2S")
    assert editor.line("t1") == "KS 4H 9C 4D 2S ?? ??"


@pytest.mark.parametrize("stage", ["newDeal", "underway"])
def test_take_off_after_a_slip_takes_the_last_card(stage):
    editor = Editor("freecell").do(stage).tap("KS 4D 9C").do("remove").do("remove").tap("5D")
    assert editor.line("t1").strip("? ") == "KS 5D"


def test_a_pile_under_way_grows_shrinks_and_takes_a_card_that_was_left_out():
    editor = Editor("freecell").tap("KS QS").do("underway").tap("2C 3C 4C 5C 6C 7C 8C")
    assert (editor.line("t1"), editor.line("t2")) == ("KS QS 2C 3C 4C 5C 6C 7C 8C", "")
    editor.do("choose", "t1", 1).do("remove").do("insert").tap("JH").do("next").tap("AD")
    assert (editor.line("t1")[:8], editor.line("t2")) == ("KS JH 2C", "AD")


def test_the_stage_can_be_changed_without_losing_a_card():
    editor = Editor("yukon").tap("KS 4D 9C")
    text = editor.view["text"]
    assert editor.do("underway").line("t2") == "[??] 4D 9C"
    assert editor.do("newDeal").view["text"] == text and not editor.view["problems"]
    editor.put("f1", "2H")
    assert editor.view["underway"] and editor.line("t2") == "[??] 4D 9C"
    assert "Undo brings them back" in editor.do("newDeal").view["problems"][0]
    assert editor.do("undo").line("f1") == "AH 2H"


def test_a_run_in_suit_is_named_by_its_ends():
    editor = Editor("spider-2").do("underway").do("hide", number=1).tap("QH").do("run", "9H")
    assert editor.line("t1") == "[??] QH JH TH 9H"
    assert editor.do("run", "7S").view["problems"] == [
        "No run in one suit goes down from the 9♥ to the 7♠."
    ]
    assert editor.do("undo").line("t1") == "[??] QH"
    assert editor.put("f1", "4S").line("f1").split()[::12] == ["AS", "KS"]


def test_the_cards_that_go_on_with_a_run_in_two_colours_are_pointed_out():
    editor = Editor("klondike-1").do("underway").tap("9H")
    assert editor.view["fits"] == ["8C", "8S"] and "run" not in editor.view["tools"]


def test_the_stock_follows_from_the_rest_and_shows_a_miscount():
    editor = Editor("klondike-1").tap(face_up(new_game("klondike-1", 1))).do("underway")
    editor.do("choose", "w").do("hide", number=2).tap("KS")
    assert (editor.line("w"), len(editor.line("s").split())) == ("[??] [??] KS", 21)
    editor.do("choose", "t7").do("hideMore", number=-1)
    assert editor.refusal().startswith("That leaves 22 cards for the stock")
    editor = Editor("spider-4").tap(face_up(new_game("spider-4", 1))).put("t1", "")
    assert editor.do("hideMore", number=-2).refusal().startswith("That leaves 52 cards")


def test_a_peak_is_uncovered_by_naming_it_and_a_pyramid_loses_what_covers_a_gap():
    editor = Editor("tripeaks").do("underway").put("t1", "KS")
    assert [editor.line(f"t{i}") for i in (1, 4, 10, 19, 22, 13, 23)] == [
        *("KS", "", "", "", ""),
        *("[??]", "??"),
    ]
    editor = Editor("pyramid").do("underway").tap("KS").do("remove").tap("4D")
    assert [editor.line(f"t{i}") for i in range(1, 7)] == ["KS", "", "4D", "", "", "??"]


def test_start_points_at_what_is_missing():
    editor = Editor("klondike-1").tap("KS").put("t5", "4D")
    assert editor.refusal() == "5 places still need their cards."
    assert (editor.do("check").cursor, editor.view["problems"]) == (("t2", 1), [editor.refusal()])
    editor = Editor("freecell").do("read", new_game("freecell", 1).board().replace("JD", "??"))
    assert editor.refusal() == "1 place still needs its card."


def test_the_next_draft_is_blank_and_undo_brings_back_the_last():
    editor = Editor("strategy").tap("KS")
    editor.play()
    assert editor.do("show").line("s").endswith("[??] ??")
    assert editor.do("undo").line("s").endswith("[??] KS")


def test_text_that_cannot_be_read_is_kept_and_so_is_the_table():
    editor = Editor("freecell").tap("KS").do("read", "t1: 4D 1X")
    Editor("golf", editor.tab.reload()).tap("2C")
    view = editor.do("show").view
    assert (view["text"], view["textError"]) == ("t1: 4D 1X", "Line 1: “1X” is not a card.")
    assert view["piles"][0]["places"][0]["face"] == "KS"


def test_a_draft_of_the_last_release_opens():
    editor = Editor("bristol")
    editor.tab.page.own[f"{TAB}drafts:bristol"] = (
        '{"format":1,"earlier":["t1: KS"],"board":"t1: KS 4D","pile":1,"height":-1}'
    )
    assert editor.do("show").tap("9C").line("t2") == "9C"
    assert editor.do("undo").do("undo").line("t1") == "KS"


@pytest.mark.parametrize(
    "game_id",
    mostly_soak(EVERY_GAME, "klondike-3", "spider-2", "bristol", "canfield", "tripeaks", "pyramid"),
)
def test_no_run_of_edits_breaks_the_draft(game_id, scale):
    random, editor = Random(game_id), Editor(game_id)
    editor.do("read", new_game(game_id, 1).board())
    edits = [
        "step",
        "stepPile",
        "stepRow",
        "next",
        "remove",
        "insert",
        "hideMore",
        "underway",
        "undo",
        "check",
    ]
    edits += ["place", "moveHere", "run", "choose"] * 3 + ["remove", "newDeal"]
    for _ in range(30 * scale):
        edit, view = random.choice(edits), editor.view
        text = random.choice(view["piles"])["id"]
        text = text if edit == "choose" else random.choice(view["tray"])["face"]
        view = editor.do(edit, text, random.choice([-1, 1])).view
        # What is stored is read back the same.
        again = editor.do("show").view
        assert [again[k] for k in ("text", "cursor")] == [view[k] for k in ("text", "cursor")]
        reply = editor.tab.send("playDraft", game=game_id).reply
        assert ("error" not in reply) == view["ready"], view["text"]
        editor.do("undo" if view["ready"] else "show")


def switched(editor, game):
    source, editor.game = editor.game, game
    return editor.do("switch", source)


def test_the_cards_follow_a_change_to_a_game_that_is_dealt_alike():
    editor = Editor("klondike-1").tap("AH 3D 2C KC 6S 7S 7H").do("underway").put("w", "9D")
    text, cursor = editor.view["text"], editor.cursor
    assert (switched(editor, "klondike-3").view["text"], editor.cursor) == (text, cursor)
    assert Editor("klondike-1", editor.tab).line("t1") == "??"
    assert switched(editor, "klondike-1").view["text"] == text
    assert switched(editor, "klondike-3").play().screen["game"] == "klondike-3"


@pytest.mark.parametrize(
    ("source", "target", "own"),
    [("klondike-1", "yukon", ""), ("spider-4", "spider-1", ""), ("freecell", "bakers-game", "2C")],
)
def test_the_cards_stay_if_they_do_not_fit_or_the_other_game_has_a_draft(source, target, own):
    editor = Editor(source).tap("KH")
    before = editor.view["text"], Editor(target, editor.tab).tap(own).view["text"]
    assert switched(editor, target).view["text"] == before[1]
    assert switched(editor, source).view["text"] == before[0]
