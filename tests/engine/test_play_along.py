"""Positions with unknown cards: boards, namings, the rules, saves and links."""

import json
from random import Random

import pytest

from fanfare import GAMES, BadBoard, IllegalMove, from_board, new_game
from fanfare.core.cards import CARDS, TURNED, UNKNOWN, code
from fanfare.games import find_game
from fanfare.play.autoplay import play_on
from fanfare.play.corrections import card_at, corrected
from fanfare.play.earlier_names import earlier_name
from fanfare.play.links import from_link, from_link_board, link_board, link_moves
from fanfare.play.saves import from_save, to_save
from fanfare.rules.ranks import RankOrder
from fanfare.rules.unknown import has_unknown, unseen_cards
from fanfare.text.notation import parse_card
from support.along import blanked, follow, true_name
from support.engine import TESTS, home, random_variants, short_win

HIDING = [name for name, game in GAMES.items() if game.hides_cards]
VARIANTS = ["bristol.stock-hidden", *(game.id for game in random_variants(Random(7), 4, HIDING))]


def played_along(game_id, moves, deal=3):
    real, random = new_game(game_id, deal), Random(deal)
    along = blanked(real)
    for _ in range(moves):
        if legal := real.legal_moves():
            follow(along, real, random.choice(legal))
    return along, real


def agrees(along, real):
    """Whether every card with a name is the real one, and every other is really face down."""
    piles = zip(along.game.layout.piles(along.position), real.position, strict=False)
    pairs = (pair for own, true in piles for pair in zip(own, true, strict=True))
    return all(own == true or (own == UNKNOWN and true not in CARDS) for own, true in pairs)


@pytest.mark.parametrize("game_id", HIDING + VARIANTS)
def test_true_names_give_the_real_game_and_every_stage_can_be_stored(game_id, scale):
    for deal in range(1, scale + 1):
        real, random = new_game(game_id, deal), Random(deal)
        along = blanked(real)
        while real.cursor < 30 and (legal := real.legal_moves()):
            assert along.legal_moves() == legal
            follow(along, real, random.choice(legal))
            assert agrees(along, real)
        assert along.moves_made == real.cursor
        game = along.game
        for stage in map(along.at, range(deal % 3, along.cursor + 1, 3)):
            assert from_board(game_id, stage.board()).position == stage.position
            linked = from_link_board(game_id, link_board(game, stage.position))
            assert linked.position == stage.position
        assert from_save(json.loads(json.dumps(to_save(along)))).history == along.history
        replay = from_link(game_id, "", link_moves(along), link_board(game, along.start))
        assert replay.history == along.history


@pytest.mark.parametrize("game_id", ["spider-1", "tripeaks"])
def test_a_real_win_wins_when_played_along(game_id):
    deal, moves = short_win(game_id)
    real = new_game(game_id, deal)
    along = blanked(real)
    for move in moves:
        follow(along, real, move)
    assert agrees(along, real)
    assert (along.won, along.unnamed) == (real.won, [])


def test_nothing_moves_until_a_card_is_named_and_undo_goes_back_to_the_question():
    session = blanked(new_game("klondike-3", 1))
    session.play("deal")
    assert (session.unnamed, session.legal_moves()) == (["w"], [])
    with pytest.raises(IllegalMove, match="First name the card that has turned up on the waste"):
        session.play("deal")
    cards = [code(card) for card in unseen_cards(session.game, session.position)[:3]]
    for card in cards:
        session.reveal("w", card.lower())
    assert f"w: {' '.join(cards)}\n" in session.board()
    assert (session.unnamed, session.moves_made) == ([], 1)
    assert session.undo()
    assert f"w: {cards[0]} {cards[1]} ??\n" in session.board()
    assert session.redo()
    assert not session.unnamed


@pytest.mark.parametrize(
    ("game_id", "pile", "card", "complaint"),
    [
        ("klondike-1", "t1", "9S", "No card on pile 1 needs a name"),
        ("klondike-1", "t9", "9S", "has no pile called “t9”"),
        ("klondike-1", "w", "JD", "The J♦ is already placed: pile 1"),
        ("klondike-1", "w", "9S 8S", "“9S 8S” is not a card"),
        ("klondike-1", "w", None, "“None” is not a card"),
        ("klondike-1", "w", "??", "Only a covered card of the waste can stay unknown"),
        ("spider-1", "t1", "nine of hearts", "has no 9♥"),
    ],
)
def test_a_bad_name_says_why_and_changes_nothing(game_id, pile, card, complaint):
    session = blanked(new_game(game_id, 1))
    session.play("deal")
    before = to_save(session)
    with pytest.raises(IllegalMove, match=complaint):
        session.reveal(pile, card)
    assert to_save(session) == before


def test_two_decks_have_two_of_a_card():
    session = blanked(new_game("spider-4", 1))
    left = unseen_cards(session.game, session.position)
    card = code(next(each for each in left if left.count(each) == 2))
    session.play("deal")
    assert len(session.unnamed) == 10
    session.reveal("t7", card)
    session.reveal("t2", card)
    with pytest.raises(IllegalMove, match="is already placed: pile 2, pile 7"):
        session.reveal("t1", card)


def test_an_unknown_card_is_no_neighbour_of_any():
    orders = [RankOrder(base, wraps=wraps) for base in range(13) for wraps in (False, True)]
    assert all(abs(order.step(TURNED, card)) > 1 for order in orders for card in CARDS)
    assert find_game("spider-4").tableau.movable(bytes([parse_card("[AS]"), TURNED])) == 1


