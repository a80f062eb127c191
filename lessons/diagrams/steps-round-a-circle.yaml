title: Steps round a circle
canvas: {size: [400, 300], background: "#212745"}
camera: {type: orthographic, bounds: [-2.8, 2.8, -2.1, 2.1]}
state: {method: 0, h: 0.3}
derived: {turn: acos(1 - h * h / 2)}
functions:
  # These give the place and the velocity after n steps, with k = 1.
  explicit: {of: [n], is: "(1 + h * h) ** (n / 2) * vec2(cos(n * atan(h)), -sin(n * atan(h)))"}
  semi: {of: [n], is: "vec2(cos(n * turn), 0) - vec2(h * h / 2, h) * sin(n * turn) / sin(turn)"}
  verlet: {of: [n], is: "vec2(cos(n * turn), -sqrt(1 - h * h / 4) * sin(n * turn))"}
  after: {of: [n], is: "choose(method, explicit(n), semi(n), verlet(n))"}
draw: {depth_test: false}
objects:
  - color: "#7078a8"
    draw: {line_width: 2}
    objects:
      - geometry: {primitive: lines, attributes: {position: [[-3, 0], [3, 0], [0, -3], [0, 3]]}}
      - geometry: {primitive: line-strip, count: 65, attributes: {position: [cos(2 * pi * t), sin(2 * pi * t)]}}
  - color: choose(method, tomato, turquoise, gold)
    objects:
      - {geometry: {primitive: line-strip, count: 22, attributes: {position: after(index)}}, draw: {line_width: 2}}
      - geometry: {primitive: points, count: 22, attributes: {position: after(index)}}
  - {text: x, position: [2.6, 0.2], text_size: 18}
  - {text: v, position: [0.2, 1.9], text_size: 18}
controls:
  - {type: slider, label: Step, bind: h, min: 0.05, max: 1.9, step: 0.05}
  - {type: choice, label: Method, bind: method, options: [explicit, semi-implicit, Verlet]}
translations:
  zh: {title: 沿着圆步进, words: {Step: 步长, Method: 方法, explicit: 显式, semi-implicit: 半隐式}}
