"""Runs lessons with no display: steps, expectations, recordings."""
