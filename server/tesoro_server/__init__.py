"""The Tesoro server. It has no public Python interface: run `tesoro-server`."""
