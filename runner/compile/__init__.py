"""From a lesson to a program. `load` makes a plan with no OpenGL, and `link` completes it."""
