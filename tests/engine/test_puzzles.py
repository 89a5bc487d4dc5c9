"""Each puzzle has one choice that keeps the win, and the generator can tell which."""

import json
import pickle
import zlib
from dataclasses import replace
from random import Random

import pytest
from tools.puzzles.judging import choices, prove, searched

from fanfare import GAMES, Move, from_board
from fanfare.coach.natural import natural_moves
from fanfare.core.cards import deck
from fanfare.library import data_files
from fanfare.library.puzzles import has_puzzles, puzzles_for
from fanfare.rules import Cells, RestToStock, Rows, Suits
from fanfare.solver.models import model_for
from fanfare.text.packed import pack, unpack
from support.engine import brute_force, homes_in_order, short_deck, wander, wins
from tools import puzzles as generator
from tools.puzzles import choosing, searching
from tools.puzzles.rating import rate

WITH_PUZZLES = [game.id for game in GAMES.values() if has_puzzles(game)]


def sample(game_id, size):
    puzzles = puzzles_for(GAMES[game_id])
    return Random(game_id).sample(puzzles, min(size, len(puzzles)))


@pytest.mark.parametrize("game_id", GAMES)
def test_a_game_with_puzzles_is_open_and_has_a_hundred(game_id):
    puzzles = puzzles_for(GAMES[game_id])
    assert puzzles == [] or (len(puzzles) >= 100 and not GAMES[game_id].hides_cards)
    assert [each.number for each in puzzles] == list(range(1, len(puzzles) + 1))
    if puzzles:
        # A deal that was written twice would be read once.
        lines = (data_files.DATA / f"{game_id}-puzzles.json").read_text().splitlines()
        assert len({each.deal for each in puzzles}) == len(lines) - 2


def test_the_puzzles_are_a_small_download():
    files = data_files.DATA.glob("*-puzzles.json")
    assert sum(len(zlib.compress(path.read_bytes())) for path in files) < 45_000


@pytest.mark.parametrize("game_id", WITH_PUZZLES)
def test_every_puzzle_replays_and_its_obvious_move_is_wrong(game_id):
    game = GAMES[game_id]
    model = model_for(game, game.deal(1))
    for puzzle in puzzles_for(game):
        position = puzzle.session().position
        options = [set(choice.moves) for choice in choices(model, position)]
        assert set(puzzle.solutions) in options and len(options) >= 3, puzzle
        assert natural_moves(game, position)[0] not in puzzle.solutions, puzzle


@pytest.mark.parametrize("game_id", WITH_PUZZLES)
def test_a_sample_is_proven_again_move_by_move(game_id, scale):
    for puzzle in sample(game_id, 12 * scale):
        for move in puzzle.session().legal_moves():
            session = puzzle.session()
            session.play(move)
            search = searched(session.game, session.position)
            assert search.verdict == ("winnable" if move in puzzle.solutions else "lost"), puzzle
            assert wins(session, search.moves) == (move in puzzle.solutions)


@pytest.mark.parametrize("game_id", WITH_PUZZLES)
def test_a_sample_can_be_explained(game_id, scale):
    for puzzle in sample(game_id, 3 * scale):
        rated = rate(GAMES[game_id], puzzle.deal, puzzle.moves)
        assert rated.reason.text and rated.obvious_loss.text, puzzle


