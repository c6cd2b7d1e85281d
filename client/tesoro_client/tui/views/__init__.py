"""What fills the window, one view at a time."""
