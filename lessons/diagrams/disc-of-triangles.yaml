title: A disc made of triangles
canvas: {size: [360, 260], background: "#212745"}
camera: {type: orthographic, bounds: [-1.62, 1.62, -1.17, 1.17]}
state: {slices: 7}
functions:
  rim: {of: [k], is: "vec2(cos(2 * pi * k / slices), sin(2 * pi * k / slices))"}
geometry:
  count: 120
  attributes:
    position: vec2(0) if index % 3 == 0 else rim(floor(index / 3) + index % 3 - 1)
    color: mix(gold, tomato, fract(floor(index / 3) * 0.4))
draw: {vertices: [0, 3 * slices]}
controls:
  - {type: slider, label: Triangles, bind: slices, min: 3, max: 40, step: 1}
translations:
  zh: {title: 用三角形拼成的圆, words: {Triangles: 三角形个数}}
