"""Runs the model against real connections, seat files and, for a game on this computer, a server."""
