"""A draw's state, as GL calls."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from vispy.gloo import gl

from runner.player.render.driver import function
from runner.program.picture import Switches


def set_state(state: Switches, is_for_picks: bool) -> None:
    for call in _calls_for(state, is_for_picks):
        call()


@lru_cache(maxsize=64)
def _calls_for(state: Switches, is_for_picks: bool) -> list[Callable[[], object]]:
    return list(_calls(state, is_for_picks))


def _calls(state: Switches, is_for_picks: bool) -> Iterator[Callable[[], object]]:
    """A pick's colour is a number, so it is never blended, and written whole or not at all."""
    is_blended = any(state.blend) and not is_for_picks
    switches = {
        gl.GL_DEPTH_TEST: any(state.depth_test),
        gl.GL_BLEND: is_blended,
        gl.GL_CULL_FACE: any(state.cull_face),
        gl.GL_POLYGON_OFFSET_FILL: any(state.polygon_offset),
        gl.GL_STENCIL_TEST: any(state.stencil_test),
    }
    for switch, is_on in switches.items():
        yield partial(function("glEnable" if is_on else "glDisable"), int(switch))
    yield partial(function("glDepthFunc"), *map(int, state.depth_func))
    yield partial(function("glDepthMask"), any(state.depth_mask))
    written = [any(state.color_mask)] * 4 if is_for_picks else map(bool, state.color_mask)
    yield partial(function("glColorMask"), *written)
    if is_blended:
        yield partial(gl.glBlendFuncSeparate, *map(int, state.blend_func_separate))
        yield partial(gl.glBlendEquationSeparate, *map(int, state.blend_equation_separate))
        yield partial(gl.glBlendColor, *state.blend_color)
    if any(state.stencil_test):
        yield partial(gl.glStencilFunc, *map(_as_c_int, state.stencil_func))
        yield partial(gl.glStencilOp, *map(int, state.stencil_op))
        yield partial(gl.glStencilMask, *map(_as_c_int, state.stencil_mask))
    if any(state.cull_face):
        yield partial(gl.glCullFace, *map(int, state.cull_face))
    if any(state.polygon_offset):
        yield partial(gl.glPolygonOffset, *state.polygon_offset)


def _as_c_int(number: float) -> int:
    """A live reference or mask can be any number, and ctypes refuses a large one."""
    return int(min(max(number, 0), 0xFFFF))
