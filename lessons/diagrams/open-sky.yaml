title: How much sky a point sees
canvas: {size: [360, 200], background: "#212745"}
camera: {type: orthographic, bounds: [-1, 4.4, -0.3, 2.7]}
state: {x: 0.7}
draw: {depth_test: false, line_width: 2}
objects:
  - name: rays
    repeat: 16
    derived:
      across: (index + 0.5) / 8 - 1
      way: vec2(across, sqrt(1 - across ** 2))
      blocked: across < 0 and -x * way.y / across < 1.8
    geometry: {primitive: lines, attributes: {position: [[x, 0], "vec2(x, 0) + way * (-x / across if blocked else 2.4)"]}}
    color: tomato if blocked else skyblue
  - {geometry: {shape: quad, size: [6, 0.3], center: [2, -0.15, 0]}, color: "#59639a"}
  - {geometry: {shape: quad, size: [1, 1.8], center: [-0.5, 0.9, 0]}, color: "#59639a"}
  - {geometry: {shape: circle, size: 0.14}, position: [x, 0]}
controls:
  - {type: slider, label: Place, bind: x, min: 0.05, max: 4}
translations:
  zh: {title: 一个点能看到多少天空, words: {Place: 位置}}
