"""When work runs: the clock, and the queue that gives every connection its turn."""
