"""mapbox-earcut has no build for Pyodide, so the same library in JavaScript takes its place there."""

import json
import sys
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import numpy as np


def stand_in(earcut: Callable[[str], str]) -> None:
    """`earcut` takes a polygon's coordinates and gives its triangles' corners, both as JSON."""

    def triangulate(corners: Any, _rings: Any) -> Any:
        return np.array(json.loads(earcut(json.dumps(np.nan_to_num(corners).ravel().tolist()))), np.uint32)

    module: Any = SimpleNamespace(triangulate_float64=triangulate)
    sys.modules["mapbox_earcut"] = module
