"""What the table says fits the message area, and names no pile by a number that it doesn't show."""

import re
from functools import cache
from itertools import cycle, product
from random import Random

import pytest

from fanfare import GAMES, Move, from_board, new_game
from fanfare.bridge.modes.playing import hint_panel
from fanfare.coach.answers import hint_at
from fanfare.coach.mistakes import KINDS
from fanfare.messages import say
from fanfare.play.links import link_board
from fanfare.text.wording import describe, pile_name
from support.browsers import Browser
from support.soak import mostly_soak
from support.transcript import transcript
from tools.languages import speaking, translations

LANGUAGES = {each.code: each.catalogue for each in translations()}
each_sample = pytest.mark.parametrize(
    ("game_id", "code"),
    mostly_soak(list(product(GAMES, LANGUAGES)), *zip(GAMES, cycle(LANGUAGES))),
)

# Characters, in English and in a translation.
ROOM = {"coach": hint_panel.ROOM, "review": (110, 140), "toast": (120, 150)}
PANEL_ROOM = 150, 190
CAUSE_ROOM = 30
"""A cause of loss in three steps is worth one more line, which the player scrolls to."""
EXPLANATION_ROOM = 230, 270
"""A named mistake, and a review's try or answer, also have the timeline's row."""
BUTTON_ROOM, REMINDER_ROOM = 16, 75


@cache
def sample(game_id, code, rounds):
    with speaking(LANGUAGES[code]):
        return transcript(game_id, Random(game_id), rounds)


def numbered_piles(game_id, code):
    game = GAMES[game_id]
    with speaking(LANGUAGES[code]):
        names = [pile_name(game, name) for name in game.layout.names]
    return re.compile(
        "|".join(rf"\b{name}\b(?![♣♦♥♠])" for name in names if name[-1].isdigit()), re.I
    )


@each_sample
def test_the_words_fit(game_id, code, scale):
    heard = sample(game_id, code, scale)
    assert {each.kind for each in heard} >= {"welcome", "guide", "coach", "review", "toast"}
    with speaking(LANGUAGES[code]):
        mistakes = tuple(say(kind.name) for kind in KINDS.values())
        studying = {say("Play it"), say("Try another")}
    for each in heard:
        room = ROOM.get(each.kind, PANEL_ROOM)[code != "en"] + CAUSE_ROOM * each.names_cause
        if each.words.startswith(mistakes) or (
            each.kind == "review" and studying & {*each.buttons}
        ):
            room = EXPLANATION_ROOM[code != "en"]
        assert len(each.words) <= room, each.words
        assert all(len(label) <= BUTTON_ROOM for label in each.buttons), each.buttons


@each_sample
def test_only_a_screen_reader_hears_a_piles_number(game_id, code, scale):
    heard, numbered = sample(game_id, code, scale), numbered_piles(game_id, code)
    assert [each.words for each in heard if numbered.search(each.words)] == []
    assert any(numbered.search(each.spoken) for each in heard)


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_reminder_fits_two_lines(code):
    with speaking(LANGUAGES[code]):
        reminders = [say(game.reminder) for game in GAMES.values()]
    assert [each for each in reminders if len(each) > REMINDER_ROOM] == []


@pytest.mark.parametrize(
    ("game_id", "move", "shown", "spoken"),
    [
        ("bristol", "t6-t1", "A♠ onto the 2♠.", "A♠ onto the 2♠ in fan 1."),
        ("freecell", "t1-c2", "6♠ to a free cell.", "6♠ to cell 2."),
        ("strategy", "s-t3", "J♦ to a space.", "J♦ to pile 3."),
    ],
)
def test_a_move_is_shown_by_its_cards_and_spoken_with_its_pile(game_id, move, shown, spoken):
    session = new_game(game_id, 1)
    assert describe(session.game, session.position, Move(*move.split("-"))) == (shown, spoken)


def test_a_hint_for_a_pile_with_no_card_says_that_it_is_lit():
    session = new_game("strategy", 1)
    hint = hint_at(session.game, session.position, Move("s", "t3"), True, "")
    assert hint["text"].shown == "J♦ to the lit pile."


def test_what_a_hint_rests_on_is_a_mark_and_a_peek_is_also_said():
    tab = Browser().tab(game="klondike-1").do("newGame")
    first = tab.do("ask", question="hint", peek=True).think().screen["panel"]
    assert first["title"].startswith("Peek") and first["text"].endswith("uses the hidden cards.")
    assert tab.press("Show the move").screen["panel"]["proof"] == {
        "verdict": "winnable",
        "text": "The win is proven. This answer uses the hidden cards.",
    }
    fair = tab.do("ask", question="hint").think().screen["panel"]
    assert fair["proof"]["verdict"] == "unknown"
    assert not re.search("Peek|guess", fair.get("title", "")) and "proof" not in fair["text"]


def test_with_two_decks_a_review_lights_the_card_that_was_played():
    piles = "QH KH JS,4H 8S 5H,9H 9S 4S,2S QS AS,3S TH KS,6S JH 7S,7H TS,3H 5S,2H AH,6H 8H"
    lines = [f"t{i}: {pile}" for i, pile in enumerate(piles.split(","), 1)]
    lines += [f"f{i}: K{suit}" for i, suit in enumerate("SSSHHH", 1)]
    session = from_board("spider-2", "\n".join(lines))
    tab = Browser().tab(game="spider-2", board=link_board(session.game, session.start))
    assert "7♠ onto the 8♥." in tab.play("t6-t10").do("review").think().panel
    lit = {each["pile"]: each["kind"] for each in tab.screen["highlights"]}
    assert lit == {"t3": "option", "t7": "option", "t6": "involved"}
