import dataclasses
import json

import numpy as np
import pytest

from runner.compile.load import load
from runner.jobs.headless.script import Script
from runner.jobs.headless.session import Session
from runner.jobs.machine.offscreen import offscreen_driver
from runner.jobs.staging import stage
from runner.player.render.graphics import Graphics
from runner.player.render.shaders import ShaderCache
from runner.program.wire import to_wire
from runner.source import bundled
from runner.source.diagnostic import Report
from runner.source.settings import Settings
from tests.program.unwiring import from_wire
from tools import write_types


def linked(path, **settings):
    plan = load(path, Settings(**settings))
    return plan, stage(offscreen_driver(), plan, Report()).program


def session_of(program, **options):
    return Session(Graphics(program, ShaderCache(offscreen_driver()), Report()), **options)


@pytest.mark.parametrize("name", [name for name in bundled.lessons() if "/" not in name])
def test_a_lesson_passes_its_checks_after_a_round_trip_through_json_and_buffers(name):
    plan, program = linked(bundled.lessons()[name])
    document, buffers = to_wire(program)
    again = from_wire(json.loads(json.dumps(document, allow_nan=False)), buffers)
    assert to_wire(again) == (document, buffers)
    assert np.array_equal(session_of(again).picture(), session_of(program).picture())
    for check in again.checks:
        Script(plan).run(check.steps, session_of(again))


def test_a_program_holds_nothing_of_the_compiler():
    pending, seen, homes = [linked(bundled.lessons()["pick-many"])[1]], set(), set()
    while pending:
        if id(value := pending.pop()) not in seen and not isinstance(value, str):
            seen.add(id(value))
            homes.add(".".join(type(value).__module__.split(".")[:2]))
            assert not callable(value)
            pending += (
                [getattr(value, each.name) for each in dataclasses.fields(value)]
                if dataclasses.is_dataclass(value)
                else []
            )
            pending += (
                value.values()
                if isinstance(value, dict)
                else value
                if isinstance(value, tuple)
                else getattr(value, "args", ())
            )
    assert {home for home in homes if home.startswith("runner")} == {"runner.program", "runner.source"}


def test_the_types_of_the_page_are_those_of_the_program():
    assert write_types.FILE.read_text(encoding="utf-8") == write_types.typescript(), "run: make web"
