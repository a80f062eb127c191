title: Light off a shiny surface
canvas: {size: [420, 240], background: "#212745"}
camera: {type: orthographic, bounds: [-1.26, 1.26, -0.14, 1.3]}
state: {light: 45, viewer: 60, shininess: 12, shows_bunch: false}
functions:
  towards: {of: [angle], is: "vec2(sin(radians(angle)), cos(radians(angle)))"}
  shine: {of: [way], is: "pow(max(dot(r, way), 0), shininess)"}
derived:
  n: vec2(0, 1)
  l: towards(-light)
  r: 2 * dot(n, l) * n - l
  v: towards(viewer)
  specular: shine(v)
draw: {line_width: 3, depth_test: false}
text_size: 18
objects:
  - {geometry: {shape: quad, size: [3, 0.2]}, position: [0, -0.1], color: "#6f7aa8"}
  - visible: shows_bunch
    objects:
      - geometry:
          primitive: triangle-fan
          count: 182
          attributes: {position: "min(index, 1) * shine(towards(index - 91)) * towards(index - 91)"}
        color: steelblue
      - {geometry: {primitive: lines, attributes: {position: [vec2(0), v]}}}
      - {geometry: {shape: circle, size: 0.06}, position: specular * v}
      - {text: v, position: 1.1 * v}
  - {geometry: {primitive: lines, attributes: {position: [vec2(0), n]}}, color: turquoise}
  - {geometry: {primitive: lines, attributes: {position: [vec2(0), l]}}, color: gold}
  - {geometry: {primitive: lines, attributes: {position: [vec2(0), r]}}, color: tomato}
  - visible: not shows_bunch
    objects:
      - {geometry: {primitive: lines, attributes: {position: [l, r]}}, color: "#8f9ac8", draw: {line_width: 1}}
      - {geometry: {shape: circle, size: 0.06}, position: "dot(n, l) * n"}
  - {text: n, position: 1.1 * n, color: turquoise}
  - {text: l, position: 1.1 * l, color: gold}
  - {text: r, position: 1.1 * r, color: tomato}
controls:
  - {type: slider, label: Light, bind: light, min: 10, max: 85, step: 1}
  - {type: slider, label: Eye, bind: viewer, min: -85, max: 85, step: 1}
  - {type: slider, label: Shininess, bind: shininess, min: 1, max: 100, step: 1}
checks:
  - name: with a shininess of 2, the highlight is half as bright 45° from the reflection
    steps: [{set: {viewer: 0, shininess: 2}}, {expect: abs(specular - 0.5) < 0.001}]
translations:
  zh: {title: 光泽表面的反射, words: {Light: 光的角度, Eye: 视线的角度, Shininess: 光泽度}}
