"""The one place that rewrites GLSL, so that a shader means on every driver what it means in a browser."""
