import numpy as np
import pytest

SIGN = "textures:\n  sign: {{size: [40, 40], {}}}\ngeometry: quad\ntexture: sign\ndraw: {{blend: alpha}}"


def test_a_letter_stands_upright_in_the_middle_in_its_colour(play):
    picture = play(SIGN.format("text: L, color: red")).picture()
    left, top, right, bottom = picture.getbbox()
    assert abs(left + right - 40) <= 3 and abs(top + bottom - 40) <= 2 and bottom - top >= 32
    red, green = np.asarray(picture).transpose(2, 0, 1)[:2]
    assert red[bottom - 2, right - 3] > 200 and red[top + 2, left + 2] > 200
    assert not red[top + 2, right - 3] and not green.any()


def test_a_long_line_shrinks_to_fit(play):
    left, top, right, bottom = play(SIGN.format("text: lesson")).picture().getbbox()
    assert 0 < left < 6 and 34 < right < 40 and bottom - top < 14


@pytest.mark.parametrize(("keys", "words"), [("text: a, data: [1]", "exactly one"), (f"text: {'a' * 2001}", "2,000")])
def test_a_wrong_text_is_refused(refused, keys, words):
    refused(f"textures:\n  sign: {{size: [40, 40], {keys}}}", 2, words)
