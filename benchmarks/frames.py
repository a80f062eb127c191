"""A frame is one tick, the matrices, a clear, the draws, and the reading of one pixel, which waits for them."""

import resource
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import moderngl
import numpy as np

from benchmarks import cubes
from benchmarks.timing import race, report, report_amount
from runner.compile.load import load, read_script
from runner.runtime.player import TICK, Player
from runner.source.diagnostic import Report
from runner.source.place import Source
from runner.system.offscreen import offscreen_driver

DRIVER = offscreen_driver()

from vispy import gloo  # noqa: E402  (It needs the backend that the driver has chosen.)
from vispy.util import transforms  # noqa: E402

from runner.hosts.headless.script import Script  # noqa: E402
from runner.hosts.headless.session import Session  # noqa: E402
from runner.staging import stage  # noqa: E402

SHAPE, MIDDLE = (cubes.SIZE, cubes.SIZE), (cubes.SIZE // 2, cubes.SIZE // 2)
TO_CLIP = (
    transforms.rotate(cubes.TILT, (1, 0, 0)) @ transforms.translate((0, 0, -4.5)) @ transforms.perspective(30, 1, 1, 10)
)


class Lesson:
    def __init__(self, path):
        self.graphics = stage(DRIVER, load(path), Report())
        self.player = Player(self.graphics.program, self.graphics.picker)

    def frame(self):
        self.player.tick(TICK)
        self.graphics.renderer.colour_at(self.player.state, MIDDLE)

    def pick(self):
        """After a tick, as a frame is, so that neither finds its matrices ready."""
        self.player.tick(TICK)
        self.player.press(MIDDLE)

    def picture(self):
        return self.graphics.view(self.player.state)


class IdiomaticGloo:
    """As vispy's own examples are written: a matrix product and a `draw` for each object."""

    def __init__(self, count):
        (self.positions, self.size), self.angle = cubes.layout(count), 0
        self.target = gloo.FrameBuffer(gloo.RenderBuffer(SHAPE), gloo.RenderBuffer(SHAPE, 0x81A6))
        self.program, self.indices = gloo.Program(cubes.VERTEX, cubes.FRAGMENT), gloo.IndexBuffer(cubes.INDICES)
        self.program["a_position"] = gloo.VertexBuffer(cubes.CORNERS)

    def frame(self):
        self.angle += cubes.SPEED / 60
        with self.target:
            gloo.set_viewport(0, 0, *SHAPE)
            gloo.set_state(depth_test=True)
            gloo.clear("black", depth=True)
            for index, position in enumerate(self.positions):
                turn = transforms.rotate(self.angle + cubes.PHASE * index, (0, 1, 0))
                self.program["u_mvp"] = (
                    transforms.scale([self.size] * 3) @ turn @ transforms.translate(position) @ TO_CLIP
                )
                self.program.draw("triangles", self.indices)
            gloo.read_pixels((*MIDDLE, 1, 1))

    def picture(self):
        with self.target:
            return gloo.read_pixels((0, 0, *SHAPE))[:, :, :3]


class TunedModernGL:
    """All the matrices in one numpy product, with all that is constant worked out beforehand."""

    def __init__(self, count):
        (positions, self.size), self.angles = cubes.layout(count), cubes.PHASE * np.arange(count, dtype=float)
        self.rest = np.array([transforms.translate(position) @ TO_CLIP for position in positions])
        self.context = moderngl.create_context(standalone=True, backend="egl")
        self.target = self.context.simple_framebuffer(SHAPE)
        self.program = self.context.program(f"#version 120\n{cubes.VERTEX}", f"#version 120\n{cubes.FRAGMENT}")
        corners, indices = self.context.buffer(cubes.CORNERS), self.context.buffer(cubes.INDICES)
        self.cube = self.context.vertex_array(self.program, [(corners, "3f", "a_position")], indices, 2)
        self.context.enable(moderngl.DEPTH_TEST)

    def frame(self):
        self.angles += cubes.SPEED / 60
        radians, turns, uniform = np.radians(self.angles), np.zeros_like(self.rest), self.program["u_mvp"]
        turns[:, 0, 0] = turns[:, 2, 2] = np.cos(radians) * self.size
        turns[:, 2, 0] = np.sin(radians) * self.size
        turns[:, 0, 2], turns[:, 1, 1], turns[:, 3, 3] = -turns[:, 2, 0], self.size, 1
        with self.context:
            self.target.use()
            self.target.clear(0, 0, 0, 1)
            for matrix in (turns @ self.rest).astype("f4"):
                uniform.write(matrix)
                self.cube.render()
            self.target.read((*MIDDLE, 1, 1))
        DRIVER.make_current()

    def picture(self):
        with self.context:
            rows = np.frombuffer(self.target.read(), "u1").reshape(*SHAPE, 3)[::-1]
        DRIVER.make_current()
        return rows


class InstancedModernGL(TunedModernGL):
    """One draw of lit cubes. A frame rewrites only the four numbers of each matrix that change."""

    def __init__(self, count):
        super().__init__(count)
        self.models = np.array([transforms.translate(it) for it in cubes.layout(count)[0]], "f4")
        self.models[:, 1, 1] = self.size
        program = self.context.program(f"#version 120\n{cubes.LIT_VERTEX}", f"#version 120\n{cubes.LIT_FRAGMENT}")
        program["u_to_clip"].write(TO_CLIP.astype("f4"))
        program["u_tilt"].write(transforms.rotate(cubes.TILT, (1, 0, 0)).astype("f4").copy())
        self.buffer, corners = self.context.buffer(self.models), self.context.buffer(cubes.LIT_CORNERS)
        feeds = [(corners, "3f 3f", "a_position", "a_normal"), (self.buffer, "16f/i", "a_model")]
        self.cube = self.context.vertex_array(program, feeds, self.context.buffer(cubes.LIT_INDICES), 2)

    def frame(self):
        self.angles += cubes.SPEED / 60
        radians, models = np.radians(self.angles), self.models
        models[:, 0, 0] = models[:, 2, 2] = np.cos(radians) * self.size
        models[:, 2, 0] = np.sin(radians) * self.size
        models[:, 0, 2] = -models[:, 2, 0]
        with self.context:
            self.target.use()
            self.target.clear(0, 0, 0, 1)
            self.buffer.write(models)
            self.cube.render(instances=len(models))
            self.target.read((*MIDDLE, 1, 1))
        DRIVER.make_current()


class Scripted:
    """As `--script` runs: a `wait` and a pixel `expect` for each frame."""

    def __init__(self, path):
        plan = load(path)
        text = f"[{{wait: {1 / 60 - 1e-12}}}, {{expect: {{pixel: {list(MIDDLE)}, color: gray, tolerance: 0.6}}}}]"
        self.frame = partial(
            Script(plan).run, read_script(Source(path, text), plan), session := Session(stage(DRIVER, plan, Report()))
        )
        self.picture = session.picture


def race_frames(rivals, rounds, laps):
    pictures = []
    for rival in rivals.values():
        DRIVER.make_current()
        rival.frame()
        pictures.append(rival.picture().astype(int))
    assert pictures[0].any(axis=2).mean() > 0.1, "the scene is blank"
    assert all((abs(picture - pictures[0]).max(axis=2) > 1).mean() < 0.001 for picture in pictures), "pictures differ"

    def turn(rival):
        """gloo remembers which program is in use, so it is told afresh when its turn begins."""

        def frame():
            if turn.holder is not rival:
                turn.holder = rival
                DRIVER.make_current()
            rival.frame()

        return frame

    turn.holder = None
    return race({name: turn(rival) for name, rival in rivals.items()}, rounds, laps)


def main(folder):
    print(DRIVER.name)
    big = cubes.write_lesson(folder, 10_000)
    # First, while this process is small: a child's peak counts what it inherits.
    subprocess.run([sys.executable, "-m", "runner", big, "--screenshot", folder / "a.png", "--time", "1"], check=True)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024

    thousand = Lesson(cubes.write_lesson(folder, 1000))
    times = race_frames({"ours": thousand, "gloo": IdiomaticGloo(1000), "moderngl": TunedModernGL(1000)}, 15, 4)
    report("a frame of 1,000 cubes, by repeat", "idiomatic gloo", times["ours"], times["gloo"], 0.2)
    report("", "tuned moderngl", times["ours"], times["moderngl"], 1.0)
    lit = Lesson(cubes.write_lesson(folder, 10_000, is_lit=True))
    times = race_frames({"ours": lit, "moderngl": InstancedModernGL(10_000)}, 12, 4)
    report(
        "a frame of 10,000 cubes, default shaders", "one instanced moderngl draw", times["ours"], times["moderngl"], 1.1
    )
    times = race_frames({"ours": Lesson(cubes.write_lesson(folder, 100, False)), "gloo": IdiomaticGloo(100)}, 60, 6)
    report("a frame of 100 separately declared objects", "idiomatic gloo", times["ours"], times["gloo"], 0.25)
    times = race_frames({"ours": Lesson(cubes.write_lesson(folder, 1, False)), "gloo": IdiomaticGloo(1)}, 25, 20)
    report("a frame of one cube", "idiomatic gloo", times["ours"], times["gloo"], 0.5)
    times = race_frames({"ours": Scripted(cubes.write_lesson(folder, 1, False)), "gloo": IdiomaticGloo(1)}, 25, 20)
    report("the same through --script", "idiomatic gloo", times["ours"], times["gloo"], 1.0)
    times = race({"frame": thousand.frame, "pick": thousand.pick, "big": Lesson(big).frame}, 15, 4)
    report("a pick among 1,000 objects", "a frame of them", times["pick"], times["frame"], 1.0)
    report("a frame of 10,000 cubes", "1,000 cubes", times["big"], times["frame"], 11)
    report_amount("peak memory of a process that draws 10,000 cubes", peak, "MB", 400)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
