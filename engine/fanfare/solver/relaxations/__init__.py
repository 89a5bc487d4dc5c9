"""Relaxations: easier games whose loss proves the real position lost."""
