"""Exercises: their targets, the marking of an attempt, a whole class's work, and handouts."""
