"""Reads a board line by line: which pile each line names, and what is only a title."""

import re

from ..core.position import Position
from ..errors import BadBoard, quote
from ..messages import language, say
from ..rules import DiscardPile, Draw, Game, OverlappingTableau, Role
from ..rules.counters import COUNTER_TITLES, GameCounter, encoded
from .blank_lines import Blanks
from .card_words import RANK_OF, cards_of, cleaned, has_groups, is_prose, tokens, waste_of
from .game_words import game_name
from .overlapping_rows import are_rows, places_of, read_row, read_rows
from .own_words import OwnWords
from .pile_labels import COUNTER, LETTER, NUMBER, ROW, WORD, in_usual_words
from .unlabelled import CardLine, unlabelled_piles

_DECORATION = re.compile(r"[\s:+=-]*(---|===)[\s:+=-]*|\s*[01](\s+[0-9]{1,2}){3,}")
"""A ruled line, or the numbers that head the piles."""
_HEIGHT = re.compile(r"\b([CDHS])-(10|[0A2-9TJQK])\b")
"""A foundation in Freecell Solver's format."""


def _top_card(height: re.Match[str]) -> str:
    return height[2] + height[1] if height[2] in RANK_OF else "-"


def no_pile(number: int, line: str) -> BadBoard:
    return BadBoard(
        say(
            "Line {line}: {text} does not start with a pile.", line=number, text=quote(line.strip())
        )
    )


