"""Builds the rules pages from the Markdown in `web/rules/` and from the games' definitions."""

import re
from html import escape
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown_it import MarkdownIt

from fanfare.coach.mistakes import KINDS, kinds_of
from fanfare.core.cards import INDICES, RANKS
from fanfare.games import GAMES
from fanfare.messages import say
from fanfare.rules import Game

from . import comparison, glossary, licences, rates
from .examples import example
from .languages import SOURCE, Translation, speaking
from .setup import WEB

TEMPLATES = Environment(
    loader=FileSystemLoader(WEB / "pages"), autoescape=True, undefined=StrictUndefined
)
TEMPLATES.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
TEMPLATES.globals.update(say=say, indices=dict(zip(RANKS, INDICES, strict=True)))
_MARKDOWN = MarkdownIt("commonmark").enable("table")


class Page(NamedTuple):
    """A page of reading, for the rules dialog and for a file of its own."""

    name: str
    heading: str
    """The heading on a page of its own, where nothing else says that this is solitaire."""
    title: str
    description: str
    body: str
    games: list[Game]


def page_name(game: Game) -> str:
    """Name the game's rules page: by its id, or by its family if several games share the page."""
    return re.sub(r"\W+", "-", game.family.lower().replace("'", "")) or game.id


def _html(markdown: str) -> str:
    html: str = _MARKDOWN.render(markdown)
    label = escape(say("The games compared"))
    scroller = f'<div class="scroller" tabindex="0" role="group" aria-label="{label}"><table>'
    return html.replace("<table>", scroller).replace("</table>", "</table></div>")


def _mistakes(games: list[Game]) -> str:
    """List the mistakes that the coach names in these games, with their lessons, as Markdown.

    The first game's come first, and one that some of the games lack says which have it.
    """
    items = ""
    for name in dict.fromkeys(name for game in games for name in kinds_of(game)):
        having = [say(game.name) for game in games if name in kinds_of(game)]
        only = say("Only in {games}.", games="; ".join(having))
        note = f" *{only}*" if len(having) < len(games) else ""
        items += f"- **{say(KINDS[name].name)}.** {say(KINDS[name].lesson)}{note}\n"
    return f'<h2 id="lessons">{escape(say("Mistakes that the coach names"))}</h2>\n\n{items}\n'


def _game_page(text: str, games: list[Game]) -> Page:
    def examples(block: re.Match[str]) -> str:
        found = [example(games[0], line) for line in block[1].splitlines()]
        return TEMPLATES.get_template("example.html").render(examples=found)

    text = re.sub(r"```examples\n(.*?)```", examples, text, flags=re.DOTALL)
    # They follow the advice, which ends where the section with the win rates begins.
    at = text.rindex("## ", 0, text.index("<!-- win rates -->"))
    text = text[:at] + _mistakes(games) + text[at:]
    for place, filling in {
        "win rates": "\n\n".join(rates.paragraph(game.id) for game in games),
        "words": glossary.words(games),
        "finish": glossary.finish(games[0]),
    }.items():
        text = text.replace(f"<!-- {place} -->", filling)
    if changes := glossary.house_rules(games):
        text += f"\n## {say('House rules')}\n\n{changes}\n"
    name, compare = say(games[0].family or games[0].name), say("Compare the games")
    description = say(
        "Play {game} solitaire free, with no account or ads, and learn its rules and strategy. "
        "A coach can prove whether your game can still be won.",
        game=name,
    )
    heading = say("{game} Solitaire", game=name)
    title = say("{game} Solitaire: play free, rules and strategy", game=name)
    return Page(name, heading, title, description, _html(f"{text}\n[{compare}](index.html)"), games)


def _comparison() -> Page:
    """Build the page with the table that compares the games."""
    facts = {game: comparison.facts(game) for game in GAMES.values()}
    columns = [say("Game"), *next(iter(facts.values()))]
    rows = [columns, ["---"] * len(columns)]
    for game, own in facts.items():
        rows.append([f"[{say(game.name)}]({page_name(game)}.html)", *own.values()])
    name = say("The games compared")
    return Page(
        name,
        name,
        say("Solitaire games compared: play free, rules and strategy"),
        say(
            "How Bristol, Ripple Fan, Spider, FreeCell, Klondike, Pyramid and other solitaire "
            "games differ."
        ),
        _html("\n".join(f"| {' | '.join(cells)} |" for cells in rows)),
        [],
    )


def licence_page() -> Page:
    """Build the page of licences. Legal texts are not translated."""
    name, about = "Licences and credits", "The licences of Fanfare, and of what it ships."
    return Page(name, name, f"{name} · Fanfare", about, _html(licences.markdown()), [])


def pages(translation: Translation = SOURCE) -> dict[str, Page]:
    """Build all of a language's rules pages, keyed by file name."""
    families: dict[str, list[Game]] = {}
    for game in GAMES.values():
        families.setdefault(page_name(game), []).append(game)
    with speaking(translation.catalogue):
        found = {name: _game_page(translation.rules(name), each) for name, each in families.items()}
        return {**found, "index": _comparison()}