@pytest.mark.parametrize("game_id", WITH_PUZZLES)
def test_the_puzzles_get_harder(game_id):
    puzzles = puzzles_for(GAMES[game_id])
    first, middle, last = (
        rate(GAMES[game_id], each.deal, each.moves).hardness
        for each in (puzzles[0], puzzles[len(puzzles) // 2], puzzles[-1])
    )
    assert first < middle < last


def test_a_puzzle_is_a_value_that_hands_out_fresh_sessions():
    puzzle = puzzles_for(GAMES["bristol"])[0]
    assert pickle.loads(pickle.dumps(puzzle)) in {puzzle}
    session = puzzle.session()
    assert (session.game.id, session.deal) == (puzzle.game, puzzle.deal)
    assert [entry.move for entry in session.history] == puzzle.moves
    assert from_board(puzzle.game, puzzle.board).position == session.position
    session.play(puzzle.solutions[0])
    assert puzzle.session().board() == puzzle.board != session.board()
    with pytest.raises(AttributeError):
        puzzle.deal = 1


@pytest.mark.parametrize("game_id", GAMES)
def test_moves_survive_packing(game_id):
    game = GAMES[game_id]
    moves = [entry.move for entry in wander(game_id, Random(1), 80).history]
    moves += [Move("t1", "t2", 12), *(action.move for action in game.actions)]
    assert unpack(game, pack(game, moves)) == moves


def short_game(game, seed):
    """A game and a position with few cards, on few enough piles that a move can lose."""
    if game.tableau.limit:
        return game, homes_in_order(game, short_deck(game, Random(seed), 6 + seed % 6))
    ranks = 4 if game.stock or game.tableau.build.suits is Suits.SAME else 3
    rows = Rows((4,) * (3 if game.stock else ranks))
    others = [Cells(1) if isinstance(each, Cells) else each for each in game.piles[1:]]
    game = replace(
        game,
        deck=deck(ranks=ranks),
        piles=(replace(game.tableau, count=3 if game.stock else ranks), *others),
        dealing=(rows, RestToStock()) if game.stock else (rows,),
    )
    return game, game.deal(seed)


@pytest.mark.parametrize("game_id", WITH_PUZZLES)
def test_the_judge_agrees_with_brute_force_on_short_decks(game_id, scale):
    puzzles = others = 0
    for seed in range(1, 500 * scale):  # In FreeCell, about one deck in 170 yields a puzzle.
        game, start = short_game(GAMES[game_id], seed)
        truth, model = brute_force(game, start, 700, homes_in_order) or {}, model_for(game, start)
        for position in list(truth)[:40]:
            keeps = {
                move: truth[homes_in_order(game, game.apply(position, move))]
                for move in game.moves(position)
            }
            winning = {move for move in keeps if keeps[move]}
            groups = [set(choice.moves) for choice in choices(model, position)]
            assert sorted(move for group in groups for move in group) == sorted(keeps)
            assert all(group <= winning or not group & winning for group in groups)
            proven = prove(game, position)
            assert bool(proven) == (winning in groups)
            assert not proven or set(proven.right.moves) == winning
            puzzles += bool(proven and proven.wrong)
            others += bool(winning and not proven)
        if min(puzzles, others) >= 2 * scale:
            return
    pytest.fail("Too few of the positions were puzzles.")


def test_a_move_that_is_not_decided_is_no_puzzle():
    puzzle = puzzles_for(GAMES["freecell"])[0]
    position = puzzle.session().position
    assert prove(GAMES["freecell"], position) and not prove(
        GAMES["freecell"], position, node_budget=5
    )


@pytest.fixture
def workshop(tmp_path, monkeypatch):
    """Runs the command on a few Ripple Fan deals, in a folder of its own. Gives the puzzles."""
    game = GAMES["ripple-fan"]
    (tmp_path / "ripple-fan.json").write_bytes((data_files.DATA / "ripple-fan.json").read_bytes())
    for module, name in ((data_files, "DATA"), (generator, "DATA"), (searching, "CACHE")):
        monkeypatch.setattr(module, name, tmp_path)
    monkeypatch.setitem(searching.PLANS, game.id, (10, searching.PLANS[game.id][1]))

    def run(size, *flags):
        data_files.data_file.cache_clear()
        monkeypatch.setattr(choosing, "SIZE", size)
        generator.main([game.id, "--jobs=1", *flags])
        data_files.data_file.cache_clear()
        return {(each.deal, each.board) for each in puzzles_for(game)}

    yield run
    data_files.data_file.cache_clear()


def test_the_command_keeps_what_is_on_file_and_tops_it_up(workshop, tmp_path):
    first = workshop(2)
    # No search would find these again.
    cache = searching.cache_of(GAMES["ripple-fan"])
    deals = {deal for deal, _ in first}
    rows = [json.loads(line) for line in cache.read_text().splitlines()]
    rows = [[deal, [] if deal in deals else found] for deal, found in rows]
    cache.write_text("".join(json.dumps(row) + "\n" for row in rows))
    more = workshop(4)
    assert len(first) == 2 and len(more) == 4 and first < more
    assert workshop(2) == more
    assert workshop(2, "--fresh") == first


def test_a_search_that_was_stopped_carries_on_to_the_same_end(workshop, tmp_path):
    first, cache = workshop(3), searching.cache_of(GAMES["ripple-fan"])
    whole = cache.read_text()
    cache.write_text(whole[: whole.index("\n", len(whole) // 2) - 2])
    (tmp_path / "ripple-fan-puzzles.json").unlink()
    assert workshop(3) == first and cache.read_text() == whole


def test_the_command_stops_at_a_position_that_is_no_puzzle(workshop, tmp_path):
    path = tmp_path / "ripple-fan-puzzles.json"
    path.write_text('{"1": " ab"}')
    with pytest.raises(SystemExit, match="Ripple Fan 1 is on file"):
        workshop(2)
    assert path.read_text() == '{"1": " ab"}'
