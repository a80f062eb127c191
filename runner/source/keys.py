"""The keys that a lesson can name."""

import string

NAMED_KEYS = ("Left", "Right", "Up", "Down", "Space", "Shift", "Enter", "Escape", "Backspace")
KEYS = (*NAMED_KEYS, *string.ascii_uppercase, *string.digits)
