"""Writes out the marks of a class: as a spreadsheet or JSON, as pages of feedback, and into a gradebook."""
