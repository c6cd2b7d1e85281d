"""What the screens and plain mode both need to know about keyboards and terminals."""
