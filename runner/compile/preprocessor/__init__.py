"""GLSL's preprocessor, with `#include`. Drivers get only its output, so all of them take the same branches."""
