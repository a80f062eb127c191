"""Where the course and its shaders are: inside the package once installed, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

LESSONS = _ROOT / "lessons"
EXERCISES = LESSONS / "exercises"
SHADERS = _ROOT / "shaders"


def starter(language: str) -> Path:
    """The lesson that a new file starts as, with its comments and labels in that language."""
    return Path(__file__).with_name("locale") / f"starter.{language}.yaml"


def lessons() -> dict[str, Path]:
    """The bundled lessons and exercises, by the names that the command line takes."""
    files = sorted([*LESSONS.glob("*.yaml"), *EXERCISES.glob("*.yaml")])
    return {file.relative_to(LESSONS).with_suffix("").as_posix(): file for file in files if file.stem != "course"}
