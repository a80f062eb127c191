"""The calls that feed a draw its vertices, and the draw calls. Geometry that changes is uploaded before each."""

import re
from functools import partial

from runner.compile.listing.copies import Copies
from runner.compile.listing.pen import LivePart, Piece, numbers_in
from runner.compile.listing.setting_up import Resources
from runner.program.picture import Binding, Draw
from runner.program.vertices import FACE, Vertices
from runner.source.messages import Message


class GeometryWriter:
    def __init__(self, copies: Copies, resources: Resources, program: str, draw: Draw) -> None:
        self._copies, self._resources, self._program, self._draw = copies, resources, program, draw
        self._sources = {name: each for name, each in draw.attributes.items() if name in draw.pipeline.vertex}
        self._has_faces = FACE in self._sources.values()
        self._part = partial(LivePart, draw, self._has_faces)
        changes = bool(draw.live or draw.range)
        self._pen = copies.within if changes else copies.before
        # All of it is then made again from the rows that change.
        self._is_remade = changes and (self._has_faces or draw.has_wide_lines)
        first = draw.vertices.widened(str(draw.attributes["a_position"])) if draw.has_wide_lines else draw.vertices
        self._sample = self._as_drawn(first)

    def write(self) -> None:
        pen = self._pen
        pen.write(
            "gl.bindVertexArray(gl.createVertexArray());",
            remark=Message("A real program makes this once, and keeps it."),
        )
        for name, source in self._sources.items():
            if isinstance(source, str):
                self._attribute(name, source)
            else:
                pen.write(f'{self._resources.helper("fix")}({self._program}, "{name}", {list(source)});')
        if self._draw.feedback:
            self._capture()
            return
        if self._sample.indices is not None:
            self._indices()
        if self._draw.streams:
            pen.remark(Message("One draw call for all the copies: each takes a row of these buffers."))
        for stream in self._draw.streams:
            self._stream(stream)
        for number in range(len(self._sample.runs)):
            self._draw_call(number)

    def _capture(self) -> None:
        pen, label, copies = self._copies.within, self._copies.label, []
        pen.remark(Message("A draw cannot write a buffer that it reads, so it writes spare ones, which are copied."))
        for index, (name, type) in enumerate(self._draw.feedback):
            rows = (self._sample.attributes | self._sample.per_instance)[name]
            buffer = self._resources.buffer(rows, numbers_in(type).array, label, name)
            spare = self._resources.spare(rows, label, name)
            pen.write(f"gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, {index}, {spare});")
            copies.append(f"{self._resources.helper('keep')}({index}, {spare}, {buffer}, {rows.nbytes});")
        pen.write("gl.enable(gl.RASTERIZER_DISCARD);")
        pen.write("gl.beginTransformFeedback(gl.POINTS);")
        if name in self._sample.per_instance:
            pen.write(f"gl.drawArraysInstanced(gl.POINTS, 0, 1, {len(rows)});")
        else:
            pen.write(f"gl.drawArrays(gl.POINTS, 0, {len(rows)});")
        for line in ["gl.endTransformFeedback();", "gl.disable(gl.RASTERIZER_DISCARD);", *copies]:
            pen.write(line)

    def _as_drawn(self, vertices: Vertices) -> Vertices:
        return vertices.with_faces if self._has_faces else vertices

    def _attribute(self, name: str, source: str) -> None:
        declared = re.search(rf"\b(?:attribute|in)\s+(?:\w+p\s+)?(\w+)[^;()]*\b{name}\b", self._draw.pipeline.vertex)
        type = declared[1] if declared else "vec4"
        rows, numbers = (self._sample.attributes | self._sample.per_instance)[source], numbers_in(type)
        is_live = self._is_remade or source in self._draw.live
        buffer = self._resources.buffer(None if is_live else rows, numbers.array, self._copies.label, source)
        if is_live:
            now = self._copies.given(self._part("attribute", source), source)
            self._pen.write(f"upload(gl.ARRAY_BUFFER, new {numbers.array}({now}), {buffer});")
        width = int(type[-1]) if type.startswith("mat") else rows.shape[1]
        self._feed(name, buffer, width, rows.shape[1] // width, source in self._sample.per_instance, numbers.kind)

    def _stream(self, stream: Binding) -> None:
        rows = self._copies.table(stream.value, stream.path.removeprefix("lesson_"))
        buffer = self._resources.buffer(None, "", self._copies.label, stream.path)
        columns = 4 if stream.type == "mat4" else 1
        self._pen.write(f"upload(gl.ARRAY_BUFFER, new Float32Array({rows}.flat()), {buffer});")
        self._feed(stream.path, buffer, stream.value.width // columns, columns, is_per_instance=True)

    def _feed(
        self, name: str, buffer: str, width: int, columns: int, is_per_instance: bool, kind: str = "FLOAT"
    ) -> None:
        given = f'{self._program}, "{name}", {buffer}, {width}'
        if columns == 1 and not is_per_instance and kind == "FLOAT":
            self._pen.write(f"{self._resources.helper('feed')}({given});")
        else:
            layout = f"{columns}, {is_per_instance:d}, gl.{kind}"
            self._pen.write(f"{self._resources.helper('feedColumns')}({given}, {layout});")

    def _indices(self) -> None:
        fixed = None if self._is_remade else self._sample.indices
        buffer = self._resources.buffer(fixed, "Uint32Array", self._copies.label, "index", is_index=True)
        if self._is_remade:
            now = self._copies.given(self._part("indices"), "indices")
            self._pen.write(f"upload(gl.ELEMENT_ARRAY_BUFFER, new Uint32Array({now}), {buffer});")
        else:
            self._pen.write(f"gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, {buffer});")

    def _draw_call(self, number: int) -> None:
        run, instances = self._sample.runs[number], self._draw.instances
        first, count = str(run.first), str(run.length)
        if self._is_remade or self._draw.range:
            first = self._copies.given(self._part("first", number), "first")
            count = self._copies.given(self._part("length", number), "count")
        mode = f"gl.{run.primitive.upper().replace('-', '_')}"
        if self._sample.indices is None:
            call, given = "gl.drawArrays", f"{mode}, {first}, {count}"
        else:
            offset = first if first == "0" else f"4 * {first}"
            call, given = "gl.drawElements", f"{mode}, {count}, gl.UNSIGNED_INT, {offset}"
        if instances is None:
            self._copies.within.write(f"{call}({given});")
        else:
            how_many: Piece = self._copies.number(instances, "instances") if instances.copies > 1 else instances
            self._copies.within.write(f"{call}Instanced({given}, ", how_many, ");")
