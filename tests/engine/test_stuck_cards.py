"""Causes of loss in the games that build and hide cards. Each sentence is held to brute force."""

import re
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from fanfare import from_board
from fanfare.coach.fair_review.tries import proven_lost
from fanfare.coach.losses import needs, stuck_cards
from fanfare.core.cards import CARDS, DOWN, FACE_UP, is_red, label, rank, suit
from fanfare.core.work import finished
from fanfare.play.seen import seen_position
from fanfare.rules.relations import relations
from fanfare.solver import face_up_search
from fanfare.solver.relaxations.reachability import Reach
from fanfare.text.speech import rank_name
from support.arrangements import all_positions, blanked, played_out, small_game, some_way_in
from support.parts import random_game
from support.soak import mostly_soak

GAME_IDS = [
    *("klondike-1", "klondike-3", "spider-1", "spider-2", "spider-4"),
    *("yukon", "scorpion", "canfield", "forty-thieves"),
]
CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"
NAMED = {label(card): card for card in CARDS}


class Lines:
    """Every position that can follow from one, and what never happens in them."""

    def __init__(self, game, positions, loss):
        self.game, self.layout, self.positions = game, game.layout, positions
        self.start, self.lit = positions[0], loss.spots
        self.rules = relations(game, self.start)
        self.piles = [*self.layout.tableau, *self.layout.reserves]

    def card(self, spot):
        return FACE_UP[self.start[spot[0]][spot[1]]]

    def stays(self, spot, may_be_carried=False):
        i, at = spot
        if (may_be_carried or self.rules.groups_move) and at:
            pair = self.card((i, at - 1)), self.card(spot)
            return all(
                any(pair in pairwise(p[j].translate(FACE_UP)) for j in self.piles)
                for p in self.positions
            )
        bottom = self.start[i][: at + 1].translate(FACE_UP)
        return all(p[i].translate(FACE_UP).startswith(bottom) for p in self.positions)

    def stays_down(self, spot):
        i, at = spot
        return all(p[i][at : at + 1] >= bytes([DOWN]) for p in self.positions)

    def ever_on_top(self, card, piles):
        return any(p[i][-1:] == bytes([card]) for p in self.positions for i in piles)

    def no_space(self):
        return all(p[i] for p in self.positions for i in self.layout.tableau)

    def copies(self, cards):
        piles = enumerate(self.layout.piles(self.start))
        return [(i, at) for i, p in piles for at in range(len(p)) if self.card((i, at)) in cards]

    def needs(self, spot, words):
        """Whether the card never moves, needs what is said, and never sees that uncovered."""
        card = self.card(spot)
        parents = self.rules.parents(card)
        if not self.stays(spot) or any(self.ever_on_top(p, self.layout.tableau) for p in parents):
            return False
        if "space" in words:
            return not parents and self.no_space()
        if "foundation" in words:
            return not parents and not any(self.rules.is_due(p, card) for p in self.positions)
        tests = {
            "a red {}": is_red,
            "a black {}": lambda other: not is_red(other),
            "the {} of its suit": lambda other: suit(other) == suit(card),
            "a {}": lambda _: True,
            "an {}": lambda _: True,
        }
        return parents == {
            other
            for other in self.rules.cards
            for form, test in tests.items()
            if words == "it needs " + form.format(rank_name(rank(other))) and test(other)
        }

    def is_where(self, parent, child, words):
        i, at = parent
        if blockers := [NAMED[name] for name in re.findall(CARD, words)]:
            over = [s for s in self.lit if s[0] == i and s[1] > at and self.card(s) in blockers]
            if "taken" in words:
                return (i, at + 1) in over and self.stays((i, at + 1), may_be_carried=True)
            return any(map(self.stays, over))
        if "under cards" in words:
            return any(self.stays(spot) for spot in self.lit if spot[0] == i and spot[1] > at)
        if "under it" in words:
            return i == child[0] and at < child[1]
        if "face down" in words:
            return i in self.piles and self.stays_down(parent)
        if "foundation" in words:
            return i in self.layout.foundations
        if "uncover one" in words:
            return i in (*self.piles, *self.layout.foundations)
        drawn = i in (self.layout.index["w"], self.layout.index["s"])
        if "top of the waste" in words:
            return drawn and self.never_shows(parent)
        assert "from the waste to a pile" in words
        return drawn

    def never_shows(self, spot):
        waste = self.layout.index["w"]
        if self.game.one_deck:
            return not self.ever_on_top(self.card(spot), [waste])
        return spot[0] == waste and all(len(p[waste]) > spot[1] + 1 for p in self.positions)

    def is_stuck(self, child, need, places):
        if not self.needs(child, need):
            return False
        parents = self.copies(self.rules.parents(self.card(child)))
        if len(places) == 2:
            orders = (parents, parents[::-1]) if len(parents) == 2 else ()
            return any(all(map(self.is_where, each, [child] * 2, places)) for each in orders)
        counts = {"That": 1, "Both": 2, "Neither": 2}
        return not places or (
            len(parents) == counts.get(places[0].split()[0], len(parents))
            and all(self.is_where(parent, child, places[0]) for parent in parents)
        )

    def bear_out(self, text):
        first, *rest = text.removesuffix(".").split(". ")
        (i, at), all_spots = self.lit[0], self.copies(CARDS)
        beneath = [(i, lower) for lower in range(at)]
        if first == "No pile can ever be emptied":
            return self.no_space() and self.bear_out(". ".join(rest))
        if first == "No card can be turned up":
            down = [s for s in all_spots if s[0] in self.piles and self.start[s[0]][s[1]] & DOWN]
            return all(map(self.stays_down, down)) and self.bear_out(". ".join(rest))
        assert NAMED[re.search(CARD, first)[0]] == self.card((i, at))
        if match := re.fullmatch(f"(The|A card under the) {CARD} is stuck[^:]*: (.*)", first):
            children = [(i, at)] if match[1] == "The" else beneath
            return any(self.is_stuck(child, match[2], rest) for child in children)
        if first.startswith("No line moves"):
            return self.stays((i, at)) and ("buried" in first or self.stays_down(beneath[-1]))
        if first.startswith("No line turns up all"):
            return self.stays_down(beneath[0])
        assert first.startswith("The foundation can’t get past")
        following, homes = self.rules.neighbours(self.card((i, at))), self.layout.foundations
        coming = [spot for spot in self.copies(following) if spot[0] not in homes]
        return all(map(self.never_shows, coming))


