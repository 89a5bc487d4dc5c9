"""One game being played: its history, its automatic moves, its saves and its links."""
