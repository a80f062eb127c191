"""Which of a geometry's attributes each of a shader's takes."""

from collections.abc import Iterable

from runner.compile.draws import DrawPlan
from runner.compile.glsl.pairs import FACE_ATTRIBUTE
from runner.geometry.mesh import Mesh, plain_name
from runner.program.vertices import FACE
from runner.source.diagnostic import Report, fault
from runner.source.hints import choices

DEFAULT_ATTRIBUTES = {"a_normal": (0, 0, 1, 1), "a_uv": (0, 0, 0, 1), "a_color": (1, 1, 1, 1)}


def match_attributes(
    draw: DrawPlan, mesh: Mesh, types: Iterable[tuple[str, str]]
) -> dict[str, str | tuple[float, ...]]:
    """The picks' attribute is among them, whether or not these shaders have it."""
    report, sources = Report(), dict[str, str | tuple[float, ...]]()
    for name, type in [*types, (FACE_ATTRIBUTE, "float")]:
        with report:
            if type.startswith(("mat", "type")):
                raise fault(
                    draw.vertex.place_of(name), f'"{name}" cannot be a matrix attribute', "give each column its own"
                )
            if draw.vertex.is_default and name in DEFAULT_ATTRIBUTES and not mesh.matching(name):
                sources[name] = DEFAULT_ATTRIBUTES[name]
            elif mesh.attributes:
                sources[name] = _source(name.removeprefix("lesson_"), mesh, draw)
    report.stop_if_failed()
    return sources


def _source(name: str, mesh: Mesh, draw: DrawPlan) -> str:
    place, matches, wanted = draw.object.place, mesh.matching(name), plain_name(name)
    if len(matches) > 1:
        message = f'the shader\'s "{name}" could be ' + " or ".join(f'"{match}"' for match in matches)
        raise fault(place, message, f'rename the one that it means to "{name}"')
    if not matches and wanted != "face":
        hint = f'add "{wanted}" under "attributes"; to give it another\'s data, write {name}: and that one\'s name'
        message = f'the vertex shader needs the attribute "{name}", and this geometry has no "{wanted}"'
        raise fault(place, message, f"{hint}\n{choices(wanted, mesh.attributes, 'it has')}")
    return matches[0] if matches else FACE
