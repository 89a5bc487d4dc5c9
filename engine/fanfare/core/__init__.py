"""Cards, the shuffle, positions and moves."""
