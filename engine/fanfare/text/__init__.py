"""Boards, moves and piles as text."""
