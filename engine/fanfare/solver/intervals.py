"""What a sample of verdicts says about a game's win rate."""

from math import sqrt

_Z = {0.95: 1.96, 0.999: 3.29}
"""The normal distribution's two-sided quantile for each confidence in use."""


def wilson_interval(won: int, undecided: int, total: int, confidence: float) -> tuple[float, float]:
    """A confidence interval for a win rate, by Wilson's score method.

    Undecided deals count as lost at the low end and as winnable at the high end.
    """

    def end(hits: int, z: float) -> float:
        share = hits / total
        spread = z * sqrt(share * (1 - share) / total + (z / 2 / total) ** 2)
        return abs(round((share + z * z / 2 / total + spread) / (1 + z * z / total), 8))

    z = _Z[confidence]
    return (end(won, -z), end(won + undecided, z)) if total else (0, 1)
