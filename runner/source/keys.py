"""The keys that a lesson can name."""

import string

from runner.source.messages import Message

_NAMES = {
    "Left": Message("Left"),
    "Right": Message("Right"),
    "Up": Message("Up"),
    "Down": Message("Down"),
    "Space": Message("Space"),
    "Shift": Message("Shift"),
    "Enter": Message("Enter"),
    "Escape": Message("Escape"),
    "Backspace": Message("Backspace"),
}
NAMED_KEYS = tuple(_NAMES)
KEYS = (*NAMED_KEYS, *string.ascii_uppercase, *string.digits)


def name_of_key(key: str) -> str:
    """What to call a key on the screen. A letter or a digit is no Message, as every language writes it alike."""
    return _NAMES.get(key, key)
