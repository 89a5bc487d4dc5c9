"""Drives the editor of positions through the engine's entry point."""

from .browsers import Browser


class Editor:
    def __init__(self, game, tab=None):
        self.game, self.tab = game, tab or Browser().tab()
        self.do("show")

    def do(self, edit, text="", **fields):
        self.view = self.tab.ask("setUp", game=self.game, edit=edit, text=text, **fields)
        return self

    def refusal(self, edit, text="", **fields):
        return self.tab.send("setUp", game=self.game, edit=edit, text=text, **fields).reply["error"]

    def put(self, pile, cards):
        self.do("choose", pile)
        for card in cards.split():
            self.do("place", card)
        return self

    def play(self):
        return self.tab.do("playDraft", game=self.game)

    def line(self, pile):
        return dict(line.split(":") for line in self.view["text"].splitlines())[pile].strip()

    @property
    def marked(self):
        piles = self.view["piles"]
        return [(p["id"], card["face"]) for p in piles for card in p["cards"] if card["wrong"]]
