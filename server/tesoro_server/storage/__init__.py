"""Saving tables: the SQLite database and its format."""
