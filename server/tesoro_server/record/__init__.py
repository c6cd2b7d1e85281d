"""The record of finished games: its rows, the answers to questions about it, and its exports."""
