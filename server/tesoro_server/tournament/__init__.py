"""A tournament as a value: its games, its pairing and its standings. Pure."""
