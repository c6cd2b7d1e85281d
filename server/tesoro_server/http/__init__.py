"""Plain HTTP on the game's port."""
