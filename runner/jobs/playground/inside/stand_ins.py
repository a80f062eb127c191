"""Two native libraries have no build for Pyodide, but each wraps something that the browser runs as it is."""

import json
import sys
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import numpy as np


def install(earcut: Callable[[str], str], script: Callable[[str, str], Callable[[str], str]]) -> None:
    """`earcut` is that library in JavaScript, and `script` gives a function from a bundle of ours. Both speak JSON."""

    def triangulate(corners: Any, _rings: Any) -> Any:
        return np.array(json.loads(earcut(json.dumps(np.nan_to_num(corners).ravel().tolist()))), np.uint32)

    def function(name: str, source: str) -> Callable[..., Any]:
        call = script(name, source)
        return lambda *arguments: json.loads(call(json.dumps(arguments)))

    modules: dict[str, Any] = {
        "mapbox_earcut": SimpleNamespace(triangulate_float64=triangulate),
        "quickjs": SimpleNamespace(Function=function),
    }
    sys.modules.update(modules)
