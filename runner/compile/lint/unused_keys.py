"""Tells of what a lesson says, and nothing acts on."""

from collections.abc import Iterable, Sequence

from runner.compile.drawing.passes import PassPlan
from runner.compile.scene.objects import SceneObject
from runner.compile.scene.scene import Scene
from runner.source.messages import Message
from runner.source.place import Place

_DRAW_KEYS = {
    "line_width": Message("no lines are drawn with it"),
    "instances": Message('no geometry under it has "instances"'),
}


def warn_of_keys_without_effect(scene: Scene, passes: Sequence[PassPlan], values_used: set[int]) -> None:
    def warn(place: Place, name: str, cause: str) -> None:
        message = Message('"{name}" affects nothing: {cause}', name=name, cause=cause)
        scene.report.warn("no-effect", place, message, Message("remove it"))

    for layer in [*(each.spec for each in scene.objects), *(each.spec for each in passes)]:
        for name, cause in _DRAW_KEYS.items() if layer.draw else ():
            if layer.draw and layer.draw.has(name) and id(getattr(layer.draw, name)) not in values_used:
                warn(layer.draw.at(name), name, cause)
    drawn = {each for planned in passes for each in planned.draws}
    for each in scene.objects:
        spec = each.spec
        if spec.texture is not None and id(spec.texture) not in values_used:
            warn(
                spec.at("texture"), "texture", Message("a shader of your own needs a uniform whose value is color_map")
            )
        if spec.text_size is not None and not any(below.spec.has("text") for below in each.subtree()):
            warn(spec.at("text_size"), "text_size", Message('there is no "text" here or below'))
        has_maps = each.mesh and any("color" in part.material.maps for part in each.mesh.parts)
        if each in drawn and has_maps and id(spec.geometry) not in values_used:
            hint = Message("give a sampler2D the value color_map, and read it at v_uv")
            message = Message("this model has textures, and its shaders do not show them")
            scene.report.warn("unused-map", each.place, message, hint)


def warn_of_unreachable(
    scene: Scene, passes: Sequence[PassPlan], seen: Iterable[int], listeners: list[tuple[SceneObject, str, Place]]
) -> None:
    """Tells of `listeners`, which wait for the pointer, if they or a descendant are drawn where it cannot reach."""
    drawn = {each for planned in passes if not planned.spec.feedback for each in planned.draws}
    hidden = drawn.difference(*(passes[number].draws for number in seen))
    for listener, title, place in listeners if hidden else ():
        if lost := next((each for each in listener.subtree() if each in hidden), None):
            message = Message(
                "{title} cannot reach {object}, which is drawn only into a target", title=title, object=lost.title
            )
            scene.report.warn("unreachable", place, message, Message("write picks: true on the pass that draws it"))
