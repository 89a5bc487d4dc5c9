"""Rank order, covering, pairing, goals and counters, in the catalogue's games that need them.

`test_reference` has their deals and playouts.
"""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from fanfare import GAMES, BadBoard, IllegalMove, Move, Session, from_board, new_game
from fanfare.core.cards import FACE_UP, deck
from fanfare.games import find_game
from fanfare.games.pyramid import pyramid
from fanfare.play.autoplay import finish, safe_move
from fanfare.play.drafts import Draft
from fanfare.rules import (
    Build,
    Draw,
    Foundations,
    OverlappingTableau,
    RestToStock,
    Role,
    Rows,
    ShuffledRedeal,
    Suits,
    Tableau,
    TurnDown,
    TurnOver,
    talon,
)
from fanfare.rules.effects import Effects
from fanfare.text.boards import read_piles
from support import catalogue
from support.catalogue import changed
from support.engine import brute_force, home, reference, wander, wins
from tools.bank.grading import searched


def fragment(game_id, piles):
    """A session with only those cards, whose piles are separated by semicolons."""
    game = find_game(game_id)
    return Session(game, read_piles(game, piles.replace("; ", "\n")))


@pytest.mark.parametrize(
    ("game_id", "piles", "move", "refusal"),
    [
        ("golf", "t1: QD; f1: KS", "t1-f1", None),
        ("golf", "t1: AD; f1: KS", "t1-f1", "The A♦ is not one rank above or below the K♠."),
        ("golf.wrap-yes", "t1: AD; f1: KS", "t1-f1", None),
        ("golf", "t1:; f1: KS; s: [2D]", "deal", "The game is won"),
        ("pyramid", "t22: 5D; t23: 8C", "t23-t22", None),
        ("pyramid", "t22: 5D; t23: 9C", "t22-t23", "The 5♦ and the 9♣ don’t add up to 13."),
        ("pyramid", "t16: 8C; t22: 5D", "t22-t16", "The 8♣ is covered"),
        ("pyramid", "t22: 5D", "t22-t23", "no card there to pair the 5♦ with"),
        ("pyramid", "t22: 5D", "t22-f1", "the 5♦ needs a partner"),
        ("pyramid", "t22: 5D; w: 2C; redeals: 0", "redeal", "There are no redeals left."),
        ("pyramid.redeals-0", "t22: 5D; w: 2C", "redeal", "has no redeal"),
        ("tripeaks", "t10: [4C]; t19: 5D; f1: 3S", "t10-f1", "That card is face down."),
        ("canfield", "t1: KD; t2: AS; f1: 7H", "t1-t2", None),
        ("canfield", "t1: AH; f1: 7H 8H 9H TH JH QH KH", "t1-f1", None),
        ("canfield", "t1: 6D; t2: 7S; f1: 7H", "t1-t2", "The 7♠ has the lowest rank"),
        ("canfield", "t1: AD; f1: 7H", "t1-f2", "base rank of this deal is 7: the A♦ can’t"),
        ("la-belle-lucie", "t1:; f1: AS", "redeal", "no cards left to redeal"),
    ],
)
def test_a_move_is_made_or_refused_with_its_reason(game_id, piles, move, refusal):
    session = fragment(game_id, piles)
    if refusal:
        with pytest.raises(IllegalMove, match=refusal):
            session.play(move)
    else:
        session.play(move)


def test_a_foundations_card_never_goes_to_a_cell():
    game = GAMES["freecell"]
    game = changed(game, "takeback", {Foundations: {"give_back": True}})
    position = read_piles(game, "t1: 2H\nf1: AS")
    assert {move.target[0] for move in game.moves(position) if move.source == "f1"} == {"t"}


