"""The review of a game that hides cards, which goes by what could be seen at the time."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from fanfare import GAMES, Coach, Move, new_game
from fanfare.bridge.view import view
from fanfare.coach.fair_review import alternatives, searches, tries
from fanfare.coach.fair_review.review import FairReview
from fanfare.coach.fair_review.significance import Comparison, Counts
from fanfare.coach.fair_review.stretches import all_seen_from
from fanfare.coach.fair_review.suspects import Finding
from fanfare.coach.fair_review.words import about_start
from fanfare.coach.odds import decide
from fanfare.coach.review import MAIN
from fanfare.core.cards import UNKNOWN
from fanfare.core.work import finished
from fanfare.play.links import link_board, link_moves
from fanfare.play.seen import seen_at_the_time
from fanfare.rules.unknown import unseen_cards
from support.along import address_of, blanked, follow
from support.browsers import Browser
from support.engine import short_win, wander
from support.player import after, stored
from support.reviews import BLUNDER, BLUNDERED, ENOUGH, UNLUCKY, brief_reviews, with_budget
from support.soak import mostly_soak
from support.unseen import reshuffled

HIDING = [*(name for name, game in GAMES.items() if game.hides_cards), "bristol.stock-hidden"]


def unstarted(session):
    return FairReview({MAIN: (session, 0, min(all_seen_from(session), session.cursor))})


def reviewed(session, work):
    with with_budget(work):
        finished((review := unstarted(session)).complete())
    return review


def review_tab(session, work=ENOUGH):
    with with_budget(work):
        return Browser(stored(session)).tab(game=session.game.id).do("review").think()


def marks(tab):
    return [(each["at"], each["kind"]) for each in tab.screen["panel"]["timeline"]["marks"]]


def labels(tab):
    return [each["label"] for each in tab.screen["panel"]["buttons"]]


def paired(gains=0, against=0, ties=0, undecided=0):
    pairs = [("winnable", "lost")] * gains + [("lost", "winnable")] * against
    pairs += [("winnable", "winnable")] * ties + [("unknown", "unknown")] * undecided
    return Comparison(*zip(*pairs, strict=True))


def test_a_difference_has_to_stand_out_from_noise_the_many_moves_and_the_undecided():
    assert paired(gains=14, ties=26).holds(tests=500)
    assert paired(gains=8, ties=32).holds() and not paired(gains=8, ties=32).holds(tests=500)
    assert not paired(gains=14, against=9, ties=17).holds()
    assert not paired(gains=14, undecided=9, ties=17).holds()


def test_equal_moves_are_seldom_told_apart_in_a_whole_review():
    random, moves = Random(1), 30

    def noise():
        return Comparison(*(random.choices(("winnable", "lost"), k=40) for _ in range(2)))

    reviews = [[noise() for _ in range(moves)] for _ in range(60)]
    assert sum(any(each.holds(moves) for each in review) for review in reviews) <= 6
    assert sum(any(each.holds() for each in review) for review in reviews) > 30


def test_samples_follow_one_another_and_still_favour_no_spot():
    session = after("spider-2", 1, ["deal", "deal", "deal"])
    *_, before, last = finished(unstarted(session).line(MAIN)).stretches
    seen, cards = last.seen[0], Counter(unseen_cards(session.game, last.seen[0]))
    spots = [(i, at) for i, pile in enumerate(seen) for at, c in enumerate(pile) if c == UNKNOWN]
    found, kept = Counter(), 0
    for number in range(100):
        old, new = (finished(each.positions(number))[0] for each in (before, last))
        assert Counter(new[i][at] & 63 for i, at in spots) == cards
        found.update(new[i][at] & 63 for i, at in spots[-10:])
        kept += sum(old[i][at] == new[i][at] for i, at in spots)
    expected = {card: 1000 * count / len(spots) for card, count in cards.items()}
    assert sum((found[card] - mean) ** 2 / mean for card, mean in expected.items()) < 2 * len(cards)
    assert kept > 0.8 * 100 * len(spots)


def test_the_verdicts_that_are_inferred_agree_with_a_search_of_each_position():
    review, compared = reviewed(UNLUCKY, 500), Counter()
    for stretch in review.lines[MAIN].stretches[-8:]:
        for number, bounds in enumerate(stretch.bounds[:4]):
            for step, position in enumerate(finished(stretch.positions(number))):
                assert bounds.at(step) == finished(decide(UNLUCKY.game, position, 10**6))
                compared[bounds.at(step)] += 1
    assert min(compared["winnable"], compared["lost"]) >= 5


def test_planted_luck_is_found_and_no_choice_is_blamed():
    tab = review_tab(UNLUCKY, 1200)
    assert (41, "badLuck") in marks(tab) and "mistake" not in dict(marks(tab)).values()
    assert tab.panel.startswith("No clear mistake") and tab.panel.endswith(
        "luck at move 41: the A♠."
    )
    assert tab.screen["panel"]["caption"].endswith("and 0 after.")
    assert [each["pile"] for each in tab.screen["highlights"]] == ["f1"]
    assert tab.do("seek", to=99).think().panel == "Lost. No card fits the J♥."


@cache
def blundered():
    return review_tab(BLUNDERED)


def at_the_blunder():
    return blundered().do("seek", to=BLUNDER)


def test_a_planted_blunder_is_where_the_review_opens():
    tab = review_tab(BLUNDERED)
    assert (tab.screen["moves"], marks(tab)) == (BLUNDER, [(BLUNDER, "mistake")])
    assert tab.panel == "Move 16 was costly: Pair the 2♥ with the J♦."
    assert tab.screen["panel"]["caption"].startswith("It left 0 of 20 ways winnable; another")
    points = {at: share for at, share, _ in tab.screen["panel"]["timeline"]["graph"]["points"]}
    assert (points[BLUNDER], points[BLUNDERED.cursor]) == (1, 0)
    assert tab.replace_engine() and not tab.do("refresh").reply["busy"]


def test_a_review_says_that_it_is_working_until_it_moves_the_table_once(monkeypatch):
    monkeypatch.setattr(FairReview, "_work", _two_findings)
    tab, shown = Browser(stored(UNLUCKY)).tab(game="golf").do("review"), []
    while tab.reply["busy"]:
        shown.append((tab.screen["moves"], tab.panel, tab.screen["panel"].get("busy", False)))
        tab.send("think", seconds=0.001)
    waiting = (UNLUCKY.cursor, "Weighing the moves… That can take a minute.", True)
    assert shown[0] == waiting
    assert [moves for moves, _, _ in dict.fromkeys(shown)] == [UNLUCKY.cursor, 5]
    assert (tab.screen["moves"], marks(tab)) == (5, [(1, "mistake"), (5, "mistake")])


def _two_findings(review):
    """In place of the sampling: a costly choice, and some steps later a costlier one."""
    yield from review.line(MAIN)
    for at, gains in (5, 10), (1, 20):
        for _ in range(3):
            review.searches.work += 1000
            yield
        review._add(MAIN, Finding(at, "mistake", paired(gains, ties=20), [Move("deal")]))


def test_a_try_is_judged_on_the_same_samples_and_the_answer_is_a_better_move():
    tab = at_the_blunder().play("w-t13").think()
    assert tab.panel == "That is the move that was played. Winnable in 0 of 20 ways."
    tab.press("Show answer").think().press("Play it").think()
    assert tab.panel.startswith("Yes, that is better. Winnable in 20 of 20 ways, against 0 for")
    assert tab.screen["panel"]["tone"] == "winnable"


@pytest.mark.parametrize(("wins", "verdict"), [(19, "Yes, that is"), (10, "Better, but not the")])
def test_a_better_try_that_falls_clearly_short_of_the_answer_is_told_so(monkeypatch, wins, verdict):
    def sampled(searches, stretch, step, line, number):
        yield
        return "winnable" if number < wins else "lost"

    tab = at_the_blunder()
    monkeypatch.setattr(tries, "_sampled", sampled)
    monkeypatch.setattr(tries, "only_waits", lambda *_: False)
    assert tab.play("deal").think().panel.startswith(verdict)
    assert ("Show answer" in labels(tab)) == (wins == 10)


def test_a_try_leaves_a_new_card_unknown_until_play_goes_on():
    tab = review_tab(BLUNDERED, 0).do("seek", to=BLUNDER).play("deal")
    assert tab.view["piles"]["s"][-1] == "??" and not tab.screen["live"]
    real = BLUNDERED.at(BLUNDER)
    real.play("deal")
    assert tab.do("playOn").view["piles"] == view(real)["piles"]


def test_a_move_that_the_fair_player_approves_of_is_never_a_mistake(monkeypatch):
    def approve(session, move):
        yield
        return True

    monkeypatch.setattr(alternatives, "sensible", approve)
    tab = review_tab(BLUNDERED)
    assert marks(tab) == []
    assert tab.panel.startswith("No clear mistake was found. With nothing hidden, the start was")
    assert tab.press("To the end").think().panel.startswith("Lost. Every partner")


@pytest.mark.parametrize(
    ("game", "deal"),
    mostly_soak([(game, 3) for game in ("golf", "tripeaks", "klondike-3")], ("tripeaks", 3)),
)
def test_following_the_fair_hints_is_never_marked(game, deal):
    session = new_game(game, deal)
    coach = Coach(session)
    while session.cursor < 60 and (hint := coach.hint(fair=True)):
        session.play(hint.move)
    review = reviewed(session, 1000)
    assert review.searches.outcomes.total() > 10
    assert [each for each in review.findings if not each.is_luck] == []


@pytest.mark.parametrize("moves", [["deal"], ["deal"] * 24 + ["redeal"]], ids=["unseen", "seen"])
def test_a_move_that_only_waits_is_never_the_better_one(moves):
    session = after("klondike-1", 1, moves)
    stretch = finished(unstarted(session).line(MAIN)).stretches[-1]
    game, seen, whole = session.game, stretch.seen[-1], finished(stretch.positions(0))[-1]
    assert alternatives.only_waits(game, seen, whole, Move("deal"))
    assert alternatives.committed(game, seen, whole, [Move("deal")]) == []


def test_where_the_samples_decide_little_it_says_so_and_gives_an_opinion(monkeypatch):
    monkeypatch.setattr(searches, "NODE_BUDGET", 0)
    tab = review_tab(after("spider-2", 3, ["deal"]), 400)
    assert tab.panel == "Move 1 is doubtful: Deal."
    assert tab.screen["panel"]["caption"].startswith("Too few ways were decided")
    points = tab.screen["panel"]["timeline"]["graph"]["points"]
    assert {(low, high) for _, low, high in points} == {(0, 1)}
    assert tab.press("Show answer").think().press("Play it").think().panel.startswith("Yes, that")


def test_the_odds_of_the_start_count_the_undecided_apart():
    assert about_start(Counts(1, 0, 3)) == "The start was winnable in 1 of 4 ways, 3 undecided."


def test_exploring_while_it_works_changes_nothing_in_it():
    with with_budget(ENOUGH):
        tab = Browser(stored(BLUNDERED)).tab(game="pyramid").do("review")
        for place in (3, 20, 9):
            tab.send("think", seconds=0.02).do("seek", to=place).play("deal")
            tab.send("think", seconds=0.02)
        timeline = tab.think().do("seek", to=BLUNDER).screen["panel"]["timeline"]
    assert timeline == at_the_blunder().screen["panel"]["timeline"]


@pytest.mark.parametrize("game", mostly_soak(HIDING, "klondike-3"))
@brief_reviews
def test_shuffling_the_unseen_cards_changes_nothing(game):
    random = Random(game)
    session = wander(game, random, 4)
    while game == "la-belle-lucie" and any(each.token == "redeal" for each in session.history):
        session = wander(game, random, 4)
    twin = reshuffled(session, random)

    def heard(each):
        board = link_board(each.game, each.start)
        tab = Browser().tab(game=game, board=board, replay=link_moves(each), review="1")
        yield tab.think().screen["panel"]
        yield tab.do("seek", to=each.cursor).think().screen["panel"], tab.screen["highlights"]
        for move in each.legal_moves()[-2:]:
            yield tab.play(move).think().screen["panel"], tab.view["piles"], tab.view["labels"]
            tab.do("tryAgain")
        yield tab.do("ask", question="solution").think().screen["panel"], tab.screen["pointer"]

    assert twin.start != session.start
    assert list(heard(twin)) == list(heard(session))


def test_peek_has_its_own_address_and_returns_to_the_same_place():
    tab = review_tab(BLUNDERED, 0).do("seek", to=3).think()
    fair = tab.entry
    assert tab.press("Peek").think().panel.startswith("Move 16 lost the game")
    assert (tab.address["peek"], tab.screen["depth"]) == ("1", 2)
    assert "graph" not in tab.screen["panel"]["timeline"]
    peeking = tab.entry
    assert tab.do("open", **fair).screen["moves"] == 3 and "peek" not in tab.address
    assert tab.open(**peeking).think().panel.startswith("Move 16 lost the game")
    assert "graph" in tab.do("dismiss").screen["panel"]["timeline"]


def test_a_blunder_that_was_undone_is_marked_apart():
    tab = Browser(stored(BLUNDERED)).tab(game="pyramid")
    while len(tab.moves) > BLUNDER:
        tab.do("undo")
    with with_budget(ENOUGH):
        tab.play("deal").do("review").think()
    assert marks(tab) == [(BLUNDER, "undone")]
    assert tab.press("Undone mistake").panel.startswith("A move you undid was costly: Pair the 2♥")


def test_once_nothing_is_hidden_the_proofs_apply():
    moves = [each.move for each in BLUNDERED.history[:BLUNDER]]
    session = after("pyramid", 25, moves)
    while UNKNOWN in b"".join(seen_at_the_time(session)):
        session.play("deal")
    first = session.cursor
    for _ in range(60):
        turns = [move for move in session.legal_moves() if not move.target]
        if turns:
            session.play(turns[0])
    tab = review_tab(session, 0)
    assert tab.screen["moves"] >= first and " lost the game: " in tab.panel
    assert "proof" not in tab.screen["panel"] and "Why?" in labels(tab)


@brief_reviews
def test_a_win_keeps_its_par():
    deal, moves = short_win("golf")
    tab = Browser().tab(game="golf", deal=str(deal)).play(*moves).think().press("Review").think()
    assert "but par knew the hidden cards" in tab.do("seek", to=999).panel
    assert tab.press("Watch par").replace_engine()
    assert tab.do("dismiss").panel.startswith("Won in")


def test_in_a_game_that_is_played_along_a_naming_is_no_move_and_there_is_no_peek():
    real = new_game("pyramid", 25)
    tab, along = Browser().tab(**address_of(blanked(real))), blanked(real)
    for entry in BLUNDERED.history[: BLUNDER + 1]:
        follow(along, real, entry.move)
    for entry in along.history:
        tab.do("nameCard", card=entry.token[-2:]) if entry.is_naming else tab.play(entry.move)
    with with_budget(ENOUGH):
        assert tab.do("review").think().panel.startswith("Move 16 was costly")
    assert labels(tab) == ["Show answer"]
    for number in range(BLUNDER - 1, 8, -1):
        assert tab.do("undo").think().panel.startswith(f"Move {number}: ")
    assert tab.do("redo").do("redo").screen["panel"]["timeline"]["label"] == "Move 11 of 16"
