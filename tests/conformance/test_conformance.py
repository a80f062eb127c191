import json
from fractions import Fraction

import numpy as np
import pytest

from runner.player.runtime import straight_line as straight
from runner.player.runtime.player import Hit, Player
from runner.player.runtime.values import Values
from runner.program.operations import OPERATIONS
from runner.program.wire import to_wire
from tests.conformance.cases import TRACES, VECTORS, assert_follows, is_close, traced, vector_call
from tests.program.unwiring import from_wire


def test_every_operation_has_vectors():
    assert VECTORS.keys() == OPERATIONS.keys()


@pytest.mark.parametrize("operation", VECTORS)
def test_the_operations(operation, monkeypatch):
    monkeypatch.setattr(straight, "FEWEST_ROWS", 2)
    for vector in VECTORS[operation]:
        call, values = vector_call(operation, *vector), Values()
        for _ in range(10):  # The last few go through straight-line code.
            for variable, rows in zip(call.args, vector[0], strict=True):
                values.store(variable, np.full(np.shape(rows), 7.0))
                values.store(variable, np.array(rows, float))
            assert is_close(values.rows(call), vector[1], 1e-12), vector


class Given:
    step = None

    def hit(self, state, point):
        return Hit(**self.step["hit"]) if "hit" in self.step else None

    def colour(self, state, point, probe):
        return self.step["colour"]


@pytest.mark.parametrize("path", TRACES, ids=lambda path: path.stem)
def test_the_traces_replay_after_a_round_trip(path, tmp_path):
    trace, program = traced(path, tmp_path)
    document, buffers = to_wire(program)
    program, said, seen = from_wire(json.loads(json.dumps(document, allow_nan=False)), buffers), [], []
    player = Player(program, picker := Given(), said.append, trace["seed"])
    for step in trace["steps"]:
        picker.step, (kind, *given) = step, step["event"]
        if kind != "start":
            getattr(player, kind)(Fraction(*given) if kind == "tick" else tuple(given) if given[1:] else given[0])
        values = {name: player.state.values.rows(value).copy() for name, value in program.objects[0].values.items()}
        seen.append({"values": values, "said": said.copy()})
        said.clear()
    assert_follows(trace, seen)
