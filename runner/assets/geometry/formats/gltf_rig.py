"""A glTF file's skins, morph targets and animations, as one rig."""

import numpy as np

from runner.assets.geometry.formats.gltf_data import Document, Json
from runner.assets.geometry.formats.gltf_nodes import (
    Placed,
    descend,
    influences,
    inverse_binds,
    local_matrix,
    roots_of,
    world_matrices,
)
from runner.assets.geometry.mesh import Rows
from runner.assets.geometry.rig import Clip, Morph, Rig
from runner.program.posing import Curve, Interpolation
from runner.source.messages import Message

_AT_REST = {"translation": [0, 0, 0], "rotation": [0, 0, 0, 1], "scale": [1, 1, 1]}


def _in_fours(rows: Rows) -> Rows:
    return np.pad(rows.astype(float), [(0, 0), (0, 4 - rows.shape[1])])


def _if_invertible(matrix: Rows) -> Rows:
    """A part that has no size at rest may still grow."""
    return matrix if np.linalg.matrix_rank(matrix[:3, :3]) == 3 else np.eye(4)


class Rigging:
    """Vertices are bound where the rest pose has them, as nearly as one matrix for each primitive can put them.

    So a shader that does not skin still shows the model, and a joint that has not moved has the identity.
    """

    def __init__(self, document: Document, placed: list[Placed]) -> None:
        self._document, self._json, self._placed = document, document.json, placed
        self._worlds = world_matrices(self._json)
        targets = [it["target"] for each in self._json.get("animations", []) for it in each["channels"]]
        self._morphing = {each.get("node", -1) for each in targets if each["path"] == "weights"}
        self._links: list[tuple[int, Rows]] = []
        self._moving: dict[int, int] = {}  # A node that some clip moves has a link.
        # Each node hangs from a link, by a matrix.
        self._hangs: dict[int | None, tuple[int, Rows]] = {None: (-1, np.eye(4))}
        self._add_nodes({each.get("node") for each in targets if each["path"] in _AT_REST})
        self._joints: dict[object, tuple[int, Rows]] = {}  # Each skin or part has its first joint, and its binding.
        self._weight_ranges: dict[int | None, range] = {}
        self._rest_weights: list[float] = []
        for skin in sorted({each.node["skin"] for each in placed if each.is_skinned}):
            self._add_skin(skin)

    def _add_nodes(self, moved: set[int]) -> None:
        for number, parent in descend(self._json, roots_of(self._json)):
            link, matrix = self._hangs[parent]
            if number not in moved:
                self._hangs[number] = link, matrix @ local_matrix(self._json["nodes"][number])
            elif number not in self._moving:
                self._moving[number] = len(self._links)
                self._hangs[number] = len(self._links), np.eye(4)
                self._links.append((link, matrix))

    def _add_joints(self, key: object, binding: Rows, links: list[tuple[int, Rows]]) -> None:
        self._joints[key] = len(self._links) - len(self._moving), binding
        self._links += [(link, matrix @ np.linalg.inv(binding)) for link, matrix in links]

    def _add_skin(self, number: int) -> None:
        skin = self._json["skins"][number]
        joints, binds = skin["joints"], inverse_binds(self._document, skin)
        links = [(self._hangs[it][0], self._hangs[it][1] @ bind) for it, bind in zip(joints, binds, strict=True)]
        self._add_joints(number, _if_invertible(self._worlds[joints[0]] @ binds[0]), links)

    def _joints_of(self, placed: Placed) -> tuple[int, Rows]:
        """All the parts that hang from one link share a joint."""
        if placed.is_skinned:
            return self._joints[placed.node["skin"]]
        link, matrix = self._hangs[placed.number]
        if ("link", link) not in self._joints:
            world = self._worlds[list(self._moving)[link]] if link >= 0 else np.eye(4)
            self._add_joints(("link", link), _if_invertible(world), [(link, np.eye(4))])
        joint, binding = self._joints["link", link]
        return joint, binding @ matrix @ placed.instance

    def binding(self, placed: Placed) -> Rows:
        return self._joints_of(placed)[1]

    def rig(self, counts: list[int], at_rest: Rows) -> Rig:
        """`counts` says how many vertices each primitive has."""
        pulls = [self._pulls(each, count) for each, count in zip(self._placed, counts, strict=True)]
        morphs = tuple(
            self._morph(each, first, count)
            for each, first, count in zip(self._placed, np.cumsum([0, *counts]).tolist(), counts, strict=False)
            if each.number in self._morphing and each.primitive.get("targets")
        )
        nodes = [_AT_REST | self._json["nodes"][number] for number in self._moving]
        rest = {
            "moves": np.array([node[path] for node in nodes for path in ("translation", "scale")]).reshape(-1, 3),
            "turns": np.array([node["rotation"] for node in nodes]).reshape(-1, 4),
            "weights": np.array(self._rest_weights).reshape(-1, 1),
        }
        return Rig(
            {kind: _in_fours(rows) for kind, rows in rest.items()},
            np.array([link for link, _ in self._links]),
            np.array([matrix for _, matrix in self._links]),
            np.concatenate([joints for joints, _ in pulls]).astype(np.float32),
            np.concatenate([weights for _, weights in pulls]).astype(np.float32),
            morphs,
            tuple(map(self._clip, self._json.get("animations", []))),
            at_rest,
        )

    def _pulls(self, placed: Placed, count: int) -> tuple[Rows, Rows]:
        first = self._joints_of(placed)[0]
        if not placed.is_skinned:
            return np.full((count, 4), first), np.tile([1, 0, 0, 0], (count, 1))
        numbers, weights = influences(self._document, placed.primitive["attributes"])
        if len(weights) != count or weights.shape != numbers.shape or weights.shape[1] % 4:
            raise ValueError(Message("a skin does not have four joints and weights for each vertex"))
        if weights[:, 4:].any():
            self._document.passed_over.append(Message("all but the four heaviest joints of a vertex"))
            heaviest = np.argsort(-weights.astype(float), axis=1, kind="stable")
            numbers, weights = (np.take_along_axis(each, heaviest, axis=1) for each in (numbers, weights))
        total = weights[:, :4].sum(axis=1, keepdims=True)
        last = len(self._json["skins"][placed.node["skin"]]["joints"]) - 1
        return first + numbers[:, :4].clip(0, last), np.where(total > 0, weights[:, :4] / total, [1, 0, 0, 0])

    def _morph(self, placed: Placed, first_vertex: int, count: int) -> Morph:
        targets = placed.primitive["targets"]
        if placed.number not in self._weight_ranges:
            self._weight_ranges[placed.number] = range(len(self._rest_weights), len(self._rest_weights) + len(targets))
            self._rest_weights += placed.morph_weights(self._json)
        if len(self._weight_ranges[placed.number]) != len(targets):
            raise ValueError(Message("the parts of a mesh differ in their number of morph targets"))
        self._document.spend_on_motion(len(targets) * count)

        def offsets(name: str) -> Rows:
            rows = [self._document.rows(each[name]) if name in each else np.zeros((count, 3)) for each in targets]
            return np.array(rows, float).reshape(len(targets), count, 3)

        linear = self.binding(placed)[:3, :3]
        moved = {"position": offsets("POSITION") @ linear.T}
        if "NORMAL" in placed.primitive["attributes"] and any("NORMAL" in each for each in targets):
            moved["normal"] = offsets("NORMAL") @ np.linalg.pinv(linear) * np.cbrt(abs(np.linalg.det(linear)))
        if others := sorted({name for each in targets for name in each} - {"POSITION", "NORMAL", "TANGENT"}):
            self._document.passed_over.append(Message("the morph targets of {names}", names=", ".join(others)))
        return Morph(first_vertex, self._weight_ranges[placed.number].start, moved)

    def _clip(self, animation: Json) -> Clip:
        curves, duration = {}, 0.0
        for channel in animation["channels"]:
            node, path = channel["target"].get("node", -1), channel["target"]["path"]
            sampler = animation["samplers"][channel["sampler"]]
            times = self._document.rows(sampler["input"])[:, 0].astype(float)
            if not (len(times) and np.isfinite(times).all() and (np.diff(times) >= 0).all()):
                raise ValueError(Message("the keys of an animation are not in the order of their times"))
            duration = max(duration, float(times[-1]))
            if slots := self._slots(node, path):
                way = Interpolation[sampler.get("interpolation", "LINEAR")]
                values = self._document.rows(sampler["output"])
                count = len(times) * (3 if way is Interpolation.CUBICSPLINE else 1)
                self._document.spend_on_motion(count * len(slots))
                if values.size != count * len(slots) * len(_AT_REST.get(path, [0])) or not np.isfinite(values).all():
                    raise ValueError(Message("an animation does not have a value for each of its keys"))
                way = Interpolation.SPHERICAL if (path, way) == ("rotation", Interpolation.LINEAR) else way
                for slot, own in zip(slots, values.reshape(count, len(slots), -1).swapaxes(0, 1), strict=True):
                    curves[slot] = Curve(times, _in_fours(own), way)
        return Clip(str(animation.get("name", "")), duration, curves)

    def _slots(self, node: int, path: str) -> list[tuple[str, int]]:
        """Which rows of the rest pose a channel drives."""
        if path == "weights":
            return [("weights", at) for at in self._weight_ranges.get(node, ())]
        if path not in _AT_REST or node not in self._moving:
            return []
        link = self._moving[node]
        return [("turns", link) if path == "rotation" else ("moves", 2 * link + (path == "scale"))]
