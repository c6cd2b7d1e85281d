"""Saving tables: the SQLite database, its format, and keeping it safe."""
