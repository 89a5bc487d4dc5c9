"""Games with two decks and a waste: Forty Thieves, under any of its house rules."""
