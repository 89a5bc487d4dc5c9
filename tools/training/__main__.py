"""Builds a trainer and runs it, which replaces that player's weights. It needs GCC."""

from argparse import ArgumentParser
from pathlib import Path

from ..setup import CACHE, ROOT, run

HERE = Path(__file__).parent
PLAYERS = ROOT / "engine/fanfare/coach/fair"
FAST = "-O3", "-march=native", "-ffast-math", "-fno-strict-aliasing"

TRAINERS: dict[str, tuple[list[str | Path], list[str | Path]]] = {
    **{
        f"klondike-{size}": (
            ["gcc", HERE / "klondike/train.c", "-lm"],
            [size, PLAYERS / f"draws/draw-{size}.bin", HERE / f"klondike/samples-{size}.jsonl"],
        )
        for size in "13"
    },
    "spider": (["g++", "-std=c++20", HERE / "spider/train.cpp"], [PLAYERS / "runs/weights.bin"]),
}
"""The command that builds each, and its arguments."""

if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("player", choices=TRAINERS)
    build, arguments = TRAINERS[parser.parse_args().player]
    CACHE.mkdir(exist_ok=True)
    run(*build, *FAST, "-o", CACHE / "train")
    run(CACHE / "train", *arguments)
