"""The same game with its unseen cards in other places: nothing fair may tell the two apart."""

from fanfare import Session
from fanfare.core.cards import DOWN
from fanfare.core.moves import REDEAL


def lines_of(session):
    """Every line that was played, each to its end, with the main line last."""
    ends = [*session.tree.variations[::-1], *(each.end for each in session.tree.tries)]
    return [*map(session.along, ends), session.at(len(session.history))]


def unseen_spots(session):
    """Where the start has a card that no line has moved or turned. The engine counts otherwise."""
    positions = [entry.position for line in lines_of(session) for entry in line.history]
    return [
        (i, at)
        for i, pile in enumerate(session.game.layout.piles(session.start))
        for at, card in enumerate(pile)
        if card & DOWN and all(each[i][at : at + 1] == bytes([card]) for each in positions)
    ]


def reshuffled(session, random):
    """A twin with the same history to look at, other unseen cards, and other shuffles to come."""
    game, spots, piles = session.game, unseen_spots(session), list(map(bytearray, session.start))
    cards = random.sample([piles[i][at] for i, at in spots], len(spots))
    for (i, at), card in zip(spots, cards, strict=True):
        piles[i][at] = card
    lines, seed = lines_of(session), game.layout.counter_places.get("seed")
    other_seed = b"%d" % random.randint(1, 999)
    if seed and all(entry.move != REDEAL for line in lines for entry in line.history):
        piles[seed] = other_seed
    twin = Session(game, tuple(map(bytes, piles)))
    for line in lines:
        twin.cursor = 0
        for entry in line.history:
            twin.play(entry.move, automatic=entry.automatic)
    if seed and session.cursor:
        entry = twin.history[session.cursor - 1]
        position = (*entry.position[:seed], other_seed, *entry.position[seed + 1 :])
        twin.history[session.cursor - 1] = entry._replace(position=position)
    return twin.at(session.cursor)
