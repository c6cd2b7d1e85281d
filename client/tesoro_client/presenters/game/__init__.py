"""One game: in play, its result, and its review."""
