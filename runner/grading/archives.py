"""The files that were handed in: those in a folder, and those in its zips."""

import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from runner import limits

_NAMES_ARE_UTF_8 = 0x800
_UNREADABLE = (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError)


class Handed(NamedTuple):
    """A file, or a folder that is empty."""

    parts: tuple[str, ...]  # from the top. A zip counts as a folder.
    path: Path  # where it can be read
    trouble: str = ""  # why it cannot


class ZipError(Exception):
    pass


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _name_of(member: zipfile.ZipInfo) -> str:
    """A zip that does not say is in UTF-8 from macOS, and in GBK from a Chinese Windows."""
    for encoding in () if member.flag_bits & _NAMES_ARE_UTF_8 else ("utf-8", "gb18030"):
        with suppress(UnicodeError):
            return member.orig_filename.encode("cp437").decode(encoding)
    return member.filename


class Unpacker:
    def __init__(self, scratch: Path) -> None:
        self._scratch, self._zips = scratch, 0
        self._bytes_left = limits.ZIP_MEGABYTES * 10**6
        self._files_left = limits.ZIP_FILES

    def files_in(self, top: Path) -> list[Handed]:
        """Raises ZipError if `top` is itself a zip that cannot be unpacked."""
        return list(self._walk(top, (), 0) if top.is_dir() else self._unpacked(top, (), 0))

    def _walk(self, folder: Path, parts: tuple[str, ...], depth: int) -> Iterator[Handed]:
        try:
            paths = sorted(folder.iterdir())
        except OSError as error:
            yield Handed((*parts, ""), folder, f"it cannot be read: {error.strerror}")
            return
        if parts and not paths:
            yield Handed((*parts, ""), folder, "it is empty")
        for path in paths:
            own = *parts, path.name
            if os.path.isdir(path) and (path.is_symlink() or len(own) > limits.NESTING):
                yield Handed((*own, ""), path, "it is a link to a folder, or lies too deep")
            elif os.path.isdir(path):
                yield from self._walk(path, own, depth)
            elif not os.path.isfile(path):
                yield Handed(own, path, "it is not an ordinary file")
            elif is_zip(path.name) and not path.name.startswith("."):
                try:
                    yield from list(self._unpacked(path, own, depth))
                except ZipError as error:
                    yield Handed((*own, ""), path, str(error))
            else:
                yield Handed(own, path)

    def _unpacked(self, path: Path, parts: tuple[str, ...], depth: int) -> Iterator[Handed]:
        if depth >= limits.ZIP_DEPTH or (parts and path.is_symlink()):
            raise ZipError(f"it is a link, or a zip inside too many others: the limit is {limits.ZIP_DEPTH}")
        self._zips += 1
        folder = self._scratch / str(self._zips)
        folder.mkdir()
        try:
            with zipfile.ZipFile(path) as archive:
                self._spend(archive.infolist(), limits.STUDENT_SHARE if parts else 1)
                troubles = [self._extract(archive, member, folder, parts) for member in archive.infolist()]
        except _UNREADABLE as error:
            raise ZipError(f"it cannot be read as a zip: {error}") from None
        yield from filter(None, troubles)
        yield from self._walk(folder, parts, depth + 1)

    def _spend(self, members: list[zipfile.ZipInfo], share: float) -> None:
        """zipfile reads no more than a member declares. A student's zip has only a share, so it cannot use up all."""
        size = sum(each.file_size for each in members)
        megabytes = limits.ZIP_MEGABYTES * share
        files = limits.ZIP_FILES * share
        if size > min(self._bytes_left, megabytes * 10**6) or len(members) > min(self._files_left, files):
            raise ZipError(f"it unpacks to too much: the limit is {megabytes:,.0f} MB in {files:,.0f} files")
        self._bytes_left, self._files_left = self._bytes_left - size, self._files_left - len(members)

    @staticmethod
    def _extract(
        archive: zipfile.ZipFile, member: zipfile.ZipInfo, folder: Path, parts: tuple[str, ...]
    ) -> Handed | None:
        """Only a member that cannot be extracted is returned."""
        name = _name_of(member).replace("\\", "/")
        steps = [step.replace(":", "_") for step in PurePosixPath(name).parts]
        own = *parts, *(step for step in steps if step not in ("/", ".."))
        if not steps or steps[0] == "/" or ".." in steps:
            return Handed(own or ("",), folder, "its name leads out of the zip")
        path = folder.joinpath(*steps)
        try:
            (path if name.endswith("/") else path.parent).mkdir(parents=True, exist_ok=True)
            if not name.endswith("/"):
                data = archive.read(member)
                with path.open("xb") as file:
                    file.write(data)
        except _UNREADABLE as error:
            cause = "it has a password" if member.flag_bits & 1 else getattr(error, "strerror", None) or error
            return Handed(own, path, f"it cannot be unpacked: {cause}")
        return None
