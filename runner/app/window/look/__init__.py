"""The themes, and the small helpers that every widget is made with."""
