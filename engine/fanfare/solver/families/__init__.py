"""Accelerators: move generators that beat the general model on one family of games."""
