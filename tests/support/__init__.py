"""What the tests share: fake time, raw clients, relays and real processes."""
