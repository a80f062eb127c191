"""What is wrong with a picture, in a learner's words."""

import numpy as np

from runner.images.comparing import LEVELS, commonest_colour, compare, gap
from runner.program.graph import Array

_PLACES = [
    ["at the top left", "at the top", "at the top right"],
    ["on the left", "in the middle", "on the right"],
    ["at the bottom left", "at the bottom", "at the bottom right"],
]
_MOSTLY = 0.7
_CLEARLY_MOVED = 0.03  # of the canvas's side


def _middle(mask: Array) -> Array:
    """Down and across, in 0..1."""
    middle: Array = (np.argwhere(mask).mean(axis=0) + 0.5) / mask.shape
    return middle


def _where(mask: Array) -> str:
    row, column = (_middle(mask) * 3).astype(int)
    return _PLACES[int(row)][int(column)]


def explain(actual: Array, target: Array) -> str:
    if actual.shape != target.shape:
        return "Your canvas is not the size of the target's."
    background = commonest_colour(target)
    own, wanted = (gap(picture, background) > LEVELS for picture in (actual, target))
    if not (wrong := gap(actual, target) > LEVELS).any():
        return "Yours is very near the target, but not near enough. Check your numbers."
    if wanted.any() and (actual == actual[0, 0]).all():
        return "Your picture is empty: it has only one colour."
    if not compare(actual[::-1], target).complaint:
        return "Yours is upside down."
    if not compare(actual[:, ::-1], target).complaint:
        return "Yours is a mirror image of the target: left and right are swapped."
    missing = wrong & wanted & ~own
    extra = wrong & own & ~wanted
    recoloured = wrong & own & wanted
    if recoloured.sum() > _MOSTLY * wrong.sum():
        lighter = actual[recoloured].mean() - target[recoloured].mean()
        how = "too light" if lighter > LEVELS else "too dark" if lighter < -LEVELS else "different"
        return f"The shape is right, but the colours are {how}, mostly {_where(recoloured)}."
    if missing.sum() > _MOSTLY * (missing | extra).sum():
        return f"The target has something {_where(missing)} that yours does not have."
    if extra.sum() > _MOSTLY * (missing | extra).sum():
        return f"Yours has something {_where(extra)} that the target does not have."
    if own.any() and wanted.any() and abs(shift := _middle(own) - _middle(wanted)).max() > _CLEARLY_MOVED:
        axis = int(abs(shift).argmax())
        way = [["too high", "too low"], ["too far left", "too far right"]][axis][int(shift[axis] > 0)]
        return f"Yours is {way}."
    return "Yours is in the right place, but it is turned or shaped in another way."
