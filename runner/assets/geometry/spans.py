"""Lists of different lengths, laid end to end in one array."""

import numpy as np

from runner.assets.geometry.mesh import Rows


def starts_of(sizes: Rows) -> Rows:
    """Where each of several lists begins, when they are laid end to end."""
    starts: Rows = np.cumsum(sizes) - sizes
    return starts


def spans(starts: Rows, sizes: Rows) -> Rows:
    """The positions `start, start + 1, ...` of each list, end to end."""
    positions: Rows = np.repeat(starts - starts_of(sizes), sizes) + np.arange(sizes.sum())
    return positions
