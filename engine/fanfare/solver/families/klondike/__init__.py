"""Klondike, drawing any number of cards."""
