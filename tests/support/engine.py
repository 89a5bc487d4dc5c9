"""Reference data, random positions and brute force, for the engine's tests."""

import json
from functools import cache
from heapq import heappop, heappush
from itertools import pairwise
from pathlib import Path
from random import Random

from fanfare import GAMES, Move, Session, new_game, solve
from fanfare.coach.dead_ends import dead_end
from fanfare.coach.proofs import Proofs
from fanfare.core.cards import DOWN, KING, rank, suit, top_turned_up
from fanfare.core.work import finished
from fanfare.library.banks import bank, stored_solution
from fanfare.play.autoplay import finish
from fanfare.rules import Lifts, RunFoundations, TurnDown, house_rules
from fanfare.rules.relations import relations
from fanfare.rules.variants import variant
from fanfare.solver.search import Search

from .endgames import cleared_endgame, waste_endgame

TESTS = Path(__file__).parent.parent


def reference(name):
    return json.loads((TESTS / f"data/{name}.json").read_text())


def random_variants(random, count, among=GAMES):
    """That many games, each with one to three house rules that are chosen at random."""
    bases = [GAMES[game_id] for game_id in among if house_rules.options(GAMES[game_id])]
    for base in random.choices(bases, k=count):
        options = sorted(house_rules.options(base).items())
        chosen = random.sample(options, random.randint(1, min(3, len(options))))
        yield variant(base, {name: random.choice(values) for name, values in chosen})


def hard_case(game_id, deal):
    [case] = [c for c in reference("hard-cases") if (c["game"], c.get("deal")) == (game_id, deal)]
    session = new_game(game_id, deal)
    for move in case["moves"].split():
        session.play(move)
    return session


def wander(game_id, random, moves):
    """A session after up to that many random moves."""
    session = new_game(game_id, random.randint(1, 2**31 - 1))
    for _ in range(moves):
        if legal := session.legal_moves():
            session.play(random.choice(legal))
    return session


SHUTTLE = ("t1-t2", "t2-t1")


