"""Following an app that shows only the top card of each draw."""

import pytest

from fanfare import Coach, new_game
from fanfare.play.namings import may_stay_unknown
from support.along import blanked, true_name


@pytest.mark.parametrize(("game_id", "deal"), [("klondike-3", 1), ("canfield", 1)])
def test_hints_do_not_wait_for_cards_that_cannot_be_seen(game_id, deal):
    real = new_game(game_id, deal)
    along, game, met = blanked(real), real.game, set()
    coach = Coach(along)
    while real.cursor < 90 and (hint := coach.hint(fair=True)):
        assert along.position not in met
        met.add(along.position)
        real.play(hint.move)
        along.play(hint.move)
        while along.unnamed:
            pile, card = true_name(along, real)
            covered = may_stay_unknown(game, along.position, game.layout.index[pile])
            along.reveal(pile, "??" if covered else card)
    assert any(entry.move.source == "w" for entry in real.history)
