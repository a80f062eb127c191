"""Advises a `size` for a model that, in its own units, does not suit the camera."""

import numpy as np

from runner.compile.plan import Plan
from runner.player.runtime.values import Values
from runner.source.diagnostic import Report
from runner.source.messages import Message

_MOST_VERTICES = 20_000  # Of a larger model, only a sample of about this many is looked at.
_SPECK = 0.05  # A model is a speck if it spans less than this share of the picture's side.
_CUT_OFF = 0.02  # A model is cut off if more than this share of its vertices is out of view.


@np.errstate(all="ignore")
def advise_on_sizes(plan: Plan, values: Values, report: Report) -> None:
    passes = (plan.passes[number] for number in plan.program.seen)
    last = {each: (planned.camera, draw) for planned in passes for each, draw in planned.draws.items()}
    for each, (camera, draw) in last.items():
        spec = each.spec.geometry
        is_placed_as_usual = draw.builtins.keys() & {"mvp", "model"}
        if not (spec and spec.file and each.mesh and is_placed_as_usual) or spec.has("size") or each.copies > 1:
            continue
        if spec.instances or not values.number(plan.scene.visible(each)):
            continue
        points = each.mesh.points[:: each.mesh.vertex_count // _MOST_VERTICES + 1]
        model, to_clip = (values.read(matrix).reshape(4, 4) for matrix in (plan.scene.model(each), camera.to_clip))
        clip = points @ model @ to_clip
        is_in_view = (abs(clip[:, :3]) <= clip[:, 3:] * 1.001).all(axis=1)
        facts = {"file": spec.file.text, "extent": np.ptp(points[:, :3], axis=0).max()}
        if not is_in_view.any():
            message = Message('"{file}" is out of sight: in its own units it is {extent:.3g} across', **facts)
        elif 1 - is_in_view.mean() > _CUT_OFF:
            message = Message('"{file}" is cut off: in its own units it is {extent:.3g} across', **facts)
        elif np.ptp(clip[is_in_view, :2] / clip[is_in_view, 3:], axis=0).max() / 2 < _SPECK:
            message = Message('"{file}" is only a speck: in its own units it is {extent:.3g} across', **facts)
        else:
            continue
        hint = Message('beside "file", write size: 2 to scale and centre it')
        report.warn("model-size", spec.file.place, message, hint)
