"""One table: its seats, its timers and what people are shown of it. Pure."""
