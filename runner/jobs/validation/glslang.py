"""Some drivers accept GLSL that every browser refuses. glslangValidator, where it is installed, does not."""

import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

from runner.compile.glsl.dialects import is_es
from runner.compile.glsl.faults.log import read_log
from runner.compile.glsl.pairs import as_glsl
from runner.compile.glsl.translate import Translation, for_checking
from runner.compile.plan import Plan
from runner.source.diagnostic import Report
from runner.source.messages import Message
from runner.source.output import scratch_folder

PROGRAM = "glslangValidator"
_ADVICE = {
    "floating-point suffix": Message('drop the "f"'),
    "while loops": Message("write a for loop with constant bounds, and leave it with break"),
    "inductive": Message("write for (int i = 0; i < CONSTANT; i++), and leave it with break"),
    "constant-index": Message("index with a constant or a loop's counter"),
}


@cache
def _webgl_limits(program: str) -> str:
    usual = subprocess.run([program, "-c"], capture_output=True, text=True, check=False).stdout
    return re.sub(r"(?m)^(\w+Loops|general\w+Indexing) 1", r"\1 0", usual)


@cache
def _complaints(program: str, stage: str, translation: Translation) -> list[tuple[int, str]]:
    text = translation.text
    with scratch_folder() as folder:
        Path(folder, "webgl.conf").write_text(_webgl_limits(program) if text.startswith("#version 100") else "")
        Path(folder, f"shader.{stage[:4]}").write_text(text)
        command = [program, *(["webgl.conf"] if text.startswith("#version 100") else []), f"shader.{stage[:4]}"]
        log = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False).stdout
    return read_log(log, translation.lines)[0]


def check_as_a_browser(plan: Plan, report: Report) -> None:
    program = shutil.which(PROGRAM)
    for shader in plan.shaders if program and "browser" not in report.silenced else ():
        if (
            shader.version == "300 es"
            and not shader.is_shadertoy
            and not shader.origin.text.lstrip(" \t\ufeff").startswith("#version")
        ):
            message = Message('a browser would refuse this: "#version 300 es" must be the very first line')
            report.warn(
                "browser", shader.place_of("version"), message, Message("move the comments and blank lines below it")
            )
        if is_es(shader.version) and not shader.is_default:
            text = for_checking(as_glsl(shader), shader.version)
            for line, complaint in dict(reversed(_complaints(program, shader.stage, text))).items():
                hint = next((advice for words, advice in _ADVICE.items() if words in complaint), None)
                place = shader.place_of(line=line)
                report.warn(
                    "browser", place, Message("a browser would refuse this: {complaint}", complaint=complaint), hint
                )
