"""What `--playground` adds to a site: the compiler, and the files that it needs for each lesson."""

from collections.abc import Iterator
from pathlib import Path

from runner.jobs.export.page import Exported
from runner.jobs.export.site import SHARED
from runner.jobs.playground.archives import Files, compiler_files


def playground_files(packages: Files, exported: dict[Path, Exported]) -> Iterator[tuple[str, bytes]]:
    yield from ((f"{SHARED}compiler/{name}", data) for name, data in compiler_files(packages).items())
    for sources in filter(None, (each.sources for each in exported.values())):
        yield from ((f"{SHARED}compiler/sources/{name}", data) for name, data in sources.stored.items())
