"""Every file that lesson-run writes goes through here, so that a failure never costs an earlier file."""

import itertools
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from runner.source.diagnostic import UsageError
from runner.source.interrupts import undone_unless_finished
from runner.source.messages import Message, cause_of


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        raise UsageError(Message('cannot write "{path}": {cause}', path=path, cause=cause_of(error))) from None


def is_among(path: Path, files: Iterable[Path]) -> bool:
    """Whether the path is one of the files, even through a link or on a disk that ignores case."""

    def is_same(file: Path) -> bool:
        with suppress(OSError, ValueError):
            return path.samefile(file)
        return False

    return any(map(is_same, files))


def check_folder(folder: Path, wanted: Path | None = None) -> None:
    """Refuses, before the work starts, a folder that could not be made or written in. It leaves nothing behind."""
    with _explained(wanted or folder):
        with suppress(FileNotFoundError):
            (wanted or folder).stat()  # Any other answer is a fault of the name.
        nearest = next(filter(os.path.lexists, [folder, *folder.absolute().parents]))
        tempfile.TemporaryFile(dir=nearest).close()


def check_file(path: Path, inputs: Iterable[Path] = ()) -> None:
    """Refuses, before the work starts, a file that could not be written or that is one of the `inputs`."""
    if is_among(path, inputs):
        raise UsageError(Message('cannot write "{path}": the lesson reads that file; give another name', path=path))
    if os.path.isdir(path):
        raise UsageError(Message('cannot write "{path}": it is a folder', path=path))
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise UsageError(Message('cannot write "{path}": it is read-only', path=path))
    if not _is_device(path):
        check_folder(path.parent, path)


def _is_device(path: Path) -> bool:
    return os.path.exists(path) and not os.path.isfile(path)


def write_file(path: Path, data: bytes) -> None:
    """Writes a file beside its place and then renames it, so that a failure leaves no half of one."""
    with _explained(path):
        if _is_device(path):
            path.write_bytes(data)
            return
        final = Path(os.path.realpath(path))
        final.parent.mkdir(parents=True, exist_ok=True)
        partial = final.with_name(f".lesson-run-{os.urandom(8).hex()}")
        with undone_unless_finished(lambda: partial.unlink(missing_ok=True)):
            partial.write_bytes(data)
            if final.exists():
                shutil.copymode(final, partial)
            partial.replace(final)


def unused_path(folder: Path, stem: str, ending: str) -> Path:
    """A file that the user did not name must replace none, so its path gets a number if need be."""
    stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(path for each in stems if not os.path.lexists(path := folder / f"{each}{ending}"))


def remove_file(path: Path, top: Path) -> None:
    """Removes the file, and the folders below `top` that this leaves empty."""
    with _explained(path):
        path.unlink()
    with suppress(OSError):
        for folder in path.relative_to(top).parents[:-1]:
            (top / folder).rmdir()


def write_new_files(files: dict[Path, bytes]) -> None:
    """Writes all the files or none: after a failure, they and the folders made for them are gone again."""
    made = {each for path in files for each in [path, *path.parents] if not os.path.lexists(each)}

    def remove() -> None:
        for path in sorted(made, reverse=True):
            with suppress(OSError, ValueError):
                (path.unlink if path in files else path.rmdir)()

    with undone_unless_finished(remove):
        for path, data in files.items():
            write_file(path, data)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Makes a temporary folder, which is gone afterwards, however the work ends."""
    folder = Path(tempfile.gettempdir(), f"lesson-run-{os.urandom(8).hex()}")

    def remove() -> None:
        shutil.rmtree(folder, ignore_errors=True)

    with undone_unless_finished(remove):
        with _explained(folder):
            folder.mkdir(0o700)
        yield folder
        remove()
