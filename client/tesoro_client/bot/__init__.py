"""The `tesoro-bot` command, which measures a strategy file or plays it at a table. See docs/bots.md."""
