"""A lesson's article, and an exercise's task."""
