"""Pairs of pictures, drawn by arithmetic, and what both players must say of them."""

import numpy as np

SIDE = 96
GOLD, GREY, BLUE = (255, 215, 0), (128, 128, 128), (40, 60, 255)
# Where a pixel is sampled: the usual pattern of four, its mirror image, and a finer grid.
FOUR = np.array([0.375 + 0.125j, 0.875 + 0.375j, 0.125 + 0.625j, 0.625 + 0.875j])
MIRRORED = FOUR.conj() + 1j
SIXTEEN = (np.arange(4) + 1j * np.arange(4)[:, None]).ravel() / 4 + 0.125 + 0.125j
# Corners are complex numbers, in pixels from the middle of the canvas with y up, and go counter-clockwise.
FLAG = np.array([-16 - 14j, 22 - 8j, -8 + 20j])
HAND = np.array([40, 7j, -7j])
SQUARE = np.array([1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j])


def drawn(*shapes, colour=GOLD, samples=FOUR, background=(0, 0, 0)):
    corner = np.arange(SIDE) - 1j * np.arange(SIDE)[:, None] + SIDE / 2 * (-1 + 1j)
    points = corner[..., None] + samples.conj()
    is_inside = np.zeros(points.shape, bool)
    for shape in shapes:
        sides = zip(shape, np.roll(shape, -1), strict=True)
        is_inside |= np.all([((points - a) * (b - a).conjugate()).imag >= 0 for a, b in sides], axis=0)
    share = is_inside.mean(axis=2)[..., None]
    return np.round(share * colour + (1 - share) * background).astype(np.uint8)


def turned(shape, degrees):
    return shape * np.exp(1j * np.radians(degrees))


def line(width=1, degrees=0):
    return turned(SQUARE.real * 40 + SQUARE.imag * 0.5j * width, degrees)


def fence(shift=0, posts=6):
    return [turned(SQUARE.real * 2.1 + SQUARE.imag * 30j, 3) + 13.3 * at - 35 + shift for at in range(posts)]


def stripes(period):
    wave = 128 + 100 * np.sin(np.arange(SIDE) * 2 * np.pi / period) + np.arange(SIDE)[:, None] / 4
    return np.repeat(wave.astype(np.uint8)[..., None], 3, axis=2)


# One shape, as two drivers may draw it.
SMOOTHED = {
    "another pattern of samples": (drawn(turned(HAND, 10), samples=MIRRORED), drawn(turned(HAND, 10))),
    "more samples": (drawn(*fence(), samples=SIXTEEN), drawn(*fence())),
    "a line on one row or on two": (drawn(line() + 0.5j), drawn(line() + 0.25j)),
    "a line's width taken along an axis": (drawn(line(0.77, 40)), drawn(line(1, 40))),
}
# Mistakes that lie near edges.
WRONG = {
    "moved by two pixels": (drawn(*fence(2)), drawn(*fence())),
    "a post missing": (drawn(*fence(posts=5)), drawn(*fence())),
    "a line missing": (drawn(line()), drawn(line(), line(1, 90))),
    "a line twice as wide": (drawn(line(2, 20)), drawn(line(1, 20))),
    "a line half as bright": (drawn(line(), colour=(128, 107, 0)), drawn(line())),
    "an orange line for a gold one": (drawn(line(1, 20), colour=(255, 165, 0)), drawn(line(1, 20))),
    "a pixel larger all round": (drawn(5 * SQUARE), drawn(4 * SQUARE)),
    "a little darker": (drawn(*fence(), colour=(240, 202, 0)), drawn(*fence())),
}
EXPLAINED = [
    (drawn(FLAG - 12), drawn(FLAG), "Yours is 12 pixels too far left."),
    (drawn(FLAG + 5), drawn(FLAG), "Yours is 5 pixels too far right."),
    (drawn(FLAG + 9j), drawn(FLAG), "Yours is 9 pixels too high."),
    (drawn(FLAG - 20.3j), drawn(FLAG), "Yours is 20 pixels too low."),
    (drawn(FLAG + 7 - 11j), drawn(FLAG), "Yours is 7 pixels too far right, and 11 too low."),
    (drawn(FLAG - 7 + 11j), drawn(FLAG), "Yours is 7 pixels too far left, and 11 too high."),
    (drawn(HAND), drawn(turned(HAND, 30)), "Yours is turned 30° clockwise from the target."),
    (drawn(turned(FLAG, 115)), drawn(FLAG), "Yours is turned 115° counter-clockwise from the target."),
    (drawn(turned(FLAG, 180)), drawn(FLAG), "Yours is turned halfway round from the target."),
    (drawn(turned(20 * SQUARE, 80)), drawn(20 * SQUARE), "Yours is turned 10° clockwise from the target."),
    (drawn(FLAG.conj()[::-1]), drawn(FLAG), "Yours is upside down."),
    (drawn(FLAG.conj()[::-1] + 20j), drawn(FLAG + 20j), "Yours is upside down."),
    (drawn(-FLAG.conj()[::-1]), drawn(FLAG), "Yours is a mirror image of the target: left and right are swapped."),
    (drawn(2 * FLAG), drawn(FLAG), "Yours is too large: it is 2.00 times as wide and as high."),
    (drawn(FLAG), drawn(2 * FLAG), "Yours is too small: it is 0.50 times as wide and as high."),
    (drawn(FLAG, colour=BLUE), drawn(FLAG), "The outline is right, but the colours are not."),
    (drawn(FLAG, colour=(255, 255, 255)), drawn(FLAG, colour=GREY), "The outline is right, but yours is too light."),
    (drawn(FLAG, colour=(128, 107, 0)), drawn(FLAG), "The outline is right, but yours is too dark."),
    (drawn(FLAG, colour=(251, 215, 0)), drawn(FLAG), "Yours is very near the target, but not near enough."),
    (drawn(), drawn(FLAG), "Your picture is empty: it has only one colour."),
    (drawn(FLAG)[1:], drawn(FLAG), "Your canvas is not the size of the target's."),
    # No one thing accounts for these, so nothing is said.
    (drawn(FLAG + 12, colour=BLUE), drawn(FLAG), ""),
    (drawn(turned(1.5 * FLAG, 40)), drawn(FLAG), ""),
    (drawn(2 * FLAG.real + 1j * FLAG.imag), drawn(FLAG), ""),
    (drawn(FLAG, 6 * SQUARE + 35), drawn(FLAG), ""),
    (drawn(16 * SQUARE - 10j), drawn(FLAG), ""),
    (stripes(20), stripes(31), ""),
]
