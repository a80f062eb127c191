title: A thrown ball
canvas: {size: [360, 260], background: "#212745"}
camera: {type: orthographic, bounds: [-0.6, 8.4, -1.5, 5]}
state: {age: 1, gravity: 4}
functions:
  straight: {of: [u], is: "vec2(3.5, 4) * u"}
  thrown: {of: [u], is: "straight(u) - vec2(0, gravity / 2) * u * u"}
draw: {line_width: 2, depth_test: false}
objects:
  - {geometry: {primitive: lines, attributes: {position: [[-1, 0], [9, 0]]}}, color: "#59639a"}
  - {geometry: {primitive: lines, attributes: {position: [vec2(0), straight(age)]}}, color: turquoise}
  - {geometry: {primitive: lines, attributes: {position: [straight(age), thrown(age)]}}, color: tomato}
  - {repeat: 21, geometry: {shape: circle, size: 0.1}, position: thrown(index / 10), color: "#8f9ac8"}
  - {geometry: {shape: circle, size: 0.35}, position: thrown(age), color: gold}
controls:
  - {type: slider, label: Age, bind: age, min: 0, max: 2, step: 0.01}
  - {type: slider, label: Gravity, bind: gravity, min: 1, max: 10}
translations:
  zh: {title: 抛出的小球, words: {Age: 年龄, Gravity: 重力}}
