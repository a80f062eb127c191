"""Interactive computer-graphics lessons, written as short YAML files.

The names in `__all__` are the public API, and all else is private. They are imported on first use.
"""

TYPE_CHECKING = False  # The command line starts sooner without importing `typing`.
if TYPE_CHECKING:
    from sphinx.application import Sphinx
    from sphinx.util.typing import ExtensionMetadata

    from runner.api import Lesson, Playback, load, loads, play, show, validate
    from runner.source.diagnostic import Diagnostic, GraphicsError, LessonError

__all__ = [
    "Diagnostic",
    "GraphicsError",
    "Lesson",
    "LessonError",
    "Playback",
    "load",
    "loads",
    "play",
    "show",
    "validate",
]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'runner' has no attribute {name!r}")
    from runner import api
    from runner.source import diagnostic

    return getattr(api if hasattr(api, name) else diagnostic, name)


def load_ipython_extension(shell: object) -> None:
    """`%load_ext runner` calls this."""
    from runner.api import loads
    from runner.app.hosts.notebook import add_magic

    add_magic(shell, loads)


def setup(app: "Sphinx") -> "ExtensionMetadata":
    """Sphinx calls this, given `extensions = ["runner"]`."""
    from runner.app.hosts import sphinx

    return sphinx.setup(app)
