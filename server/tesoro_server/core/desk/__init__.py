"""What the desk can do: to people, to tables, and with a tournament."""
