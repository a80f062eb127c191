"""Other pictures of a frame, which show why it looks as it does."""

import numpy as np
from vispy.gloo import gl

from runner.player.render.driver import function
from runner.player.render.picking import PickBuffer
from runner.player.render.renderer import DEVICE_SIZE, Renderer
from runner.player.render.surface import Surface
from runner.player.runtime.state import State
from runner.program.graph import Array, variables_in
from runner.program.inputs import HIT_FACE
from runner.program.program import Program
from runner.source.diagnostic import GraphicsError
from runner.source.messages import Message

PICTURE = "picture"
VALUE = "value:"  # before the name of a variable in a fragment shader
_CHANNEL_WEIGHTS = np.array([1.0, 7919, 104729])  # With primes, unlike texels seldom make the same number.
_LINE, _FILL = 0x1B01, 0x1B02


def view_names(program: Program) -> list[str]:
    targets = [f"target:{texture.name}" for texture in program.textures if texture.size]
    return [PICTURE, "wireframe", "depth", "pick", *targets]


def draw_view(name: str, renderer: Renderer, picker: PickBuffer, state: State) -> Array:
    """Rows of RGB bytes, from the top. A target has its own size."""
    renderer.draw(state)
    if name == PICTURE:
        return renderer.picture(state)
    if name in _VIEWS:
        return _VIEWS[name](renderer, picker, state)
    store = next(each for each in renderer.textures.stores.values() if name == f"target:{each.texture.name}")
    faces = [view.read() for view in store.views(levels=1)]
    texels = _unfolded(faces) if len(faces) > 1 else faces[0]
    if store.texture.format == "depth":
        return _shaded_by_distance(texels[:, :, 0], (texels[:, :, 0] > 0) & (texels[:, :, 0] < 1))
    if store.texture.prefix:
        return _false_colours(np.abs(texels[:, :, :3] @ _CHANNEL_WEIGHTS))
    return texels[:, :, :3] if texels.dtype == np.uint8 else _as_bytes(texels[:, :, :3])


def _unfolded(faces: list[Array]) -> Array:
    """Lays a cube's faces out as a cross with +z in the middle. Each has its top row at v = 0."""
    right, left, up, down, front, back, gap = (face[::-1] for face in [*faces, 0 * faces[0]])
    return np.vstack(
        [np.hstack(row) for row in ([gap, up, gap, gap], [left, front, right, back], [gap, down, gap, gap])]
    )


def _shaded_by_distance(distance: Array, is_covered: Array) -> Array:
    """The nearest is white and the farthest dark grey."""
    covered = distance[is_covered] if is_covered.any() else np.zeros(1)
    levels = is_covered * (1 - 0.8 * (distance - covered.min()) / (np.ptp(covered) or 1))
    return _as_bytes(levels)[:, :, None].repeat(3, axis=2)


def _as_bytes(levels: Array) -> Array:
    return np.asarray((np.nan_to_num(levels).clip(0, 1) * 255).round(), np.uint8)


def _wireframe(renderer: Renderer, picker: PickBuffer, state: State) -> Array:
    if renderer.driver.is_es:
        raise GraphicsError(Message("the wireframe view needs desktop OpenGL, and this is OpenGL ES"))
    surface = Surface.plain(renderer.driver, state.values[DEVICE_SIZE])
    function("glPolygonMode")(gl.GL_FRONT_AND_BACK, _LINE)
    try:
        for each in (renderer.program.passes[number] for number in renderer.program.seen):
            if state.values.number(each.when):
                renderer.run(each, renderer.runs[each], state, surface.size)
    finally:
        function("glPolygonMode")(gl.GL_FRONT_AND_BACK, _FILL)
    return surface.read()[:, :, :3]


@np.errstate(all="ignore")
def _depth(renderer: Renderer, picker: PickBuffer, state: State) -> Array:
    """It goes by distance, as raw depths crowd near 1."""
    program = renderer.program
    buffer = picker.drawn(state, program.probes[0])
    ids = buffer[:, :, 0].round()
    device = 2 * buffer[:, :, 2].astype(float) - 1
    owners = np.searchsorted([each.first for each in program.identities], ids, "right")
    views = np.array([-1, *(each.view for each in program.identities)])[owners]
    distance = np.zeros_like(device)
    for view in program.seen:
        projection = state.values.read(program.passes[view].view.projection).reshape(4, 4).T
        (z_scale, z_shift), (w_scale, w_shift) = np.linalg.pinv(np.nan_to_num(projection))[2:, 2:]
        sign = np.sign(z_scale * w_shift - z_shift * w_scale)
        distance = np.where(views == view, (z_scale * device + z_shift) / (w_scale * device + w_shift) * sign, distance)
    return _shaded_by_distance(distance, ids > 0)


def _pick(renderer: Renderer, picker: PickBuffer, state: State) -> Array:
    """What the lesson's own picking draws, if it has any; else a colour for each copy, or each face."""
    identities, *own = renderer.program.probes
    buffer = picker.drawn(state, own[0] if own else identities)
    if not own:
        by_face = HIT_FACE in variables_in(*(expr for each in renderer.program.handlers for expr in each.reads))
        return _false_colours(buffer[:, :, 0].round() + by_face * 7919 * buffer[:, :, 1].round())
    alpha = buffer[:, :, 3]
    return _false_colours(alpha) if (alpha % 255).any() else buffer[:, :, :3]  # The eye cannot see alpha.


def _false_colours(numbers: Array) -> Array:
    """Zero is black. Steps of the golden ratio round the colour wheel keep neighbours far apart."""
    hue = numbers[:, :, None].astype(float) * 0.618034 + [0, 2 / 3, 1 / 3]
    return _as_bytes((numbers > 0)[:, :, None] * (0.6 + 0.4 * np.cos(2 * np.pi * hue)))


_VIEWS = {"wireframe": _wireframe, "depth": _depth, "pick": _pick}
