from PIL import ImageColor

from runner.compile.expr.colour_names import COLOUR_NAMES


def test_the_names_are_those_that_pillow_knows():
    ours = {name: tuple(bytes.fromhex(digits)) for name, digits in COLOUR_NAMES.items()}
    assert ours == {name: ImageColor.getrgb(name) for name in list(ImageColor.colormap)}
