"""Strategy, in which the whole stock is placed before the piles are cleared."""
