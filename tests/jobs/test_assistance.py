import pytest

from runner.compile.glsl.faults.advice import BUILT_INS
from runner.jobs.assistance.literals import colours_in, number_at
from runner.jobs.assistance.vocabulary import vocabulary
from runner.jobs.assistance.words import meaning_at, offers
from runner.source.language import translated
from tests.assistance_cases import COLOURS, MEANINGS, NUMBERS, OFFERS, split


@pytest.mark.parametrize(("marked", "wanted"), OFFERS)
def test_what_is_offered_fits_the_place(marked, wanted):
    assert sorted(each.word.name for each in offers(*split(marked), "yaml")) == wanted


@pytest.mark.parametrize(("marked", "wanted"), MEANINGS)
def test_a_name_is_explained_by_where_it_stands(marked, wanted):
    word = meaning_at(*split(marked), "yaml")
    assert wanted in word.help if wanted else word is None


def test_a_key_brings_its_colon_and_a_running_lesson_its_variables():
    assert [each.typed for each in offers("canv", 4, "yaml")] == ["as: "]
    assert [each.typed for each in offers("canv: {}", 4, "yaml")] == ["as"]
    assert [each.typed for each in offers("color: azi", 10, "yaml", ["azimuth"])] == ["muth"]


def test_every_key_function_and_built_in_has_help_in_both_languages():
    known = vocabulary()
    glsl = {word.name: word for word in known.glsl}
    words = [key.word for slot in known.slots for form in slot.forms for key in form.keys]
    words += [word for word in known.formulas if word.usage] + [glsl[name] for name in BUILT_INS]
    assert {word.name for word in words if translated(word.help, "zh") == word.help} == set()


@pytest.mark.parametrize(("marked", "steps", "wanted"), NUMBERS)
def test_a_dragged_number_leaves_its_line_valid(marked, steps, wanted):
    line, column = split(marked)
    if number := number_at(line, column):
        line = line[: number.start] + number.moved(steps) + line[number.start + len(number.text) :]
    assert line == wanted


@pytest.mark.parametrize(("line", "digits", "wanted"), COLOURS)
def test_a_picked_colour_is_written_as_the_old_one_was(line, digits, wanted):
    found = list(colours_in(line))
    assert [each.digits for each in found] == [digits] * bool(digits)
    for each in found:
        assert line[: each.start] + each.changed("ff3300") + line[each.start + len(each.text) :] == wanted
