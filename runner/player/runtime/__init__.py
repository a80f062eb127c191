"""Runs a program's variables and handlers. It knows neither the compiler nor OpenGL."""
