"""Targets that are drawn once, such as a blurred sky, outlive an edit that changes nothing in them."""

from typing import Any

from runner.player.render.renderer import Renderer
from runner.player.render.textures import Store
from runner.program.graph import textures_in, variables_in
from runner.program.program import Program
from runner.program.wire import Json, WireWriter
from runner.source.place import Place


class _Placeless(WireWriter):
    """A pass that has only moved to another line draws the same."""

    def write(self, value: Any) -> Json:
        return None if isinstance(value, Place) else super().write(value)


def _recipe(program: Program) -> object:
    """All that decides what the settled passes leave. It is None if there are none, or if the canvas matters."""
    passes = [each for each in program.passes if each.is_settled]
    reads = [expr for each in passes for expr in each.reads]
    numbers = textures_in(*reads).union(*(each.target.textures for each in passes))
    textures = {number: program.textures[number] for number in sorted(numbers)}
    sizes = (each.size for each in textures.values() if each.size)
    if not passes or program.accumulates or variables_in(*reads, *sizes):
        return None
    writer = _Placeless()
    return writer.write([passes, textures]), writer.tables, writer.buffers


class Baked:
    """It is made before the renderer's first frame, and `keep` is called after that."""

    def __init__(self, renderer: Renderer, earlier: "Baked | None") -> None:
        self._renderer, self._recipe = renderer, _recipe(renderer.program)
        self._stores: dict[int, Store] = {}
        if (
            earlier
            and earlier._stores
            and earlier._renderer.driver is renderer.driver
            and earlier._recipe == self._recipe
        ):
            renderer.start_with(earlier._stores)

    def keep(self) -> None:
        passes = (each for each in self._renderer.program.passes if each.is_settled and self._recipe)
        self._stores = {
            number: self._renderer.textures.stores[number] for it in passes for number in it.target.textures
        }
