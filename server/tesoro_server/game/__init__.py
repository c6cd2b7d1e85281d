"""One game: its moves, whom it counts for, its bots and its odds. Pure."""
