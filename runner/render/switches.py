"""A draw's state, as GL calls."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from vispy.gloo import gl

from runner.program.picture import DrawState
from runner.render.driver import function


def set_state(state: DrawState, is_for_picks: bool) -> None:
    for call in _calls_for(state, is_for_picks):
        call()


@lru_cache(maxsize=64)
def _calls_for(state: DrawState, is_for_picks: bool) -> list[Callable[[], object]]:
    return list(_calls(state, is_for_picks))


def _calls(state: DrawState, is_for_picks: bool) -> Iterator[Callable[[], object]]:
    """A pick's colour is a number, so it is never blended, and written whole or not at all."""
    is_blended = state.blend[0] and not is_for_picks
    is_offset = state.offset_factor or state.offset_units
    switches = {
        gl.GL_DEPTH_TEST: state.depth_test,
        gl.GL_BLEND: is_blended,
        gl.GL_CULL_FACE: state.cull,
        gl.GL_POLYGON_OFFSET_FILL: is_offset,
        gl.GL_STENCIL_TEST: state.stencil[0],
    }
    for switch, is_on in switches.items():
        yield partial(function("glEnable" if is_on else "glDisable"), int(switch))
    yield partial(function("glDepthFunc"), int(state.depth_func))
    yield partial(function("glDepthMask"), bool(state.depth_write))
    written = [any(state.color_write)] * 4 if is_for_picks else map(bool, state.color_write)
    yield partial(function("glColorMask"), *written)
    if is_blended:
        yield partial(gl.glBlendFuncSeparate, *map(int, state.blend[1:5]))
        yield partial(gl.glBlendEquationSeparate, *map(int, state.blend[5:7]))
        yield partial(gl.glBlendColor, *state.blend[7:])
    if state.stencil[0]:
        func, ref, read_mask, *operations, write_mask = (int(min(max(each, 0), 0xFFFF)) for each in state.stencil[1:])
        yield partial(gl.glStencilFunc, func, ref, read_mask)
        yield partial(gl.glStencilOp, *operations)
        yield partial(gl.glStencilMask, write_mask)
    if state.cull:
        yield partial(gl.glCullFace, int(state.cull))
    if is_offset:
        yield partial(gl.glPolygonOffset, state.offset_factor, state.offset_units)
