"""Names a losing move's mistake, and explains it by contrast with a move that wins.

`replay` plays the win again after the losing move, until a move of it can't be made. `building` and
`dealing` say what the losing move did to that one, and `stakes` why that matters. `outlook` looks
for ways round, and with `certain` proves what lasts. Redeals, and games that are only cleared or
whose stock is placed, have arguments of their own in `redealing`, `clearing` and `placing`.
`better` lists the winning moves.
"""

from collections.abc import Sequence

from ...core.cards import DOWN
from ...core.moves import Move
from ...core.position import Position
from ...core.work import Work
from ...rules import Game
from ..answers import explain_loss
from ..prover import Prover
from ..reasons.trace import face
from . import building, clearing, dealing, placing, redealing
from .better import fitted
from .certain import Certain
from .finding import Finding, name
from .kinds import KINDS, Kind, kinds_of
from .lines import Line, moves_of, spot_of, traced
from .mistake import Mistake
from .outlook import Outlook

__all__ = ["KINDS", "Kind", "Mistake", "diagnose", "explain_move", "kind_of", "kinds_of"]

_MOST_LIT = 3
_MOST_SHOWN = 8
"""Moves of a line, not counting deals."""


def _find(outlook: Outlook, win: Line) -> Finding | None:
    did = outlook.did
    if did.relations.clears:
        found = clearing.find(did, win)
    elif did.places:
        found = placing.find(did, win)
    else:
        found = dealing.frozen(did, win) or building.find(outlook, win)
    return found if found and found.kind in kinds_of(did.game) else None


def kind_of(game: Game, position: Position, move: Move, win: Sequence[Move]) -> str:
    """The `kind` that `diagnose` gives, without its searches."""
    did = next(traced(game, position, [move]))
    found = _find(Outlook(did), list(traced(game, position, win)))
    return found.kind if found else ""


def diagnose(game: Game, position: Position, move: Move, win: Sequence[Move]) -> Work[Mistake]:
    """Explain a move that is proven to lose, given a whole win from the same position."""
    did, line = next(traced(game, position, [move])), list(traced(game, position, win))
    outlook, cards = Outlook(did), did.relations
    yield
    # A card that is in a deadlock needs no search to show that there is no way round.
    builds = game.one_deck and not (cards.clears or did.places)
    if builds and not (did.builds and did.card in Certain(outlook).stuck):
        yield from outlook.search()
    if not (found := _find(outlook, line)):
        found = Finding("", [(yield from explain_loss(game, did.after))["text"]], [], line[:1])
    elif found.kind == dealing.redeal_kind(did) and outlook.positions and outlook.keeps_order:
        found = yield from redealing.never_uncovered(outlook, line, found)
    harm, instead = fitted(did, found)
    named = [card for card in found.harmed if name(card) in harm]
    involved = [did.card_id, *named] if did.cards else named
    lit = [card for card in dict.fromkeys(involved) if not card & DOWN][:_MOST_LIT]
    return Mistake(
        found.kind,
        harm,
        tuple(map(face, lit)),
        tuple(spot_of(did.ids_before, card) for card in lit),
        _few([move, *found.then]),
        _few(moves_of([*found.winning, *found.gained])),
        instead,
    )


def _few(moves: list[Move]) -> list[Move]:
    of_cards = [at for at, move in enumerate(moves) if move.target]
    return moves[: of_cards[_MOST_SHOWN - 1] + 1] if len(of_cards) > _MOST_SHOWN else moves


def explain_move(
    prover: Prover, position: Position, move: Move, seconds: float
) -> Work[Mistake | None]:
    """None unless the position is proven winnable, and proven lost after the move."""
    game = prover.proofs.game
    if (yield from prover.decide(position, seconds / 2)) != "winnable":
        return None
    if (yield from prover.decide(game.apply(position, move), seconds / 2)) != "lost":
        return None
    return (yield from diagnose(game, position, move, prover.proofs.line(position)))
