"""The pixel debugger's half of the player, which draws the shaders that runner/compile/trace has made."""
