"""What fair hints say: a goal that they reach, true reasons, or that the game is over."""

from functools import cache, reduce
from itertools import accumulate, product
from random import Random
from unittest.mock import patch

import pytest

from fanfare import GAMES, Coach, Move, Session, from_board, new_game
from fanfare.coach import kept_plans
from fanfare.coach.analysis import Analysis
from fanfare.coach.fair import fallbacks, general, plan_from, runs
from fanfare.coach.fair_hints import fair_hint
from fanfare.coach.fair_lines import tidied
from fanfare.coach.kept_plans import kept_plan
from fanfare.coach.reasons.fair import fair_reasons, plan_along
from fanfare.core.cards import DOWN, FACE_UP, label
from fanfare.core.moves import DEAL
from fanfare.games import find_game
from fanfare.play.autoplay import play_on
from fanfare.play.seen import seen_position
from fanfare.rules.unknown import count_unknown, shows_unseen
from fanfare.text.boards import read_piles
from fanfare.text.wording import describe
from support.along import blanked, follow
from support.engine import can_win, finished, hard_case, home, random_variants, short_deck
from support.fair_checks import CHECKS, Step, Told, goal_is_met
from support.unseen import reshuffled

HIDING = [game.id for game in GAMES.values() if game.hides_cards]
VARIANTS = ["bristol.stock-hidden", "klondike-3.redeals-2.spaces-any", "forty-thieves.redeals-1"]
every_game = pytest.mark.parametrize("game_id", HIDING + VARIANTS)
MOVES = 70


def hint(session, analysis=None):
    return finished(fair_hint(session, analysis or Analysis(session.game, session.start)))


def laid_out(game_id, piles, moves=""):
    game = find_game(game_id)
    session = Session(game, read_piles(game, piles.replace("; ", "\n")))
    for move in moves.split():
        session.play(move)
    return session


@cache
@patch.object(general, "_BUDGET", 200)
def plans(game_id, scale):
    """Seen positions with their plans, along the hints, and again once undo has shown cards."""
    found = []
    for deal in range(1, scale + 1):
        session = new_game(game_id, deal)
        analysis = Analysis(session.game, session.start)
        for moves in (MOVES * min(scale, 4), 10):
            end = session.cursor + moves
            while session.cursor < end and (plan := finished(kept_plan(session, analysis))):
                found.append((seen_position(session), plan))
                session.play(plan[0])
            session.rewind(session.cursor - 15)
    return found


def check(game, seen, plan):
    """Returns the kinds of the reasons."""
    known = {card & ~DOWN for card in b"".join(game.layout.piles(seen))}
    kinds = set()
    goal, moves = plan_along(game, seen, plan)
    assert goal_is_met(game, seen, moves, goal.text) and len(goal.text) <= 45, (seen, moves, goal)
    shown = describe(game, seen, plan[0], lit=True).shown
    for last in (None, DEAL)[: 1 + (not plan[0].target)]:
        reasons = fair_reasons(game, seen, plan, len(moves), last)
        where = (game.id, seen, [*map(str, plan)], reasons)
        assert reasons, where
        assert len(" ".join([shown, *(reason.text for reason in reasons)])) <= 135, where
        for reason in reasons:
            named = set(reason.cards)
            assert named <= set(game.deck), where
            assert named <= known or reason.kind.startswith("watch"), where
            if reason.kind in CHECKS:
                told = Told(game, seen, plan, reason, len(moves))
                assert CHECKS[reason.kind](told, *reason.cards), where
            for name in ("stock", "waste"):
                if f"{name}’s" in reason.text and reason.kind.endswith(name):
                    pile = getattr(game.layout, name)(seen)
                    assert reason.cards[-1] in pile.translate(FACE_UP), where
            kinds.add(reason.kind)
    return kinds


@every_game
def test_each_hint_has_a_reason_that_is_true_of_its_plan(game_id, scale):
    found = plans(game_id, scale)
    assert len(found) > 20
    assert len(set().union(*(check(find_game(game_id), *each) for each in found))) >= 4


@every_game
def test_so_has_any_move_that_a_player_might_plan(game_id, scale):
    game, random = find_game(game_id), Random(game_id)
    for seen, _ in plans(game_id, scale)[::4]:
        line, position = [], seen
        while len(line) < 4 and not shows_unseen(position) and (moves := [*game.moves(position)]):
            line.append(random.choice(moves))
            position = game.apply(position, line[-1])
        check(game, seen, line)


