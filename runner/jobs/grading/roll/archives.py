"""The files that were handed in: those in a folder, and those in its zips."""

import itertools
import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from runner.jobs.grading.roll.names import is_junk
from runner.source import limits
from runner.source.messages import Message

_NAMES_ARE_UTF_8 = 0x800
_UNREADABLE = (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError)
HIDDEN = Message("it is hidden, or the system's")


class HandedFile(NamedTuple):
    """A file; or, with an empty last part, a folder or a zip that gives none."""

    parts: tuple[str, ...]  # This is its path from the top or from its student's folder. A zip counts as a folder.
    shown: Path  # This is its path as the teacher knows it.
    path: Path  # It can be read here.
    trouble: Message | None = None  # If it cannot be read, this says why.
    when: tuple[int, ...] = ()  # It orders a student's attempts, of which the latest counts.

    def read(self, most: int = -1) -> bytes:
        """A file that cannot be read is empty here. Grading says why."""
        with suppress(OSError), (Path(os.devnull) if self.trouble else self.path).open("rb") as file:
            return file.read(most)
        return b""

    def shown_folder(self, depth: int) -> Path:
        """Gives the `shown` path of its first `depth` parts, or of the folder that it lies in if it has no more."""
        below = max(len(self.parts) - depth, 1) - (not self.parts[-1])
        return self.shown.parents[below - 1] if below else self.shown


class ZipError(Exception):
    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _name_of(member: zipfile.ZipInfo) -> str:
    """A zip that names no encoding has its names in UTF-8 if macOS made it, and in GBK if a Chinese Windows did."""
    for encoding in () if member.flag_bits & _NAMES_ARE_UTF_8 else ("utf-8", "gb18030"):
        with suppress(UnicodeError):
            return member.orig_filename.encode("cp437").decode(encoding)
    return member.filename


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)


def _below(folder: HandedFile, *steps: str) -> HandedFile:
    return HandedFile((*folder.parts, *steps), folder.shown.joinpath(*steps), folder.path.joinpath(*steps))


def _without_files(folder: HandedFile, trouble: Message) -> HandedFile:
    return folder._replace(parts=(*folder.parts, ""), trouble=trouble)


class Unpacker:
    """Members are unpacked under numbers, so no name in a zip can clash with another, or lead anywhere."""

    def __init__(self, scratch: Path) -> None:
        self._places = (scratch / f"member-{number}" for number in itertools.count())
        self._bytes_left = limits.ZIP_MEGABYTES * 10**6
        self._files_left = limits.ZIP_FILES

    def files_in(self, top: Path) -> list[HandedFile]:
        """Raises ZipError if `top` is itself a zip that cannot be unpacked. A hidden folder counts as one file."""
        whole = HandedFile((), top, top)
        return list(self._walk(whole) if top.is_dir() else self._unpacked(whole, 0))

    def _walk(self, folder: HandedFile) -> Iterator[HandedFile]:
        try:
            names = sorted(path.name for path in folder.path.iterdir())
        except OSError as error:
            yield _without_files(folder, Message("it cannot be read: {cause}", cause=_cause(error)))
            return
        if folder.parts and not names:
            yield _without_files(folder, Message("it is empty"))
        for each in (_below(folder, name) for name in names):
            if is_junk(each.parts[-1]):
                yield each._replace(trouble=HIDDEN)
            elif os.path.isdir(each.path) and (each.path.is_symlink() or len(each.parts) > limits.NESTING):
                yield _without_files(each, Message("it is a link to a folder, or lies too deep"))
            elif os.path.isdir(each.path):
                yield from self._walk(each)
            elif not os.path.isfile(each.path):
                yield each._replace(trouble=Message("it is not an ordinary file"))
            else:
                yield from self._opened(each, 0)

    def _opened(self, file: HandedFile, depth: int) -> list[HandedFile]:
        try:
            members = list(self._unpacked(file, depth)) if is_zip(file.parts[-1]) else [file]
        except ZipError as error:
            return [_without_files(file, error.message)]
        return members or [_without_files(file, Message("it is empty"))]

    def _unpacked(self, file: HandedFile, depth: int) -> Iterator[HandedFile]:
        if depth >= limits.ZIP_DEPTH or (file.parts and file.path.is_symlink()):
            raise ZipError(
                Message("it is a link, or a zip inside too many others: the limit is {limit}", limit=limits.ZIP_DEPTH)
            )
        try:
            with zipfile.ZipFile(file.path) as archive:
                members = _members_of(archive, file)
                wanted = [member for each, member in members if not each.trouble]
                self._count_against_limits(wanted, limits.STUDENT_SHARE if file.parts else 1)
                found = [each if each.trouble else self._extracted(archive, member, each) for each, member in members]
        except _UNREADABLE as error:
            raise ZipError(Message("it cannot be read as a zip: {cause}", cause=_cause(error))) from None
        for each in dict.fromkeys(found):
            yield from [each] if each.trouble else self._opened(each, depth + 1)

    def _count_against_limits(self, members: list[zipfile.ZipInfo], share: float) -> None:
        """zipfile reads no more than a member declares. A student's zip has only a share, so it cannot use up all."""
        size = sum(each.file_size for each in members)
        megabytes = limits.ZIP_MEGABYTES * share
        files = limits.ZIP_FILES * share
        if size > min(self._bytes_left, megabytes * 10**6) or len(members) > min(self._files_left, files):
            raise ZipError(
                Message(
                    "it unpacks to too much: the limit is {megabytes:,.0f} MB in {files:,.0f} files",
                    megabytes=megabytes,
                    files=files,
                )
            )
        self._bytes_left, self._files_left = self._bytes_left - size, self._files_left - len(members)

    def _extracted(self, archive: zipfile.ZipFile, member: zipfile.ZipInfo, file: HandedFile) -> HandedFile:
        path = next(self._places)
        try:
            path.write_bytes(archive.read(member))
        except _UNREADABLE as error:
            cause = Message("it has a password") if member.flag_bits & 1 else _cause(error)
            return file._replace(trouble=Message("it cannot be unpacked: {cause}", cause=cause))
        return file._replace(path=path)


def _members_of(archive: zipfile.ZipFile, whole: HandedFile) -> list[tuple[HandedFile, zipfile.ZipInfo]]:
    """Lists a zip's members by name. One that is not to be extracted has a `trouble` that says why."""
    members, filled = [], set[tuple[str, ...]]()
    for member in archive.infolist():
        name = _name_of(member).replace("\\", "/")
        written = [step.replace(":", "_") for step in PurePosixPath(name).parts]
        steps = [step for step in written if step.strip("/") not in ("", "..")]
        junk = next((at for at, step in enumerate(steps) if is_junk(step)), None)
        file = _below(whole, *steps[: limits.NESTING if junk is None else junk + 1])
        filled.update(file.parts[:depth] for depth in range(len(file.parts)))
        if junk is not None:
            members.append((file._replace(trouble=HIDDEN), member))
        elif steps and (steps != written or len(steps) > limits.NESTING):
            members.append((file._replace(trouble=Message("its name leads out of the zip, or too deep")), member))
        elif steps:
            members.append((_without_files(file, Message("it is empty")) if name.endswith("/") else file, member))
    kept = (each for each in members if each[0].parts[-1] or each[0].parts[:-1] not in filled)
    return sorted(kept, key=lambda each: each[0].parts)
