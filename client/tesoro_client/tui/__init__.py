"""The Textual app. Controllers pick a view, views arrange widgets, and `art` draws."""