@patch.object(general, "_BUDGET", 100)
def test_reasons_hold_to_the_end_under_any_house_rules(scale):
    random, endings = Random(1), set()
    for game in random_variants(random, 25 * scale, HIDING):
        session = Session(game, short_deck(game, random, 16))
        analysis = Analysis(game, session.start)
        while "hint" in (answer := hint(session, analysis)):
            check(game, seen_position(session), finished(kept_plan(session, analysis)))
            assert answer["hint"]["reason"] and session.cursor < 300
            session.play(answer["hint"]["move"])
        endings.add(answer["verdict"])
        if answer["verdict"] == "lost":
            assert not can_win(game, reshuffled(session, random).position, 300)
        assert not any(
            shows_unseen(game.apply(seen_position(session), m)) for m in session.legal_moves()
        )
    assert endings >= {"winnable", "lost"}


@every_game
def test_a_deal_names_a_card_that_it_passes(game_id, scale):
    game = find_game(game_id)
    for seen, plan in plans(game_id, scale):
        if plan[0] == DEAL:
            text = " ".join(reason.text for reason in fair_reasons(game, seen, plan))
            steps = [Step(game, seen, move) for move in game.moves(seen) if move.target]
            if any(step.scores or step.turns or step.move.source == "w" for step in steps):
                playable = {card for step in steps for card in (step.card, step.onto)} - {None}
                assert any(label(card) in text for card in playable), text


FULL = "t3: KC; t4: KD; t5: KH; t6: KS; t7: 2H"


