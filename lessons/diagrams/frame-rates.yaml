title: One program on three screens
canvas: {size: [420, 180], background: "#212745"}
camera: {type: orthographic, bounds: [-3.5, 3.5, -1.7, 1.3]}
state: {by_clock: false}
draw: {depth_test: false}
objects:
  - repeat: 3
    position: [2.3 * (index - 1), 0]
    derived:
      rate: choose(index, 10, 30, 60)
      step: 60 / rate if by_clock else 1
      angle: floor(time * rate) * step
    objects:
      - {geometry: circle, color: "#3a4370"}
      - {geometry: {shape: triangle, size: [0.4, 0.9], center: [0, 0.45]}, transform: "rotate(angle, 0, 0, 1)", color: gold}
      - {text: "{rate} frames/s", position: [0, -1.35], text_size: 18}
controls:
  - {type: toggle, label: Use the clock, bind: by_clock}
checks:
  - name: by the clock even the slowest screen makes a quarter turn in a second and a half
    steps:
      - wait: 1.5
      - expect: {pixel: [50, 78], color: "#3a4370"}
      - set: {by_clock: true}
      - expect: {pixel: [50, 78], color: gold}
translations:
  zh:
    title: 同一个程序，三块屏幕
    words: {Use the clock: 按时间计算, "{rate} frames/s": "{rate} 帧/秒"}
