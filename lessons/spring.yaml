title: Three ways to step a spring
article: texts/spring.md
canvas: {size: [480, 360], background: "#212745"}
camera: {type: orthographic, bounds: [-3, 3, -2.25, 2.25]}
state: {k: 16}
draw: {line_width: 3, depth_test: false}
objects:
  - name: explicit
    state: {x: 1, v: 0}
    update:
      - {x: x + v * dt, v: v - k * x * dt}
      - {x: "clamp(x, -2.7, 2.7)", v: v if abs(x) < 2.7 else 0} # The walls keep it in the picture.
  - name: semi
    state: {x: 1, v: 0}
    update:
      - {v: v - k * x * dt}
      - {x: x + v * dt}
  - name: verlet
    state: {x: 1, v: 0}
    update:
      - {v: v - k * x * dt / 2}
      - {x: x + v * dt}
      - {v: v - k * x * dt / 2} # Its second half reads the new x.
  - geometry: {primitive: lines, attributes: {position: [[-1, -2], [-1, 2], [1, -2], [1, 2]]}}
    color: "#3a4370"
  - repeat: 3
    derived: {x: "choose(index, explicit.x, semi.x, verlet.x)"}
    position: [0, 1.1 - 1.3 * index]
    color: choose(index, tomato, turquoise, gold)
    objects:
      - geometry:
          primitive: line-strip
          count: 25
          attributes: {position: ["mix(-3, x, t)", "0.15 * sin(index * pi / 2)"]}
      - {geometry: {shape: circle, size: 0.5}, position: [x, 0]}
  - {text: explicit, position: [0, 1.6], color: tomato}
  - {text: semi-implicit, position: [0, 0.3], color: turquoise}
  - {text: Verlet, position: [0, -1], color: gold}
controls:
  - {type: slider, label: Stiffness, bind: k, min: 4, max: 60, step: 1}
  - {type: button, label: Start again, set: {explicit.x: 1, explicit.v: 0, semi.x: 1, semi.v: 0, verlet.x: 1, verlet.v: 0}}
checks:
  - name: each explicit step multiplies the energy by 1 + k dt dt, and Verlet follows the cosine
    steps:
      - wait: 1
      - expect: abs(explicit.x ** 2 + explicit.v ** 2 / k - (1 + k / 3600) ** 60) < 1e-9
      - expect: abs(verlet.x - cos(4)) < 0.001
translations:
  zh:
    title: 弹簧的三种步进方法
    article: texts/spring.zh.md
    words: {explicit: 显式, semi-implicit: 半隐式, Verlet: Verlet, Stiffness: 刚度, Start again: 重新开始}
