"""The host's desk: its commands, what it is shown, its key and its class list."""
