"""A frame is one tick, the matrices, a clear, the draws, and the reading of one pixel, which waits for them."""

import itertools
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
from runner.jobs.machine.offscreen import offscreen_driver
from runner.player.runtime.player import TICK, Player
from runner.source.diagnostic import Report
from runner.source.place import Source

DRIVER = offscreen_driver()

from vispy import gloo  # noqa: E402  (It needs the backend that the driver has chosen.)
from vispy.util import transforms  # noqa: E402

from runner.jobs.headless.script import Script  # noqa: E402
from runner.jobs.headless.session import Session  # noqa: E402
from runner.jobs.staging import stage  # noqa: E402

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


class ModernGL:
    """In a context of its own, with all that is constant worked out beforehand."""

    def __init__(self, count, vertex, fragment):
        (self.positions, self.size), self.angles = cubes.layout(count), cubes.PHASE * np.arange(count, dtype=float)
        self.context = moderngl.create_context(standalone=True, backend="egl")
        self.target = self.context.simple_framebuffer(SHAPE)
        self.program = self.context.program(f"#version 120\n{vertex}", f"#version 120\n{fragment}")
        self.context.enable(moderngl.DEPTH_TEST)

    def turn(self, matrices):
        """It writes only the four numbers of each that change."""
        self.angles += cubes.SPEED / 60
        radians = np.radians(self.angles)
        matrices[:, 0, 0] = matrices[:, 2, 2] = np.cos(radians) * self.size
        matrices[:, 2, 0] = np.sin(radians) * self.size
        matrices[:, 0, 2] = -matrices[:, 2, 0]
        return matrices

    def frame(self):
        with self.context:
            self.target.use()
            self.target.clear(0, 0, 0, 1)
            self.draw()
            self.target.read((*MIDDLE, 1, 1))
        DRIVER.make_current()

    def picture(self):
        with self.context:
            rows = np.frombuffer(self.target.read(), "u1").reshape(*SHAPE, 3)[::-1]
        DRIVER.make_current()
        return rows


class TunedModernGL(ModernGL):
    """All the matrices in one numpy product, and then two calls for each cube."""

    def __init__(self, count):
        super().__init__(count, cubes.VERTEX, cubes.FRAGMENT)
        self.turns = np.array([transforms.scale([self.size] * 3)] * count, float)
        self.rest = np.array([transforms.translate(position) @ TO_CLIP for position in self.positions])
        corners, indices = self.context.buffer(cubes.CORNERS), self.context.buffer(cubes.INDICES)
        self.cube = self.context.vertex_array(self.program, [(corners, "3f", "a_position")], indices, 2)

    def draw(self):
        uniform = self.program["u_mvp"]
        for matrix in (self.turn(self.turns) @ self.rest).astype("f4"):
            uniform.write(matrix)
            self.cube.render()


class InstancedModernGL(ModernGL):
    """One draw of lit cubes."""

    def __init__(self, count):
        super().__init__(count, cubes.LIT_VERTEX, cubes.LIT_FRAGMENT)
        self.models = np.array([transforms.translate(position) for position in self.positions], "f4")
        self.models[:, 1, 1] = self.size
        self.program["u_to_clip"].write(TO_CLIP.astype("f4"))
        self.program["u_tilt"].write(transforms.rotate(cubes.TILT, (1, 0, 0)).astype("f4").copy())
        self.buffer, corners = self.context.buffer(self.models), self.context.buffer(cubes.LIT_CORNERS)
        feeds = [(corners, "3f 3f", "a_position", "a_normal"), (self.buffer, "16f/i", "a_model")]
        self.cube = self.context.vertex_array(self.program, feeds, self.context.buffer(cubes.LIT_INDICES), 2)

    def draw(self):
        self.buffer.write(self.turn(self.models))
        self.cube.render(instances=len(self.models))


