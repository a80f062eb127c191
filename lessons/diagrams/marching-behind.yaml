# The eye sees only the front of a board. A mirrored ray is tested at even steps against a slab behind that front.
title: A mirrored ray and what the camera sees
canvas: {size: [360, 220], background: "#212745"}
camera: {type: orthographic, bounds: [-2.7, 2.7, -0.4, 2.9]}
state: {x: -0.5, stride: 0.3, thickness: 0.35}
derived: {viewer: "vec2(-2.4, 1.5)", r: "normalize(vec2(x + 2.4, 1.5))"}
functions:
  beyond: {of: [y, by], is: "vec2(1 + by, y + (y - 1.5) * by / 3.4)"}
draw: {depth_test: false}
objects:
  - {geometry: {primitive: triangle-fan, attributes: {position: [[1, 0.8], [1, 1.7], "beyond(1.7, 2)", "beyond(0.8, 2)"]}}, color: "#14172b"}
  - {geometry: {primitive: triangle-fan, attributes: {position: [[1, 0.8], [1, 1.7], "beyond(1.7, thickness)", "beyond(0.8, thickness)"]}}, color: "#59639a"}
  - {geometry: {primitive: lines, attributes: {position: [[-3, 0], [3, 0], [1, 0.8], [1, 1.7]]}}, color: gold, draw: {line_width: 3}}
  - {geometry: {primitive: line-strip, attributes: {position: [viewer, [x, 0], "vec2(x, 0) + 7 * r"]}}, draw: {line_width: 1}}
  - {geometry: {shape: circle, size: 0.2}, position: viewer}
  - repeat: 24
    derived:
      at: vec2(x, 0) + (index + 1) * stride * r
      crossing: 1.5 + (at.y - 1.5) * 3.4 / (at.x + 2.4)
      is_hidden: at.x > 1 and crossing > 0.8 and crossing < 1.7
    geometry: {shape: circle, size: 0.12, segments: 12}
    position: at
    color: skyblue if not is_hidden else tomato if at.x - 1 < thickness else gray
controls:
  - {type: slider, label: Place, bind: x, min: -1.5, max: 0.6}
  - {type: slider, label: Stride, bind: stride, min: 0.18, max: 1}
  - {type: slider, label: Thickness, bind: thickness, min: 0.05, max: 1.7}
translations:
  zh: {title: 反射光线与相机所见, words: {Place: 位置, Stride: 步长, Thickness: 厚度}}