@pytest.mark.parametrize(
    ("game_id", "old", "new", "problem"),
    [
        ("pyramid", "redeals: 2", "redeals: 3", "redeals is a whole number from 0 to 2"),
        ("pyramid", "redeals: 2", "redeals: two", "redeals is a whole number from 0 to 2"),
        ("pyramid", "redeals: 2", "redeals: 2\nredeals: 1", "redeals is listed twice"),
        ("pyramid", "t1: JD\nt2: 2D", "t1:\nt2: 2D JD", "t1 can’t be empty while"),
        ("la-belle-lucie", "seed: 1", "seed: 0", "seed is a whole number from 1"),
        ("tripeaks", "t28: QH", "t28: [QH]", "the Q♥ can’t be face down there"),
    ],
)
def test_a_board_that_the_game_cannot_have_is_refused(game_id, old, new, problem):
    board = new_game(game_id, 1).board()
    assert old in board
    with pytest.raises(BadBoard, match=problem):
        from_board(game_id, board.replace(old, new))


def test_a_board_without_counters_has_all_its_redeals_and_seed_1():
    piles = new_game("la-belle-lucie", 617).board().partition("\nredeals")[0]
    assert from_board("la-belle-lucie", piles).board() == f"{piles}\nredeals: 2\nseed: 1"


def test_a_typed_space_takes_the_reserves_top_card():
    dealt = new_game("canfield", 1)
    lines = dict(line.split(":") for line in dealt.board().splitlines())
    lines["w"], lines["t1"] = lines["t1"], ""
    typed = from_board("canfield", "\n".join(map(":".join, lines.items())))
    reserve = dealt.position[dealt.game.layout.index["r1"]]
    assert typed.position[0] == reserve[-1:]


def test_a_game_with_counters_finishes_by_itself():
    session = from_board("la-belle-lucie", "t1: KS QS" + home([13, 13, 13, 11]))
    assert wins(session, finish(session.game, session.position))


@pytest.mark.parametrize("game_id", catalogue.GAMES)
def test_random_play_keeps_the_deck_and_every_position_can_be_typed(game_id):
    game, random = catalogue.GAMES[game_id], Random(game_id)
    session = wander(game_id, random, 60)
    for made in range(0, session.cursor + 1, 15):
        here = session.at(made)
        position = here.position
        assert sorted(b"".join(game.layout.piles(position)).translate(FACE_UP)) == sorted(game.deck)
        assert from_board(game_id, here.board()).position == position
        assert not Draft.of(game, position).unused
        for move in here.legal_moves():
            assert not game.refusal(position, move)
            effects = Effects(game, position, move)
            assert set(effects.turned_up + effects.freed + effects.buried) <= set(game.deck)
        if moves := finish(game, position):
            assert wins(here, moves)


def verdict_by_the_rules(game, deal, most):
    """None after that many positions. Of the discards, only the top card's rank counts."""
    home = game.layout.foundations[0]
    seen, stack = set(), [game.deal(deal)]
    while stack and len(seen) < most:
        position = stack.pop()
        if game.won(position):
            return "winnable"
        for move in reversed(list(game.moves(position))):
            after = game.apply(position, move)
            top = b"" if game.pairing else bytes([after[home][-1] & ~3])
            if (after := (*after[:home], top, *after[home + 1 :])) not in seen:
                seen.add(after)
                stack.append(after)
    return None if stack else "lost"


@pytest.mark.parametrize(
    ("game_id", "deals"),
    [("golf", (35, 60)), ("black-hole", (1, 15, 25)), ("tripeaks", (1, 2)), ("pyramid", (3, 7))],
)
def test_the_rules_give_the_reference_verdicts(game_id, deals):
    """These deals are quick to decide."""
    known = reference("catalogue-verdicts")[game_id]
    for deal in deals:
        assert deal in known[verdict_by_the_rules(GAMES[game_id], deal, 20_000)]


def small(game_id, ranks, options, *dealing):
    original = catalogue.GAMES[game_id]
    return changed(original, f"small-{game_id}", options, deck=deck(ranks=ranks), dealing=dealing)


