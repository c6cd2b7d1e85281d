"""Runs each command: decide, save, and only then announce."""
