"""Makes every hint a guess."""

from fanfare.coach.prover import Prover


def never_prove(monkeypatch):
    def undecided(prover, position, seconds):
        yield
        return "unknown"

    monkeypatch.setattr(Prover, "decide", undecided)
