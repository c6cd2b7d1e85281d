"""The Textual app. Views arrange, `art` draws, and the session holds everything that is known."""
