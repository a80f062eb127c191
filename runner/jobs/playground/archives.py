"""The compiler as a site's files. web/src/compiler/files.ts reads them.

There are three archives, each named after its content, so that a browser keeps one for as long as it does not change:
the runtime, the compiler, and what only saving a page needs.
"""

import hashlib
import io
import json
import re
import tarfile
import zipfile
import zlib
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from runner.jobs.export.page import BUILT
from runner.jobs.playground.runtime import PYODIDE
from runner.source import bundled, language, limits

Files = dict[str, bytes]

_PACKAGE = Path(__file__).parents[2]
_OF_PYODIDE = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"
_UNUSED_IN_WHEELS = re.compile(r"/tests/|_tests\.|\.(pyi|pxd|h|a)$|^numpy/(f2py|fft|random|testing)/|^pydantic/v1/")
# Pure Python is taken as it is installed here, so that the browser reads a lesson as the command line does.
_FOR_COMPILING = {"PyYAML": "yaml/", "rich": "rich/(__init__|_extension|cells|_unicode_data)"}
_FOR_PAGES = {"markdown-it-py": "markdown_it/", "mdit-py-plugins": "mdit_py_plugins/", "mdurl": "", "Pygments": ""}


def compiler_files(packages: Files) -> Files:
    """Gives the files that run the compiler on a page, made from the pinned `packages` and our own sources."""
    wheels = {name: _unzipped(data) for name, data in packages.items() if name != PYODIDE}
    with tarfile.open(fileobj=io.BytesIO(packages[PYODIDE])) as archive:
        pyodide = {name: file.read() for name in _OF_PYODIDE if (file := archive.extractfile(f"package/{name}"))}
    used = {name: data for own in wheels.values() for name, data in own.items() if not _UNUSED_IN_WHEELS.search(name)}
    sources = (path for path in _PACKAGE.rglob("*.py") if not path.is_relative_to(_PACKAGE / "app"))
    shaders = {f"runner/data/shaders/{path.name}": path.read_bytes() for path in bundled.SHADERS.glob("*.*")}
    catalogues = json.dumps({code: language.catalogue(code) for code in language.NAMES}, ensure_ascii=False).encode()
    for_pages = [*_PACKAGE.glob("jobs/export/templates/*"), *BUILT.iterdir()]
    archives = {
        "runtime": _packed(pyodide | _importable(used)),
        "compiler": _packed(
            _importable(_ours(sources) | shaders | _installed(_FOR_COMPILING)) | {"catalogues.json": catalogues}
        ),
        "pages": _packed(_importable(_ours(for_pages) | _installed(_FOR_PAGES))),
    }
    names = {role: f"{role}-{hashlib.sha256(data).hexdigest()[:20]}.bin" for role, data in archives.items()}
    index = {
        "archives": {role: {"name": names[role], "bytes": len(data)} for role, data in archives.items()},
        "stall_seconds": limits.STALL_SECONDS,
    }
    return {
        **{names[role]: data for role, data in archives.items()},
        "index.json": json.dumps(index).encode(),
        "worker.js": (BUILT / "worker.js").read_bytes(),
        "LICENCES.txt": _licences(wheels),
    }


def _unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _packed(files: Files) -> bytes:
    """It is compressed as a whole, as many hosts do not compress WebAssembly. The same files give the same bytes."""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data)
    return zlib.compress(file.getvalue())


def _importable(files: Files) -> Files:
    return {f"lib/{name}": data for name, data in files.items()}


def _ours(paths: Iterable[Path]) -> Files:
    return {path.relative_to(_PACKAGE.parent).as_posix(): path.read_bytes() for path in paths}


def _installed(wanted: dict[str, str]) -> Files:
    """Gives the modules of each distribution whose paths start with its pattern."""
    return {
        path.as_posix(): path.read_binary()
        for name, pattern in wanted.items()
        for path in distribution(name).files or ()
        if path.suffix == ".py" and re.match(pattern, path.as_posix())
    }


def _licences(wheels: dict[str, Files]) -> bytes:
    installed = (path for name in _FOR_COMPILING | _FOR_PAGES for path in distribution(name).files or ())
    texts = {name: data for own in wheels.values() for name, data in own.items()}
    texts |= {path.as_posix(): path.read_binary() for path in installed if ".dist-info/" in path.as_posix()}
    parts = [
        b"==== %s ====\n\n%s" % (name.encode(), data)
        for name, data in texts.items()
        if re.search(r"\.dist-info/(licenses/|LICEN[CS]E)", name)
    ]
    return b"\n\n".join([Path(__file__).with_name("pyodide-licences.txt").read_bytes(), *parts])
