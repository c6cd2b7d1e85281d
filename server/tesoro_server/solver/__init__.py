"""The solution of the game. The server uses `provider`; only the solver's own process loads NumPy."""
