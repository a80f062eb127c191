"""Refuses a uniform that no shader under it names."""

from collections import defaultdict
from collections.abc import Sequence

from runner.compile.drawing.passes import PassPlan
from runner.compile.glsl.shaders import Shader, Shaders
from runner.compile.modes.mode import Mode
from runner.compile.scene.objects import SceneObject
from runner.compile.scene.scene import Scene
from runner.source.diagnostic import Report
from runner.source.hints import did_you_mean, nearest
from runner.source.messages import Message
from runner.source.nodes import Mapping, Scalar
from runner.spec.objects import Drawn
from runner.spec.passes import Pass


def refuse_uniforms_no_shader_names(
    scene: Scene, specs: Sequence[Pass], passes: Sequence[PassPlan], modes: list[Mode], shaders: Shaders
) -> None:
    """An object's own shaders count, even if no pass uses them."""
    layers: list[Drawn] = [*(each.spec for each in scene.objects), *specs]
    overlays: defaultdict[SceneObject, list[Mapping]] = defaultdict(list)
    for mode in modes:
        overlays[mode.object] += [mode.overlay[0]] if mode.overlay else []
    under = _shaders_under(scene, passes, overlays, shaders)
    has_lost_pass = len({id(planned.spec) for planned in passes}) != len(specs)
    if has_lost_pass or (scene.report.failed and any(map(_has_gaps, layers))):
        return  # The shader that names a uniform may be in what was left out.
    tables = [*(layer.uniforms for layer in layers), *(table for each in overlays.values() for table in each)]
    for table in filter(None, tables):
        if None not in (own := under[id(table)]):
            words = {word for shader in own if shader and not shader.is_default for word in shader.words}
            _refuse_in(table, words, scene.report)


def _shaders_under(
    scene: Scene, passes: Sequence[PassPlan], overlays: defaultdict[SceneObject, list[Mapping]], shaders: Shaders
) -> defaultdict[int, set[Shader | None]]:
    """Maps the id of each table of uniforms to the shaders that it reaches. None stands for one that is unreadable."""
    users: list[tuple[SceneObject, tuple[Pass, ...]]] = [
        (each, ()) for each in scene.objects if each.mesh or each.spec.geometry or each.spec.shaders
    ]
    users += [
        (each, (planned.spec,)) for planned in passes for each in planned.objects if each.mesh or each.spec.geometry
    ]
    under: defaultdict[int, set[Shader | None]] = defaultdict(set)
    for user, above in users:
        layers: list[Drawn] = [*(each.spec for each in reversed(user.lineage)), *above]
        pair: Sequence[Shader | None] = [None]
        with scene.report:
            pair = shaders.pair_for(layers)
        tables = [*(layer.uniforms for layer in layers), *(table for each in user.lineage for table in overlays[each])]
        for table in filter(None, tables):
            under[id(table)].update(pair)
    return under


def _has_gaps(layer: Drawn) -> bool:
    stages = layer.shaders and any(map(layer.shaders.lost, ("vertex", "fragment", "common")))
    return bool(stages) or any(map(layer.lost, ("shaders", "objects", "passes")))


def _refuse_in(table: Mapping, words: set[str], report: Report) -> None:
    for name in (name for name in table if name not in words):
        hint = Message("remove it, or declare it in a shader")
        if not words:
            hint = Message('the default shaders need no uniforms; for a colour, write "color"')
        if not name.isidentifier():
            hint = Message("give an array whole, as a list, and a struct as a mapping")
        if meant := nearest(name, words):
            report.lose(Scalar(meant))  # That it is left unset is the same mistake.
        message = Message('no shader here names the uniform "{name}"', name=name)
        report.error("uniform", table.names[name].place, message, did_you_mean(name, words, hint))
