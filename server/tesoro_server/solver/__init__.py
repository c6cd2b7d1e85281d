"""Tesoro, solved. The server uses it through `provider`; only the solver's own process loads NumPy."""
