"""The `%%lesson` cell magic."""

from collections.abc import Callable
from typing import Any, Protocol


class Showable(Protocol):
    def _repr_html_(self) -> str: ...


def add_magic(shell: Any, loads: Callable[[str], Showable]) -> None:
    from IPython.display import publish_display_data

    def lesson(name: str, cell: str) -> None:
        """Run this cell's YAML as a lesson. `%%lesson NAME` also keeps it in that variable."""
        if name.strip() and not name.strip().isidentifier():
            raise ValueError(f'"{name.strip()}" cannot be the name of a variable')
        loaded = loads(f"\n{cell}")  # The magic itself is the cell's first line.
        publish_display_data({"text/html": loaded._repr_html_(), "text/plain": repr(loaded)})  # type: ignore[no-untyped-call]
        shell.user_ns.update({name.strip(): loaded} if name.strip() else {})

    shell.register_magic_function(lesson, "cell")
