"""A mesh's triangles as texels, for a shader that follows rays."""

import numpy as np

from runner.assets.geometry.mesh import Mesh, Rows
from runner.program.vertices import element_of
from runner.source import limits
from runner.source.diagnostic import fault
from runner.source.messages import Message
from runner.source.place import Place


def triangle_texels(mesh: Mesh, place: Place) -> Rows:
    """A row for each triangle: its corners' positions with u, then their normals with v, and then their colours."""
    vertices = mesh.vertices
    faces = [vertices.elements(run) for run in vertices.runs if element_of(run.primitive) == "triangle"]
    if mesh.find("position") is None or not sum(map(len, faces)):
        message = Message("this geometry has no triangles")
        raise fault("texture", place, message, Message("give a shape, a model with faces, or positions"))
    corners = np.concatenate(faces)
    if len(corners) > limits.TEXTURE_TRIANGLES:
        message = Message(
            "{count:,} triangles are too many for a texture: the limit is {limit:,}",
            count=len(corners),
            limit=limits.TEXTURE_TRIANGLES,
        )
        raise fault("limit", place, message, Message('use fewer "segments", or a simpler model'))

    def attribute(name: str, missing: list[float]) -> Rows:
        rows = np.tile(np.array(missing, np.float32), (*corners.shape, 1))
        if (own := mesh.find(name)) is not None:
            rows[:, :, : own.shape[1]] = own[corners, : len(missing)]
        return rows

    positions, normals, uvs = attribute("position", [0, 0, 0]), attribute("normal", [0, 0, 0]), attribute("uv", [0, 0])
    if mesh.find("normal") is None:
        flat = np.cross(positions[:, 1] - positions[:, 0], positions[:, 2] - positions[:, 0])
        normals[:] = (flat / np.linalg.norm(flat, axis=1, keepdims=True).clip(1e-30))[:, None]
    colours = attribute("color", [1, 1, 1, 1] if mesh.find("color") is None else [0, 0, 0, 1])
    return np.hstack([np.dstack([positions, uvs[:, :, 0]]), np.dstack([normals, uvs[:, :, 1]]), colours])