def checked(game, seen, ways, most):
    """The kind of the cause if it is true in every arrangement, and "false" if not."""
    if not (loss := finished(stuck_cards.explain(game, seen, 500))):
        return None
    assert loss.cards == tuple(seen[i][at] for i, at in loss.spots)
    assert {NAMED[name] for name in re.findall(CARD, loss.text)} <= {*loss.cards} <= {*CARDS}
    assert len(loss.text) <= 135
    for way in ways:
        if not (positions := all_positions(game, way, most)):
            return None
        if game.won(positions[0]) or not Lines(game, positions, loss).bear_out(loss.text):
            return "false"
    return loss.kind


def on_short_decks(game_id, count):
    random = Random(game_id)
    for _ in range(count):
        game = small_game(game_id, random)
        unknown = random.choice([0, 0, 2, 3])
        yield checked(game, *blanked(game, some_way_in(game, random), random, unknown), 150)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_on_short_decks_each_cause_holds_in_every_line_of_every_arrangement(game_id, scale):
    found = Counter(filter(None, on_short_decks(game_id, 25 * scale)))
    assert "false" not in found
    assert found.total() >= 3 * scale


def test_each_cause_holds_for_any_parts_that_are_covered(scale):
    random, found = Random(2), Counter()
    while found.total() < 40 * scale:
        if stuck_cards.holds(game := random_game(random)):
            position = some_way_in(game, random)
            found[checked(game, *blanked(game, position, random, random.choice([0, 2])), 100)] += 1
    assert "false" not in found
    assert found.total() - found[None] >= 5 * scale


@pytest.mark.parametrize("game_id", mostly_soak(GAME_IDS, "klondike-3", "spider-4"))
def test_late_in_whole_deals_each_cause_holds(game_id, scale):
    random, found = Random(1), Counter()
    for deal in range(1, 15 * scale):
        game, position = played_out(game_id, deal).game, played_out(game_id, deal).position
        found[checked(game, *blanked(game, position, random, deal % 2 * 2), 300)] += 1
        if found.total() - found[None] >= scale:
            break
    assert "false" not in found
    assert found.total() > found[None]


@pytest.mark.parametrize(
    ("owner", "name", "fault", "game_id"),
    [
        (face_up_search._BySets, "in_place", lambda *_: 0b1110, "klondike-3"),
        (face_up_search._ByPiles, "in_place", lambda *_: 0b1110, "spider-2"),
        (Reach, "_has_place", lambda *_: False, "yukon"),
        (needs, "_whereabouts", lambda *_: needs._Parent(needs._UNDER_IT), "klondike-1"),
        (needs, "_first_sentence", lambda *_: "No card can be turned up.", "klondike-3"),
    ],
)
def test_a_planted_fault_is_found(monkeypatch, owner, name, fault, game_id):
    monkeypatch.setattr(owner, name, fault)
    assert "false" in on_short_decks(game_id, 400)


def test_a_seen_position_gets_its_proof_and_its_cause_in_one_call():
    piles = ["8S 8C 2H 7H", "?? KD", "?? ?? KC", "?? ?? ?? KS", "?? 5C", "?? 5D", "?? 5S"]
    board = "\n".join(f"t{n}: {pile}" for n, pile in enumerate(piles, 1)) + "\ns:" + " ??" * 33
    session = from_board("klondike-1", board)
    loss = finished(proven_lost(session.game, session.position))
    assert loss["text"] == "The 7♥ is stuck for good: it needs a black 8. Both lie under it."
    assert (loss["spots"], loss["reads_face_down"]) == (((0, 3), (0, 1), (0, 0)), False)


def test_only_a_cause_from_the_real_cards_says_where_an_unseen_one_lies():
    session = played_out("spider-4", 1)
    fair = finished(proven_lost(session.game, seen_position(session)))
    peeking = finished(proven_lost(session.game, session.position))
    assert (fair["reads_face_down"], peeking["reads_face_down"]) == (False, True)
