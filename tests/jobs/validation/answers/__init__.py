"""Answers to the bundled exercises. Each is the text that it has in place of the solution's.

Every module here has the `ANSWERS` of some chapters.
"""

import pkgutil
from importlib import import_module
from typing import NamedTuple

from runner.source import bundled


class Answers(NamedTuple):
    solutions: str
    right: list[str]
    wrong: list[str]


def answered(name, text=None):
    """The solution's file, or that with another answer in it."""
    solution = (bundled.EXERCISES / "solutions" / f"{name}.yaml").read_text(encoding="utf-8")
    assert solution.count(ANSWERS[name].solutions) == 1
    return solution.replace("../images", "images").replace(ANSWERS[name].solutions, text or ANSWERS[name].solutions)


_CHAPTERS = [import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__)]
ANSWERS = {name: answers for chapters in _CHAPTERS for name, answers in chapters.ANSWERS.items()}
