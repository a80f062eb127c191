"""A folder that is exported into again and again. A list of digests tells the export's own files from anyone else's."""

import hashlib
import json
import os
from collections.abc import Iterable
from pathlib import Path

from runner.source.diagnostic import UsageError
from runner.source.files import is_inside
from runner.source.messages import Message
from runner.source.output import check_folder, remove_file, write_file

_MANIFEST = ".lesson-run-export.json"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()  # Git on Windows changes line ends.


class ExportFolder:
    def __init__(self, path: Path) -> None:
        check_folder(path)
        self._path, self._written = path, dict[str, list[str]]()
        if os.path.lexists(path / _MANIFEST):
            try:
                self._written = {
                    name: list(digests) for name, digests in json.loads((path / _MANIFEST).read_bytes()).items()
                }
            except (OSError, ValueError, TypeError, AttributeError):
                raise UsageError(
                    Message('cannot read "{path}"; export into an empty folder', path=path / _MANIFEST)
                ) from None

    def _is_ours(self, name: str) -> bool:
        file = self._path / name
        is_plain = (
            name in self._written and os.path.isfile(file) and not file.is_symlink() and is_inside(file, self._path)
        )
        return is_plain and _digest(file.read_bytes()) in self._written[name]

    def refuse_to_replace_others(self, names: Iterable[str]) -> None:
        for name in names:
            if (os.path.lexists(self._path / name) and not self._is_ours(name)) or not is_inside(
                self._path / name, self._path
            ):
                raise UsageError(
                    Message(
                        '"{path}" is not as an export wrote it, so it is not replaced; move it, or name another folder',
                        path=self._path / name,
                    )
                )

    def write(self, files: dict[str, bytes]) -> list[Path]:
        """Removes what else an earlier export wrote. Gives those of such files that stay, as they were edited since."""
        self.refuse_to_replace_others(files)
        stale = [name for name in self._written if name not in files]
        for name in filter(self._is_ours, stale):
            remove_file(self._path / name, self._path)
        edited = {name: self._written[name] for name in stale if os.path.lexists(self._path / name)}
        fresh = {name: [_digest(data)] for name, data in files.items()}
        if files or self._written:
            # Both the old and the new count as ours until all are written, so an interrupted export can be run again.
            self._save(edited | {name: digests + self._written.get(name, []) for name, digests in fresh.items()})
            for name, data in files.items():
                if not self._holds(name, data):  # Its time stays too, so a tool that uploads the site passes over it.
                    write_file(self._path / name, data)
            self._save(edited | fresh)
        return [self._path / name for name in edited]

    def _holds(self, name: str, data: bytes) -> bool:
        return os.path.isfile(self._path / name) and (self._path / name).read_bytes() == data

    def _save(self, written: dict[str, list[str]]) -> None:
        write_file(self._path / _MANIFEST, json.dumps(written, indent=0).encode())
