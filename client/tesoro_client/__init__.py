"""The Tesoro client."""