def test_a_name_can_complete_a_run_and_turn_up_the_next_card():
    run = " ".join(f"{rank}S" for rank in "KQJT98765432")
    homes = "".join(f"\nf{i}: KS" for i in range(1, 7))
    session = from_board("spider-1", f"t1: ?? {run} ??\nt2: {run}{homes}")
    session.reveal("t1", "AS")
    assert session.board().startswith("t1: ??\n")
    assert session.unnamed == ["t1"]


def test_covered_cards_of_a_waste_are_asked_for_only_once_they_show():
    board = "t1: KC\nt2: KD\nw: ?? ?? KH" + home([12, 12, 12, 11])
    session = from_board("klondike-3", board)
    assert not session.unnamed
    session.play("redeal")
    session.play("deal")
    assert "w: (??) (??) KH" in session.board()
    assert from_board("klondike-3", session.board()).position == session.position
    session.reveal("w", "??")
    session.reveal("w", "??")
    session.play("w-f3")
    assert "w: [??] ??\n" in session.board()
    assert session.unnamed == ["w"]


def test_golf_s_buried_discards_stay_unknown():
    _, real = played_along("golf", 12)
    top = code(real.position[real.game.layout.index["f1"]][-1])
    lines = blanked(real).board().splitlines()
    board = "\n".join(f"f1: {top}" if line.startswith("f1") else line for line in lines)
    session = from_board("golf", board)
    assert f"f1: {'[??] ' * 12}{top}" in session.board()
    assert session.legal_moves() == real.legal_moves()


def test_another_app_s_shuffle_is_asked_for():
    session = blanked(new_game("la-belle-lucie", 1))
    assert session.board().endswith("seed: ??")
    session.play("redeal")
    assert len(session.unnamed) == 18
    assert session.board().startswith("t1: ?? ?? ??\n")


@pytest.mark.parametrize(
    ("board", "complaint"),
    [
        ("t1: KS ?? KC\nt2: KD KH" + home([12, 12, 12, 11]), "t1: an unknown card can’t lie there"),
        ("t1: KC KD KH" + home([12, 12, 12, 12]) + " ??", "f4: an unknown card can’t lie there"),
        (
            "t1: ?? KC\ns:" + home([12, 12, 12, 12]),
            "It has 1 unknown card, and should have 3. Write",
        ),
        ("t1: ?? ?? KC KC" + home([12, 12, 12, 12]), r"Duplicate or extra: K♣ \(KC\)\.$"),
    ],
)
def test_a_wrong_board_with_unknown_cards_says_why(board, complaint):
    with pytest.raises(BadBoard, match=complaint):
        from_board("klondike-1", board)


@pytest.mark.parametrize("game_id", ["klondike-3", "spider-4", "scorpion", "canfield"])
def test_a_board_with_unknown_cards_may_leave_its_stock_out(game_id):
    session = blanked(new_game(game_id, 1))
    board = "\n".join(line for line in session.board().splitlines() if not line.startswith("s:"))
    assert from_board(game_id, board).position == session.position
    for short in (board.replace("[??] ", "", 1), f"{board}\ns:"):
        with pytest.raises(BadBoard, match="unknown cards, and should have"):
            from_board(game_id, short)


def test_autoplay_waits_until_only_the_foundations_are_left_to_fill():
    session = from_board("klondike-1", "t1: ?? QS\nt2: KC\ns: ?? ??" + home([12, 12, 12, 11]))
    for step in ("t1-f4", "t1=KS", "deal", "w=KD", "w-f2", "deal", "w=KH", "w-f3"):
        play_on(session, safe_moves=True)
        assert not any(entry.automatic for entry in session.history)
        session.play(step)
    play_on(session, safe_moves=True)
    assert session.won


def test_only_a_game_with_unknown_cards_needs_save_format_2():
    along, real = played_along("klondike-3", 5)
    assert to_save(real)["format"] == to_save(from_board("klondike-3", real.board()))["format"] == 1
    assert to_save(along)["format"] == 2


def test_saves_of_format_2_open():
    for case in json.loads((TESTS / "fixtures/saves-2.json").read_text()):
        session = from_save(case["save"])
        assert (session.board(), session.unnamed) == (case["board"], case["unnamed"])
        assert to_save(session) == case["save"]


@pytest.mark.parametrize("game_id", [each for each in HIDING if each != "la-belle-lucie"])
def test_an_earlier_name_is_the_real_card_whichever_way_it_turns_up_again(game_id):
    along, real = played_along(game_id, 25)
    along.rewind()
    real.rewind()
    random, offers = Random(1), 0
    while real.cursor < 25 and (legal := real.legal_moves()):
        real.play(move := random.choice(legal))
        along.play(move)
        while along.unnamed:
            pile, card = true_name(along, real)
            if (offered := earlier_name(along, pile)) is not None:
                assert code(offered) == card
                offers += 1
            along.reveal(pile, card)
    assert offers


@pytest.mark.parametrize("game_id", ["klondike-3", "spider-2", "forty-thieves", "la-belle-lucie"])
def test_a_correction_changes_that_very_card_and_no_more_than_one_other(game_id):
    along, _ = played_along(game_id, 14)
    game, random, whole = along.game, Random(2), 0
    piles = enumerate(game.layout.piles(along.position))
    spots = [(i, at) for i, pile in piles for at, card in enumerate(pile) if card != UNKNOWN]
    for spot in random.sample(spots, 12):
        old = card_at(along.position, spot)
        card = random.choice([each for each in game.deck if each != old])
        line = corrected(along, spot, card)
        if line.cursor < along.cursor:
            continue
        whole += 1
        changed = {at for at in spots if card_at(line.position, at) != card_at(along.position, at)}
        assert card_at(line.position, spot) == card
        assert len(changed) == (1 if card in unseen_cards(game, along.position) else 2)
        assert has_unknown(game, line.start)
    assert whole
