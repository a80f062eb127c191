"""The calls that give a draw's shaders their uniforms and textures."""

import re

from runner.compile.listing.copies import Copies
from runner.compile.listing.pen import Piece, Table, numbers_in
from runner.compile.listing.setting_up import Resources
from runner.program.graph import textures_in
from runner.program.listing import Hole
from runner.program.picture import Binding, Draw, Filling, Target


class UniformWriter:
    def __init__(self, copies: Copies, resources: Resources, program: str) -> None:
        self._copies, self._resources, self._program = copies, resources, program

    def write(self, draw: Draw, target: Target) -> None:
        bindings = [each for each in draw.uniforms if each.type]
        samplers = [each for each in bindings if "sampler" in each.type]
        code = draw.pipeline.vertex + draw.pipeline.fragment
        for filling in draw.fillings:
            self._fill(filling)
        for each in bindings:
            block, _, member = each.path.partition(".")
            if each in samplers:
                self._sampler(each, samplers.index(each), target)
            elif member and re.search(rf"\buniform\s+{block}\s*\{{", code):
                self._member(each, block, member)
            else:
                self._plain(each)

    def _fill(self, filling: Filling) -> None:
        pen, size = self._copies.before, self._resources.size_of(filling.texture)
        rows, texels = pen.given(Table(filling.value, filling.value.copies), "joint matrices"), pen.name("texels")
        pen.write(f"const {texels} = new Float32Array(4 * {size.replace(',', ' *')});")
        pen.write(f"{texels}.set({rows}.flat());")
        pen.write("gl.activeTexture(gl.TEXTURE0);")
        pen.write(f"gl.bindTexture(gl.TEXTURE_2D, {self._resources.texture(filling.texture)});")
        pen.write(f"gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, {size}, gl.RGBA, gl.FLOAT, {texels});")

    def _location(self, binding: Binding) -> str:
        return f'gl.getUniformLocation({self._program}, "{binding.path}")'

    def _plain(self, binding: Binding) -> None:
        side = _side_of(binding.type)
        if binding.type.startswith("mat"):
            call = f"gl.uniformMatrix{side}fv({self._location(binding)}, false, "
        else:
            call = f"gl.uniform{side}{numbers_in(binding.type).suffix}v({self._location(binding)}, "
        self._copies.pen_for(binding.value).write(call, *self._copies.row(binding.value, binding.path), ");")

    def _member(self, binding: Binding, block: str, member: str) -> None:
        """GL knows where an array starts, and not each of its items."""
        pen, value = self._copies.pen_for(binding.value), self._copies.row(binding.value, binding.path)
        buffer, point = self._resources.block(self._program, block)
        item = re.fullmatch(r"(.*)\[(\d+)]", member)
        name, row = (f"{item[1]}[0]", item[2]) if item else (member, 0)
        columns = _side_of(binding.type) if binding.type.startswith("mat") else 1
        place = f'{self._program}, ["{block}.{name}", "{name}"], {row}, {columns}'
        pen.write(f"gl.bindBufferBase(gl.UNIFORM_BUFFER, {point}, {buffer});")
        pen.write(f"{self._resources.helper('member')}({place}, new {numbers_in(binding.type).array}(", *value, "));")

    def _sampler(self, binding: Binding, unit: int, target: Target) -> None:
        numbers = sorted(textures_in(binding.value))
        names = {str(each): self._resources.texture(each, is_copy=each in target.textures) for each in numbers}
        chosen: Piece = Hole(binding.value, names)
        if binding.value.copies > 1:
            choices = ", ".join(f"{number}: {name}" for number, name in names.items())
            chosen = f"{{{choices}}}[{self._copies.number(binding.value, binding.path)}]"
        pen = self._copies.pen_for(binding.value)
        pen.write(f"gl.activeTexture(gl.TEXTURE{unit});")
        pen.write(f"gl.bindTexture({self._resources.kind_of(numbers[0])}, ", chosen, ");")
        pen.write(f"gl.uniform1i({self._location(binding)}, {unit});")


def _side_of(type: str) -> int:
    return int(type[-1]) if type[-1].isdigit() else 1
