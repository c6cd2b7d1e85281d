"""What the client knows about its session. Nothing here does I/O, reads a clock or words a sentence."""
