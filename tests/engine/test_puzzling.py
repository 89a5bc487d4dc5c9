"""Solving a puzzle: its moves, its ending, help, and the cards that it shows."""

import json
import re
from contextlib import suppress
from functools import cache

import pytest

import fanfare
from fanfare import GAMES
from fanfare.bridge.view import view
from fanfare.coach.mistakes import KINDS
from fanfare.core.cards import DOWN, code, label
from fanfare.library import puzzle_results
from fanfare.text.speech import card_name
from fanfare.text.wording import describe
from support.browsers import Browser
from support.puzzling import long_puzzle, opened, wrong_move


def after(puzzle, moves):
    session = puzzle.session()
    for move in moves:
        session.play(move)
    return session


def shows(tab, puzzle, moves=()):
    return tab.view["piles"] == view(after(puzzle, moves), shows_all=True)["piles"]


def result(tab, puzzle):
    done = puzzle_results.find(tab.browser.store(), puzzle.game, puzzle.deal)
    return done and (done.outcome, done.clean)


def words(tab):
    return " ".join(tab.screen["panel"].get(part, "") for part in ("text", "caption"))


def lit(tab, kind):
    marks = (each for each in tab.screen["highlights"] if each["kind"] == kind)
    return [tab.view["piles"][each["pile"]][each["index"]] for each in marks]


def long_puzzles():
    return (
        p
        for game in ("freecell", "ripple-fan", "eight-off")
        for p in fanfare.puzzles(game)
        if len(p.line) > 2
    )


@cache
def another_solution():
    """A puzzle, and its line with two of the moves before the last in the other order."""
    for puzzle in long_puzzles():
        for i in range(len(puzzle.line) - 2):
            line = puzzle.line
            line[i : i + 2] = line[i + 1], line[i]
            with suppress(fanfare.IllegalMove):
                if line != puzzle.line and puzzle.judge(line) == "solved":
                    return puzzle, line
    raise AssertionError("No puzzle has one.")


def test_a_puzzle_sets_its_task_counts_its_moves_and_names_its_theme_only_at_the_end():
    puzzle = next(p for p in fanfare.puzzles("freecell") if p.task.card and len(p.line) > 2)
    tab, theme = opened(puzzle), KINDS[puzzle.themes[0]].name
    assert label(puzzle.task.card) in tab.panel and "Help counts as a miss." in tab.panel
    for made, move in enumerate(puzzle.line):
        left = rf"{puzzle.task.limit - made} moves? left\." if made else ""
        assert re.fullmatch(left, tab.screen["panel"].get("caption", ""))
        assert lit(tab, "goal") == [code(puzzle.task.card)] and theme not in json.dumps(tab.screen)
        tab.play(move).think()
    assert re.match(r"Solved! Your rating is \S+ \(\+\d+\)\. You avoided", words(tab))
    assert result(tab, puzzle) == ("solved", True)


@pytest.mark.parametrize("game", ["bristol", "freecell", "pyramid"])
def test_the_move_that_was_avoided_loses_by_the_mistake_whose_lesson_is_offered(game):
    puzzle = long_puzzle(game)
    start, solved = puzzle.session(), opened(puzzle).play(*puzzle.line).think().screen["panel"]
    named = (
        opened(puzzle).play(move).think().screen["panel"].get("lesson")
        for move in start.legal_moves()
        if solved["text"].endswith(f": {describe(start.game, start.position, move).shown}")
    )
    assert solved["lesson"] in named and solved["title"].startswith("Lesson: ")


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("Hint", "A hint counts as a miss."),
        ("Show answer", "The answer counts"),
        ("", "That loses"),
    ],
)
def test_a_fall_in_the_rating_is_said_once_when_it_happens_and_with_its_cause(step, cause):
    puzzle = long_puzzle()
    tab = opened(puzzle)
    (tab.press(step) if step else tab.play(wrong_move(puzzle))).think()
    assert re.search(rf"{cause}.* Your rating is \d+ \(−\d\d?\)", words(tab))
    if not step:
        assert "rating" not in words(tab.press("Try again"))
    for move in puzzle.line:
        assert "rating" not in words(tab.play(move).think())


def test_next_is_offered_after_a_failure():
    puzzle = long_puzzle()
    tab = opened(puzzle).play(wrong_move(puzzle)).think().press("Next puzzle")
    assert tab.screen["live"] and tab.address["puzzle"] != str(puzzle.deal)


