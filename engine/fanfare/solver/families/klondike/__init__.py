"""Games with one deck and a waste: Klondike and Canfield, under any of their house rules."""
