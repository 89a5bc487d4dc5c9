"""Plays a game along: its hidden cards are unknown, and are named from the real deal."""

from fanfare import from_board
from fanfare.core.cards import BLANKED, TURNED, code
from fanfare.play.links import link_board
from fanfare.rules.counters import SEED, UNKNOWN_SEED, encoded
from fanfare.text.notation import write_board


def blanked(real):
    """A session at the same position, as somebody who looked at the table would enter it."""
    layout = real.game.layout
    position = [pile.translate(BLANKED) for pile in real.position]
    if seed := layout.counter_places.get(SEED.name):
        position[seed] = encoded(UNKNOWN_SEED)
    return from_board(real.game.id, write_board(real.game, tuple(position)))


def address_of(session):
    """The parameters of the link that opens a session's position."""
    return {"game": session.game.id, "board": link_board(session.game, session.position)}


def true_name(along, real):
    """The first pile that needs a name, and the card that the real game has there."""
    game, pile = real.game, along.unnamed[0]
    place = game.layout.index[pile]
    cards, height = real.position[place], along.position[place].index(TURNED)
    if len(cards) <= height:
        # The dealt card completes a run, which has already left the real pile.
        cards = game.actions[0].apply(game.layout, real.position_after(real.cursor - 1))[place]
    return pile, code(cards[height])


def follow(along, real, move):
    """Make a move in both games, and name whatever it turns up."""
    real.play(move)
    along.play(move)
    while along.unnamed:
        along.reveal(*true_name(along, real))
