"""A function for each request. Importing them registers them."""

from . import browsing, coaching, dealing, opening, playing, setting_up

__all__ = ["browsing", "coaching", "dealing", "opening", "playing", "setting_up"]
