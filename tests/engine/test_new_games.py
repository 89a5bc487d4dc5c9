"""Games that Fanfare does not ship, from its parts and from a new kind of pile."""

from dataclasses import dataclass, replace

import pytest

from fanfare import GAMES, IllegalMove, from_board, new_game, solve
from fanfare.bridge.facts import game_facts
from fanfare.core.moves import Refusal
from fanfare.rules import Piles, Redeal, Role
from support import more_games
from support.browsers import Browser
from support.engine import wins


@pytest.fixture(autouse=True)
def shipped(monkeypatch):
    for game in more_games.GAMES:
        monkeypatch.setitem(GAMES, game.id, game)


@pytest.mark.parametrize(
    ("game", "deal"), [("belvedere", 1), ("streets-and-alleys", 8), ("russian", 23)]
)
def test_it_is_solved_and_won_through_the_bridge(game, deal):
    tab = Browser().tab(game=game, deal=str(deal))
    for move in solve(new_game(game, deal), 120).moves:
        if not tab.screen["won"]:
            tab.play(move)
    assert tab.figures()[:2] == [1, 1]


def test_their_deals_and_moves():
    def sizes(game):
        return [len(pile) for pile in new_game(game, 1).position]

    assert sizes("belvedere") == [*[3] * 8, 1, 1, 0, 0, 0, 26]
    assert sizes("streets-and-alleys") == [*[7] * 4, *[6] * 4, 0, 0, 0, 0]
    russian = new_game("russian", 1)
    assert [line.count("[") for line in russian.board().splitlines()[:7]] == [0, 1, 2, 3, 4, 5, 6]
    assert max(move.cards for move in russian.legal_moves()) > 1
    assert from_board("russian", russian.board()).position == russian.position


@dataclass(frozen=True)
class Cells(Piles):
    role = Role.CELL

    def name(self, number):
        return f"cell {number}"

    title = name

    def drop_refusal(self, layout, position, source, target, count):
        return Refusal("A cell holds one card.") if position[target] or count > 1 else None


def test_a_new_kind_of_pile_is_played_described_and_solved(monkeypatch):
    castle = GAMES["beleaguered-castle"]
    game = replace(castle, id="cells", piles=(*castle.piles, Cells(4)))
    monkeypatch.setitem(GAMES, game.id, game)
    session = new_game("cells", 3)
    session.play("t1-c1")
    with pytest.raises(IllegalMove, match="holds one card"):
        session.play("t2-c1")
    assert from_board("cells", session.board()).position == session.position
    assert [pile["zone"] for pile in game_facts(game)["piles"]][7:9] == ["main", "control"]
    assert wins(session, solve(session, 120).moves)


def test_a_game_may_have_several_stock_actions(monkeypatch):
    game = replace(GAMES["belvedere"], actions=(*GAMES["belvedere"].actions, Redeal(3)))
    monkeypatch.setitem(GAMES, game.id, game)
    tab = Browser().tab(game=game.id, deal="1")
    assert tab.view["actions"] == {"s": "deal", "redeal": "redeal"}
    move = next(move for move in new_game(game.id, 1).legal_moves() if move.source[0] == "t")
    assert tab.play(move, "redeal", "deal").moves == [str(move), "redeal", "deal"]
