"""Builds the download for Windows. None of this goes into the wheel."""
