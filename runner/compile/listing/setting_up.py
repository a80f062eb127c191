"""The calls that are made once: for shaders, buffers, textures and framebuffers. Each is written when first needed."""

import json
from collections.abc import Hashable

from runner.compile.drawing.draws import DrawPlan
from runner.compile.listing.helpers import HELPERS
from runner.compile.listing.pen import Pen
from runner.program.graph import Array, Const
from runner.program.listing import CONSTANTS
from runner.program.picture import Target
from runner.program.program import Program
from runner.program.shading import Pipeline
from runner.source.messages import Message

_KINDS = {"2d": "gl.TEXTURE_2D", "cube": "gl.TEXTURE_CUBE_MAP", "3d": "gl.TEXTURE_3D", "array": "gl.TEXTURE_2D_ARRAY"}
_FORMATS = {
    "rgba8": ("gl.RGBA8", "gl.RGBA, gl.UNSIGNED_BYTE", "Uint8Array"),
    "srgb8": ("gl.SRGB8_ALPHA8", "gl.RGBA, gl.UNSIGNED_BYTE", "Uint8Array"),
    "rgba16f": ("gl.RGBA16F", "gl.RGBA, gl.FLOAT", "Float32Array"),
    "rgba32f": ("gl.RGBA32F", "gl.RGBA, gl.FLOAT", "Float32Array"),
    "rgba8ui": ("gl.RGBA8UI", "gl.RGBA_INTEGER, gl.UNSIGNED_BYTE", "Uint8Array"),
    "rgba32ui": ("gl.RGBA32UI", "gl.RGBA_INTEGER, gl.UNSIGNED_INT", "Uint32Array"),
    "rgba32i": ("gl.RGBA32I", "gl.RGBA_INTEGER, gl.INT", "Int32Array"),
    "depth": ("gl.DEPTH24_STENCIL8", "gl.DEPTH_STENCIL, gl.UNSIGNED_INT_24_8", ""),
}