class DriverAlone(TunedModernGL):
    """The least that one cube can take: a whole turn's matrices are made beforehand, and no context is switched."""

    def __init__(self):
        super().__init__(1)
        turn = [(self.turn(self.turns) @ self.rest).astype("f4").tobytes() for _ in range(360 * 60 // cubes.SPEED)]
        self.matrices, self.uniform = itertools.cycle(turn), self.program["u_mvp"]

    def take_turn(self):
        self.context.__enter__()
        self.target.use()

    def frame(self):
        self.target.clear(0, 0, 0, 1)
        self.uniform.write(next(self.matrices))
        self.cube.render()
        self.target.read((*MIDDLE, 1, 1))


class Scripted:
    """As `--script` runs: a `wait` and a pixel `expect` for each frame."""

    def __init__(self, path):
        plan = load(path)
        text = f"[{{wait: {1 / 60 - 1e-12}}}, {{expect: {{pixel: {list(MIDDLE)}, color: gray, tolerance: 0.6}}}}]"
        session = Session(stage(DRIVER, plan, Report()))
        self.frame = partial(Script(plan).run, read_script(Source(path, text), plan), session)
        self.picture = session.picture


def race_frames(rivals, rounds, laps):
    def turn(rival):
        """gloo remembers which program is in use, so it is told afresh when its turn begins."""

        def frame():
            if turn.holder is not rival:
                turn.holder = rival
                getattr(rival, "take_turn", DRIVER.make_current)()
            rival.frame()

        return frame

    turn.holder, pictures = None, []
    for rival in rivals.values():
        turn(rival)()
        pictures.append(rival.picture().astype(int))
    assert pictures[0].any(axis=2).mean() > 0.1, "the scene is blank"
    assert all((abs(picture - pictures[0]).max(axis=2) > 1).mean() < 0.001 for picture in pictures), "pictures differ"
    times = race({name: turn(rival) for name, rival in rivals.items()}, rounds, laps)
    DRIVER.make_current()
    return times


def main(folder):
    print(DRIVER.name)
    big = cubes.write_lesson(folder, 10_000)
    # First, while this process is small: a child's peak counts what it inherits.
    subprocess.run([sys.executable, "-m", "runner", big, "--screenshot", folder / "a.png", "--time", "1"], check=True)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024

    thousand = Lesson(cubes.write_lesson(folder, 1000))
    times = race_frames({"ours": thousand, "gloo": IdiomaticGloo(1000)}, 10, 4)
    report("a frame of 1,000 cubes, by repeat", "idiomatic gloo", times["ours"], times["gloo"], 0.2)
    times = race_frames({"ours": Lesson(cubes.write_lesson(folder, 1000)), "moderngl": TunedModernGL(1000)}, 100, 4)
    report("", "tuned moderngl", times["ours"], times["moderngl"], 1.0)
    lit = Lesson(cubes.write_lesson(folder, 10_000, is_lit=True))
    times = race_frames({"ours": lit, "moderngl": InstancedModernGL(10_000)}, 40, 4)
    report(
        "a frame of 10,000 cubes, default shaders", "one instanced moderngl draw", times["ours"], times["moderngl"], 1.1
    )
    times = race_frames({"ours": Lesson(cubes.write_lesson(folder, 100, False)), "gloo": IdiomaticGloo(100)}, 60, 6)
    report("a frame of 100 separately declared objects", "idiomatic gloo", times["ours"], times["gloo"], 0.25)
    one = cubes.write_lesson(folder, 1, False)
    rivals = {"ours": Lesson(one), "script": Scripted(one), "gloo": IdiomaticGloo(1), "driver": DriverAlone()}
    times = race_frames(rivals, 60, 20)
    report("a frame of one cube", "idiomatic gloo", times["ours"], times["gloo"])
    report("  of which the driver alone", "idiomatic gloo", times["driver"], times["gloo"])
    report("the same through --script", "idiomatic gloo", times["script"], times["gloo"], 1.0)
    times = race({"frame": thousand.frame, "pick": thousand.pick, "big": Lesson(big).frame}, 15, 4)
    report("a pick among 1,000 objects", "a frame of them", times["pick"], times["frame"], 1.0)
    report("a frame of 10,000 cubes", "1,000 cubes", times["big"], times["frame"], 11)
    report_amount("peak memory of a process that draws 10,000 cubes", peak, "MB", 400)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