@pytest.mark.parametrize(
    ("game_id", "piles", "played", "line", "text"),
    [
        (
            "klondike-1",
            f"t1: 9S; t2: [2C] 7C; {FULL}; w: 8H 5C; s: [4D]",
            "deal redeal",
            "deal w-t1 t2-t1",
            "The 8♥ returns in 1 deal, to go on the 9♠. "
            "That makes a place for the 7♣, whose move turns up a card.",
        ),
        (
            "klondike-1",
            f"t1: 9S; t2: [2C] 4C; {FULL}; w: 8H; s: [4D] [5D]",
            "",
            "deal",
            "See the whole stock before you move the 8♥. "
            "It comes back in the next pass, and then you will know if it helps.",
        ),
        (
            "klondike-3",
            f"t1: 9S; t2: [2C] 7C; {FULL}; w: 5C 4S 8H; s: [6S] [4D] [3C]",
            "deal redeal deal",
            "w-t1 t2-t1",
            "That makes a place for the 7♣, whose move turns up a card. "
            "When a card is stuck, build a place for it.",
        ),
        (
            "klondike-1",
            "t1: 9S; t2: [2C] 8H; t3: [3C] [4C] [5C] 8D",
            "",
            "t3-t1",
            "The 8♥ could turn up a card too, but dig where more is hidden: 3 cards here.",
        ),
        (
            "yukon",
            "t1: 9S 2D; t2: [2C] 8H; t3: 3S",
            "",
            "t1-t3 t2-t1",
            "That uncovers the 9♠ for the 8♥, whose move turns up a card.",
        ),
        (
            "klondike-1",
            "t1: KD; t2: [2C] 10S; w: JD QS",
            "",
            "w-t1 w-t1 t2-t1",
            "That uncovers the J♦ in the waste. Play that, and the 10♠ can go on it. "
            "Moving the 10♠ turns up a card.",
        ),
        (
            "klondike-1",
            "t1: KD; t2: [2C] 10S; t3: [3C] AS; w: JD QS",
            "",
            "w-t1 w-t1 t2-t1",
            "That uncovers the J♦ in the waste. "
            "The A♠ can turn up a card now or later: either order works.",
        ),
        (
            "klondike-1",
            "t1: 2S; t2: [2C] 4D; t3: 5S; f1: AS",
            "",
            "t1-f1",
            "No lower card needs the 2♠, so play it. "
            "The 4♦ can turn up a card now or later: either order works.",
        ),
        (
            "spider-2",
            "t1: [2S] 5H 4H; t2: [2S] 7S 10H 9H; t3: [3S] JH 10S 9S; t4: [3S] 6S",
            "",
            "t3-t5:2 t2-t3:2 t4-t2",
            "That uncovers the J♥ for the 10♥, in suit. "
            "Turning up a card with the 5♥ now would block this plan.",
        ),
        (
            "spider-2",
            "t1: [2S] QH JH 10H 9H 8H 7H 6H 5H 4H 3H 2H AH; t2: [3S] KH 7S; t3: 5S KH; t4: 8S",
            "",
            "t2-t4 t1-t2:12",
            "The Q♥ could complete a run now, but this way turns up more.",
        ),
        (
            "klondike-3",
            "t1: 10H; t2: QC; t3: 4D; w: 5C 10S 3S 9S 7D 7H JD",
            "redeal deal",
            "deal deal w-t2 redeal deal w-t3",
            "The 3♠ can be played now or later: this plan comes back to it. "
            "In 2 deals, play the J♦. That makes a place for the waste’s 10♠.",
        ),
        (
            "klondike-3",
            "t1: 10H; t2: QC; t3: 4D; w: 10S 9S 3S JD 2C 7H 8C",
            "redeal deal w-t3",
            "deal deal redeal deal w-t2 w-t1",
            "Leave the 9♠: taking it changes which cards the deals show, and you need the "
            "J♦ later. In 3 deals, play the J♦.",
        ),
        (
            "spider-2",
            "t1: 3H 3H 2H; t2: 3S 2H; t3: [5S] 2S",
            "",
            "t1-t4:2 t2-t1 t3-t2",
            "That uncovers the other 3♥, for the 2♥ (the other one). "
            "Then play the 2♥ to open a place for the 2♠.",
        ),
        (
            "klondike-1",
            "t1: [2C] 3D 3S 2H; f1: AD; f2: AH; f3: AS; w: 2D 2S",
            "",
            "w-f3 w-f1 t1-f2 t1-f3 t1-f1",
            "That uncovers the 2♦ in the waste. Then play the 2♦, 2♥, 3♠ to free the 3♦.",
        ),
        (
            "klondike-3",
            "t1: 5D; t2: [2C] 8H; t3: 10D; w: JC 5C 4C 9S 7D 7H",
            "redeal deal",
            "w-t1 deal redeal deal w-t3 t2-t3",
            "Taking it shifts which cards the next pass shows, to reach the 9♠. "
            "Play that, and the 8♥ can go on it.",
        ),
        (
            "klondike-1",
            "t1: QC; t2: [2C] [3C] JD; t3: [4C] [5C] 9C; t4: [6C] [7C] 10H",
            "",
            "t2-t1",
            "It turns up a card. The 9♣ can still go on the 10♥ afterwards, so you turn up both.",
        ),
        (
            "spider-2",
            "t1: [2S] 10H KS; t2: [3S] JH",
            "",
            "t1-t3 t1-t2",
            "That frees the 10♥, whose move turns up a card. That is worth a space.",
        ),
        (
            "spider-2",
            "t1: 2S QS; t2: 5H KS; t3: 9H KS",
            "",
            "t1-t2",
            "A move in suit blocks nothing: K♠ to Q♠ can move as one. Use the K♠ (now on the 5♥).",
        ),
        (
            "spider-2",
            "t1: 8H; t2: 9H; t3: [2S] 8H; t4: KS; t5: KS; t6: KH; t7: KH; t8: 2S; t9: 2H; t10: 2H",
            "",
            "t1-t2 t3-t1",
            "That makes a space for the 8♥ (on a face-down card), whose move turns up a card.",
        ),
        (
            "spider-2",
            "t1: QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S AS; t2: 2H KS; t3: [2S] KH",
            "",
            "t3-t4",
            "The Q♠ can still complete a run afterwards.",
        ),
        (
            "forty-thieves",
            "t1: 2D 7D; "
            + "; ".join(f"t{i}: K{s}" for i, s in enumerate("CCDDHHSS", 2))
            + "; t10: 9C; w: 6D; s: [4C]",
            "",
            "deal",
            "The 6♦ would bury the 2♦, which must leave first. "
            "Avoid covering a lower card of the same suit.",
        ),
    ],
)
def test_examples(game_id, piles, played, line, text):
    session = laid_out(game_id, piles, played)
    ahead = session.copy()
    for move in line.split():
        ahead.play(move)
    plan = [entry.move for entry in ahead.history[session.cursor :]]
    reasons = fair_reasons(session.game, seen_position(session), plan)
    assert " ".join(reason.text for reason in reasons) == text


@pytest.mark.parametrize(
    ("piles", "line", "neat"),
    [
        ("t1: 9S 4H; t2: 5S; t3: 5H", "t1-t2 t2-t3", "t1-t3"),
        ("t1: 5H 4H; t2: 5S", "t1-t2 t2-t1", ""),
        ("t1: 9S 5H 4H; t2: 5S; t3: 6H", "t1-t2 t1-t3", "t1-t3:2 t3-t2"),
        ("t1: 9S 4H; t2: 5S; t3: 9H 7S; t4: 8S", "t1-t2 t3-t4", "t3-t4 t1-t2"),
        ("t1: 9S 4H; t2: 5S; t3: 9H 8S", "t1-t2 t3-t1", "t1-t2 t3-t1"),
    ],
)
def test_a_line_is_tidied(piles, line, neat):
    session = laid_out("spider-2", f"{piles}; t9: [2S] QH; t10: KH")
    seen, ahead = seen_position(session), session.copy()
    for move in [*line.split(), "t9-t10"]:
        ahead.play(move)
    moves = finished(tidied(session.game, seen, [entry.move for entry in ahead.history]))
    assert [*map(str, moves)] == [*neat.split(), "t9-t10"]


