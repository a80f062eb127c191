"""The kinds of driver, and which GLSL each is given."""

from typing import NamedTuple

LEGACY = ("100", "110", "120")  # These have `attribute`, `varying` and `gl_FragColor`.

NEAR_300_ES = ("130", "140", "150", "150 core", "330", "330 core")  # A browser runs what keeps to the rules of both.


def is_es(version: str) -> bool:
    return version == "100" or version.endswith(" es")


class Dialect(NamedTuple):
    legacy: str | None  # GLSL ES 1.00 runs as this version, unless it needs more.
    modern: str | None  # GLSL ES 3.00 runs as this version.
    native: tuple[str, ...]  # It compiles these versions of GLSL ES by their own rules.
    has_derivatives: bool = True  # Its legacy GLSL has dFdx and its like.
    is_browser: bool = False  # A browser sets variables to zero by itself.

    def version_for(self, written: str, extensions: set[str]) -> str:
        if written == "300 es" or (self.is_browser and written in NEAR_300_ES):
            return self.modern or written
        if written not in LEGACY or (written != "100" and self.legacy):
            return written
        needs_more = extensions - ({"GL_OES_standard_derivatives"} if self.has_derivatives else set())
        return (self.modern if needs_more or not self.legacy else None) or self.legacy or written


ES = Dialect("100", "300 es", ("100", "300 es"), has_derivatives=False)
WEBGL2 = Dialect("100", "300 es", ("100", "300 es"), has_derivatives=False, is_browser=True)


def desktop(is_core: bool, glsl: int, native: tuple[str, ...]) -> Dialect:
    """Gives a desktop driver's dialect. `glsl` is the newest version that it has, such as 410."""
    own = "410 core" if glsl >= 410 else "330 core" if glsl >= 330 else "150" if glsl >= 150 else None
    if is_core:
        return Dialect(None, own, native)
    return Dialect("100" if "100" in native else "120", "300 es" if "300 es" in native else own, native)