class Reader:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.shape = game.part(OverlappingTableau)
        self.words = None if language() == "en" else OwnWords(game)
        self.faults: dict[int, BadBoard] = {}
        """Why each title that looks like a pile is none."""
        self.label = ""
        """Of the line in hand, as it was typed."""
        self.restart()

    def restart(self) -> None:
        """Take all that has been read for a title."""
        self.piles: dict[str, bytes] = {}
        self.counters: dict[str, bytes] = {}
        self.unlabelled: list[CardLine] = []
        self.first_number = 1
        """Some programs count their piles from 0."""
        self.title = ""
        self.has_title = False
        """A comment or a ruled line will do."""
        self.talon = 0
        """The line of a stock that was labelled so, if its order is in doubt."""
        self.discards = 0
        """The line of a pile that was labelled so, in a game that has a waste as well."""
        self.by_rows = False
        """A bare number labels a row, and not a place."""
        self.used: dict[int, int] = {}
        """The lines that are part of the board, and how many blank lines come before each."""
        self.blanks = 0

    def read(self, number: int, raw: str) -> None:
        line = _HEIGHT.sub(_top_card, cleaned(raw))
        line = in_usual_words(self.game, self.words.in_english(line) if self.words else line)
        if not line and "#" not in raw:
            self.blanks += 1
        elif (match := COUNTER.fullmatch(line)) and (counter := self._counter(match[1], number)):
            self._set(counter, match[2], number)
        elif line and not _DECORATION.fullmatch(line):
            self.used[number], self.blanks = self.blanks, 0
            self.label = raw.partition(":")[0].strip() if ":" in raw else ""
            self._read_pile(number, raw, line)
        elif not self.unlabelled:
            self.has_title, self.blanks = True, 0

    def _counter(self, label: str, line: int) -> GameCounter | None:
        """Another game's counter is refused, unless it may be a title, such as "Seed: 617"."""
        name = label.lower()
        own = next((each for each in self.game.layout.counters if each.name == name), None)
        if not own and name in COUNTER_TITLES and (self.piles or self.unlabelled):
            raise BadBoard(
                say(
                    "Line {line}: {game} has no counter called {name}. Leave that line out.",
                    line=line,
                    game=game_name(self.game),
                    name=name,
                )
            )
        return own

    def _set(self, counter: GameCounter, text: str, line: int) -> None:
        name, values = counter.name, counter.values
        if name in self.counters:
            raise BadBoard(say("Line {line}: {name} is listed twice.", line=line, name=name))
        if (value := counter.read(text)) is None:
            raise BadBoard(
                say(
                    "Line {line}: {name} is a whole number from {low} to {high}.",
                    line=line,
                    name=name,
                    low=values[0],
                    high=values[-1],
                )
            )
        self.counters[name] = encoded(value)

    def _read_pile(self, number: int, raw: str, line: str) -> None:
        started = bool(self.piles or self.unlabelled)
        if (match := LETTER.match(line)) and (started or self._starts_board(match)):
            self._add(match[1].lower().replace(" ", ""), match[3], number)
        elif (match := WORD.match(line)) and (started or not is_prose(match["rest"])):
            self._add_worded(match, number)
        elif (match := NUMBER.match(line)) and (started or not is_prose(match[2])):
            if self.shape and (self.by_rows or len(tokens(match[2], number)) > 1):
                self._add_row(self.shape, int(match[1]), None, match[2], number)
            else:
                self._add(self._numbered(Role.TABLEAU, match[1]), match[2], number)
        elif self.shape and (match := ROW.match(line)):
            self._add_row(self.shape, int(match["row"]), match["place"], match["rest"], number)
        elif not is_prose(line.lstrip().removeprefix(":")) and not self._has_tableau():
            is_pile = line.lstrip().startswith(":")
            found = tokens(line.replace(":", " ", is_pile), number)
            self.unlabelled.append(CardLine(number, found, is_pile, has_groups(raw)))
        elif started:
            # Prose above the first pile is a title. Further down it could be a mistyped pile.
            raise no_pile(number, raw)
        else:
            self.title, self.has_title = raw.strip(), True
            del self.used[number]
            self._note_fault(number, line)

    def _note_fault(self, number: int, line: str) -> None:
        """A title with a pile's label may be a mistyped pile."""
        if ":" in line and any(label.match(line) for label in (LETTER, WORD, NUMBER)):
            try:
                tokens(line.partition(":")[2], number)
            except BadBoard as fault:
                self.faults[number] = fault

    def _starts_board(self, line: re.Match[str]) -> bool:
        """Whether what looks like a first pile is one, and not a title such as "W: 3, L: 1"."""
        name = line[1].lower().replace(" ", "")
        if name[0] in "cw" and (name not in self.game.layout.index or is_prose(line[3])):
            return False
        return ":" in line[2] or bool(line[3] and not is_prose(line[3]))

    def _has_tableau(self) -> bool:
        return any(self.game.layout.role(name) is Role.TABLEAU for name in self.piles)

    def _numbered(self, role: Role, digits: str) -> str:
        self.first_number = min(self.first_number, int(digits) if not self._has_tableau() else 1)
        return f"{role.value}{int(digits) + 1 - self.first_number}"

    def _add_worded(self, match: re.Match[str], line: int) -> None:
        role, rest = next(role for role in Role if match[role.value]), match["rest"]
        if match["s"] == "TALON" and len(tokens(rest, line)) > 1:
            self.talon = line
        layout = self.game.layout
        if role is Role.WASTE and isinstance(self.game.foundations, DiscardPile):
            is_discards = match["w"].startswith("DISCARD")
            if is_discards and layout.has_waste and cards_of(tokens(rest, line)):
                self.discards = line
            role = Role.FOUNDATION if is_discards or not layout.has_waste else role
        if role in (Role.WASTE, Role.STOCK):
            self._add(role.value, rest, line)
        elif match["number"]:
            self._add(self._numbered(role, match["number"]), rest, line, self.label)
        elif role is Role.TABLEAU:
            if found := tokens(rest, line):
                # A whole tableau with a card for each pile is a row, as Canfield's is dealt.
                is_row = match["t"] == "TABLEAU" and len(found) == len(layout.tableau)
                self.unlabelled.append(CardLine(line, found, is_pile=not is_row))
        elif len(layout.places[role]) == 1:
            self._add(f"{role.value}1", rest, line, self.label)
        else:
            self._add_several(role, rest, line)

    def _add_row(
        self, shape: OverlappingTableau, row: int, place: str | None, text: str, line: int
    ) -> None:
        """A whole row, or one place of it."""
        if place is None:
            self.by_rows = True
            cards = CardLine(line, tokens(text, line), is_pile=False)
            self._put_places(read_row(self.game, shape, row, cards), line)
        else:
            names = (self.game.layout.names[i] for i in places_of(self.game, shape, row, line))
            name = dict(enumerate(names, 1)).get(int(place), f"{row}/{place}")
            self._add(name, text, line, self.label)

    def _put_places(self, cards: dict[int, bytes], line: int) -> None:
        for place, pile in cards.items():
            self._put(self.game.layout.names[place], pile, line, self.label)

    def _add_several(self, role: Role, text: str, line: int) -> None:
        """One card for each pile of a kind, such as the cells."""
        for number, token in enumerate(tokens(text, line), 1):
            if token.card is not None:
                self._put(f"{role.value}{number}", cards_of([token]), line)

    def _add(self, name: str, text: str, line: int, label: str = "") -> None:
        self._put(name, b"", line, label)
        found, draw = tokens(text, line), self.game.part(Draw)
        is_waste = name == Role.WASTE.value
        self.piles[name] = (
            waste_of(found, draw.size if draw else 1) if is_waste else cards_of(found)
        )

    def _put(self, name: str, cards: bytes, line: int, label: str = "") -> None:
        shown = quote(label) if label else name
        if name not in self.game.layout.index:
            raise BadBoard(
                say(
                    "Line {line}: {game} has no pile called {name}.",
                    line=line,
                    game=game_name(self.game),
                    name=shown,
                )
            )
        if name in self.piles:
            raise BadBoard(say("Line {line}: {name} is listed twice.", line=line, name=shown))
        self.piles[name] = cards

    def position(self) -> Position:
        game, lines = self.game, self.unlabelled
        labelled = self._has_tableau()
        if self.talon:
            self._order_talon(over_bare_piles=bool(lines) and not labelled)
        if self.discards and Role.WASTE.value not in self.piles:
            raise BadBoard(
                say(
                    "Line {line} could be read two ways: cards turned from the stock, or cards "
                    "that have been removed. Label the first waste:, and the second removed:.",
                    line=self.discards,
                )
            )
        if labelled:
            # Cards above a labelled tableau are its title.
            for line in lines:
                del self.used[line.number]
        elif lines and self.shape and are_rows(self.shape, lines):
            self._put_places(read_rows(game, self.shape, lines), lines[-1].number)
        elif lines:
            piles = unlabelled_piles(game, lines, self._blanks())
            for name, cards in zip(game.layout.names, piles, strict=False):
                self._put(name, cards, lines[-1].number)
            self._check_spaces()
        if not self.piles and self.faults:
            raise self.faults[min(self.faults)]
        if not self.piles:
            cause = say("The board has no piles.")
            if self.title:
                cause = say("The board has no piles: {text} is not cards.", text=quote(self.title))
            raise BadBoard(" ".join([cause, say("Write one pile a line, like t1: KS 4D 9C.")]))
        return self._as_read()

    def _as_read(self) -> Position:
        """The position so far. An unlisted pile is empty, and an unlisted counter its default."""
        layout, given = self.game.layout, self.piles | self.counters
        return tuple(map(given.get, (*layout.names, *layout.counter_places), layout.empty))

    def _blanks(self) -> Blanks:
        first, last = self.unlabelled[0].number, self.unlabelled[-1].number
        return Blanks(
            headers=[blanks for number, blanks in self.used.items() if number <= first][1:],
            before=self.used[first],
            between=[self.used[line.number] for line in self.unlabelled[1:]],
            after=next((self.used[number] for number in self.used if number > last), self.blanks),
            titled=self.has_title,
        )

    def _order_talon(self, over_bare_piles: bool) -> None:
        """PySolFC puts a talon's next card first. The page, if that is its word, puts it last."""
        from_page = bool(self.words and self.words.used) and say("Stock") == "Talon"
        if over_bare_piles == from_page:
            raise BadBoard(
                say(
                    "Line {line} could be read two ways: the next card of a talon may be its "
                    "first or its last. Label it stock:, and put the next card last.",
                    line=self.talon,
                )
            )
        if over_bare_piles:
            self.piles[Role.STOCK.value] = self.piles[Role.STOCK.value][::-1]

    def _check_spaces(self) -> None:
        """Refuse a board that leaves piles out, if it matters which of them are the empty ones."""
        layout, position = self.game.layout, self._as_read()
        left_out = layout.names[layout.tableau[-1]] not in self.piles
        if left_out and any(
            each.tells_spaces_apart(layout, position) for each in self.game.actions
        ):
            raise BadBoard(
                say(
                    "This could be read two ways: the piles left out may be the last ones, or "
                    "lie between the others. Write - for each empty pile."
                )
            )
