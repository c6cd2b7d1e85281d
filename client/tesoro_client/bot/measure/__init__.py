"""`tesoro-bot measure`: how good a strategy is, with no server."""
