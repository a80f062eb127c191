"""Instancing and batching change no picture and no pick. The oracle is the same lesson, drawn one object at a time."""

import numpy as np
import pytest

import runner
from runner.assets.images.comparing import compare
from runner.compile.link import instancing
from runner.compile.load import load
from runner.jobs.machine.offscreen import offscreen_driver
from runner.jobs.staging import stage
from runner.player.render import batching
from runner.player.runtime import state
from runner.source.diagnostic import Report
from tests.player.instancing_cases import ALIKE, ROW, STEPS, UNLIKE

OWN = "shaders: {vertex: transform.vert, fragment: flat.frag}\nuniforms: {u_mvp: mvp, u_color: [1, 0.5, 0, 1]}\n"


def draws_of(path):
    program = stage(offscreen_driver(), load(path), Report()).program
    return [draw for each in (*program.passes, *program.probes[0].passes) for draw in each.draws]


def played(path):
    playback = runner.play(runner.load(path), STEPS)
    return np.asarray(playback.picture()), playback.messages


@pytest.mark.parametrize("text", ALIKE.values(), ids=ALIKE)
def test_like_copies_are_one_draw_with_the_same_picture_and_picks(write, monkeypatch, text):
    path = write(text)
    assert all(draw.streams for draw in draws_of(path) if draw.copies > 1)
    picture, messages = played(path)
    monkeypatch.setattr(instancing, "FEWEST_COPIES", 10**9)
    wanted, wanted_messages = played(path)
    assert wanted.any()
    assert (compare(picture, wanted).complaint, messages) == ("", wanted_messages)


@pytest.mark.parametrize("text", UNLIKE.values(), ids=UNLIKE)
def test_unlike_copies_are_drawn_one_by_one(write, text):
    assert not any(draw.streams for draw in draws_of(write(text)))


def test_a_press_finds_the_instance_under_it_and_not_a_hidden_one(play):
    text = ROW.format("visible: index != 4, interaction: {mode: pick-object, message: '{index}'}")
    presses = [{"click": [20 + 40 * at, 60]} for at in (2, 4, 7)]
    assert play(text, *presses, size=(360, 120)).messages == ["2", "7"]


def test_an_instance_that_is_not_finite_is_a_fault_only_while_it_shows(play, refused):
    placed = "transform: 'translate(0, 0.001 / (index - 4), 0)'"
    assert np.asarray(play(ROW.format(f"{placed}, visible: index != 4")).picture()).any()
    refused(ROW.format(placed), 4, "not finite")


def declared(count, extra=lambda _: ""):
    lines = (
        f"  - {{geometry: {{shape: {['cube', 'sphere'][at % 2]}, size: 0.7}}, position: [{at - 4}, 0], {extra(at)}\n"
        f"     interaction: {{mode: spin, axis: {'xy'[at % 3 == 0]}, speed: {20 * at}}}}}\n"
        for at in range(count)
    )
    return ROW.format("").partition("objects:")[0] + "interaction: pick-object\nobjects:\n" + "".join(lines)


@pytest.mark.parametrize("shaders", ["", OWN], ids=["default", "own"])
def test_neighbours_worked_out_together_give_the_same_picture(write, monkeypatch, shaders):
    path = write(shaders + declared(9, lambda at: "visible: time < 0.1," * (at == 6)))
    picture, messages = played(path)
    for module in (batching, state):
        monkeypatch.setattr(module, "FEWEST_STACKED", 10**9)
    wanted, wanted_messages = played(path)
    assert wanted.any()
    assert (compare(picture, wanted).complaint, messages) == ("", wanted_messages)


def test_neighbours_that_read_other_components_each_get_their_own(play):
    objects = "".join(f"  - {{name: o{at}, state: {{a: 0}}, update: {{a: v.{'xyz'[at % 3]}}}}}\n" for at in range(24))
    playback = play(f"state: {{v: [1, 2, 3]}}\nobjects:\n{objects}", {"wait": 0.1})
    assert [playback.value(f"o{at}.a") for at in range(24)] == [1, 2, 3] * 8


def test_a_fault_among_neighbours_is_put_on_its_own_line(refused):
    refused(declared(9, lambda at: "transform: scale(1 / time)," * (at == 5)), 15, "not finite")


def test_the_one_neighbour_that_does_not_show_is_named(write):
    warnings = runner.validate(write(declared(9, lambda at: "transform: 'translate(0, 99, 0)'," * (at == 5))))
    assert [each.line for each in warnings] == [15]
