"""Rewrites the files that are made from the source. A test fails when one is stale."""

from . import catalogue, protocol

GENERATED = {protocol.PATH: protocol.declarations, catalogue.PATH: catalogue.template}

if __name__ == "__main__":
    for path, make in GENERATED.items():
        path.write_text(make(), encoding="utf-8", newline="\n")
        print(f"Wrote {path}")
