title: Three axes that ride on a surface
canvas: {size: [360, 260], background: "#212745"}
camera: {type: orthographic, bounds: [-2.1, 2.1, -1.25, 1.78]}
state: {around: 40, lean: 0.6}
derived:
  N: vec3(0.87 * sin(radians(around)), 0.493, 0.87 * cos(radians(around)))
  T: vec3(cos(radians(around)), 0, -sin(radians(around)))
  B: cross(N, T)
  m: vec3(lean, 0, sqrt(1 - lean * lean))
  n: m.x * T + m.z * N
text_size: 18
objects:
  - {geometry: sphere, color: "#59639a"}
  - repeat: 4
    derived: {tip: "N + 0.8 * choose(index, T, B, N, n)"}
    geometry: {primitive: lines, attributes: {position: [1.01 * N, tip]}}
    draw: {line_width: 4}
    color: choose(index, tomato, lightgreen, skyblue, gold)
  - {text: T, position: N + 0.95 * T, color: tomato}
  - {text: B, position: N + 0.95 * B, color: lightgreen}
  - {text: N, position: 1.95 * N, color: skyblue}
  - {text: n, position: N + 0.95 * n, color: gold}
controls:
  - {type: slider, label: Place, bind: around, min: -90, max: 90}
  - {type: slider, label: Lean, bind: lean, min: -0.9, max: 0.9}
translations:
  zh: {title: 贴着表面走的三根轴, words: {Place: 位置, Lean: 倾斜}}
