"""The puzzle "Roll or stop?", and its two uses: a child's voyage and a class's lesson. Pure."""
