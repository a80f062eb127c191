"""Live `segments`. Each shape that the controls can ask for is built, and a draw takes its own range of them all."""

import itertools
import math
import re
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from runner.assets.geometry.build import Given, Meshes
from runner.assets.geometry.mesh import Mesh
from runner.compile.behaviour.controls import labels_and_values
from runner.compile.expr.build import ZERO, constant
from runner.compile.expr.live import compile_as
from runner.compile.expr.operators import choose
from runner.compile.expr.parser import formula
from runner.compile.scene.scope import Scope
from runner.program.graph import Array, Const, Expr, Type
from runner.source import limits
from runner.source.diagnostic import fault
from runner.source.messages import Message
from runner.source.nodes import Scalar
from runner.source.place import Place
from runner.spec.controls import Choice, Control, Slider
from runner.spec.geometry import Geometry


class _Stops(NamedTuple):
    """The values that a control can give its variable, and which of them the variable is nearest to."""

    values: list[float]
    nearest: Expr


def _too_many(place: Place) -> Exception:
    message = Message(
        'the controls of "segments" have too many settings: the limit is {limit:,}', limit=limits.SEGMENTS
    )
    return fault("limit", place, message, Message('give the slider a larger "step", or use a choice'))


def _stops_of(control: Slider | Choice, scope: Scope) -> _Stops:
    now = compile_as(Type.NUMBER, control.bind, scope, '"segments"')
    if isinstance(control, Choice):
        options = (compile_as(Type.NUMBER, each, scope, '"segments"') for _, each in labels_and_values(control))
        values = sorted({each.value.item(0) for each in options if isinstance(each, Const)})
        nearest: Expr = ZERO
        for low, high in itertools.pairwise(values):
            nearest = formula("below + (now > middle)", below=nearest, now=now, middle=constant((low + high) / 2))
        return _Stops(values, nearest)
    if control.step is None:
        message = Message('a slider for "segments" needs a "step"')
        raise fault("control", control.place, message, Message("add step: 1"))
    if (steps := (control.max - control.min) / control.step) >= limits.SEGMENTS:
        raise _too_many(control.place)
    last = math.ceil(steps - 1e-9)
    given = {"least": constant(control.min), "gap": constant(control.step), "last": constant(last)}
    values = [min(control.min + number * control.step, control.max) for number in range(last + 1)]
    return _Stops(values, formula("clamp(round((now - least) / gap), 0, last)", now=now, **given))


def _counts(spec: Geometry, scope: Scope) -> Array:
    """The segments around and along, in one row or in one for each copy."""
    columns = []
    for each in spec.segments:
        value = compile_as(Type.NUMBER, each, scope, '"segments"') if isinstance(each, Scalar) else constant(each)
        if not isinstance(value, Const):
            message = Message('"segments" can follow only "index" and the variables of sliders and choices')
            hint = Message("name such a variable here itself, since each of its shapes is built beforehand")
            raise fault("geometry", spec.at("segments"), message, hint)
        if not (value.value < limits.SEGMENTS + 1).all():
            message = Message(
                "too many {what}: the limit is {limit:,}", what=Message("segments"), limit=limits.SEGMENTS
            )
            raise fault("limit", spec.at("segments"), message)
        columns.append(np.floor(value.value[:, 0].clip(0) + 1e-9).astype(int))
    rows = max(map(len, columns))
    return np.stack([each.repeat(rows // len(each)) for each in columns], axis=1)


def _end_to_end(meshes: list[Mesh]) -> Mesh:
    attributes = {name: np.concatenate([each.attributes[name] for each in meshes]) for name in meshes[0].attributes}
    starts = itertools.accumulate((each.vertex_count for each in meshes), initial=0)
    indices = [each.indices + start for each, start in zip(meshes, starts, strict=False) if each.indices is not None]
    return replace(meshes[0], attributes=attributes, indices=np.concatenate(indices) if indices else None)


class Divisions:
    """The ways in which one geometry can be cut."""

    def __init__(self, spec: Geometry, controls: tuple[Control, ...], scope: Scope) -> None:
        words = {word for each in spec.segments if isinstance(each, Scalar) for word in re.findall(r"\w+", each.text)}
        bound = (each for each in controls if isinstance(each, Slider | Choice) and each.bind.text in words)
        stops = {each.bind.text: own for each in bound if (own := _stops_of(each, scope)).values}
        if math.prod(len(each.values) for each in stops.values()) > limits.SEGMENTS:
            raise _too_many(spec.at("segments"))
        self._setting: Expr = ZERO
        for values, nearest in stops.values():
            self._setting = formula("a * count + b", a=self._setting, count=constant(len(values)), b=nearest)
        settings = itertools.product(*(map(constant, each.values) for each in stops.values()))
        self._counts = [_counts(spec, scope.hiding(**dict(zip(stops, each, strict=True)))) for each in settings]
        distinct = np.unique(np.concatenate(self._counts), axis=0).tolist()
        self.specs = [spec.cut_into(tuple(each)) for each in distinct]

    def build(self, meshes: Meshes, given: Given) -> tuple[Mesh, Expr]:
        """All the shapes as one mesh, and the first and the count of what is drawn of it."""
        built = [meshes.build(each, given) for each in self.specs]
        starts = itertools.accumulate((each.drawn_count for each in built), initial=0)
        spans = {
            spec.segments: (start, mesh.drawn_count)
            for spec, mesh, start in zip(self.specs, built, starts, strict=False)
        }
        ranges = (np.array([spans[tuple(row)] for row in each.tolist()], float) for each in self._counts)
        return _end_to_end(built), choose(self._setting, *(Const(Type.VEC2, each) for each in ranges))
