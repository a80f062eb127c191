"""What runs a program for someone: the window, steps with no display, and the exported page."""
