"""pydantic and vispy import slow modules that a lesson never needs. In our own processes, those wait until used."""

import sys
from importlib import import_module
from types import ModuleType

# Each with the functions that are taken from it at once, but not called.
_SELDOM_USED = {
    "importlib.metadata": ["entry_points"],
    "secrets": [],
    "vispy.util.fetching": ["load_data_file"],
    "vispy.util.fonts": [],
}


class _Postponed(ModuleType):
    """`importlib.util.LazyLoader` would not do, as it takes an `import` for a use."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        if name in _SELDOM_USED[self.__name__]:
            return lambda *args, **options: getattr(self._real(), name)(*args, **options)
        return getattr(self._real(), name)

    def _real(self) -> ModuleType:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return import_module(self.__name__)


def postpone_imports() -> None:
    for name in _SELDOM_USED:
        module = sys.modules.setdefault(name, _Postponed(name))
        package, _, own_name = name.rpartition(".")
        if package in sys.modules:  # as importing it would
            setattr(sys.modules[package], own_name, module)
