"""The pixel debugger's half of the compiler: shaders that tell their values, and the table of those."""
