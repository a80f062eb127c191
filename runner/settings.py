"""What a run may change in a lesson: `--size`, `--no-antialias` and `--set`."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Settings:
    size: tuple[int, int] | None = None
    antialias: bool = True
    values: Mapping[str, str] = field(default_factory=dict)  # initial values, each written as in a lesson
    is_for_many: bool = False  # so a lesson that lacks a variable is left as it is
    trusts_exercise: bool = True  # False reads the lesson as if it had no `exercise`
