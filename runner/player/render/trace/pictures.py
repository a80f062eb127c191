"""A shader's value as a picture, for `--view value:NAME`. web/src/trace/pictures.ts is the twin."""

from typing import NamedTuple

import numpy as np

from runner.player.render.inspection import VALUE
from runner.player.render.trace.tracer import Tracer
from runner.player.runtime.state import State
from runner.program.graph import Array
from runner.program.program import Program
from runner.program.tracing import Tracing

_NAN, _INFINITE, _NEGATIVE = (1, 0, 1), (0, 1, 1), (1, 0.45, 0)
_SCREEN: dict[int | None, str] = {None: ""}
_UNSET = 0.1, 0.16  # the greys of the squares where the line did not run


class ValueView(NamedTuple):
    sites: list[int | None]  # for each of the traced shaders
    texture: int | None
    width: int


class ValuePicture(NamedTuple):
    picture: Array  # rows of RGB bytes, from the top
    range: tuple[float, float] | None  # of the finite numbers


def value_views(program: Program, tracing: Tracing) -> dict[str, ValueView]:
    """`value:NAME@TARGET` says where. Without that it is the screen, or else the last target that has the value."""
    views: dict[str, ValueView] = {}
    for each in sorted(tracing.passes, key=lambda each: not each.drawn.target.textures):
        places = {number: f"@{program.textures[number].name}" for number in each.drawn.target.textures} or _SCREEN
        for shaders in dict.fromkeys(it.shaders for it in each.objects):
            for at, site in enumerate(tracing.shaders[shaders].sites):
                for name in site.views:
                    for texture, suffix in places.items():
                        width = min(int(site.type[-1]) if site.type[-1].isdigit() else 1, 3)
                        empty = ValueView([None] * len(tracing.shaders), texture, width)
                        view = views.get(VALUE + name + suffix, empty)
                        view = view if view.texture == texture else empty
                        view.sites[shaders] = at
                        views[VALUE + name + suffix] = views[VALUE + name] = view
    return views


@np.errstate(all="ignore")
def draw_value(tracer: Tracer, state: State, view: ValueView) -> ValuePicture:
    """Numbers from 0 to 1 show as they are, and larger ones are scaled to fit."""
    cells = tracer.values_at(state, view.sites, view.texture)
    has_run, numbers = cells[:, :, 0] > 0, cells[:, :, 1 : 1 + view.width]
    finite = numbers[has_run][np.isfinite(numbers[has_run])]
    low, high = (float(finite.min()), float(finite.max())) if finite.size else (0.0, 0.0)
    levels = numbers / max(-low, high, 1)
    rows, columns = np.indices(has_run.shape)
    if view.width == 1:
        colours = np.where(levels < 0, -levels * _NEGATIVE, levels)
    else:
        colours = np.zeros((*has_run.shape, 3))
        colours[:, :, : view.width] = 0.5 + 0.5 * levels if low < 0 else levels
        colours[(numbers < 0).any(axis=2) & ((rows + columns) % 8 == 0)] *= 0.8
    colours[np.isinf(numbers).any(axis=2)] = _INFINITE
    colours[np.isnan(numbers).any(axis=2)] = _NAN
    colours[~has_run] = np.take(_UNSET, (rows // 8 + columns // 8) % 2)[~has_run, None]
    return ValuePicture(np.floor(colours * 255 + 0.5).astype(np.uint8), (low, high) if finite.size else None)