@pytest.mark.parametrize("game", ["pyramid", "spider-2", "klondike-3", "tripeaks", "freecell"])
def test_the_answers_arrows_join_the_cards_that_will_be_played(game):
    layout, drawn, tab = GAMES[game].layout, 0, Browser().tab()
    for puzzle in [each for each in fanfare.puzzles(game) if len(each.line) > 2][:6]:
        session = puzzle.session()
        now, arrows = session.position, opened(puzzle, tab).press("Show answer").screen["arrows"]
        for arrow, move in zip(arrows, puzzle.line, strict=False):
            ends = [(arrow["source"], move.cards), (arrow["target"], 1)] if move.target else []
            for (name, index), depth in ends:
                if (place := layout.index[name]) not in layout.foundations:
                    meant = session.position[place][-depth:][:1]
                    seen = now[place][index:][:1]
                    assert [card & ~DOWN for card in seen] == [card & ~DOWN for card in meant]
            session.play(move)
        drawn += len(arrows)
    assert drawn > 6


@pytest.mark.parametrize("game", ["klondike-3", "tripeaks"])
def test_the_panel_lists_what_the_deals_turn_up_even_beside_a_hint(game):
    layout = GAMES[game].layout
    puzzle = next(p for p in fanfare.puzzles(game) if len(layout.stock(p.session().position)) > 6)
    tab, session = opened(puzzle), puzzle.session()
    line = tab.screen["panel"]["caption"]
    for listed in line.partition(":")[2].split()[:3]:
        session.play("deal")
        pile = layout.waste(session.position) or session.position[layout.foundations[0]]
        assert listed == label(pile[-1])
    assert tab.press("Hint").screen["panel"]["caption"].endswith(line)


def test_another_line_is_accepted_though_it_is_played_before_any_of_it_is_judged():
    puzzle, line = another_solution()
    tab = opened(puzzle)
    for move in line:
        assert tab.screen["live"]
        tab.play(move)
    assert words(tab.think()).startswith("Solved!") and shows(tab, puzzle, line)


def test_a_losing_move_is_named_and_shown_though_the_player_has_moved_on():
    puzzle, wrong, further = next(
        (each, wrong_move(each), further)
        for each in long_puzzles()
        for further in after(each, [wrong_move(each)]).legal_moves()
    )
    tab = opened(puzzle).play(wrong, further).think()
    assert tab.screen["panel"]["title"] in [kind.name for kind in KINDS.values()]
    assert shows(tab, puzzle, [wrong]) and not tab.screen["live"]
    kinds = {each["kind"] for each in tab.screen["highlights"]}
    assert "culprit" in kinds and "better" not in kinds
    failed = tab.screen["panel"]
    assert tab.do("tapTable", pile="t1").screen["panel"] == failed
    assert words(tab.press("Try again").play(*puzzle.line).think()).startswith("Solved!")
    assert result(tab, puzzle) == ("solved", False)


def test_stepping_through_a_mistake_gives_the_answer_and_comes_back():
    puzzle = long_puzzle()
    tab = opened(puzzle).play(wrong_move(puzzle)).think()
    failed = tab.screen["panel"]
    assert tab.press("Step through").do("dismiss").screen["panel"] == failed
    assert result(tab, puzzle) == ("shown", False)
    arrows = tab.press("Try again").press("Show answer").think().screen["arrows"]
    assert arrows[0]["source"][0] == puzzle.line[0].source


def test_running_out_of_moves_says_so_and_the_answer_goes_on_from_the_last_good_move():
    lines = (
        (p, [*p.line[:-1], last])
        for p in long_puzzles()
        for last in after(p, p.line[:-1]).legal_moves()
    )
    tabs = ((p, line, opened(p).play(*line).think()) for p, line in lines)
    puzzle, line, tab = next(each for each in tabs if "run out of moves" in each[2].panel)
    assert "missed the goal. Your rating" in words(tab) and "title" not in tab.screen["panel"]
    assert result(tab, puzzle) == ("missed", False)
    assert shows(tab.press("Show answer").think(), puzzle, line[:-1])
    assert tab.messages[-1]["text"].startswith("1 move is taken back")
    assert tab.press("Play it").think().panel.startswith("That is the answer.")
    assert result(tab.reload().think(), puzzle) == ("shown", False)
    assert result(opened(puzzle, tab).play(*puzzle.line).think(), puzzle) == ("solved", False)


def test_the_answer_keeps_the_players_own_moves_where_they_lead_to_the_goal():
    puzzle, line = another_solution()
    tab = opened(puzzle).play(*line[:-1]).press("Show answer").think()
    assert shows(tab, puzzle, line[:-1]) and not tab.messages
    assert tab.press("Play it").think().panel.startswith("That is the answer.")


def test_a_hint_gives_the_card_and_then_the_move_and_is_a_miss():
    puzzle = long_puzzle()
    first, *rest = puzzle.line
    tab = opened(puzzle).press("Hint")
    assert tab.screen["pointer"]["target"] == "" and result(tab, puzzle) == ("missed", False)
    assert tab.press("Show the move").screen["pointer"]["target"] == first.target
    assert tab.press("Play it").screen["pointer"] is None
    assert words(tab.play(*rest).think()).startswith("Solved!")
    assert result(tab, puzzle) == ("solved", False)


