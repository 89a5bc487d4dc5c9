"""The rules pages: the Markdown in `web/rules/`, with what the games' definitions add to it."""

import re
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown_it import MarkdownIt

from fanfare.core.cards import DOWN, code
from fanfare.games import GAMES
from fanfare.rules import DealTo, Draw, Game, Redeal, Role, RunFoundations, Suits, TuckKings
from fanfare.text.boards import read_piles
from fanfare.text.notation import parse_move
from fanfare.text.wording import explain

from . import licences, rates
from .setup import WEB

TEMPLATES = Environment(
    loader=FileSystemLoader(WEB / "pages"), autoescape=True, undefined=StrictUndefined
)
_MARKDOWN = MarkdownIt("commonmark").enable("table")


class Page(NamedTuple):
    title: str
    body: str
    games: list[Game]


class Example(NamedTuple):
    source: list[str]
    target: list[str] | None
    caption: str
    refusal: str


def page_name(game: Game) -> str:
    """Games of one family share a page, named after the family."""
    return re.sub(r"\W+", "-", (game.family or game.name).lower().replace("'", ""))


def example(game: Game, line: str) -> Example:
    """Read `yes | t1: 8H; t2: 9S | t1-t2 | caption`, and hold it to the game's real rules.

    With no move, the piles are only shown.
    """
    claim, piles, text, caption = (part.strip() for part in line.split("|"))
    position = read_piles(game, piles.replace(";", "\n"))

    def faces(pile: bytes) -> list[str]:
        return ["" if card & DOWN else code(card) for card in pile]

    if not text:
        return Example(faces(max(position, key=len)), None, caption, "")
    move = parse_move(text)
    refusal = game.refusal(position, move)
    if (claim == "yes") == bool(refusal):
        raise ValueError(f"The rules of {game.name} disagree with this example: {line}")
    source, target = (position[game.layout.index[name]] for name in (move.source, move.target))
    why = explain(game, move, refusal) if refusal else ""
    return Example(faces(source), faces(target), caption, why)


def _html(markdown: str) -> str:
    html: str = _MARKDOWN.render(markdown)
    scroller = '<div class="scroller" tabindex="0" role="group" aria-label="Table"><table>'
    return html.replace("<table>", scroller).replace("</table>", "</table></div>")


def _game_page(name: str, games: list[Game]) -> Page:
    def examples(block: re.Match[str]) -> str:
        found = [example(games[0], line) for line in block[1].splitlines()]
        return TEMPLATES.get_template("example.html").render(examples=found)

    text = (WEB / f"rules/{name}.md").read_text(encoding="utf-8")
    title, _, text = text.partition("\n")
    text = re.sub(r"```examples\n(.*?)```", examples, text, flags=re.DOTALL)
    measured = "\n\n".join(rates.paragraph(game.id) for game in games)
    text = text.replace("<!-- win rates -->", measured)
    return Page(title.lstrip("# "), _html(f"{text}\n[Compare all the games](index.html)"), games)


def _building(game: Game) -> str:
    build = game.tableau.build
    if not build:
        return "none"
    suits = {
        Suits.ANY: "in any suit",
        Suits.SAME: "in suit",
        Suits.ALTERNATE_COLOURS: "in alternate colours",
    }
    return f"{'up or down' if build.up_too else 'down'} {suits[build.suits]}"


def _foundations(game: Game) -> str:
    if game.part(RunFoundations):
        return "whole suit runs"
    return "up in suit" if game.foundations.same_suit else "up in any suit"


def _stock(game: Game) -> str:
    if redeal := game.part(Redeal):
        return f"redeals in order, {redeal.size} to a pile"
    if draw := game.part(Draw):
        return f"drawn {draw.size} at a time, round and round"
    if game.layout.cells:
        return f"none, but {len(game.layout.cells)} cells"
    if deal := game.part(DealTo):
        across = deal.role is Role.TABLEAU
        return (
            "dealt across the piles" if across else f"dealt to {len(game.layout.reserves)} reserves"
        )
    return "placed one card at a time" if game.stock else "none"


def _comparison() -> Page:
    rows = ["| Game | Building | Foundations | Kings | Stock |", "|---" * 5 + "|"]
    for game in GAMES.values():
        cells = [
            f"[{game.name}]({page_name(game)}.html)",
            _building(game),
            _foundations(game),
            "tucked" if game.part(TuckKings) else "as they fall",
            _stock(game),
        ]
        rows.append(f"| {' | '.join(cells)} |")
    return Page("The games compared", _html("\n".join(rows)), [])


def pages() -> dict[str, Page]:
    """Every page that can be read in the site, by its file's name."""
    families: dict[str, list[Game]] = {}
    for game in GAMES.values():
        families.setdefault(page_name(game), []).append(game)
    return {
        **{name: _game_page(name, games) for name, games in families.items()},
        "index": _comparison(),
        "licences": Page("Licences and credits", _html(licences.markdown()), []),
    }
