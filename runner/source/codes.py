"""The kind of each diagnostic. Programs can rely on these, while a message's words may change."""

from typing import Literal

ErrorCode = Literal[
    # The file itself.
    "yaml", "format", "no-lesson", "missing-file", "unreadable-file", "forbidden-file", "limit",
    # Its keys.
    "unknown-key", "missing-key", "missing-value", "wrong-value", "conflicting-keys", "duplicate",
    # Its expressions.
    "expression", "unknown-name", "wrong-type", "cycle", "not-finite",
    # What it declares.
    "geometry", "model", "image", "texture", "camera", "pass", "interaction", "control", "article", "exercise",
    # Its shaders.
    "shader", "link", "uniform", "attribute",
    # Running it.
    "check-failed", "export", "graphics", "stalled", "crashed", "bug",
]  # fmt: skip
WarningName = Literal[
    "blank",
    "browser",
    "image-scaled",
    "leftover-vertices",
    "loops-cut",
    "missing-mtl",
    "no-effect",
    "no-opengl",
    "rounded-attribute",
    "stale-text",
    "starter-passes",
]
# Advice that changes no exit status.
NoteName = Literal[
    "large-points",
    "missing-map",
    "model-size",
    "no-channel",
    "no-export",
    "no-font",
    "passed-over",
    "target-varies",
    "unreachable",
    "unused-map",
    "unused-output",
]
Code = ErrorCode | WarningName | NoteName
