"""Hints, verdicts and the losing move."""
