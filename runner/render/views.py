"""Other pictures of a frame, which show why it looks as it does."""

import numpy as np
from vispy.gloo import gl

from runner.expr import matrices
from runner.expr.graph import Array
from runner.plan.plan import Plan
from runner.render.picking import Picker
from runner.render.renderer import Renderer, background_of, device_size
from runner.render.surface import Surface
from runner.scene.state import State

PICTURE = "picture"
_LINE, _FILL = 0x1B01, 0x1B02


def view_names(plan: Plan) -> list[str]:
    targets = [f"target:{texture.name}" for texture in plan.textures if texture.size]
    return [PICTURE, "wireframe", "depth", "pick", *targets]


def draw_view(name: str, renderer: Renderer, picker: Picker, state: State) -> Array:
    """Rows of RGB bytes, from the top. A target has its own size."""
    renderer.draw(state)
    if name == PICTURE:
        return renderer.picture(state)
    if name in _VIEWS:
        return _VIEWS[name](renderer, picker, state)
    targets = {f"target:{texture.name}": surface for texture, surface in renderer.textures.targets.items()}
    colours = targets[name].read()[:, :, :3]
    return colours if colours.dtype == np.uint8 else _as_bytes(colours)


def _as_bytes(levels: Array) -> Array:
    return np.asarray((np.nan_to_num(levels).clip(0, 1) * 255).round(), np.uint8)


def _wireframe(renderer: Renderer, picker: Picker, state: State) -> Array:
    surface = Surface(renderer.driver, device_size(state))
    renderer.driver.polygon_mode(gl.GL_FRONT_AND_BACK, _LINE)
    try:
        for each in picker.passes:
            if each.spec.clear:
                surface.clear(background_of(each, state))
            renderer.painter.paint(renderer.runs[each], state.values)
    finally:
        renderer.driver.polygon_mode(gl.GL_FRONT_AND_BACK, _FILL)
    return surface.read()[:, :, :3]


@np.errstate(all="ignore")
def _depth(_renderer: Renderer, picker: Picker, state: State) -> Array:
    """The nearest is white and the farthest dark grey. It goes by distance, as raw depths crowd near 1."""
    buffer = picker.buffer(state)
    is_covered, device = buffer[:, :, 0] > 0, 2 * buffer[:, :, 2].astype(float) - 1
    if not is_covered.any():
        return np.zeros((*is_covered.shape, 3), np.uint8)
    (z_scale, z_shift), (w_scale, w_shift) = matrices.inverse(state.values[picker.passes[-1].camera.projection])[
        0, 2:, 2:
    ]
    distance = (
        (z_scale * device + z_shift) / (w_scale * device + w_shift) * np.sign(z_scale * w_shift - z_shift * w_scale)
    )
    nearest, span = distance[is_covered].min(), np.ptp(distance[is_covered]) or 1
    return _as_bytes(is_covered * (1 - 0.8 * (distance - nearest) / span))[:, :, None].repeat(3, axis=2)


def _pick(renderer: Renderer, picker: Picker, state: State) -> Array:
    """What the lesson's own picking draws, if it has any; else a colour for each copy, or each face."""
    own = next((mode for mode in renderer.plan.modes if mode.overlay is not None), None)
    buffer = picker.buffer(state, own)
    if own is None:
        by_face = any(node.variable("face") for node in picker.nodes)
        return _false_colours(buffer[:, :, 0].round() + by_face * 7919 * buffer[:, :, 1].round())
    alpha = buffer[:, :, 3]
    return _false_colours(alpha) if (alpha % 255).any() else buffer[:, :, :3]  # The eye cannot see alpha.


def _false_colours(numbers: Array) -> Array:
    """Zero is black. Steps of the golden ratio round the colour wheel keep neighbours far apart."""
    hue = numbers[:, :, None].astype(float) * 0.618034 + [0, 2 / 3, 1 / 3]
    return _as_bytes((numbers > 0)[:, :, None] * (0.6 + 0.4 * np.cos(2 * np.pi * hue)))


_VIEWS = {"wireframe": _wireframe, "depth": _depth, "pick": _pick}
