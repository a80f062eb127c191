"""Runs a program. `runtime` has its variables and events, and `render` draws them. It knows nothing of YAML."""