_HOME, _STOCK = Rows((1,), Role.FOUNDATION), RestToStock()
_THREE_ROWS = {OverlappingTableau: {"count": 6, "covered_by": pyramid(3)}}
_FOUR_ROWS = {OverlappingTableau: {"count": 10, "covered_by": pyramid(4)}}
_TWO_PILES, _THREE_PILES = {Tableau: {"count": 2}}, {Tableau: {"count": 3}}
SMALL = [
    small("golf", 4, _THREE_PILES, Rows((4,) * 3), _HOME, _STOCK),
    small("black-hole", 4, _THREE_PILES, Rows((5,) * 3), _HOME),
    small(
        "tripeaks",
        4,
        _FOUR_ROWS,
        Rows((1,) * 10),
        TurnDown(0, 6),
        Rows((5,), Role.FOUNDATION),
        _STOCK,
    ),
    replace(
        small("pyramid", 5, _THREE_ROWS | {TurnOver: {"limit": 1}}, Rows((1,) * 6), _STOCK),
        deck=deck("CH", ranks=5),
    ),
    small(
        "canfield",
        3,
        {Tableau: {"count": 2, "build": Build(Suits.SAME)}},
        *(Rows((4,), Role.RESERVE), Rows((1, 0, 0, 0), Role.FOUNDATION), Rows((2, 2)), _STOCK),
    ),
    small(
        "la-belle-lucie",
        3,
        _THREE_PILES | {ShuffledRedeal: {"size": 4, "limit": 1}},
        Rows((4,) * 3),
    ),
    small("cruel.redeals-2.takeback-yes", 3, _THREE_PILES, Rows((4,) * 3)),
    small("shamrocks.build-suit.wrap-yes", 3, {Tableau: {"count": 4}}, Rows((3,) * 4)),
    small("klondike-3.redeals-2", 2, _TWO_PILES, Rows((2, 3)), TurnDown(), _STOCK),
    small(
        "forty-thieves.redeals-1", 3, _TWO_PILES | {Foundations: {"count": 4}}, Rows((5, 5)), _STOCK
    ),
]


@pytest.mark.parametrize("game", SMALL, ids=lambda game: game.id)
def test_the_solver_and_safe_autoplay_agree_with_brute_force(game, scale):
    homes, verdicts = game.layout.foundations, Counter()

    def alike(game, position):
        """Only the first foundation's place matters, and not the order of discards."""
        piles = [position[i] for i in homes]
        if len(piles) == 1:
            top = b"" if game.pairing else piles[0][-1:]
            piles = [bytes(sorted(piles[0].removesuffix(top))) + top]
        fixed = piles[:1] if game.ranking.base_is_dealt else []
        return (
            *position[: homes.start],
            *fixed,
            *sorted(piles[len(fixed) :]),
            *position[homes.stop :],
        )

    for deal in range(1, 60 * scale):
        start = alike(game, game.deal(deal))
        if truth := brute_force(game, start, 300, alike):
            result = searched(game, start, 500)
            assert result.verdict in ("winnable" if truth[start] else "lost", "unknown"), deal
            verdicts[result.verdict] += 1
            for position in truth:
                if move := safe_move(game, position):
                    assert truth[alike(game, game.apply(position, move))] == truth[position]
        if min(verdicts["winnable"], verdicts["lost"]) >= 2 * scale:
            return
    pytest.fail(f"Too few deals were small enough: {verdicts}")


@pytest.mark.parametrize("size", [1, 2, 3])
@pytest.mark.parametrize("limit", [None, 0])
def test_the_talon_has_the_cards_that_real_deals_bring_to_the_top(size, limit):
    klondike = GAMES["klondike-3"]
    game = replace(klondike, actions=(Draw(size), TurnOver(limit=limit)))
    session, random = Session(game, game.deal(size)), Random(size)
    for _ in range(40):
        position, tops = session.position, []
        for _ in range(60):
            tops += game.layout.waste(position)[-1:]
            turns = [m for m in (Move("deal"), Move("redeal")) if not game.refusal(position, m)]
            position = game.apply(position, turns[0]) if turns else position
        cards, drawn = talon.talon(game, session.position)
        reach = [FACE_UP[cards[i]] for i in talon.within_reach(game, len(cards), drawn)]
        assert reach == list(dict.fromkeys(tops))
        for card in reach:
            turned = session.copy()
            wins(turned, talon.turns_until(game, session.position, card))
            assert game.layout.waste(turned.position)[-1] == card
        if moves := session.legal_moves():
            session.play(random.choice(moves))
