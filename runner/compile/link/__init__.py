"""Completes a plan into a program, once a driver has said what the shaders declare."""
