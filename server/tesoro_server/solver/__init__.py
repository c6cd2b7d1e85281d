"""Tesoro, solved. The server meets it through `oracle`; only the solver's own process loads NumPy."""