def shuttled(moves):
    """Bristol's deal 1, after an ace has gone to and fro between two 2s that many times."""
    session = new_game("bristol", 1)
    for move in ("t6-t1", *SHUTTLE * (moves // 2)):
        session.play(move)
    return session


def conceivable_moves(game):
    names = game.layout.names
    pairs = [Move(a, b, count) for a in names for b in names for count in (1, 2, 3)]
    return [*pairs, Move("deal"), Move("redeal"), Move("t99", "t1")]


def short_deck(game, random, cards):
    """A valid position with about that many cards left, crowded into a few piles."""
    layout = game.layout
    if relations(game).clears:
        return cleared_endgame(game, random, cards)
    if layout.has_waste and (layout.base_place is not None or not game.one_deck):
        return waste_endgame(game, random, cards)
    piles = list(layout.empty)
    if game.part(RunFoundations):
        suits = [suit(card) for card in game.deck if rank(card) == KING]
        random.shuffle(suits)
        runs = random.randint(1, 2)
        for i, each in zip(layout.foundations, suits[runs:], strict=False):
            piles[i] = bytes(range(each, 52, 4))
        parts = []
        for each in suits[:runs]:
            run = bytes(range(KING * 4 + each, -1, -4))
            parts += [
                run[a:b] for a, b in pairwise([0, *sorted(random.sample(range(1, 13), 2)), 13])
            ]
        random.shuffle(parts)
        left = b"".join(parts)
    else:
        heights = [13] * 4
        for _ in range(cards):
            heights[random.randrange(4)] -= 1
        heights = [max(height, 1) for height in heights]
        for s, i in enumerate(layout.foundations):
            piles[i] = bytes(range(s, heights[s] * 4, 4))
        left = [card for card in range(52) if rank(card) >= heights[suit(card)]]
        left = bytes(random.sample(left, len(left)))
    if layout.has_stock:
        size = random.choice([0, len(layout.tableau)] if game.part(RunFoundations) else range(6))
        piles[layout.index["s"]], left = game.stock.facing(left[:size]), left[size:]
    limit = game.tableau.limit or 99
    width = max(random.randint(2, 5), -(-len(left) // limit) + random.randint(0, 1))
    places = [
        *random.sample(layout.tableau, min(width, len(layout.tableau))),
        *layout.reserves[: random.randint(0, 2)],
    ]
    size = 4 if game.tableau.lifts is Lifts.SUIT_RUN else 1
    for at in range(0, len(left), size):
        piles[random.choice([i for i in places if len(piles[i]) < limit])] += left[at : at + size]
    if game.part(TurnDown):
        for i in places:
            piles[i] = top_turned_up(bytes([card | DOWN for card in piles[i][:1]]) + piles[i][1:])
    return game.settle(tuple(piles))


def home(heights):
    """Board lines for foundations of those sizes, by suit."""
    ranks = "A23456789TJQK"
    piles = zip("CDHS", heights, strict=True)
    return "".join(
        f"\nf{i}: {' '.join(rank + suit for rank in ranks[:height])}"
        for i, (suit, height) in enumerate(piles, 1)
    )


def homes_in_order(game, position):
    """Without two things that no rule looks at, and that would multiply the positions to list:
    which foundation an ace started, and the suits on foundations that ignore them and keep them."""
    first, end = game.layout.foundations.start, game.layout.foundations.stop
    first += game.ranking.base_is_dealt  # That one gives the lowest rank.
    homes = position[first:end]
    if not game.foundations.same_suit and not game.foundations.give_back:
        homes = [bytes(card & ~3 for card in home) for home in homes]
    return (*position[:first], *sorted(homes), *position[end:])


def brute_force(game, start, most=2500, alike=lambda game, position: position):
    """Whether each reachable position can be won, by the rules alone. None if too many."""
    parents, frontier = {start: []}, [start]
    while frontier:
        position = frontier.pop()
        for move in game.moves(position):
            after = alike(game, game.apply(position, move))
            if after not in parents:
                parents[after] = []
                frontier.append(after)
            parents[after].append(position)
        if len(parents) > most:
            return None
    frontier = [position for position in parents if game.won(position)]
    winnable = set(frontier)
    while frontier:
        fresh = set(parents[frontier.pop()]) - winnable
        winnable |= fresh
        frontier += fresh
    return {position: position in winnable for position in parents}


def can_win(game, start, most, alike=homes_in_order):
    """Try everything, by the rules alone, until a win turns up. None if there is too much."""
    seen, frontier = {start}, [(0, 0, start)]
    while frontier:
        position = heappop(frontier)[-1]
        if game.won(position):
            return True
        if len(seen) > most:
            return None
        for move in game.moves(position):
            after = alike(game, game.apply(position, move))
            if after not in seen:
                seen.add(after)
                heappush(frontier, (-game.layout.home(after), -len(seen), after))
    return False


def searched(space, positions=4000):
    """Whether one search of a model or a relaxation wins. None if it takes too long to say."""
    search = Search(space)
    search.advance(positions)
    return True if search.path else False if search.exhausted else None


def how_it_ends(session):
    return finished(dead_end(session, Proofs(session.game, session.start)))


def wins(session, moves):
    for move in moves:
        session.play(str(move))
    return session.won


@cache
def winning_moves(game, deal):
    """A solution, up to where the page finishes the game by itself."""
    session = new_game(game, deal)
    moves = []
    for move in stored_solution(session.game, deal) or solve(session, 60).moves:
        session.play(move)
        moves.append(str(move))
        if finish(session.game, session.position):
            break
    assert moves, f"{game} {deal} was not solved"
    return moves


@cache
def short_win(game_id):
    """Pick a deal that is quick to win: the shortest of a few easy ones, with its moves."""
    deals = bank(GAMES[game_id])["easy"][:8]
    deal = min(deals, key=lambda deal: len(winning_moves(game_id, deal)))
    return deal, winning_moves(game_id, deal)


def solved_and_replayed(game_id, deal):
    session = new_game(game_id, deal)
    return wins(session, solve(session, 120).moves)


def with_long_piles(game, height):
    """The first and last tableau piles are that tall, and a reserve has all that it can get."""
    dealt = game.deal(1)
    start = game.layout.piles(dealt)
    cards = [card & ~DOWN for pile in start for card in pile]
    Random(1).shuffle(cards)
    for i in game.layout.foundations:
        cards = [card for card in cards if card not in start[i]]
    piles = [start[i] if i in game.layout.foundations else b"" for i in range(len(start))]
    sizes = {0: height, game.layout.tableau[-1]: height} | dict.fromkeys(
        game.layout.reserves[:1], 10
    )
    for place, size in sizes.items():
        piles[place], cards = bytes(cards[:size]), cards[size:]
    for i, card in enumerate(cards):
        piles[game.layout.tableau[1:-1][i % (len(game.layout.tableau) - 2)]] += bytes([card])
    return Session(game, game.start_from((*piles, *dealt[len(piles) :])))
