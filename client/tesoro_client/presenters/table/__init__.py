"""Finding a table and sitting at it: the lobby, the waiting room, its menu, and tournaments."""
