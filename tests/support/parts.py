"""Small games for tests: the real ones on short decks, and parts taken at random."""

from dataclasses import replace

from fanfare.core.cards import deck
from fanfare.games.pyramid import pyramid
from fanfare.rules import (
    AcesHome,
    Build,
    Cells,
    DealTo,
    Draw,
    Foundations,
    Game,
    Lifts,
    OverlappingTableau,
    Redeal,
    Reserves,
    RestToStock,
    Role,
    Rows,
    RunFoundations,
    Shows,
    ShuffledRedeal,
    Spaces,
    Stock,
    Suits,
    Tableau,
    TuckKings,
    TurnDown,
    TurnOver,
    Waste,
)


def unnamed(piles, dealing, actions=(), cards=None):
    return Game(
        "test", "Test", "", "", tuple(piles), tuple(dealing), tuple(actions), cards or deck()
    )


def with_parts(game, *parts):
    """The game with other piles in the place of those of the same role."""
    piles = {each.role: each for each in (*game.piles, *parts)}
    return replace(game, piles=tuple(piles.values()))


def even_rows(cards, piles):
    return Rows(tuple(cards // piles + (i < cards % piles) for i in range(piles)))


def _three_rows(game, ranks):
    """Overlapping places become a small pyramid, with few enough other cards to list every play."""
    _, *steps = game.dealing
    steps = [replace(step, first=3) if isinstance(step, TurnDown) else step for step in steps]
    game = with_parts(game, replace(game.tableau, count=6, covered_by=pyramid(3)))
    return replace(game, deck=deck("CH", ranks=ranks + 1), dealing=(Rows((1,) * 6), *steps))


def with_short_talon(game, ranks, width, stock, suits="CD"):
    """A game with a waste, shortened to that size of stock. Two decks stay two, in `suits`."""
    cards = deck(ranks=ranks) if game.one_deck else deck(suits, ranks=ranks, copies=2)
    homes = replace(game.foundations, count=len(cards) // ranks)
    left = len(cards) - stock
    if game.layout.reserves:
        # Unlike a real deal, this one can put two cards in a pile, as a typed board may.
        piles = even_rows(width + (ranks > 4), width)
        reserve = Rows((left - 1 - sum(piles.sizes),), Role.RESERVE)
        steps = [reserve, Rows((1, 0, 0, 0), Role.FOUNDATION), piles]
    else:
        steps = [even_rows(left, width), *[TurnDown()] * bool(game.part(TurnDown))]
    game = with_parts(game, replace(game.tableau, count=width), homes)
    return replace(game, deck=cards, dealing=(*steps, RestToStock()))


def shortened(game, ranks, width):
    """The same rules and the same kind of deal, with a short deck and fewer piles."""
    if isinstance(game.tableau, OverlappingTableau):
        return _three_rows(game, ranks)
    if game.part(Draw) and (game.layout.reserves or game.two_decks):
        return with_short_talon(game, ranks, min(width, 2), ranks + 1)
    runs = game.part(RunFoundations)
    suits = "".join("CDHS"[card] for card in game.deck[:4])
    cards = deck(suits[1:] if runs else suits, ranks=ranks)
    game = with_parts(game, replace(game.tableau, count=width))
    if runs:
        game = with_parts(game, RunFoundations(3))
    if game.layout.reserves:
        game = with_parts(game, Reserves(2))
    if game.layout.cells:
        game = with_parts(game, Cells(1))
    stock = (
        width * bool(game.stock)
        if runs
        else len(cards) * 3 // 7
        if game.part(Draw)
        else 4 * bool(game.stock)
    )
    left = len(cards) - (4 if game.part(AcesHome) else 0) - stock
    steps, dealt = [], False
    for step in game.dealing:
        if isinstance(step, TurnDown) and step.showing > 1:
            steps.append(replace(step, showing=2))
        elif not isinstance(step, Rows):
            steps.append(step)
        elif step.role is Role.RESERVE:
            steps.append(Rows((1, 1), Role.RESERVE))
        elif step.role is Role.TABLEAU and not dealt:
            steps.append(even_rows(left, width))
            dealt = True
    return replace(game, deck=cards, dealing=tuple(steps))


def random_game(random):
    """Any mix of parts. Each is most often at its plainest, where the fast models are."""

    def pick(usual, *others):
        return usual if random.random() < 0.7 else random.choice(others)

    width, ranks = random.randint(3, 5), random.randint(3, 4)
    styles = ["open", "open", "reserves", "redeal", "placing", "runs", "cells", "draws", "any"]
    styles += ["cells", "groups", "shuffles"]
    style = random.choice(styles)
    build = Build(random.choice(list(Suits)), up_too=pick(False, True))
    runs = style == "runs" or (style == "groups" and random.random() < 0.4)
    placing = style == "placing"
    tableau = Tableau(
        width,
        pick(None, build) if placing else pick(build, build, None),
        pick(Spaces.ANY_CARD if runs else Spaces.NOTHING, *Spaces),
        pick(Lifts.SUIT_RUN if runs else Lifts.ONE_CARD, *Lifts),
        limit=pick(None, None, 4),
        takes_stock=placing or (style == "any" and random.random() < 0.5),
    )
    if style in ("cells", "draws"):
        width, ranks = random.randint(2, 4), 4
        tableau = Tableau(
            width,
            pick(Build(Suits.ALTERNATE_COLOURS), build, Build(Suits.SAME)),
            pick(Spaces.ANY_CARD if style == "cells" else Spaces.KINGS, *Spaces),
            pick(Lifts.BUILT_RUN, *Lifts),
            supermoves=pick(style == "cells", True, False),
        )
    if style == "groups":
        spaces, lifts = pick(Spaces.KINGS, *Spaces), pick(Lifts.ANY_FACE_UP, *Lifts)
        width = random.randint(2, 4)
        tableau = Tableau(width, build, spaces, lifts)
    homes = Foundations(
        same_suit=random.random() < 0.6,
        give_back=pick(False, True),
        wait_for_stock=pick(True, False) if placing else pick(False, False, True),
    )
    cards = deck(ranks=ranks)
    if runs:
        homes, cards = RunFoundations(3), deck(random.choice(["SSS", "SSH", "SHD"]), ranks=ranks)
    piles, actions, steps, left = [tableau, homes], [], [], len(cards)
    if not runs and random.random() < 0.2:
        steps.append(AcesHome(random.randint(1, 2)))
        left -= steps[0].count
    if style in ("reserves", "any"):
        piles.append(Reserves(random.randint(1, 2)))
    if style == "cells":
        piles.append(Cells(random.randint(1, 2)))
    elif style == "draws":
        piles += [Waste(), Stock()]
        actions += [Draw(random.randint(1, 3)), *pick([TurnOver()], [])]
    elif style == "reserves":
        piles.append(Stock(shows=pick(Shows.ALL, *Shows)))
        actions.append(DealTo(Role.RESERVE, no_spaces=pick(False, False, True)))
    elif placing:
        piles.append(Stock(shows=Shows.TOP))
    elif runs or style == "any":
        piles.append(Stock(shows=pick(Shows.NONE, *Shows)))
        actions.append(
            DealTo(
                Role.TABLEAU if runs else random.choice([Role.TABLEAU, Role.RESERVE]),
                random.random() < 0.5,
            )
        )
    if style == "redeal" or (style == "any" and random.random() < 0.5):
        actions.append(Redeal(random.randint(3, 4), limit=pick(None, 0, 1, 2)))
    elif style == "shuffles":
        actions.append(ShuffledRedeal(random.randint(3, 4), limit=random.randint(0, 2)))
    stock = random.randint(2, 4) if isinstance(piles[-1], Stock) else 0
    steps.append(even_rows(left - stock, width))
    steps += pick([], [TuckKings()], [TurnDown(random.randint(1, 2))])
    return unnamed(piles, steps + [RestToStock()] * bool(stock), actions, cards)
