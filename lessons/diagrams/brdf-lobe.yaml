title: The shape of a BRDF
canvas: {size: [360, 200], background: "#212745"}
camera: {type: orthographic, bounds: [-1.8, 1.8, -0.15, 1.85]}
state: {angle: 40, gloss: 0.2, shininess: 16}
derived: {l: "vec2(-sin(radians(angle)), cos(radians(angle)))"}
functions:
  lobe: {of: [v], is: "(shininess + 2) / (2 * pi) * max(dot(v, vec2(-l.x, l.y)), 0) ** shininess"}
  plotted: {of: [v], is: "1.5 * v * mix(1 / pi, lobe(v), gloss)"}
draw: {depth_test: false, line_width: 3}
objects:
  - {geometry: {shape: quad, size: [4, 0.3], center: [0, -0.15, 0]}, color: "#59639a"}
  - {geometry: {primitive: lines, attributes: {position: [vec2(0), 1.6 * l]}}, color: gold}
  - {geometry: {shape: circle, size: 0.2}, position: 1.6 * l, color: gold}
  - {geometry: {primitive: line-strip, count: 140, attributes: {position: "plotted(vec2(cos(pi * t), sin(pi * t)))"}}, color: turquoise}
controls:
  - {type: slider, label: Angle, bind: angle, min: 0, max: 75}
  - {type: slider, label: Gloss, bind: gloss, min: 0, max: 0.2}
  - {type: slider, label: Shininess, bind: shininess, min: 2, max: 28, step: 1}
translations:
  zh: {title: BRDF 的形状, words: {Angle: 角度, Gloss: 高光占比, Shininess: 光泽度}}
