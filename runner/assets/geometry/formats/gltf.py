"""glTF 2.0: the default scene, standing still, as one model."""

from collections.abc import Iterator

import numpy as np

from runner.assets.geometry.formats.gltf_data import Document, Json
from runner.assets.geometry.mesh import Mesh, Part, Rows
from runner.assets.geometry.model import Model, ModelFile, merged, unit, unit_colors
from runner.source.messages import Message

_MODES = ["points", "lines", "line-loop", "line-strip", "triangles", "triangle-strip", "triangle-fan"]


def read(file: ModelFile) -> Model:
    document = Document(file)
    placed = [
        (primitive, node, matrix)
        for node, matrix in _meshes_in_scene(document)
        for primitive in document.json["meshes"][node["mesh"]]["primitives"]
        if "POSITION" in primitive["attributes"]
    ]
    accessors = [primitive.get("indices", primitive["attributes"]["POSITION"]) for primitive, _, _ in placed]
    file.count_triangles(sum(document.json["accessors"][number]["count"] // 3 for number in accessors))
    if not placed:
        raise ValueError(Message("its scene has no meshes"))
    worlds = _world_matrices(document.json)
    return merged([_piece(document, *each, worlds) for each in placed]).tinted()


def _local_matrix(node: Json) -> Rows:
    if "matrix" in node:
        return np.reshape(np.array(node["matrix"], float), (4, 4)).T
    x, y, z, w = unit(np.array([node.get("rotation", [0, 0, 0, 1])], float))[0]
    across = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    matrix = np.eye(4)
    matrix[:3, :3] = (np.eye(3) + 2 * w * across + 2 * across @ across) * node.get("scale", 1)
    matrix[:3, 3] = node.get("translation", 0)
    return matrix


def _descend(json: Json, roots: list[int]) -> Iterator[tuple[int, int | None]]:
    """Gives each node with its parent, and a parent before its children."""
    pending: list[tuple[int, int | None]] = [(root, None) for root in reversed(roots)]
    for _ in range(len(json.get("nodes", [])) * 8 + 1):  # Some exporters give a node several parents.
        if not pending:
            return
        yield (top := pending.pop())
        pending += [(child, top[0]) for child in reversed(json["nodes"][top[0]].get("children", []))]
    raise ValueError(Message("a node is its own ancestor"))


def _roots(json: Json) -> list[int]:
    children = {child for node in json.get("nodes", []) for child in node.get("children", [])}
    return [number for number in range(len(json.get("nodes", []))) if number not in children]


def _placed_nodes(json: Json, roots: list[int]) -> Iterator[tuple[int, Rows]]:
    worlds: dict[int | None, Rows] = {None: np.eye(4)}
    for number, parent in _descend(json, roots):
        worlds[number] = worlds[parent] @ _local_matrix(json["nodes"][number])
        yield number, worlds[number]


def _world_matrices(json: Json) -> dict[int, Rows]:
    """A skin's joints need not be in the scene."""
    return dict(_placed_nodes(json, _roots(json))) if json.get("skins") else {}


def _meshes_in_scene(document: Document) -> Iterator[tuple[Json, Rows]]:
    json = document.json
    roots = json["scenes"][json.get("scene", 0)].get("nodes", []) if json.get("scenes") else _roots(json)
    for number, world in _placed_nodes(json, roots):
        if "mesh" in (node := json["nodes"][number]):
            instanced = node.get("extensions", {}).get("EXT_mesh_gpu_instancing", {}).get("attributes", {})
            columns = {name.lower(): document.rows(accessor) for name, accessor in instanced.items()}
            for values in zip(*columns.values(), strict=True) if columns else [()]:
                yield node, world @ _local_matrix(dict(zip(columns, values, strict=True)))
    if not json.get("nodes"):
        yield from (({"mesh": number}, np.eye(4)) for number in range(len(json.get("meshes", []))))


def _piece(document: Document, primitive: Json, node: Json, world: Rows, worlds: dict[int, Rows]) -> Model:
    attributes = primitive["attributes"]
    weights = node.get("weights") or document.json["meshes"][node["mesh"]].get("weights", [])

    def morphed(name: str) -> Rows:
        rows = document.rows(attributes[name])
        for weight, target in zip(weights, primitive.get("targets", []), strict=False):
            if weight and name in target:
                rows = rows + float(weight) * document.rows(target[name])
        return rows

    is_skinned = "skin" in node and "JOINTS_0" in attributes
    matrices = _skinning(document, attributes, node["skin"], worlds) if is_skinned else world[None]
    linear, vertices = matrices[:, :3, :3], morphed("POSITION")
    indices = document.rows(primitive["indices"])[:, 0].astype(int) if "indices" in primitive else None
    outline = Mesh({"position": vertices}, indices, _MODES[primitive.get("mode", 4)])
    is_mirrored = not is_skinned and np.linalg.det(linear[0]) < 0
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


def _skinning(document: Document, attributes: Json, number: int, worlds: dict[int, Rows]) -> Rows:
    """The matrix that the skin gives each vertex, which takes the place of the node's own."""
    skin = document.json["skins"][number]
    joints = np.array([worlds[joint] for joint in skin["joints"]])
    if "inverseBindMatrices" in skin:
        joints = joints @ document.rows(skin["inverseBindMatrices"]).reshape(-1, 4, 4).swapaxes(1, 2)[: len(joints)]
    sets = [name.removeprefix("JOINTS_") for name in attributes if name.startswith("JOINTS_")]
    numbers, weights = (
        np.hstack([document.rows(attributes[f"{kind}_{each}"]) for each in sets]) for kind in ("JOINTS", "WEIGHTS")
    )
    matrices = sum(
        share[:, None, None] * joints.take(joint.astype(int), 0, mode="clip")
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
