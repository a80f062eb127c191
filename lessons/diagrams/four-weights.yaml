title: The four weights of a Bézier curve
canvas: {size: [360, 220], background: "#212745"}
camera: {type: orthographic, bounds: [-0.12, 1.12, -0.18, 1.08]}
state: {share: 0.35}
functions:
  weight: {of: [i, u], is: "choose(i, (1-u)**3, 3*(1-u)**2*u, 3*(1-u)*u**2, u**3)"}
draw: {line_width: 3, depth_test: false}
objects:
  - {geometry: {primitive: line-strip, attributes: {position: [[0, 1], [0, 0], [1, 0]]}}, color: "#8f9ac8", draw: {line_width: 1}}
  - repeat: 4
    derived: {i: index}
    color: choose(i, tomato, gold, turquoise, violet)
    geometry: {primitive: line-strip, count: 40, attributes: {position: "vec2(t, weight(i, t))"}}
    objects: [{text: "P{i:.0f}", position: ["choose(i, -0.06, 0.33, 0.67, 1.06)", 1 if i % 3 == 0 else 0.53]}]
  - {geometry: {primitive: lines, attributes: {position: [[share, 0], [share, 1]]}}, draw: {line_width: 1}}
  - {text: "t = {share:.2f}", position: [share, -0.09]}
controls:
  - {type: slider, label: t, bind: share, min: 0, max: 1, step: 0.01}
translations:
  zh: {title: 贝塞尔曲线的四个权重, words: {t: 参数 t}}
