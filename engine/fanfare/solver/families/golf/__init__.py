"""Golf, Black Hole and TriPeaks: clearing a tableau one rank up or down at a time."""
