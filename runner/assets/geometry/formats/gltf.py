"""glTF 2.0: the default scene as one model, at rest or bound to its rig."""

from dataclasses import replace

import numpy as np

from runner.assets.geometry.formats.gltf_data import Document, Json
from runner.assets.geometry.formats.gltf_nodes import (
    Placed,
    influences,
    inverse_binds,
    primitives_in_scene,
    world_matrices,
)
from runner.assets.geometry.formats.gltf_rig import Rigging
from runner.assets.geometry.mesh import Mesh, Part, Rows
from runner.assets.geometry.model import Model, ModelFile, merged, unit, unit_colors
from runner.source.messages import Message

_MODES = ["points", "lines", "line-loop", "line-strip", "triangles", "triangle-strip", "triangle-fan"]


def read(file: ModelFile) -> Model:
    document = Document(file)
    placed = primitives_in_scene(document)
    accessors = [each.primitive.get("indices", each.primitive["attributes"]["POSITION"]) for each in placed]
    file.count_triangles(sum(document.json["accessors"][number]["count"] // 3 for number in accessors))
    if not placed:
        raise ValueError(Message("its scene has no meshes"))
    worlds = world_matrices(document.json) if document.json.get("skins") else {}
    pieces = [
        _piece(document, each, _skinning(document, each, worlds) if each.is_skinned else each.world[None])
        for each in placed
    ]
    model = merged(pieces)
    if file.motion:
        rigging = Rigging(document, placed)
        bound = merged([_piece(document, each, rigging.binding(each)[None]) for each in placed])
        model = replace(bound, rig=rigging.rig([len(each.vertices) for each in pieces], model.vertices))
    document.tell_of_what_is_passed_over()
    return model.tinted()


def _piece(document: Document, placed: Placed, matrices: Rows) -> Model:
    primitive, weights = placed.primitive, placed.morph_weights(document.json)
    attributes = primitive["attributes"]

    def morphed(name: str) -> Rows:
        rows = document.rows(attributes[name])
        for weight, target in zip(weights, primitive.get("targets", []), strict=False):
            if weight and name in target:
                rows = rows + float(weight) * document.rows(target[name])
        return rows

    linear, vertices = matrices[:, :3, :3], morphed("POSITION")
    indices = document.rows(primitive["indices"])[:, 0].astype(int) if "indices" in primitive else None
    outline = Mesh({"position": vertices}, indices, _MODES[primitive.get("mode", 4)])
    is_mirrored = not placed.is_skinned and np.linalg.det(linear[0]) < 0
    corners = outline.vertices.elements()[:, :: -1 if is_mirrored else 1].ravel()
    normals = colors = None
    if "NORMAL" in attributes:
        normals = unit(_applied(np.linalg.pinv(linear).swapaxes(1, 2), morphed("NORMAL"))).astype(np.float32)[corners]
    if "COLOR_0" in attributes:
        colors = unit_colors(morphed("COLOR_0"), largest=1)[corners]
    texture = document.color_texture(primitive.get("material"))
    transform = texture.get("extensions", {}).get("KHR_texture_transform", {})
    uv_set = f"TEXCOORD_{transform.get('texCoord', texture.get('texCoord', 0))}"
    uvs = _upright(morphed(uv_set), transform)[corners] if uv_set in attributes else None
    part = Part(f"{outline.element}s", len(corners), document.material(primitive.get("material")))
    return Model(_applied(linear, vertices) + matrices[:, :3, 3], corners, (part,), normals, uvs, colors)


def _applied(matrices: Rows, vectors: Rows) -> Rows:
    """The vectors, multiplied by one matrix for all or by one matrix each."""
    moved: Rows = vectors @ matrices[0].T if len(matrices) == 1 else np.einsum("nij,nj->ni", matrices, vectors)
    return moved


def _skinning(document: Document, placed: Placed, worlds: dict[int, Rows]) -> Rows:
    """The matrix that the skin gives each vertex, which takes the place of the node's own."""
    skin = document.json["skins"][placed.node["skin"]]
    joints = np.array([worlds[joint] for joint in skin["joints"]]) @ inverse_binds(document, skin)
    numbers, weights = influences(document, placed.primitive["attributes"])
    matrices = sum(
        share[:, None, None] * joints.take(joint, 0, mode="clip")
        for joint, share in zip(numbers.T, weights.T, strict=True)
    )
    total = weights.sum(axis=1)[:, None, None]
    return np.where(total > 0, matrices / total, np.eye(4))


def _upright(uvs: Rows, transform: Json) -> Rows:
    """glTF's v runs down the image, and a lesson's runs up."""
    cos = np.cos(transform.get("rotation", 0))
    sin = np.sin(transform.get("rotation", 0))
    moved = (uvs * np.array(transform.get("scale", 1.0))) @ [[cos, -sin], [sin, cos]] + transform.get("offset", 0)
    return np.asarray(moved * [1, -1] + [0, 1], np.float32)
