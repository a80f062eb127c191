"""The editor of a lesson and its shaders."""