@pytest.mark.parametrize("way_back", ["undo", "restart", "reload"])
def test_a_losing_move_is_a_miss_however_quickly_it_is_taken_back(way_back):
    puzzle = long_puzzle()
    tab = opened(puzzle).play(wrong_move(puzzle))
    tab = tab.reload().think().do("undo") if way_back == "reload" else tab.do(way_back)
    assert result(tab.play(*puzzle.line).think(), puzzle) == ("solved", False)


def test_undoing_a_good_move_a_reload_and_a_new_engine_cost_nothing():
    puzzle = long_puzzle()
    tab = opened(puzzle).play(*puzzle.line[:2]).do("undo").think()
    assert shows(tab.reload().think(), puzzle, puzzle.line[:1]) and tab.replace_engine()
    assert result(tab.play(*puzzle.line[1:]).think(), puzzle) == ("solved", True)


@pytest.mark.parametrize("damage", ["{", '{"format":1}', "moves"])
def test_a_damaged_note_of_the_moves_opens_the_puzzle_at_its_start(damage):
    puzzle = long_puzzle()
    tab = opened(puzzle).play(puzzle.line[0])
    illegal = json.dumps({**json.loads(tab.page.own["tab/puzzle"]), "moves": "t1-t1"})
    tab.page.own["tab/puzzle"] = illegal if damage == "moves" else damage
    assert shows(tab.reload(), puzzle) and not tab.messages


def test_a_puzzle_has_a_link_and_leaves_the_players_game_alone():
    puzzle = long_puzzle()
    tab = opened(puzzle, Browser().tab(game="freecell", deal="1").play("t1-c1"))
    [link] = tab.ask("getLinks")["links"]
    assert link["query"] == {"game": "freecell", "puzzle": str(puzzle.deal)}
    before = dict(tab.browser.shared)
    assert shows(tab.open(**link["query"]), puzzle)
    assert (tab.do("dismiss").moves, tab.browser.shared) == (["t1-c1"], before)
    opened(puzzle, tab).play(*puzzle.line).think().press("Play on")
    assert tab.screen["mode"] == "playing" and shows(tab, puzzle, puzzle.line)
    assert opened(puzzle, tab).do("dismiss").moves == ["t1-c1"]


@pytest.mark.parametrize(
    ("game", "name", "cause"),
    [
        ("bristol", "x", "no puzzle called “x”"),
        ("canfield", "1", "has no puzzles"),
        ("bristol", "own-12345678", "isn’t kept in this browser"),
    ],
)
def test_a_link_to_no_puzzle_says_so(game, name, cause):
    tab = Browser().tab(game=game, puzzle=name)
    assert (tab.screen["mode"], cause in tab.messages[0]["text"]) == ("playing", True)


def test_a_redeal_is_previewed_without_being_tried():
    puzzle = next(each for each in fanfare.puzzles("cruel") if str(each.line[0]) == "redeal")
    tab = opened(puzzle).do("preview").think()
    assert (tab.screen["panel"]["kind"], tab.screen["live"]) == ("preview", False)
    assert shows(tab.do("dismiss"), puzzle) and result(tab, puzzle) is None
    tab.do("preview").press("Redeal").play(*puzzle.line[1:])
    assert words(tab.think()).startswith("Solved!")


@pytest.mark.parametrize("game", ["klondike-3", "spider-4", "yukon", "pyramid", "tripeaks"])
def test_face_down_cards_are_shown_and_spoken_in_a_puzzle_and_nowhere_else(game):
    layout = GAMES[game].layout
    puzzle = next(p for p in fanfare.puzzles(game) if max(b"".join(p.session().position)) >= DOWN)
    tab, position = opened(puzzle), puzzle.session().position
    for name, pile in zip(layout.names, position, strict=False):
        faces = [code(c & ~DOWN) + "*" * (c >= DOWN) for c in pile]
        in_packets = name == "s" and game in ("klondike-3", "spider-4")
        assert tab.view["piles"][name] == ([""] * len(pile) if in_packets else faces)
        assert all(card_name(card) in tab.view["labels"][name] for card in pile if card & DOWN)
    coming = [face for deal in tab.view["deals"] or [] for face in deal]
    assert coming == [code(card & ~DOWN) for card in layout.stock(position)[::-1]]

    played_on = tab.play(*puzzle.line).think().press("Play on").view
    assert played_on == view(tab.record.replay(), played_on["table"])
    assert "*" not in json.dumps([played_on, opened(puzzle, tab).do("dismiss").view])
