"""The effects of moves: on worked boards, and against the positions in random play."""

from random import Random

import pytest

from fanfare import GAMES, new_game
from fanfare.core.cards import DOWN, code
from fanfare.core.moves import DEAL
from fanfare.rules.effects import Effects
from fanfare.rules.relations import relations
from fanfare.text.notation import parse_move
from support.engine import wander

FLAGS = [name for name, value in vars(Effects).items() if isinstance(value, property)]
CODES = {code(card): card for card in (*range(52), *range(DOWN, DOWN + 52))}


def effects_on(game_id, move, **piles):
    """The effects that a move has on a table with only those cards, as a set of words."""
    game = GAMES[game_id]
    cards = (piles.get(name, "").split() for name in game.layout.names)
    position = tuple(bytes(map(CODES.get, pile)) for pile in cards)
    position += game.layout.empty[len(position) :]
    assert not game.refusal(position, parse_move(move))
    effects = Effects(game, position, parse_move(move))
    found = {name: getattr(effects, name) for name in FLAGS if name != "card" and name[0] != "_"}
    return {
        f"{name} {' '.join(map(code, value))}" if isinstance(value, bytes) else name
        for name, value in found.items()
        if value
    }


SPADES = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
CASES = [
    (
        ("klondike-1", "t1-t2:2", {"t1": "[9D] 7H 6S", "t2": "8C"}),
        {"builds", "joins_run", "moves_run", "turned_up 9D", "freed 9D", "buried 8C"},
    ),
    (("freecell", "t2-c1", {"t2": "8C"}), {"empties_pile", "makes_space", "fills_cell"}),
    (("freecell", "c1-t1", {"c1": "8C"}), {"frees_cell", "fills_space"}),
    (("freecell", "c1-c2", {"c1": "8C"}), {"fills_cell", "is_idle"}),
    (("bristol", "t1-f1", {"t1": "AC"}), {"goes_home", "scores", "empties_pile"}),
    (
        ("klondike-1", "f1-t1", {"t1": "2H", "f1": "AC"}),
        {"takes_back", "builds", "joins_run", "buried 2H"},
    ),
    (
        ("spider-4", "t1-t2", {"t1": "8H 7H", "t2": "8C"}),
        {"builds", "leaves_parent", "splits_run", "freed 8H", "buried 8C"},
    ),
    (
        ("spider-4", "t1-t2", {"t1": "5H AS", "t2": f"[4D] {SPADES}"}),
        {"builds", "joins_run", "scores", "completes_run", "turned_up 4D", "freed 5H 4D"},
    ),
    (("strategy", "s-t1", {"t1": "2C", "s": "[4D] 9H"}), {"places", "freed 4D", "buried 2C"}),
    (
        ("klondike-3", "deal", {"w": "2C", "s": "[9H] [4D]"}),
        {"dealt_to", "drawn 4D 9H", "freed 9H", "buried 2C"},
    ),
    (("klondike-3", "redeal", {"w": "2C"}), {"recycles"}),
    (("bristol", "deal", {"r1": "2C", "s": "9H"}), {"dealt_to", "freed 9H", "buried 2C"}),
    (("cruel", "redeal", {"t1": "5C", "t2": "9H"}), {"redeals", "buried 5C"}),
    (
        ("pyramid", "t2-t3", {"t1": "9S", "t2": "5H", "t3": "8C"}),
        {"goes_home", "scores", "discards", "pairs", "empties_pile", "freed 9S"},
    ),
    (
        ("pyramid", "s-t1", {"t1": "9S", "s": "[2C] 4H"}),
        {"goes_home", "scores", "discards", "pairs", "freed 2C"},
    ),
    (("pyramid", "redeal", {"t1": "9S", "w": "2C"}), {"recycles", "redeals_left"}),
    (
        ("tripeaks", "t4-f1", {"t1": "[9S]", "t4": "KH", "f1": "AC"}),
        {"goes_home", "scores", "discards", "empties_pile", "turned_up 9S", "freed 9S"},
    ),
    (("golf", "deal", {"t1": "9S", "f1": "AC", "s": "[4D]"}), {"dealt_to", "drawn 4D"}),
    (
        (
            "canfield",
            "t1-t2",
            {"t1": "KH", "t2": "AS", "t3": "2C", "t4": "3C", "r1": "[9D] 4S", "f1": "7C"},
        ),
        {"builds", "joins_run", "refilled 4S", "turned_up 9D", "freed 9D", "buried AS"},
    ),
    (("la-belle-lucie", "redeal", {"t1": "5C"}), {"redeals", "shuffles", "redeals_left"}),
]


@pytest.mark.parametrize(("case", "expected"), CASES)
def test_a_move_has_these_effects_and_no_other(case, expected):
    game_id, move, piles = case
    assert effects_on(game_id, move, **piles) == expected


@pytest.mark.parametrize("game_id", GAMES)
def test_effects_agree_with_counts_taken_before_and_after(game_id):
    game, random, checked = GAMES[game_id], Random(game_id), 0
    layout = game.layout

    def hidden(position):
        return sum(card >= DOWN for i in layout.tableau for card in position[i])

    def empty(position, places):
        return sum(not position[i] for i in places)

    for _ in range(8):
        before = wander(game_id, random, random.randrange(40)).position
        for move in game.moves(before):
            did, after = Effects(game, before, move), game.apply(before, move)
            assert len(did.turned_up) == hidden(before) - hidden(after)
            cells = empty(after, layout.cells) - empty(before, layout.cells)
            assert cells == did.frees_cell - (did.fills_cell and not did.is_idle)
            if move.target and not did.completes_run:
                spaces = empty(after, layout.tableau) - empty(before, layout.tableau)
                partner = did.pairs and did.target in layout.tableau
                assert spaces == did.empties_pile + partner - did.fills_space
            assert bool(did.dealt_to) == (move == DEAL)
            lands_on_card = did.target in layout.tableau and did.base
            assert did.builds or did.places or did.pairs or not lands_on_card
            checked += 1
    assert checked


def test_relations_come_from_the_rules():
    def parents(game_id, card):
        return sorted(map(code, relations(GAMES[game_id]).parents(CODES[card])))

    assert parents("freecell", "7H") == ["8C", "8S"]
    assert parents("cruel", "7H") == ["8H"]
    assert parents("strategy", "7H") == parents("klondike-1", "[7H]") == []
    fillers = {name: len(relations(GAMES[name]).space_fillers) for name in GAMES}
    assert (fillers["bristol"], fillers["klondike-1"], fillers["freecell"]) == (0, 4, 52)
    assert relations(GAMES["spider-2"]).scores_by_runs
    assert not relations(GAMES["freecell"]).scores_by_runs


def test_a_card_is_due_only_if_a_foundation_would_take_it_now():
    def due(game_id):
        cards, start = relations(GAMES[game_id]), new_game(game_id, 1).position
        return [code(card) for card in cards.cards if cards.is_due(start, card)]

    assert due("freecell") == due("strategy") == ["AC", "AD", "AH", "AS"]
    assert due("cruel") == ["2C", "2D", "2H", "2S"]
    assert due("spider-4") == []
