import pytest

from runner.assets.images.comparing import Target, compare
from runner.assets.images.explaining import explain
from tests.conformance.pictures import EXPLAINED, SMOOTHED, WRONG


@pytest.mark.parametrize("name", SMOOTHED)
def test_only_a_stored_target_allows_for_other_smoothing(name):
    for one, other in [SMOOTHED[name], SMOOTHED[name][::-1]]:
        assert compare(one, other).complaint
        assert not Target(other, is_stored=True).compare(one).complaint
        assert not Target(other, is_stored=True).compare(one, 0.004).complaint


@pytest.mark.parametrize("name", WRONG)
def test_a_stored_target_allows_for_no_mistake(name):
    for one, other in [WRONG[name], WRONG[name][::-1]]:
        assert Target(other, is_stored=True).compare(one).complaint


@pytest.mark.parametrize(("actual", "target", "words"), EXPLAINED, ids=[case[2] for case in EXPLAINED])
def test_only_what_is_so_is_said(actual, target, words):
    assert explain(actual, target) == (words or None)
