"""Runs jobs in other processes, since a lesson can crash or hang the graphics driver."""
