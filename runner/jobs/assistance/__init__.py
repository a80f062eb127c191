"""What helps someone who types a lesson, in the window and on a page alike."""
