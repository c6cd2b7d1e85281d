"""Turns the model into plain values, worded in the player's language, for the screens and plain mode."""
