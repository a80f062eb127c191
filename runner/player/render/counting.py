"""Asks the driver whether a pass has any fragment that is not discarded."""

import ctypes

from runner.player.render.driver import function
from runner.player.render.renderer import Renderer
from runner.player.render.surface import Surface
from runner.player.runtime.state import State
from runner.program.picture import Pass
from runner.source.diagnostic import Report

_ANY_SAMPLES_PASSED, _QUERY_RESULT = 0x8C2F, 0x8866


def draws_anything(renderer: Renderer, each: Pass, state: State) -> bool:
    """The pass reads the frame's textures, and is drawn aside, so that neither they nor the screen change."""
    renderer.draw(state)
    runs = renderer.prepare(each, Report())
    surface = Surface.plain(renderer.driver, renderer.size_of(each))
    surface.bind()
    surface.clear((0, 0, 0, 0))
    query, answer = ctypes.c_uint(), ctypes.c_uint()
    function("glGenQueries")(1, ctypes.byref(query))
    function("glBeginQuery")(_ANY_SAMPLES_PASSED, query)
    try:
        renderer.run(each, runs, state, surface.size)
    finally:
        function("glEndQuery")(_ANY_SAMPLES_PASSED)
        function("glGetQueryObjectuiv")(query, _QUERY_RESULT, ctypes.byref(answer))
        function("glDeleteQueries")(1, ctypes.byref(query))
    return bool(answer.value)
