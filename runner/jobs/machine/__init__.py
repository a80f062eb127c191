"""Getting OpenGL and Qt from this machine, or saying what it lacks."""
