title: Light that crosses fog in steps
canvas: {size: [360, 200], background: "#212745"}
camera: {type: orthographic, bounds: [-0.1, 1.05, -0.2, 1.1]}
state: {density: 2, steps: 4}
derived: {left: "max(1 - density / steps, 0)"}
draw: {depth_test: false, line_width: 3}
objects:
  - repeat: 32
    visible: index < steps
    geometry: {shape: quad, size: [0.92, 1], center: [0.5, 0.5, 0]}
    transform: translate(index / steps, 0, 0) * scale(1 / steps, max(left ** index, 0.001), 1)
    color: "#59639a"
  - {geometry: {primitive: line-strip, count: 50, attributes: {position: [t, exp(-density * t)]}}, color: gold}
  - {repeat: 2, text: "{index}", position: [index, -0.1]}
  - {text: "1", position: [-0.05, 1]}
controls:
  - {type: slider, label: Density, bind: density, min: 0, max: 4}
  - {type: slider, label: Steps, bind: steps, min: 2, max: 32, step: 1}
translations:
  zh: {title: 光一步步穿过雾, words: {Density: 密度, Steps: 步数}}