@pytest.mark.parametrize("game_id", ["spider-2", "scorpion", "klondike-3", "forty-thieves"])
@patch.object(general, "_BUDGET", 200)
@patch.object(runs, "_BUDGET", 6000)
def test_a_tidied_line_ends_as_the_players_does(game_id, scale):
    session = new_game(game_id, 3)
    game = session.game
    while session.cursor < 80 * scale and (
        line := finished(plan_from(game, seen := seen_position(session)))
    ):
        neat = finished(tidied(game, seen, line))
        assert len(neat) <= len(line) and neat[-1] == line[-1]
        assert reduce(game.apply, neat[:-1], seen) == reduce(game.apply, line[:-1], seen)
        for move in neat:
            session.play(move)


def follow_plans(session, moves, twins=None):
    """Checks each plan that the API gives against the hints after it. Gives their goals."""
    coach, end = Coach(session), session.cursor + moves
    while session.cursor < end and (first := coach.hint(fair=True)):
        seen = seen_position(session)
        assert goal_is_met(session.game, seen, first.plan, first.goal), (session.board(), first)
        if twins and first.plan[1:]:
            ours, theirs = (Coach(each) for each in (session, reshuffled(session, twins)))
            assert ours.hint(fair=True) == theirs.hint(fair=True)
        for at, move in enumerate(first.plan):
            assert not shows_unseen(seen)
            now = coach.hint(fair=True)
            assert (now.move, now.goal, now.plan) == (move, first.goal, first.plan[at:])
            check(session.game, seen, finished(kept_plan(session, coach._analysis)))
            session.play(move)
            seen = session.game.apply(seen, move)
        yield first.goal


@every_game
@patch.object(general, "_BUDGET", 200)
@patch.object(runs, "_BUDGET", 6000)
def test_the_next_hints_give_the_plan_and_it_meets_its_goal(game_id, scale):
    for deal in range(2, 2 + scale):
        assert len(set(follow_plans(new_game(game_id, deal), 40 * scale, Random(deal)))) > 2


def test_the_hard_case_heads_only_for_cards_that_it_then_plays():
    """In this deal a hint once headed for a card, and three rounds passed without it."""
    goals = list(follow_plans(hard_case("klondike-1", 1), 120))
    assert sum(goal.startswith("Turn up") and goal.endswith("moves") for goal in goals) > 2


def cards_moved(session, plan):
    game = session.game
    positions = accumulate(plan, game.apply, initial=seen_position(session))
    return [
        game.card_moved(at, move) for at, move in zip(positions, plan, strict=False) if move.target
    ]


@patch.object(general, "_BUDGET", 200)
def test_with_autoplay_the_hints_give_what_it_leaves_of_the_plan(scale):
    shortened = 0
    for game_id, deal in product(("klondike-1", "klondike-3", "yukon", "canfield"), range(scale)):
        session = new_game(game_id, 2 + deal)
        analysis, homes = Analysis(session.game, session.start), session.game.layout.foundations
        given = hint(session, analysis).get("hint")
        while given and session.cursor < 130:
            cards = cards_moved(session, given["plan"])[bool(given["move"].target) :]
            unseen = count_unknown(seen_position(session))
            session.play(given["move"])
            before = session.position
            play_on(session, True)
            sent = b"".join(session.position[i][len(before[i]) :] for i in homes)
            earlier, given = given, hint(session, analysis).get("hint")
            if cards and cards[-1] not in sent and count_unknown(seen_position(session)) == unseen:
                assert given["goal"] == earlier["goal"], session.board()
                assert cards_moved(session, given["plan"]) == [c for c in cards if c not in sent]
                shortened += bool(sent)
    assert shortened


def test_a_card_that_moves_twice_running_does_not_claim_to_uncover_what_it_has_just_covered():
    session = laid_out("yukon", "t1: 9S 8H; t2: [2C] 8D; t3: 9C")
    line = [Move("t1", "t3"), Move("t2", "t1")]

    def said(last):
        return fair_reasons(session.game, seen_position(session), line, 2, last)[0].text

    assert said(None) == "That uncovers the 9♠ for the 8♦, whose move turns up a card."
    assert said(Move("t4", "t1")) == "It was only parked on the 9♠, and now makes way."


