"""Pyramid: clearing a tableau in pairs."""
