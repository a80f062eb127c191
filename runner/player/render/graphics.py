"""Everything that one program has on one context."""

from runner.player.render.inspection import PICTURE, draw_view
from runner.player.render.picking import PickBuffer
from runner.player.render.renderer import Renderer
from runner.player.render.shaders import ShaderCache
from runner.player.runtime.state import State
from runner.player.runtime.text import captions
from runner.program.graph import Array
from runner.program.inputs import PIXEL_RATIO
from runner.program.program import Program
from runner.source.diagnostic import Report


class Graphics:
    def __init__(self, program: Program, shaders: ShaderCache, report: Report) -> None:
        self.program = program
        self.renderer = Renderer(program, shaders, report)
        self.picker = PickBuffer(self.renderer, report)

    def view(self, state: State, name: str = PICTURE) -> Array:
        """The picture itself has the lesson's text on it."""
        picture = draw_view(name, self.renderer, self.picker, state)
        if name != PICTURE or not self.program.labels:
            return picture
        from runner.player.render.lettering import lettered  # Fonts are slow to import.

        return lettered(picture, captions(self.program.labels, state.values.read), state.values.number(PIXEL_RATIO))
