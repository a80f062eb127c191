"""How a model's file says that one of its parts looks."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple


class Map(NamedTuple):
    """An image, not yet decoded, and how it is sampled."""

    image: Path | bytes
    filter: tuple[str, ...] = ("linear-mipmap-linear", "linear")  # minify, magnify
    wrap: tuple[str, ...] = ("repeat", "repeat")


@dataclass(eq=False)
class Material:
    name: str = ""
    color: tuple[float, ...] | None = None  # RGBA, as stored
    maps: dict[str, Map] = field(default_factory=dict)  # by role, such as "color" or "normal"