def test_a_long_line_is_cut_into_plans_with_goals_of_their_own():
    session = new_game("klondike-1", 2)
    goals = [goal for goal in follow_plans(session, 64) if goal.endswith("moves")]
    assert goals[0].startswith("Get the ")
    assert goals[-1].startswith("Turn up the card under the 9♦")


def test_a_plan_outlasts_autoplay(monkeypatch):
    session = laid_out("yukon", "t1: [5C] 8H; t2: 9S AD 4D; t3: 5S; t4: [6C] JH")
    analysis = Analysis(session.game, session.start)
    assert [*map(str, finished(kept_plan(session, analysis)))] == ["t2-t3", "t2-f1", "t1-t2"]
    session.play("t2-t3")
    play_on(session, True)
    monkeypatch.delattr(kept_plans, "plan_from")
    assert [*map(str, finished(kept_plan(session, analysis)))] == ["t1-t2"]


def test_a_card_that_undo_has_shown_is_planned_with_and_named():
    session = laid_out("yukon", "t1: 9S; t2: [2C] [7C] 8H; t3: KD")
    assert len(finished(plan_from(session.game, seen_position(session)))) == 1
    session.play("t2-t1")
    session.undo()
    assert len(finished(plan_from(session.game, seen_position(session)))) == 2
    assert hint(session)["hint"]["reason"] == "It turns up the 7♣, which you have seen before."


@pytest.mark.parametrize(
    ("game_id", "piles", "shown", "blind", "knowing"),
    [
        ("forty-thieves", "t1: 9S; s: [KD] [AH] [5C]", "deal deal", "deal", "deal deal w-f1"),
        (
            "tripeaks",
            "t10: [6C]; t19: 5D; t11: [KC]; t21: 5S; f1: 4H",
            "t19-f1",
            "t19-f1",
            "t19-f1 t10-f1 t21-f1",
        ),
    ],
)
def test_other_players_use_such_cards_too(game_id, piles, shown, blind, knowing):
    session = laid_out(game_id, piles)

    def plan():
        return " ".join(map(str, finished(plan_from(session.game, seen_position(session)))))

    assert plan() == blind
    for move in shown.split():
        session.play(move)
    session.rewind()
    assert plan() == knowing


def test_the_game_is_called_over_only_on_a_proof(monkeypatch):
    stuck = laid_out("yukon", "t1: [2C] 9S; t2: [3C] 5S")
    assert hint(stuck) == {
        "verdict": "lost",
        "text": "This game is over, whatever is hidden.",
        "fair": True,
    }
    assert hint(laid_out("golf", "t1: 9S 4C; f1: 5H"))["text"] == "This game is over."

    def unproven(game, seen, steps):
        yield
        return False

    monkeypatch.setattr("fanfare.coach.fair_hints.lost_however", unproven)
    answer = hint(stuck)
    assert answer["verdict"] == "unknown" and "probably over" in answer["text"]


def test_with_every_card_known_the_win_is_found():
    """The longest run, from the 4♣, strands the 7♦."""
    session = laid_out("golf", "t1: 2C 3C 4C; t2: 7D 6D; f1: 5H; s: [5S]", "deal")
    session.undo()
    coach = Coach(session)
    while advice := coach.hint(fair=True):
        assert advice.reason
        session.play(advice.move)
    assert session.won


def test_a_turn_that_the_player_misses_is_still_found():
    session = laid_out("yukon", "t1: 9S 2D; t2: [2C] 8H; t3: 3S")
    with patch.object(general, "_BUDGET", 0):
        assert hint(session)["hint"]["move"].source == "t1"
        with patch.object(fallbacks, "WAY_ON_BUDGET", 0):
            assert "hint" not in hint(session)


@pytest.mark.parametrize("game_id", ["klondike-3", "pyramid", "canfield", "tripeaks", "strategy"])
def test_playing_along_is_told_the_same(game_id):
    real = new_game(game_id, 2)
    along = blanked(real)
    coaches = Coach(real), Coach(along)
    for _ in range(12):
        advice, other = (coach.hint(fair=True) for coach in coaches)
        assert advice == other
        follow(along, real, advice.move)


def test_a_space_is_no_reason_in_a_plan_that_wins_without_it():
    session = from_board("yukon", "t1: KC\nt2: KD\nt3: KH" + home((12, 12, 12, 13)))
    plan = [Move(f"t{i}", f"f{i}") for i in (1, 2, 3)]
    said = [each.text for each in fair_reasons(session.game, session.position, plan)]
    assert said == ["It is safe there, since no lower card still needs it to build on."]
