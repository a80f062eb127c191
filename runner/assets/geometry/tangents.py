"""Tangents and bitangents for a geometry that has none, from how its texture lies on it."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from runner.assets.geometry.mesh import Mesh
from runner.assets.geometry.model import unit


@lru_cache(maxsize=1)  # Objects that share a mesh come one after another, and so do passes.
def with_tangents(mesh: Mesh) -> Mesh:
    """A tangent's x, y and z point the way that u grows, and v grows along `cross(normal, tangent) * w`."""
    points = mesh.points[:, :3]
    uvs = mesh.find("uv")
    normals = mesh.find("normal")
    vertices = mesh.vertices
    if mesh.matching("tangent") or uvs is None or normals is None or (uvs.shape[1], normals.shape[1]) != (2, 3):
        return mesh
    kinds = (vertices.elements(run) for run in vertices.runs)
    triangles = np.concatenate([np.empty((0, 3), int), *(each for each in kinds if each.shape[1] == 3)])
    (a, b), (s, t) = ((rows[triangles[:, 1:]] - rows[triangles[:, :1]]).swapaxes(0, 1) for rows in (points, uvs))
    facing = np.sign(s[:, :1] * t[:, 1:] - t[:, :1] * s[:, 1:])
    growth = np.c_[unit(a * t[:, 1:] - b * s[:, 1:]), unit(b * s[:, :1] - a * t[:, :1])] * facing
    # A model's corners are apart, so those that agree in everything are smoothed together.
    rows = np.ascontiguousarray(np.c_[points, uvs, normals], np.float32)
    same = np.unique(rows.view("V32").ravel(), return_inverse=True)[1]
    totals = [np.bincount(same[triangles].ravel(), each.repeat(3), len(same)) for each in growth.T]
    sums = np.stack(totals, axis=1)[same]
    across = unit(np.cross(normals, sums[:, :3]))
    # Where the texture is squeezed to a point, any direction in the surface will do.
    across = np.where(across.any(axis=1, keepdims=True), across, unit(np.cross(normals, [0.8, 0.36, 0.48])))
    handedness = np.where(np.einsum("nk,nk->n", across, sums[:, 3:]) < 0, -1, 1)
    tangents = np.c_[unit(np.cross(across, normals)), handedness].astype(np.float32)
    return replace(mesh, attributes={**mesh.attributes, "tangent": tangents})


@lru_cache(maxsize=1)
def with_bitangents(mesh: Mesh) -> Mesh:
    """A bitangent points the way that v grows."""
    normals, tangents = mesh.find("normal"), mesh.find("tangent")
    if normals is None or tangents is None or normals.shape[1] != 3 or tangents.shape[1] not in (3, 4):
        return mesh
    bitangents = unit(np.cross(normals, tangents[:, :3])) * (tangents[:, 3:] if tangents.shape[1] == 4 else 1)
    return replace(mesh, attributes={**mesh.attributes, "bitangent": bitangents.astype(np.float32)})