class Resources:
    def __init__(self, pen: Pen, program: Program) -> None:
        self._pen, self._program = pen, program
        self._made: dict[Hashable, str] = {}
        self._blocks: dict[tuple[str, str], tuple[str, int]] = {}
        self._kept: list[Array] = []  # They are kept so that no other array gets the id of one.

    def helper(self, name: str) -> str:
        if name not in self._made:
            self._made[name], (remark, code) = name, HELPERS[name]
            self._pen.remark("", remark)
            for line in code.splitlines():
                self._pen.write(line)
        return name

    def shaders(self, pipeline: Pipeline, draw: DrawPlan) -> str:
        if pipeline not in self._made:
            pen, link = self._pen, self.helper("link")
            stems = [each.file.stem if each.file else "own" for each in (draw.vertex, draw.fragment)]
            sources = (
                pen.given(pipeline.vertex, stems[0], "vertex"),
                pen.given(pipeline.fragment, stems[1], "fragment"),
            )
            self._made[pipeline] = pen.name("program")
            pen.write(f"const {self._made[pipeline]} = {link}({', '.join(sources)});")
            if pipeline.captured:
                program, outputs = self._made[pipeline], json.dumps(pipeline.captured)
                pen.write(f"gl.transformFeedbackVaryings({program}, {outputs}, gl.SEPARATE_ATTRIBS);")
                pen.write(f"gl.linkProgram({program});", remark=Message("The outputs to store take effect in a link."))
        return self._made[pipeline]

    def buffer(self, rows: Array | None, type: str, *words: str, is_index: bool = False) -> str:
        """Gives the name of a buffer. One that has no rows is filled on each frame."""
        key = id(rows) if rows is not None else words, type
        if key not in self._made:
            pen = self._pen
            upload = self.helper("upload")
            kind = "ELEMENT_ARRAY" if is_index else "ARRAY"
            self._made[key] = pen.name(*words, "buffer")
            self._kept += [] if rows is None else [rows]
            made = (
                "gl.createBuffer()"
                if rows is None
                else f"{upload}(gl.{kind}_BUFFER, new {type}({pen.array(rows, *words)}))"
            )
            pen.write(f"const {self._made[key]} = {made};")
        return self._made[key]

    def spare(self, rows: Array, *words: str) -> str:
        """A buffer with room for these rows, for transform feedback to write."""
        if (key := ("spare", id(rows))) not in self._made:
            name = self._made[key] = self._pen.name(*words, "spare")
            self._pen.write(f"const {name} = gl.createBuffer();")
            self._pen.write(f"gl.bindBuffer(gl.ARRAY_BUFFER, {name});")
            self._pen.write(f"gl.bufferData(gl.ARRAY_BUFFER, {rows.nbytes}, gl.DYNAMIC_COPY);")
            self._pen.write("gl.bindBuffer(gl.ARRAY_BUFFER, null);")
        return self._made[key]

    def block(self, program: str, block: str) -> tuple[str, int]:
        """Gives the name of a uniform block's buffer, and its binding point."""
        if (program, block) not in self._blocks:
            pen = self._pen
            point = sum(owner == program for owner, _ in self._blocks)
            name = pen.name(block, "buffer")
            index = f'gl.getUniformBlockIndex({program}, "{block}")'
            size = f"gl.getActiveUniformBlockParameter({program}, {index}, gl.UNIFORM_BLOCK_DATA_SIZE)"
            pen.write(f"const {name} = {self.helper('upload')}(gl.UNIFORM_BUFFER, {size});")
            pen.write(f"gl.uniformBlockBinding({program}, {index}, {point});")
            self._blocks[program, block] = name, point
        return self._blocks[program, block]

    def size_of(self, number: int | None, level: int = 0) -> str:
        texture = None if number is None else self._program.textures[number]
        if texture is None or (texture.size and not isinstance(texture.size, Const)):
            return ", ".join(f"gl.drawingBuffer{side}{f' >> {level}' * bool(level)}" for side in ("Width", "Height"))
        of_images = () if texture.images is None else texture.images.shape[2:0:-1]
        sides = texture.size.value[0] if isinstance(texture.size, Const) else of_images
        return ", ".join(str(max(int(side) >> level, 1)) for side in sides)

    def kind_of(self, number: int) -> str:
        return _KINDS[self._program.textures[number].kind]

    def faces_of(self, number: int) -> list[str]:
        cube = [f"gl.TEXTURE_CUBE_MAP_{sign}_{axis}" for axis in "XYZ" for sign in ("POSITIVE", "NEGATIVE")]
        return cube if self._program.textures[number].kind == "cube" else [self.kind_of(number)]

    def texture(self, number: int, is_copy: bool = False) -> str:
        if (key := ("texture", number, is_copy)) in self._made:
            return self._made[key]
        pen, texture = self._pen, self._program.textures[number]
        kind = self.kind_of(number)
        if texture.format.endswith("f"):
            self.helper("floats")
        name = self._made[key] = pen.name(texture.name, "earlier" * is_copy, "texture")
        pen.remark("")
        pen.write(f"const {name} = gl.createTexture();")
        pen.write(f"gl.bindTexture({kind}, {name});")
        self.fill(pen, number, is_copy)
        for parameter, value in texture.parameters.items():
            if parameter != "wrap_r" or texture.kind == "3d":
                pen.write(f"gl.texParameteri({kind}, gl.TEXTURE_{parameter.upper()}, gl.{CONSTANTS[value]});")
        if texture.mipmaps:
            pen.write(f"gl.generateMipmap({kind});")
        return name

    def fill(self, pen: Pen, number: int, is_copy: bool = False) -> None:
        """Gives the bound texture what it starts as."""
        texture, kind, size = self._program.textures[number], self.kind_of(number), self.size_of(number)
        stored, given, type = _FORMATS[texture.format]
        images = None if is_copy else texture.images
        if images is not None and texture.kind in ("3d", "array"):
            pixels = f"new {type}({pen.array(images, texture.name, 'pixels')})"
            pen.write(f"gl.texImage3D({kind}, 0, {stored}, {size}, {len(images)}, 0, {given}, {pixels});")
        else:
            for at, face in enumerate(self.faces_of(number)):
                pixels = "null" if images is None else f"new {type}({pen.array(images[at], texture.name, 'pixels')})"
                pen.write(f"gl.texImage2D({face}, 0, {stored}, {size}, 0, {given}, {pixels});")

    def framebuffer(self, target: Target, is_copy: bool = False) -> str:
        if not target.textures or (target, is_copy) in self._made:
            return self._made.get((target, is_copy), "null")
        pen, first = self._pen, target.textures[0]
        outputs = [f"gl.COLOR_ATTACHMENT{at}" for at in range(len(target.colours))]
        names = [self.texture(number, is_copy) for number in target.textures]
        name = self._made[target, is_copy] = pen.name(self._program.textures[first].name, "framebuffer")
        pen.remark("")
        pen.write(f"const {name} = gl.createFramebuffer();")
        pen.write(f"gl.bindFramebuffer(gl.FRAMEBUFFER, {name});")
        for attachment, texture in zip([*outputs, "gl.DEPTH_STENCIL_ATTACHMENT"], names, strict=False):
            face = self.faces_of(first)[target.face]
            pen.write(f"gl.framebufferTexture2D(gl.FRAMEBUFFER, {attachment}, {face}, {texture}, {target.level});")
        if target.depth is None and not is_copy:
            if (key := ("depth", first, target.face, target.level)) not in self._made:
                self._made[key] = pen.name("depth")
                pen.write(f"const {self._made[key]} = gl.createRenderbuffer();")
                pen.write(f"gl.bindRenderbuffer(gl.RENDERBUFFER, {self._made[key]});")
                size = self.size_of(first, target.level)
                pen.write(f"gl.renderbufferStorage(gl.RENDERBUFFER, gl.DEPTH24_STENCIL8, {size});")
            pen.write(
                "gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_STENCIL_ATTACHMENT, "
                f"gl.RENDERBUFFER, {self._made[key]});"
            )
        if len(outputs) != 1:
            pen.write(f"gl.drawBuffers([{', '.join(outputs)}]);")
        return name
