"""The side of the desk that is always in sight: the picture, its controls and its messages."""
