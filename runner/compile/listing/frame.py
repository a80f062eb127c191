"""The calls that draw a frame. An object's copies are a loop."""

import re
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from runner.compile.draws import DrawPlan
from runner.compile.expr.build import TRUE, take
from runner.compile.expr.parser import formula
from runner.compile.listing.pen import Pen, Piece
from runner.compile.listing.setting_up import KINDS, Resources
from runner.compile.listing.state import States
from runner.compile.plan import Plan
from runner.compile.scene.scope import DEVICE_SIZE
from runner.program.graph import SAMPLERS, Array, Const, Expr, walk
from runner.program.listing import Hole
from runner.program.picture import Binding, Draw, Pass, Target
from runner.program.program import Program
from runner.program.vertices import FACE, Vertices
from runner.runtime.geometry import geometry_of
from runner.runtime.values import Values

_BOX = """
low = round(box.xy * size)
high = round((box.xy + box.zw) * size)
vec4(low.x, size.y - high.y, high - low)
"""
_KINDS = {"i": "INT", "u": "UNSIGNED_INT"}
_ARRAYS = {"i": "Int32Array", "b": "Int32Array", "u": "Uint32Array"}


class FrameWriter:
    def __init__(self, pen: Pen, resources: Resources, program: Program) -> None:
        self._pen = pen
        self._resources = resources
        self._program = program
        self._states = States(pen)
        self._in_use = ""

    def write(self, plan: Plan) -> None:
        pen, program = self._pen, self._program
        if not next((each.wipes_all for each in program.passes if not each.target.textures), False):
            with pen.block(
                f"if ({pen.given(lambda _: True, 'is first frame') if program.keeps_screen else 'true'}) {{"
            ):
                pen.write("gl.bindFramebuffer(gl.FRAMEBUFFER, null);")
                pen.write("gl.clearColor(", program.background.value, ");")
                pen.write("gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);")
        for number, (each, planned) in enumerate(zip(program.passes, plan.passes, strict=True), 1):
            if len(program.passes) > 1:
                pen.remark(*([""] if number > 1 else []), f"Pass {number}")
            with ExitStack() as conditions:
                if each.every:
                    conditions.enter_context(
                        pen.block(f"if ({pen.given(lambda _: False, 'is due')}) {{", remark=f"every {each.every:.4g} s")
                    )
                if each.when is not TRUE:
                    conditions.enter_context(pen.block("if (", Hole(each.when, {"0": "false", "1": "true"}), ") {"))
                self._write_pass(each, list(planned.draws.values()))
                if each.every or each.when is not TRUE:  # What follows cannot count on any of that.
                    self._states.restore()
                    self._states, self._in_use = States(pen), ""
        self._states.restore()

    def _write_pass(self, each: Pass, plans: list[DrawPlan]) -> None:
        pen, resources, target = self._pen, self._resources, each.target
        first = target.textures[0] if target.textures else None
        for number in each.rereads:
            self._copy(number)
        if len(self._program.passes) > 1:
            pen.write(f"gl.bindFramebuffer(gl.FRAMEBUFFER, {resources.framebuffer(target)});")
        size = (None if first is None else self._program.textures[first].size) or DEVICE_SIZE
        size = formula(f"max(floor(size / {2**target.level}), 1)", size=size)
        viewport, scissor = (
            box and formula(_BOX, box=box, size=size) for box in (each.view.viewport, each.view.scissor)
        )
        pen.write("gl.viewport(", viewport or f"0, 0, {resources.size_of(first, target.level)}", ");")
        if viewport and scissor:
            scissor = formula(
                "low = max(a.xy, b.xy) \n vec4(low, max(min(a.xy + a.zw, b.xy + b.zw) - low, 0))", a=viewport, b=scissor
            )
        if cut := scissor or viewport:
            pen.write("gl.enable(gl.SCISSOR_TEST);")
            pen.write("gl.scissor(", cut, ");")
        self._clear(each)
        for draw, plan in zip(each.draws, plans, strict=True):
            self._write_draw(draw, plan, each)
        if cut:
            pen.write("gl.disable(gl.SCISSOR_TEST);")
        for number in target.colours:
            texture = self._program.textures[number]
            if texture.mipmaps and not target.level and (texture.kind != "cube" or target.face == 5):
                pen.write(f"gl.bindTexture({KINDS[texture.kind]}, {resources.texture(number)});")
                pen.write(f"gl.generateMipmap({KINDS[texture.kind]});")

    def _clear(self, each: Pass) -> None:
        pen, parts = self._pen, [take(each.clear, at) for at in range(3)]
        names = ["COLOR", "DEPTH", *["STENCIL"] * self._program.uses_stencil]
        bits = {f"gl.{name}_BUFFER_BIT": part for name, part in zip(names, parts, strict=False)}
        self._states.lift_masks()
        pen.write("gl.clearColor(", each.background.value, ");", shown=parts[0])
        if sure := [bit for bit, part in bits.items() if isinstance(part, Const) and part.value.any()]:
            pen.write(f"gl.clear({' | '.join(sure)});")
        for bit, part in bits.items():
            if bit not in sure:
                pen.write(f"gl.clear({bit});", shown=part)

    def _copy(self, number: int) -> None:
        pen = self._pen
        resources = self._resources
        is_depth = self._program.textures[number].format == "depth"
        pen.remark("A pass cannot read what it writes, so it reads a copy.")
        for face in range(len(resources.faces_of(number))):
            own = Target((), number, face) if is_depth else Target((number,), None, face)
            size = resources.size_of(number)
            pen.write(f"gl.bindFramebuffer(gl.READ_FRAMEBUFFER, {resources.framebuffer(own)});")
            pen.write(f"gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, {resources.framebuffer(own, is_copy=True)});")
            bit = f"gl.{'DEPTH' if is_depth else 'COLOR'}_BUFFER_BIT"
            pen.write(f"gl.blitFramebuffer(0, 0, {size}, 0, 0, {size}, {bit}, gl.NEAREST);")

    def _write_draw(self, draw: Draw, plan: DrawPlan, within: Pass) -> None:
        pen = self._pen
        label = plan.object.name or (plan.object.spec.geometry and plan.object.spec.geometry.shape) or "mesh"
        program, loop = self._resources.shaders(draw.pipeline, plan), Pen()
        loop.data, loop.taken = pen.data, pen.taken

        def of_copy(value: Expr, name: str, whole_row: bool = False) -> str:
            return f"{pen.table(value, draw.copies, label, name)}[i]{'' if whole_row else '[0]'}"

        pen.remark("")
        if program != self._in_use:
            pen.write(f"gl.useProgram({program});")
        self._in_use, is_varied = program, draw.state.copies > 1
        self._states.write(draw.state, of_copy, loop if is_varied else pen)
        bindings = [each for each in draw.uniforms if each.type]
        samplers = [each for each in bindings if each.type.startswith("sampler")]
        for each in bindings:
            own = loop if each.value.copies > 1 else pen
            if each in samplers:
                self._sampler(own, program, each, samplers.index(each), within, of_copy)
            else:
                self._uniform(
                    own,
                    program,
                    each,
                    draw,
                    [of_copy(each.value, each.path, True)] if own is loop else ["[", each.value, "]"],
                )
        self._emit(draw, program, label, loop, of_copy)
        visible = (
            of_copy(draw.visible, "visible")
            if draw.visible.copies > 1
            else Hole(draw.visible, {"0": "false", "1": "true"})
        )
        with ExitStack() as blocks:
            if draw.copies > 1 and not draw.streams:
                blocks.enter_context(
                    pen.block(f"for (let i = 0; i < {draw.copies}; i++) {{", remark="one draw call for each copy")
                )
            if draw.visible is not TRUE:
                blocks.enter_context(pen.block("if (", visible, ") {"))
            for line in loop.lines:
                pen.write(*line.pieces, remark=line.remark, shown=line.shown)

    def _streams(self, pen: Pen, draw: Draw, program: str, label: str) -> None:
        if draw.streams:
            pen.remark("One draw call for all the copies: each takes a row of these buffers.")
        for path, type, value, _ in draw.streams:
            name, columns = path.removeprefix("lesson_"), 4 if type == "mat4" else 1
            rows = self._pen.table(value, draw.copies, label, name)
            buffer = self._resources.buffer(None, "", label, path)
            pen.write(f"upload(gl.ARRAY_BUFFER, new Float32Array({rows}.flat()), {buffer});")
            layout = f"{value.width // columns}, {columns}, 1, gl.FLOAT"
            pen.write(f'{self._resources.helper("feedColumns")}({program}, "{path}", {buffer}, {layout});')

    def _uniform(self, pen: Pen, program: str, binding: Binding, draw: Draw, value: list[Piece]) -> None:
        type, (block, _, rest) = binding.type, binding.path.partition(".")
        side = int(type[-1]) if type[-1].isdigit() else 1
        if rest and re.search(rf"\buniform\s+{block}\s*\{{", draw.pipeline.vertex + draw.pipeline.fragment):
            buffer, point = self._resources.block(program, block)
            item = re.search(r"\[(\d+)]$", rest)
            name = re.sub(r"\[\d+]$", "[0]", rest)
            columns = side if type.startswith("mat") else 1
            pen.write(f"gl.bindBufferBase(gl.UNIFORM_BUFFER, {point}, {buffer});")
            names, row = f'["{block}.{name}", "{name}"]', item[1] if item else 0
            head = f"{self._resources.helper('member')}({program}, {names}, {row}, {columns}"
            pen.write(f"{head}, new {_ARRAYS.get(type[0], 'Float32Array')}(", *value, "));")
            return
        call = (
            f"Matrix{side}f"
            if type.startswith("mat")
            else f"{side}{ {'i': 'i', 'b': 'i', 'u': 'ui'}.get(type[0], 'f') }"
        )
        pen.write(
            f'gl.uniform{call}v(gl.getUniformLocation({program}, "{binding.path}"), '
            + "false, " * type.startswith("mat"),
            *value,
            ");",
        )

    def _sampler(
        self, pen: Pen, program: str, binding: Binding, unit: int, within: Pass, of_copy: Callable[[Expr, str], str]
    ) -> None:
        constants = (expr for expr in walk(binding.value) if isinstance(expr, Const) and expr.type in SAMPLERS)
        numbers = sorted({int(number) for expr in constants for number in expr.value[:, 0]})
        names = {str(each): self._resources.texture(each, is_copy=each in within.target.textures) for each in numbers}
        chosen: Piece = Hole(binding.value, names)
        if binding.value.copies > 1:
            choices = ", ".join(f"{number}: {name}" for number, name in names.items())
            chosen = f"{{{choices}}}[{of_copy(binding.value, binding.path)}]"
        pen.write(f"gl.activeTexture(gl.TEXTURE{unit});")
        pen.write(f"gl.bindTexture({KINDS[self._program.textures[numbers[0]].kind]}, ", chosen, ");")
        pen.write(f'gl.uniform1i(gl.getUniformLocation({program}, "{binding.path}"), {unit});')

    def _emit(self, draw: Draw, program: str, label: str, loop: Pen, of_copy: Callable[[Expr, str], str]) -> None:
        """Geometry that changes is uploaded before each draw."""
        sources = {name: each for name, each in draw.attributes.items() if name in draw.pipeline.vertex}
        has_faces = FACE in sources.values()
        changes = bool(draw.live or draw.range)
        geometry = geometry_of(draw)

        def now(values: Values) -> list[Vertices]:
            each = [it.with_faces if has_faces else it for it in values[geometry]]
            return each * (draw.copies // len(each))

        def given(part: Callable[[Vertices], object], *words: str) -> str:
            return loop.given(lambda values: list(map(part, now(values))), label, *words) + (
                "[i]" if draw.copies > 1 and not draw.streams else "[0]"
            )

        def rows_of(source: str, vertices: Vertices) -> Array:
            return (vertices.attributes | vertices.per_instance)[source].ravel()

        sample = draw.vertices.widened(str(draw.attributes["a_position"])) if draw.has_wide_lines else draw.vertices
        sample = sample.with_faces if has_faces else sample
        pen = loop if changes else self._pen
        is_remade = changes and (has_faces or draw.has_wide_lines)
        pen.write("gl.bindVertexArray(gl.createVertexArray());", remark="A real program makes this once, and keeps it.")
        for name, source in sources.items():
            which = f'{program}, "{name}"'
            if not isinstance(source, str):
                pen.write(f"{self._resources.helper('fix')}({which}, {list(source)});")
                continue
            declared = re.search(rf"\b(?:attribute|in)\s+(?:\w+p\s+)?(\w+)[^;()]*\b{name}\b", draw.pipeline.vertex)
            type = declared[1] if declared else "vec4"
            rows = (sample.attributes | sample.per_instance)[source]
            array = _ARRAYS.get(type[0], "Float32Array")
            is_live = is_remade or source in draw.live
            buffer = self._resources.buffer(None if is_live else rows, array, label, source)
            if is_live:
                pen.write(f"upload(gl.ARRAY_BUFFER, new {array}({given(partial(rows_of, source), source)}), {buffer});")
            width = int(type[-1]) if type.startswith("mat") else rows.shape[1]
            divisor = source in sample.per_instance
            layout = f"{rows.shape[1] // width}, {divisor:d}, gl.{_KINDS.get(type[0], 'FLOAT')}"
            if layout == "1, 0, gl.FLOAT":
                pen.write(f"{self._resources.helper('feed')}({which}, {buffer}, {width});")
            else:
                pen.write(f"{self._resources.helper('feedColumns')}({which}, {buffer}, {width}, {layout});")
        if sample.indices is not None:
            buffer = self._resources.buffer(
                None if is_remade else sample.indices, "Uint32Array", label, "index", is_index=True
            )
            filled = (
                f"upload(gl.ELEMENT_ARRAY_BUFFER, "
                f"new Uint32Array({given(lambda it: it.indices, 'indices')}), {buffer});"
                if is_remade
                else ""
            )
            pen.write(filled or f"gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, {buffer});")
        self._streams(pen, draw, program, label)
        for number, run in enumerate(sample.runs):
            is_ranged = changes and (is_remade or bool(draw.range))
            first, count = (
                given(partial(_of_run, number, part), name) if is_ranged else run[part]
                for part, name in [(1, "first"), (2, "count")]
            )
            mode = f"gl.{run.primitive.upper().replace('-', '_')}"
            call, rest = (
                ("Arrays", f"{first}, {count}")
                if sample.indices is None
                else ("Elements", f"{count}, gl.UNSIGNED_INT, {f'4 * {first}' if first else 0}")
            )
            instances: list[Piece] = (
                []
                if draw.instances is None
                else [", ", of_copy(draw.instances, "instances") if draw.instances.copies > 1 else draw.instances]
            )
            loop.write(f"gl.draw{call}{'Instanced' * bool(instances)}({mode}, {rest}", *instances, ");")


def _of_run(number: int, part: int, vertices: Vertices) -> object:
    return vertices.runs[number][part]
