"""The calls that draw a frame, pass by pass."""

from contextlib import ExitStack

from runner.compile.drawing.draws import DrawPlan
from runner.compile.expr.build import TRUE, take
from runner.compile.expr.parser import formula
from runner.compile.listing.copies import Copies
from runner.compile.listing.geometry import GeometryWriter
from runner.compile.listing.pen import Pen, Piece, condition, numbers_in
from runner.compile.listing.setting_up import Resources
from runner.compile.listing.state import States
from runner.compile.listing.uniforms import UniformWriter
from runner.compile.plan import Plan
from runner.compile.scene.scope import DEVICE_SIZE
from runner.program.graph import Const
from runner.program.picture import Draw, Pass, Target
from runner.program.program import Program
from runner.source.messages import Message

_BOX = """
low = round(box.xy * size)
high = round((box.xy + box.zw) * size)
vec4(low.x, size.y - high.y, high - low)
"""


class FrameWriter:
    def __init__(self, pen: Pen, resources: Resources, program: Program) -> None:
        self._pen = pen
        self._resources = resources
        self._program = program
        self._states = States(pen)
        self._in_use = ""

    def write(self, plan: Plan) -> None:
        pen, program = self._pen, self._program
        if not next((each.wipes_all for each in program.passes if each.is_on_screen), False):
            is_wiped = pen.given(True, "is first frame") if program.keeps_screen else "true"
            with pen.block(f"if ({is_wiped}) {{"):
                pen.write("gl.bindFramebuffer(gl.FRAMEBUFFER, null);")
                pen.write("gl.clearColor(", program.background.value, ");")
                pen.write("gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);")
        for each in (each for each in program.passes if each.restart and not each.target.face):
            self._restart(each.target)
        for number, (each, planned) in enumerate(zip(program.passes, plan.passes, strict=True), 1):
            if len(program.passes) > 1:
                pen.remark(*([""] if number > 1 else []), Message("Pass {number}", number=number))
            with ExitStack() as conditions:
                if each.every:
                    is_due = pen.given(False, "is due")
                    conditions.enter_context(
                        pen.block(f"if ({is_due}) {{", remark=Message("every {every:.4g} s", every=each.every))
                    )
                if each.when is not TRUE:
                    conditions.enter_context(pen.block("if (", condition(each.when), ") {"))
                self._write_pass(each, list(planned.draws.values()))
                if each.every or each.when is not TRUE:  # What follows cannot count on any of that.
                    self._states.restore()
                    self._states, self._in_use = States(pen), ""
        self._states.restore()

    def _restart(self, target: Target) -> None:
        pen, resources = self._pen, self._resources
        remark = Message("A value has changed, so what was gathered is dropped.")
        with pen.block(f"if ({pen.given(False, 'restarts')}) {{", remark=remark):
            for number in target.textures:
                pen.write(f"gl.bindTexture({resources.kind_of(number)}, {resources.texture(number)});")
                resources.fill(pen, number)
            pen.write(f"gl.bindFramebuffer(gl.FRAMEBUFFER, {resources.framebuffer(target)});")
            pen.write("gl.clear(gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);")
            if not target.textures:
                pen.write("gl.clearColor(", self._program.background.value, ");")
                pen.write("gl.clear(gl.COLOR_BUFFER_BIT);")

    def _write_pass(self, each: Pass, plans: list[DrawPlan]) -> None:
        pen, resources, target = self._pen, self._resources, each.target
        first = target.textures[0] if target.textures else None
        if each.is_feedback:
            pen.write("gl.bindFramebuffer(gl.FRAMEBUFFER, null);")
            for draw, plan in zip(each.draws, plans, strict=True):
                self._write_draw(draw, plan, target)
            return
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
            self._write_draw(draw, plan, target)
        if cut:
            pen.write("gl.disable(gl.SCISSOR_TEST);")
        for number in target.colours:
            texture = self._program.textures[number]
            if texture.mipmaps and not target.level and (texture.kind != "cube" or target.face == 5):
                pen.write(f"gl.bindTexture({resources.kind_of(number)}, {resources.texture(number)});")
                pen.write(f"gl.generateMipmap({resources.kind_of(number)});")

    def _clear(self, each: Pass) -> None:
        pen, parts = self._pen, [take(each.clear, at) for at in range(3)]
        names = ["COLOR", "DEPTH", *["STENCIL"] * self._program.uses_stencil]
        bits = {f"gl.{name}_BUFFER_BIT": part for name, part in zip(names, parts, strict=False)}
        self._states.lift_masks()
        prefixes = [self._program.textures[number].prefix for number in each.target.colours]
        if any(prefixes):  # gl.clear refuses whole numbers.
            del bits["gl.COLOR_BUFFER_BIT"]
            for at, prefix in enumerate(prefixes):
                value: Piece = "0, 0, 0, 0" if prefix and not all(prefixes) else each.background.value
                call = f"gl.clearBuffer{numbers_in(f'{prefix}vec4').suffix}v"
                pen.write(f"{call}(gl.COLOR, {at}, [", value, "]);", shown=parts[0])
        else:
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
        pen.remark(Message("A pass cannot read what it writes, so it reads a copy."))
        for face in range(len(resources.faces_of(number))):
            own = Target((), number, face) if is_depth else Target((number,), None, face)
            size = resources.size_of(number)
            pen.write(f"gl.bindFramebuffer(gl.READ_FRAMEBUFFER, {resources.framebuffer(own)});")
            pen.write(f"gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, {resources.framebuffer(own, is_copy=True)});")
            bit = f"gl.{'DEPTH' if is_depth else 'COLOR'}_BUFFER_BIT"
            pen.write(f"gl.blitFramebuffer(0, 0, {size}, 0, 0, {size}, {bit}, gl.NEAREST);")

    def _write_draw(self, draw: Draw, plan: DrawPlan, target: Target) -> None:
        geometry = plan.object.spec.geometry
        copies = Copies(self._pen, draw, plan.object.name or (geometry and geometry.shape) or "mesh")
        program = self._resources.shaders(draw.pipeline, plan)
        self._pen.remark("")
        if program != self._in_use:
            self._pen.write(f"gl.useProgram({program});")
            self._in_use = program
        if not draw.feedback:
            self._states.write(draw.state, copies)
        UniformWriter(copies, self._resources, program).write(draw, target)
        GeometryWriter(copies, self._resources, program, draw).write()
        copies.close()
