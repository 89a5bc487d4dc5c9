"""Drives the editor of positions: through the engine's entry point, or in the page."""

from playwright.sync_api import expect

from fanfare.core.cards import DOWN, code
from fanfare.rules import DiscardPile, OverlappingTableau, Role

from .browsers import Browser


def enter(player, cards):
    """Tap each card in the page's tray, without waiting for the engine between them."""
    for card in cards.split():
        button = player.find(f"dialog .card-tray [data-face='{card}']")
        button.tap() if player.page.evaluate("'ontouchstart' in window") else button.click()
    return player.settle()


def choose(player, pile):
    """Tap a pile's top card in the page's editor."""
    return player.push(player.find(f".draft-felt [data-draft={pile}]:not(.tail)").last)


def start(player):
    expect(player.press("Start").find("dialog")).to_have_count(0)
    return player


def face_up(session):
    """The cards of a new deal that the editor asks for, in its order."""
    game, cards = session.game, []
    for i, pile in enumerate(game.layout.piles(session.position)):
        dealt = pile[len(game.fixed_cards[i]) :]
        cards += dealt[::-1] if game.layout.kinds[i] is game.stock else dealt
    return " ".join(code(card) for card in cards if card < DOWN)


class Editor:
    def __init__(self, game, tab=None):
        self.game, self.tab = game, tab or Browser().tab()
        self.do("show")

    def do(self, edit, text="", number=None):
        fields = {} if number is None else {"number": number}
        self.view = self.tab.ask("setUp", game=self.game, edit=edit, text=text, **fields)
        return self

    def tap(self, cards):
        for card in cards.split():
            self.do("place", card)
        return self

    def put(self, pile, cards):
        return self.do("choose", pile).tap(cards)

    def play(self):
        return self.tab.do("playDraft", game=self.game)

    def refusal(self):
        """Why it can't be played."""
        return self.tab.send("playDraft", game=self.game).reply["error"]

    def line(self, pile):
        return dict(line.split(":") for line in self.view["text"].splitlines())[pile].strip()

    @property
    def cursor(self):
        cursor = self.view["cursor"]
        return cursor and (cursor["pile"], cursor["height"])

    def marked(self, mark="wrong"):
        piles = self.view["piles"]
        return [(p["id"], c["face"]) for p in piles for c in p["places"] if c["mark"] == mark]

    def copy_out(self, game, position):
        """Enter a game under way as a player would: what shows, and how many cards are hidden."""
        layout = game.layout
        self.do("underway")
        for i in layout.foundations if game.foundations.give_back else ():
            self.do("choose", layout.names[i]).do("remove")
        for i, (name, kind) in enumerate(zip(layout.names, layout.kinds, strict=True)):
            pile = position[i]
            shown = [code(card) for card in pile if card < DOWN]
            self.do("choose", name)
            if isinstance(kind, OverlappingTableau):
                if shown:
                    self.tap(shown[0])
                elif not pile and self.line(name):
                    self.do("remove")
            elif kind.role is Role.FOUNDATION:
                if pile and not game.pairing and self.line(name) != " ".join(shown):
                    self.tap(" ".join(shown[:1] * (i == layout.base_place and len(pile) > 1)))
                    self.tap(shown[-1])
            elif kind.role is Role.STOCK:
                if isinstance(game.foundations, DiscardPile):
                    self.do("hide", number=len(pile)).do("choose", name)
                self.tap(" ".join(reversed(shown)))
            else:
                hidden = self.view["hidden"]
                if hidden and hidden["title"] == "Hidden":
                    self.do("hide", number=sum(card >= DOWN for card in pile))
                self.tap(" ".join(shown))
        if (left := layout.redeals_left(position)) is not None:
            self.do("redeals", number=left)
        return self
