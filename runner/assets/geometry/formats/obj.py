"""Wavefront OBJ: faces, lines and points, with colours from its vertices and its MTL files."""

import re
from typing import NamedTuple

import numpy as np

from runner.assets.geometry.formats.mtl import read_materials
from runner.assets.geometry.formats.text import Lines, numbers_in
from runner.assets.geometry.material import Material
from runner.assets.geometry.mesh import Part, Rows
from runner.assets.geometry.model import Model, ModelFile, unit_colors
from runner.assets.geometry.polygons import triangulate
from runner.assets.geometry.spans import spans, starts_of
from runner.program.vertices import CORNERS, element_of
from runner.source.diagnostic import LessonError, fault
from runner.source.messages import Message
from runner.source.nodes import Scalar
from runner.source.place import Place, Source

_LISTS = {b"v": Message("vertices"), b"vt": Message("texture coordinates"), b"vn": Message("normals")}
_STATEMENTS = {"triangles": b"f", "lines": b"l", "points": b"p"}
_FEWEST = {b"f": Message("a face needs at least three corners"), b"l": Message("a line needs at least two vertices")}


class _Elements(NamedTuple):
    """All of a file's triangles, or its lines, or its points."""

    primitive: str
    corners: Rows  # Each has its rows among the vertices, the uvs and the normals, or -1 for none.
    lines: Rows  # Each element is on this line of the file.


def read(file: ModelFile) -> Model:
    return _Reader(file).model()


def _blank(found: re.Match[bytes]) -> bytes:
    return b" " * len(found[0])


def _slashed(text: bytes) -> tuple[Rows, Rows]:
    """Tells for each number in `v/vt/vn` words whether it starts its word, and which of the three it is."""
    characters = np.frombuffer(text, np.uint8)
    is_digit = (characters > ord(" ")) & (characters != ord("/"))
    before = np.flatnonzero(is_digit[1:] > is_digit[:-1])
    is_later = characters[before] == ord("/")
    is_last = is_later & ((characters[before - 1] == ord("/")) | np.roll(is_later, 1))
    return ~is_later, is_later.astype(np.uint8) + is_last


