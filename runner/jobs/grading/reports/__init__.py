"""Writes out the marks of a class: as a spreadsheet or JSON, and as pages of feedback."""
