"""The list of a course: its chapters, what is done, and search."""
