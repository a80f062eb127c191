"""A stand-in for another computer, to find the pictures that depend on how a driver rounds, as a sine hash does."""

import re

from runner.player.render.graphics import Graphics
from runner.player.render.shaders import LinkedShaders, ShaderCache
from runner.program.shading import Pipeline
from runner.source.diagnostic import Report

# Vulkan lets a sine be off by 1/2048, and this takes half of that. What `fract` is given is off in its last bits.
_MACROS = """#define sin(x) (sin(x) * 0.99976)
#define cos(x) (cos(x) * 0.99976)
#define tan(x) (tan(x) * 0.99976)
#define fract(x) fract((x) + abs(x) * 2e-7)
"""
_CALL = re.compile(r"\b(sin|cos|tan|fract)\s*\(")
_VERSION = re.compile(r"(\s*#\s*version.*\n)?")


class _OtherRounding(ShaderCache):
    def get(self, pipeline: Pipeline) -> LinkedShaders:
        vertex, fragment = (_VERSION.sub(rf"\1{_MACROS}", text, count=1) for text in pipeline[:2])
        other = super().get(pipeline._replace(vertex=vertex, fragment=fragment))
        return super().get(pipeline) if other.refusal else other  # A shader may have its own macro of such a name.


def rounding_otherwise(graphics: Graphics) -> Graphics | None:
    """The same program, with its functions as far off as a driver's may be; or none if it calls none of them."""
    texts = (text for each in graphics.program.passes for draw in each.draws for text in draw.pipeline[:2])
    if not any(map(_CALL.search, texts)):
        return None
    return Graphics(graphics.program, _OtherRounding(graphics.renderer.driver), Report())
