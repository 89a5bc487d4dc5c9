"""The tree of moves: in a session, in a saved game, and as it is stored."""

import json
import pickle
from random import Random

import pytest

from fanfare import new_game
from fanfare.library.records import read_record
from fanfare.library.saved_game import SavedGame
from fanfare.library.store import Store
from fanfare.play import tree
from fanfare.play.saves import written_moves
from support.browsers import Browser
from support.engine import shuttled


def undone(session):
    return [written_moves(line) for line in session.undone_lines()]


def shape(session):
    tries = [(session.tree.tokens_to(end), cursor) for end, cursor in session.tree.tries]
    return session.history, session.cursor, undone(session), tries


def starts(line, start):
    return f"{line} ".startswith(f"{start} ")


def test_a_move_that_is_made_again_is_the_same_node():
    session = new_game("bristol", 1)
    for step in ["t7-f1", "deal", "-", "-", "t1-t8", "-", "t7-f1"]:
        session.undo() if step == "-" else session.play(step)
    assert (len(session.tree), undone(session)) == (3, ["t1-t8", "t7-f1 deal"])
    session.play("deal")
    assert (len(session.tree), undone(session)) == (3, ["t1-t8"])


def test_a_copy_shares_nothing_that_either_changes():
    session = new_game("bristol", 1)
    session.play("deal")
    other = session.at(0)
    other.play("t7-f1")
    session.play("t1-t8")
    assert (len(session.tree), undone(session)) == (2, [])
    assert (len(other.tree), undone(other)) == (2, ["deal"])


def test_every_line_that_was_cut_off_is_listed_once(scale):
    random = Random(3)
    for _ in range(20 * scale):
        session, lines = new_game("freecell", random.randint(1, 99)), []
        for _ in range(60):
            if random.random() < 0.45 or not session.legal_moves():
                session.undo()
            else:
                session.play(random.choice(session.legal_moves()))
                lines.insert(0, written_moves(session))
        longest = [a for a in lines if not any(a != b and starts(b, a) for b in lines)]
        expected = [line for line in dict.fromkeys(longest) if line != lines[0]]
        assert expected and undone(session.at(len(session.history))) == expected


def test_only_the_latest_undone_moves_are_kept(monkeypatch):
    monkeypatch.setattr(tree, "MOST_UNDONE", 3)
    session = new_game("freecell", 1)
    moves = [str(move) for move in session.legal_moves()[:8]]
    for move in moves:
        session.undo()
        session.play(move)
    assert (undone(session), len(session.tree)) == (moves[6:3:-1], 4)


def test_a_long_game_can_be_pickled():
    session = shuttled(20_000)
    assert pickle.loads(pickle.dumps(session)).history == session.history


@pytest.mark.parametrize("most", [6, 1000])
def test_a_record_holds_the_whole_tree(monkeypatch, scale, most):
    monkeypatch.setattr(tree, "MOST_UNDONE", most)
    random, store, branched = Random(most), Store(["*"], {}, 0), 0
    for _ in range(10 * scale):
        saved = SavedGame.begin(store, new_game("freecell", random.randint(1, 99)), "number")
        for _ in range(60):
            session, roll = saved.session, random.random()
            if roll < 0.5 and session.legal_moves():
                saved = saved.play(store, random.choice(session.legal_moves()[:3]), True)
            elif roll < 0.8:
                saved = saved.undo(store) if roll < 0.75 else saved.redo(store)
            elif roll < 0.9 or not session.tree.tries:
                saved = saved.rewind(store, random.randint(0, session.cursor))
            else:
                saved = saved.go_back(store, random.randrange(len(session.tree.tries)))
            loaded = read_record(store.get(saved.record.key)).replay()
            assert shape(loaded) == shape(saved.session)
            branched += bool(loaded.tree.tries and loaded.tree.variations)
    assert branched > 100


def test_a_damaged_try_or_variation_leaves_the_game_playable():
    tab = Browser().tab(game="bristol", deal="1").play("deal")
    key, shared = tab.screen["key"], tab.browser.shared
    damage = {"tries": [["t1-t1", 1]], "undone": [[0, "t2-t2"]]}
    shared[key] = json.dumps(json.loads(shared[key]) | damage)
    tab = tab.browser.tab()
    assert "damaged" in tab.send("goBack").reply["error"]
    assert tab.play("t7-f1").do("review").screen["mode"] == "reviewing"
