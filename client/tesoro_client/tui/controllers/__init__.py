"""Each picks the view for one place, which is the home screen, the tutorial or a session, and feeds it."""
