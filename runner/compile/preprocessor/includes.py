"""Finds the files that shaders include."""

import os
from pathlib import Path

from runner.compile.preprocessor.texts import Origin
from runner.source import bundled
from runner.source.files import Folder
from runner.source.nodes import Scalar
from runner.source.place import Source


class Includes:
    """Each file is read once, and is the same text by whatever path it is reached."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._found: dict[tuple[str, Origin], Source] = {}
        self._read: dict[str, Source] = {}
        self._found_at: dict[Origin, Path] = {}  # These still start from the lesson's folder, as copies of it need.

    def __call__(self, name: Scalar, includer: Origin) -> Source:
        if (name.text, includer) not in self._found:
            beside = self._folder.beside(self._found_at[includer]) if includer in self._found_at else self._folder
            path = beside.find(name, also_in=[self._folder.path, bundled.SHADERS])
            self._found[name.text, includer] = self.read(path, name)
        return self._found[name.text, includer]

    def read(self, path: Path, name: Scalar) -> Source:
        real = os.path.realpath(path)
        if real not in self._read:
            shortest = Path(os.path.normpath(path))  # A chain of includes piles up "..".
            self._read[real] = self._folder.read(shortest if os.path.realpath(shortest) == real else path, name.place)
            self._found_at[self._read[real]] = path
        return self._read[real]
