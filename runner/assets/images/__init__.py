"""Image files, and when two pictures count as the same."""
