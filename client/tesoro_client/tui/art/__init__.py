"""The pictures. They are drawn on a canvas from plain values, and hold no state."""
