"""How a model's file says that one of its parts looks."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple


class Map(NamedTuple):
    """An image, not yet decoded, and how it is sampled."""

    image: Path | bytes
    filter: tuple[str, ...] = ("linear-mipmap-linear", "linear")  # The first is for minifying.
    wrap: tuple[str, ...] = ("repeat", "repeat")
    is_raw: bool = False  # Its numbers are used as stored, whatever colour profile it has.
    bump: float | None = None  # If it turns out to be grey, it holds heights, and this multiplies them.
    scale: tuple[float, ...] = (1, 1)  # The reader has applied this to the uvs, and then the offset.
    offset: tuple[float, ...] = (0, 0)


class Opacity(NamedTuple):
    """What a part's alpha means. Below the cutoff there is a hole. The rest is solid, unless it blends."""

    cutoff: float = 0
    blends: bool = False


class Finish(NamedTuple):
    """The factors that multiply a part's maps. A file that has none gets a matt surface that does not glow."""

    metallic: float = 0
    roughness: float = 1
    emissive: tuple[float, float, float] = (0, 0, 0)


@dataclass(eq=False)
class Material:
    name: str = ""
    color: tuple[float, ...] | None = None  # It is RGBA, as the file stores it.
    maps: dict[str, Map] = field(default_factory=dict)  # Each is under its role, such as "color" or "normal".
    opacity: Opacity | None = None  # Only glTF files give it.
    finish: Finish = field(default_factory=Finish)