class _Reader:
    def __init__(self, file: ModelFile) -> None:
        self._file = file
        text = file.read().removeprefix(b"\xef\xbb\xbf") + b"\n"
        text = self._written = text.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in text else text
        # Comments and the joints of continued lines turn into spaces, so all else keeps its offset.
        for mark, pattern in ((b"#", rb"#.*"), (b"\\", rb"\\[ \t]*\n(?=[ \t]*[-+.\d])")):
            text = re.sub(pattern, _blank, text) if mark in text else text
        self._lines = Lines(text)
        self._listed = {keyword: self._lines.starting_with(keyword) for keyword in _LISTS}

    def model(self) -> Model:
        vertices, colors = self._vertices()
        kinds = [self._elements(primitive, vertices) for primitive in _STATEMENTS]
        if not any(len(kind.lines) for kind in kinds):
            cloud = np.arange(len(vertices))
            beside = np.where(len(self._listed[b"vn"]) == len(cloud), cloud, -1)
            kinds = [_Elements("points", np.c_[cloud, 0 * cloud - 1, beside], self._listed[b"v"])]
        corners = np.concatenate([kind.corners for kind in kinds])
        uvs = self._gather(b"vt", 2, corners[:, 1])
        normals = self._gather(b"vn", 3, corners[:, 2])
        materials, switches = self._materials()
        parts = [part for kind in kinds for part in _parts(kind, materials, switches)]
        uvs = None if uvs is None else _as_mapped(uvs, parts)
        colors = None if colors is None else colors[corners[:, 0]]
        return Model(vertices, corners[:, 0], tuple(parts), normals, uvs, colors).tinted()

    def _rows(self, keyword: bytes, fewest: int, width: int) -> tuple[Rows, Rows]:
        """Gives the numbers of each such statement, filled up with zeros, and how many each has."""
        lines = self._listed[keyword]
        if not len(lines):
            return np.zeros((0, width)), lines
        counts = self._lines.word_counts[lines] - 1
        if len(short := lines[counts < fewest]):
            message = Message('"{keyword}" needs {fewest} numbers', keyword=keyword.decode(), fewest=fewest)
            raise self._fault(short[0], message, Message("OBJ numbers have no commas"))
        numbers = self._numbers(self._lines.arguments(lines, len(keyword)), lines, counts.sum(), float)
        columns = np.arange(width)
        return numbers.take(starts_of(counts)[:, None] + columns, mode="clip") * (columns < counts[:, None]), counts

    def _vertices(self) -> tuple[Rows, Rows | None]:
        is_coloured = self._lines.word_counts[self._listed[b"v"]] > 6
        rows, counts = self._rows(b"v", 2, 7 if is_coloured.any() else 3)
        if not is_coloured.any():
            return rows, None
        colors = np.ones((len(rows), 4), np.float32)
        colors[is_coloured] = unit_colors(rows[is_coloured, 3:6])
        colors[counts > 6, 3] = unit_colors(rows[counts > 6, 6:].repeat(3, axis=1))[:, 0]
        return rows[:, :3], colors

    def _gather(self, keyword: bytes, width: int, numbers: Rows) -> Rows | None:
        if not len(self._listed[keyword]):
            return None
        rows: Rows = np.r_[self._rows(keyword, width - 1, width)[0], np.zeros((1, width))]  # -1 finds the zeros.
        return rows.astype(np.float32).take(numbers, axis=0)

    def _elements(self, primitive: str, vertices: Rows) -> _Elements:
        keyword, each = _STATEMENTS[primitive], CORNERS[element_of(primitive)]
        lines = self._lines.starting_with(keyword)
        if not len(lines):
            return _Elements(primitive, np.empty((0, 3), np.int64), lines)
        sizes = self._lines.word_counts[lines] - 1
        if len(short := lines[sizes < each]):
            raise self._fault(short[0], _FEWEST.get(keyword, Message("this needs a vertex's number")))
        self._file.count_triangles(int((sizes - each + 1).sum()))
        corners = self._corners(lines, sizes)
        if primitive == "triangles":
            kept, owners = triangulate(vertices, corners[:, 0], sizes)
            return _Elements(primitive, corners if (sizes == 3).all() else corners[kept], lines[owners])
        kept = spans(starts_of(sizes), sizes - each + 1)[:, None] + np.arange(each)
        return _Elements(primitive, corners[kept.ravel()], lines.repeat(sizes - each + 1))

    def _corners(self, lines: Rows, sizes: Rows) -> Rows:
        """Reads corners written as `v`, `v/vt`, `v//vn` and their kin, which count from 1, or backward from -1."""
        text = self._lines.arguments(lines, 1)
        written = np.zeros((3, sizes.sum()), np.int64)
        if b"/" in text:
            is_first, columns = _slashed(text)
            numbers = self._numbers(text.replace(b"/", b" "), lines, len(columns), np.int64)
            if is_first.sum() != sizes.sum():
                line = lines[re.split(rb"\s/", text, maxsplit=1)[0].count(b"\n")]
                message = Message("a corner here has no vertex")
                raise self._fault(line, message, Message('write "1", "1/2", "1//3" or "1/2/3"'))
            written[columns, np.cumsum(is_first) - 1] = numbers
        else:
            written[0] = self._numbers(text, lines, sizes.sum(), np.int64)
        corners = np.full((sizes.sum(), 3), -1, order="F")
        for column, ((keyword, listed), given) in enumerate(zip(self._listed.items(), written, strict=True)):
            if column and not len(listed):  # Some exporters number the uvs that they leave out.
                continue
            rows = given - 1
            if given.min() < 0:
                rows = np.where(given < 0, given + np.searchsorted(listed, lines).repeat(sizes), rows)
            if len(bad := np.flatnonzero(((rows < 0) & ((given != 0) | (column == 0))) | (rows >= len(listed)))):
                message = Message(
                    "this asks for number {given}, and the file has {count} {lists}",
                    given=given[bad[0]],
                    count=len(listed),
                    lists=_LISTS[keyword],
                )
                raise self._fault(lines.repeat(sizes)[bad[0]], message, Message("OBJ counts from 1"))
            corners[:, column] = rows
        return corners

    def _numbers(self, text: bytes, lines: Rows, count: int, dtype: type) -> Rows:
        def read_all(text: bytes, count: int) -> Rows | None:
            try:
                return numbers if len(numbers := numbers_in(text, dtype)) == count else None
            except ValueError:
                return None

        if (numbers := read_all(text, count)) is not None:
            return numbers
        each = zip(lines, text.split(b"\n"), strict=False)
        line, words = next(((at, own) for at, own in each if read_all(own, len(own.split())) is None), (lines[0], b""))
        if b"," in words:
            message = Message("OBJ numbers have no commas")
            raise self._fault(line, message, Message('write "v 0.5 1 0": decimal points, and spaces'))
        message = Message("this line has a word where a number belongs")
        raise self._fault(line, message, Message("correct it, or export the model again"))

    def _materials(self) -> tuple[list[Material], Rows]:
        """Gives the material before the first `usemtl` and after each, and the lines of those statements."""
        known: dict[bytes, Material] = {}
        for line in self._lines.starting_with(b"mtllib"):
            for name in re.split(rb"(?i)(?<=\.mtl)\s+", self._name_on(line)):
                place = self._place(line)
                written = Scalar(name.decode(errors="backslashreplace"), place.source, place.line, len("mtllib  "))
                known |= read_materials(self._file, written)
        switches, plain = self._lines.starting_with(b"usemtl"), Material()
        return [plain, *(known.get(self._name_on(line), plain) for line in switches)], switches

    def _name_on(self, line: int) -> bytes:
        """The name is all that follows the keyword, as exporters put "#" in names: "Material #25"."""
        return b"".join(self._written[self._lines.starts[line] : self._lines.ends[line]].split(None, 1)[1:]).strip()

    def _place(self, line: int) -> Place:
        start, end = self._lines.starts[line], self._lines.ends[line]
        before = self._written.count(b"\n", 0, start)
        text = "\n" * before + self._written[start:end].decode(errors="backslashreplace")
        return Place(Source(self._file.path, text), before + 1)

    def _fault(self, line: int, message: Message, hint: Message | None = None) -> LessonError:
        return fault("model", self._place(line), message, hint)


def _as_mapped(uvs: Rows, parts: list[Part]) -> Rows:
    """Scales and moves the uvs as each part's colour map asks, or else as its first map does."""
    start = 0
    for part in parts:
        maps, own = part.material.maps, uvs[start : start + part.length]
        if leading := maps.get("color") or next(iter(maps.values()), None):
            own *= leading.scale
            own += leading.offset
        start += part.length
    return uvs


def _parts(elements: _Elements, materials: list[Material], switches: Rows) -> list[Part]:
    counts = np.diff(np.searchsorted(elements.lines, switches), prepend=0, append=len(elements.lines))
    corners = counts * CORNERS[element_of(elements.primitive)]
    return [Part(elements.primitive, int(count), own) for count, own in zip(corners, materials, strict=True) if count]
