"""Expressions: from text to a typed graph of the program's operations."""
