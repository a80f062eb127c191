# On the left a ray splits. On the right are Fresnel's exact share and Schlick's curve.
title: How much is reflected
canvas: {size: [360, 200], background: "#212745"}
camera: {type: orthographic, bounds: [-1.1, 2.86, -1.1, 1.1]}
state: {angle: 60, ior: 1.5}
derived: {c: cos(radians(angle)), s: sin(radians(angle)), f0: ((ior - 1) / (ior + 1)) ** 2, F: exact(c)}
functions:
  bent: {of: [x], is: sqrt(1 - (1 - x * x) / ior ** 2)}
  ratio: {of: [a, b], is: ((a - b) / (a + b)) ** 2}
  exact: {of: [x], is: "(ratio(x, ior * bent(x)) + ratio(ior * x, bent(x))) / 2"}
  plot: {of: [turn, share], is: "vec2(1.45 + 1.2 * turn, 1.6 * share - 0.75)"}
draw: {depth_test: false, line_width: 2}
objects:
  - {geometry: {shape: quad, size: [2.1, 1.1], center: [-0.05, -0.55, 0]}, color: "#2f5878"}
  - {geometry: {primitive: lines, attributes: {position: [[-s, c], [0, 0]]}}, draw: {line_width: 11}}
  - {geometry: {primitive: lines, attributes: {position: [[s / ior, -bent(c)], [0, 0]]}}, draw: {line_width: 11 - 10 * F}, color: skyblue}
  - {geometry: {primitive: lines, attributes: {position: [[0.95 * s, 0.95 * c], [0, 0]]}}, draw: {line_width: 1 + 10 * F}, color: gold}
  - {geometry: {primitive: line-strip, attributes: {position: ["plot(0, 1)", "plot(0, 0)", "plot(1, 0)"]}}, color: "#59639a"}
  - {geometry: {primitive: line-strip, count: 60, attributes: {position: "plot(t, f0 + (1 - f0) * (1 - cos(t * pi / 2)) ** 5)"}}, color: turquoise}
  - {geometry: {primitive: line-strip, count: 60, attributes: {position: "plot(t, exact(cos(t * pi / 2)))"}}, color: gold}
  - {geometry: {shape: circle, size: 0.1}, position: "plot(angle / 90, F)"}
  - {repeat: 2, text: "{90 * index}°", position: "plot(index, -0.11)"}
  - {text: "1", position: "plot(-0.1, 1)"}
  - {text: "F = {F:.2f}", position: "plot(0.45, 0.8)", color: gold}
controls:
  - {type: slider, label: Angle, bind: angle, min: 0, max: 89, step: 1}
  - {type: slider, label: Refractive index, bind: ior, min: 1.1, max: 2.4, step: 0.01}
translations:
  zh: {title: 有多少光被反射, words: {Angle: 角度, Refractive index: 折射率}}
