"""A tournament as a value, and who plays whom in it."""
