"""Folders of lessons: finding them, putting them in chapters, and copying them."""
