"""The record of games: answering questions about it, working out skill, and exporting it."""
