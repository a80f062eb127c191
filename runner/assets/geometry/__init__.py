"""Shapes, model files and inline vertices, all as one Mesh type."""
