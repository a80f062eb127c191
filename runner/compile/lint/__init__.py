"""Checks on a lesson as a whole: what it says in vain, and what would be too large to build."""
