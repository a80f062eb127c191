"""Scripts that make the project's generated files. Run each with `python -m tools.NAME`."""
