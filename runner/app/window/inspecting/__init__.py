"""The panels that show what lies behind the picture."""
