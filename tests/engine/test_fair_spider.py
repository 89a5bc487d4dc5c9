"""Spider's fair player: its search against the rules, its network, and what it makes of undo."""

from random import Random

import pytest

from fanfare import Move, new_game
from fanfare.coach.fair import plan_from, runs
from fanfare.coach.fair.runs import features, network
from fanfare.coach.fair.runs.search import Search
from fanfare.core.cards import DOWN
from fanfare.play.seen import seen_position
from support.engine import finished


def along_the_hints(game_id, deal, plans):
    session = new_game(game_id, deal)
    for _ in range(plans):
        yield session
        for move in finished(plan_from(session.game, seen_position(session))):
            session.play(move)


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    monkeypatch.setattr(runs, "_BUDGET", 400)


def test_every_input_has_a_row_of_weights():
    assert len(network._rows()) == features.INPUTS


def test_the_packed_arithmetic_is_that_of_the_plain_network():
    random, session = Random(1), new_game("spider-4", 1001)
    packed = network.Network(context := features.Context(session.game, seen_position(session)))
    data = network._WEIGHTS
    weights = [
        int.from_bytes(data[i : i + 2], "little", signed=True) for i in range(0, len(data), 2)
    ]
    for _ in range(20):
        inputs = [(random.randrange(features.INPUTS), random.randrange(80)) for _ in range(60)]
        every = [*inputs, *context.constant_inputs]
        lanes = [sum(weights[31 * i + n] / 256 * size / 16 for i, size in every) for n in range(31)]
        units = sum(max(lane, 0) * (0.5 if n < 13 else -0.5) for n, lane in enumerate(lanes[:26]))
        linear = 2 * lanes[26] + lanes[28] + 1.5 * lanes[29]
        assert packed.correction(0, inputs) == pytest.approx(units + linear)


@pytest.mark.parametrize("game_id", ["spider-1", "spider-2", "spider-4"])
def test_a_search_from_the_next_state_finds_the_rest_of_the_line_or_a_better_end(game_id, scale):
    kept = 0
    for deal in range(1001, 1001 + scale):
        for session in along_the_hints(game_id, deal, 24):
            game, seen = session.game, seen_position(session)
            first = finished(Search(game, seen).best(400))
            if len(first.steps) > 1:
                source, target, count = first.steps[0]
                names = game.layout.names
                after = game.apply(seen, Move(names[source], names[target], count))
                later = finished(Search(game, after).best(400))
                assert later.score > first.score or later.steps == first.steps[1:]
                kept += later.steps == first.steps[1:]
    assert kept > 2


def test_a_plan_goes_on_through_face_down_cards_that_have_names():
    session = new_game("spider-2", 1001)
    game, seen = session.game, session.position
    turned = 0
    for move in finished(runs.RunPlayer(game).plan(seen))[:-1]:
        before, seen = seen, game.apply(seen, move)
        turned += face_down(seen) < face_down(before)
    assert turned > 1


def face_down(position):
    return sum(card >= DOWN for pile in position for card in pile)
