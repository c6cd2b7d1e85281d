"""What the server does for whoever runs it, outside the game."""
