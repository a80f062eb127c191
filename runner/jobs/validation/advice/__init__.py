"""Warnings about a lesson that runs, but probably not as its author meant."""
