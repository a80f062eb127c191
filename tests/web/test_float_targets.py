"""Chromium stands in for a phone, by hiding the extensions that phones lack."""

import pytest
from playwright.sync_api import expect

from tests.helpers import GREEN, RED

PHONE = """
const get = WebGL2RenderingContext.prototype.getExtension;
WebGL2RenderingContext.prototype.getExtension = function (name) {
  return /float_linear|float_blend/.test(name) ? null : get.call(this, name);
};
"""
# Sixteen bits cannot tell 4097 from 4096.
LESSON = """
geometry: quad
textures: {store: {size: [4, 4], format: rgba32f, filter: %s}}
passes:
  - target: store
    draw: {blend: %s}
    shaders: {fragment: 'void main() { gl_FragColor = vec4(4097, 0, 0, 1); }'}
  - uniforms: {it: store}
    shaders:
      fragment: |
        uniform highp sampler2D it;
        void main() {
          highp float kept = texture2D(it, vec2(0.375)).r;
          gl_FragColor = vec4(kept == 4096.0, kept == 4097.0, 0, 1);
        }
"""


@pytest.mark.parametrize(
    ("filter", "blend", "colour", "says"),
    [
        ("nearest", "none", GREEN, None),
        ("linear", "none", GREEN, "between the texels"),
        ("nearest", "add", RED, "16 of"),
    ],
)
def test_a_target_keeps_its_bits_or_the_page_says_so(visit, shows, filter, blend, colour, says):
    page = visit(LESSON % (filter, blend), before=PHONE)
    assert shows(page, colour)
    notice = expect(page.locator("#shortfall"))
    notice.to_contain_text(says) if says else notice.to_be_hidden()
