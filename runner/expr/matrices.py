"""Matrices for many copies at once: right-handed, for column vectors, with angles in degrees."""

import numpy as np

from runner.expr.graph import Array

_EYE = np.eye(4)


def _identities(*args: Array) -> Array:
    matrices = np.empty((max(map(len, args)), 4, 4))
    matrices[:] = _EYE
    return matrices


def length(vector: Array) -> Array:
    lengths: Array = np.sqrt((vector * vector).sum(axis=1, keepdims=True))
    return lengths


def normalize(vector: Array) -> Array:
    unit: Array = vector / length(vector)
    return unit


def translate(by: Array) -> Array:
    matrices = _identities(by)
    matrices[:, :3, 3] = by
    return matrices


def scale(by: Array) -> Array:
    matrices = _identities(by)
    matrices[:, [0, 1, 2], [0, 1, 2]] = by
    return matrices


def rotation_terms(axis: Array) -> Array:
    """Rodrigues' three matrices, flattened: what the cosine weighs, what the sine weighs, and the rest.

    They depend on the axis alone, so with a fixed axis a turn costs one small product.
    """
    unit = normalize(axis)
    terms = np.zeros((len(unit), 3, 4, 4))
    terms[:, 2, :3, :3] = unit[:, :, None] * unit[:, None, :]
    terms[:, 2, 3, 3] = 1
    terms[:, 1, [2, 0, 1], [1, 2, 0]] = unit
    terms[:, 1, [1, 2, 0], [2, 0, 1]] = -unit
    terms[:, 0] = _EYE - terms[:, 2]
    return terms.reshape(-1, 3, 16)


def before_terms(matrices: Array, terms: Array) -> Array:
    return np.reshape(matrices[:, None] @ terms.reshape(-1, 3, 4, 4), (-1, 3, 16))


def after_terms(matrices: Array, terms: Array) -> Array:
    return np.reshape(terms.reshape(-1, 3, 4, 4) @ matrices[:, None], (-1, 3, 16))


_AS_EXPONENTS = np.array([[0, np.pi / 180, 0, 0]])  # two complex numbers: i times the angle in radians, and 0


def rotate(degrees: Array, terms: Array) -> Array:
    """Counter-clockwise, seen from the tip of the axis."""
    weights = np.exp(degrees.dot(_AS_EXPONENTS).view(complex)).view(float)[:, :3]  # cos, sin, 1
    sums = weights.dot(terms[0]) if len(terms) == 1 else weights[:, None] @ terms  # `dot` starts up sooner.
    matrices: Array = sums.reshape(-1, 4, 4)
    return matrices


def perspective(fov: Array, aspect: Array, near: Array, far: Array) -> Array:
    matrices = _identities(fov, aspect, near, far)
    focal_length = 1 / np.tan(np.radians(fov) / 2)
    matrices[:, 0, 0:1] = focal_length / aspect
    matrices[:, 1, 1:2] = focal_length
    matrices[:, 2, 2:3] = (far + near) / (near - far)
    matrices[:, 2, 3:4] = 2 * far * near / (near - far)
    matrices[:, 3] = 0, 0, -1, 0
    return matrices


def ortho(left: Array, right: Array, bottom: Array, top: Array, near: Array, far: Array) -> Array:
    matrices = _identities(left, right, bottom, top, near, far)
    for axis, (low, high) in enumerate([(left, right), (bottom, top), (-near, -far)]):
        matrices[:, axis, axis : axis + 1] = 2 / (high - low)
        matrices[:, axis, 3:] = (low + high) / (low - high)
    return matrices


def look_at(eye: Array, target: Array, up: Array) -> Array:
    matrices = _identities(eye, target, up)
    back = normalize(eye - target)
    right = normalize(np.cross(up, back))
    for row, axis in enumerate([right, np.cross(back, right), back]):
        matrices[:, row, :3] = axis
        matrices[:, row, 3] = -(axis * eye).sum(axis=1)
    return matrices


def transpose(matrices: Array) -> Array:
    return matrices.swapaxes(1, 2)


def inverse(matrices: Array) -> Array:
    """Not finite where there is none, as after a division by zero."""
    try:
        return np.linalg.inv(matrices)
    except np.linalg.LinAlgError:
        is_regular = (np.abs(np.linalg.det(matrices)) > 0)[:, None, None]
        return np.where(is_regular, np.linalg.inv(np.where(is_regular, matrices, np.eye(matrices.shape[1]))), np.nan)


def forgiving_inverse(matrices: Array) -> Array:
    """Treats a flattened space as a very thin one, so that a scale sliding through zero is no fault."""
    inverses = inverse(matrices)
    if np.isnan(inverses.sum()):
        inverses = np.where(np.isnan(inverses), inverse(matrices + 1e-6 * _EYE), inverses)
    return inverses


def normal_matrix(model: Array) -> Array:
    return transpose(forgiving_inverse(model))


def apply(matrices: Array, vectors: Array) -> Array:
    product: Array = (matrices @ vectors[:, :, None])[:, :, 0]
    return product
