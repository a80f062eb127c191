"""Draws a lesson's state with vispy gloo, and answers picks."""
