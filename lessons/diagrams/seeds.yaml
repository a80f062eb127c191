title: Seeds of a sunflower
canvas: {size: [280, 280], background: "#212745"}
state: {angle: 137.5, root: true}
geometry:
  shape: circle
  size: 0.05
  segments: 12
  instances: 400
  attributes:
    offset:
      per: instance
      value: 0.95 * (sqrt(t) if root else t) * vec3(cos(radians(angle * index)), sin(radians(angle * index)), 0)
    color: {per: instance, value: "mix(vec3(1, 0.8, 0.3), vec3(0.2, 0.8, 0.75), t)"}
controls:
  - {type: slider, label: Angle, bind: angle, min: 135, max: 144, step: 0.1}
  - {type: toggle, label: Square root, bind: root}
translations:
  zh: {title: 向日葵的种子, words: {Angle: 转角, Square root: 开平方}}
