"""A glTF file's tree of nodes, at rest."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from runner.assets.geometry.formats.gltf_data import Document, Json
from runner.assets.geometry.mesh import Rows
from runner.assets.geometry.model import unit
from runner.source.messages import Message


class Placed(NamedTuple):
    """One primitive, where the scene shows it."""

    primitive: Json
    node: Json
    number: int | None  # It is the node's, unless the file has none.
    world: Rows
    instance: Rows  # This is the last factor of `world`, which places one of a node's instances.

    @property
    def is_skinned(self) -> bool:
        return "skin" in self.node and "JOINTS_0" in self.primitive["attributes"]

    def morph_weights(self, json: Json) -> list[float]:
        """Gives the weight that each of its morph targets has at rest."""
        given = self.node.get("weights") or json["meshes"][self.node["mesh"]].get("weights", [])
        count = len(self.primitive.get("targets", []))
        return list(map(float, [*given, *[0] * count][:count]))


def local_matrix(node: Json) -> Rows:
    if "matrix" in node:
        return np.reshape(np.array(node["matrix"], float), (4, 4)).T
    x, y, z, w = unit(np.array([node.get("rotation", [0, 0, 0, 1])], float))[0]
    across = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    matrix = np.eye(4)
    matrix[:3, :3] = (np.eye(3) + 2 * w * across + 2 * across @ across) * node.get("scale", 1)
    matrix[:3, 3] = node.get("translation", 0)
    return matrix


def descend(json: Json, roots: list[int]) -> Iterator[tuple[int, int | None]]:
    """Gives each node with its parent, and a parent before its children."""
    pending: list[tuple[int, int | None]] = [(root, None) for root in reversed(roots)]
    for _ in range(len(json.get("nodes", [])) * 8 + 1):  # Some exporters give a node several parents.
        if not pending:
            return
        yield (top := pending.pop())
        pending += [(child, top[0]) for child in reversed(json["nodes"][top[0]].get("children", []))]
    raise ValueError(Message("a node is its own ancestor"))


def roots_of(json: Json) -> list[int]:
    children = {child for node in json.get("nodes", []) for child in node.get("children", [])}
    return [number for number in range(len(json.get("nodes", []))) if number not in children]


def _placed_nodes(json: Json, roots: list[int]) -> Iterator[tuple[int, Rows]]:
    worlds: dict[int | None, Rows] = {None: np.eye(4)}
    for number, parent in descend(json, roots):
        worlds[number] = worlds[parent] @ local_matrix(json["nodes"][number])
        yield number, worlds[number]


def world_matrices(json: Json) -> dict[int, Rows]:
    """Gives every node's matrix, as a skin's joints need not be in the scene."""
    return dict(_placed_nodes(json, roots_of(json)))


def _meshes_in_scene(document: Document) -> Iterator[tuple[Json, int | None, Rows, Rows]]:
    json = document.json
    roots = json["scenes"][json.get("scene", 0)].get("nodes", []) if json.get("scenes") else roots_of(json)
    for number, world in _placed_nodes(json, roots):
        if "mesh" in (node := json["nodes"][number]):
            instanced = node.get("extensions", {}).get("EXT_mesh_gpu_instancing", {}).get("attributes", {})
            columns = {name.lower(): document.rows(accessor) for name, accessor in instanced.items()}
            for values in zip(*columns.values(), strict=True) if columns else [()]:
                instance = local_matrix(dict(zip(columns, values, strict=True)))
                yield node, number, world @ instance, instance
    if not json.get("nodes"):
        yield from (({"mesh": number}, None, np.eye(4), np.eye(4)) for number in range(len(json.get("meshes", []))))


def primitives_in_scene(document: Document) -> list[Placed]:
    return [
        Placed(primitive, node, number, world, instance)
        for node, number, world, instance in _meshes_in_scene(document)
        for primitive in document.json["meshes"][node["mesh"]]["primitives"]
        if "POSITION" in primitive["attributes"]
    ]


def inverse_binds(document: Document, skin: Json) -> Rows:
    count = len(skin["joints"])
    if "inverseBindMatrices" not in skin:
        return np.tile(np.eye(4), (count, 1, 1))
    return document.rows(skin["inverseBindMatrices"]).reshape(-1, 4, 4).swapaxes(1, 2)[:count].astype(float)


def influences(document: Document, attributes: Json) -> tuple[Rows, Rows]:
    """The joints that pull each vertex, and their weights."""
    sets = [name.removeprefix("JOINTS_") for name in attributes if name.startswith("JOINTS_")]
    numbers, weights = (
        np.hstack([document.rows(attributes[f"{kind}_{each}"]) for each in sets]) for kind in ("JOINTS", "WEIGHTS")
    )
    return numbers.astype(int), weights
