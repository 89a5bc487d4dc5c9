"""Prints 60 hints with their boards, for a reader to grade: `python -m tools.bench.hint_samples 7`.

Random winnable deals are played to their end by following the page's hints, with its default
autoplay. Ten of each game's hints are then drawn at random. Ids after the seed choose other games.
"""

import sys
from collections.abc import Iterator
from itertools import chain
from random import Random

from fanfare import GAMES, Session, new_game
from fanfare.coach.advice import Adviser
from fanfare.coach.answers import Hint, sentences
from fanfare.coach.hidden import hidden_in
from fanfare.core.cards import DOWN, label
from fanfare.core.work import finished
from fanfare.library.banks import analysis_for, bank
from fanfare.messages import say
from fanfare.play.autoplay import play_on
from fanfare.play.seen import seen_position
from fanfare.rules import Role
from fanfare.rules.unknown import shows_unseen
from fanfare.text.wording import describe, pile_name

DEALS = {
    "bristol": 10,
    "ripple-fan": 10,
    "freecell": 10,
    "bakers-dozen": 10,
    "klondike-3": 4,
    "spider-2": 2,
}
"""How many deals of each game are played."""
EACH, ARROWS = 10, 8
SAFE_AUTOPLAY = False
"""As the page has it until the player changes it. A finish is always automatic."""


def followed(session: Session) -> Iterator[tuple[Session, Hint, int]]:
    """Each hint with its position, and how many hints of its plan came before."""
    analysis, step, rest = analysis_for(session), 0, None
    while not session.won:
        adviser, fair = Adviser(session, analysis), hidden_in(session) != "nothing"
        if not (hint := finished(adviser.fair_hint() if fair else adviser.hint()).get("hint")):
            return
        step = step + 1 if (hint["goal"], hint["plan"]) == rest else 0
        yield session.copy(), hint, step
        rest = hint["goal"], hint["plan"][1:]
        session.play(hint["move"])
        play_on(session, SAFE_AUTOPLAY)


def board(session: Session) -> Iterator[str]:
    layout = session.game.layout
    for name, pile in zip(layout.names, session.position, strict=False):
        cards = ["##" if card & DOWN else label(card) for card in pile]
        if layout.role(name) is Role.FOUNDATION:
            cards = cards[-1:]
        elif layout.role(name) is Role.STOCK and pile and pile[0] & DOWN:
            cards = [
                f"({sum(card >= DOWN for card in pile)} face down)",
                *cards[cards.count("##") :],
            ]
        yield f"  {pile_name(session.game, name)}: {' '.join(cards) or '-'}"


def arrows(session: Session, hint: Hint) -> Iterator[str]:
    """The plan's moves, up to the first unseen card."""
    game, position = session.game, seen_position(session)
    for number, move in enumerate(hint["plan"][:ARROWS], 1):
        yield f"({number}) {describe(game, position, move).spoken}"
        if shows_unseen(position := game.apply(position, move)):
            return


def sample(session: Session, hint: Hint, step: int) -> Iterator[str]:
    yield from board(session)
    count = len(hint["plan"])
    yield f"Goal: {hint['goal']}" + f" (step {step + 1} of {step + count})" * (step + count > 1)
    if count > 1:
        yield f"Arrows: {' '.join(arrows(session, hint))}"
    yield f"Hint: {hint['text'].shown}"
    if "warning" in hint:
        yield f"Warning: {sentences(hint['warning'].shown, hint.get('harm', ''))}"


def main(seed: str, *game_ids: str) -> None:
    random, number = Random(seed), 0
    print("Each pile is listed from the bottom up, so its last card is the free one, and the next")
    print("to be dealt from a stock. ## is a face-down card. A foundation shows only its top card.")
    for game_id in game_ids or DEALS:
        game = GAMES[game_id]
        deals = random.sample(sorted(chain(*bank(game).values())), DEALS.get(game_id, 2))
        hints = [each for deal in deals for each in followed(new_game(game_id, deal))]
        print(f"\n# {game.name}\n{say(game.reminder)}")
        for session, hint, step in random.sample(hints, EACH):
            number += 1
            print(f"\n## {number}. {game.name}, deal {session.deal}, after {session.cursor} moves")
            print(*sample(session, hint, step), sep="\n")


if __name__ == "__main__":
    if not sys.argv[1:] or not set(sys.argv[2:]) <= set(GAMES):
        sys.exit("Give a seed, and then the ids of any games.")
    main(*sys.argv[1:])
