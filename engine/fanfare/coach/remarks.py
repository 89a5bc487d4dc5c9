"""Puts a review and a win into words, for the page and the command."""

from itertools import groupby

from ..messages import mark, say, say_count
from ..play.session import Session
from ..rules.relations import relations
from ..text.phrases import Phrase
from ..text.wording import describe
from .options import Options
from .review import MAIN, Moment, Review

_MOMENTS = {
    ("mistake", False): mark("Move {number} lost the game: {move}"),
    ("mistake", True): mark("A move you undid lost the game: {move}"),
    ("unlucky", False): mark("Move {number} made sense, but was unlucky: {move}"),
    ("unlucky", True): mark("A move you undid was unlucky: {move}"),
    ("find", False): mark("Move {number} was a good find: {move}"),
}


def about_moment(review: Review, moment: Moment) -> Phrase:
    session = review.lines[moment.line].session
    move = describe(
        session.game, session.position_after(moment.at), session.history[moment.at].move
    )
    text = _MOMENTS[moment.kind, moment.line != MAIN]
    if moment.kind == "find" and review.hinted:
        text = mark("Move {number} was a key move: {move}")
    return move.within(text, number=session.moves_in(moment.at) + 1)


def about_options(options: Options) -> str:
    """For a position that is proven winnable, so that at least one move does."""
    keeping, total = max(options.count("winnable"), 1), len(options.groups)
    if keeping + options.count("lost") < total:
        return say_count(
            "At least {count} of {total} moves keeps the win.",
            "At least {count} of {total} moves keep the win.",
            keeping,
            total=total,
        )
    return say_count(
        "{count} of {total} moves keeps the win.",
        "{count} of {total} moves keep the win.",
        keeping,
        total=total,
    )


def about_game(review: Review) -> str:
    """What is proven of the whole game, where no single move is proven to have lost it."""
    main = review.main
    if main.session.won:
        won = say_count("Won in {count} move.", "Won in {count} moves.", main.session.moves_made)
        hidden = main.session.game.hides_cards
        return f"{won} {about_par(len(review.par), main.length, hidden)}" if review.par else won
    if main.good == main.length:
        return say("This game can still be won.")
    if main.bad == 0:
        return say("It was never winnable.")
    if main.bad > main.length:
        return say("Don’t know: this game isn’t proven lost, so no move can be blamed.")
    if main.good < 0:
        text = mark("The game was lost by move {last}. No earlier position is proven winnable.")
    else:
        text = mark("The win slipped away somewhere from move {first} to move {last}.")
    moves = main.session.moves_in
    return say(text, first=moves(main.good + 1), last=moves(main.bad))


def about_win(won: Session) -> str:
    """What players of the game measure a win by besides its moves: the longest run, and what was
    not needed of the stock or the redeals."""
    game, cards = won.game, relations(won.game)
    if cards.plays_runs and game.layout.has_stock:
        plays = (bool(each.move.target) for each in won.history[: won.cursor] if not each.is_naming)
        longest = max((sum(run) for _, run in groupby(plays)), default=0)
        if not (spare := len(game.layout.stock(won.position))):
            return say("Longest run {longest}.", longest=longest)
        return say_count(
            "Longest run {longest}, and {count} card left in the stock.",
            "Longest run {longest}, and {count} cards left in the stock.",
            spare,
            longest=longest,
        )
    left = cards.redeals_left(won.position)
    return say_count("{count} redeal to spare.", "{count} redeals to spare.", left) if left else ""


def about_par(par: int, moves: int, hidden: bool = False) -> str:
    if moves < par:
        return say("You beat par, {par}: the shortest win that the coach found.", par=par)
    if hidden:
        return say("Par is {par}, but par knew the hidden cards.", par=par)
    return say("Par is {par}: the shortest win that the coach found.", par=par)
