"""The player's games, results and settings, over a store of text by key."""
