title: Easing on three screens
canvas: {size: [400, 260], background: "#212745"}
camera: {type: orthographic, bounds: [-0.1, 1.06, -0.2, 1.15]}
state: {by_clock: false}
functions:
  lift: {of: [frames, rate], is: "1 - (exp(-6.3 / rate) if by_clock else 0.9) ** frames"}
draw: {line_width: 2, depth_test: false}
text_size: 18
objects:
  - {geometry: {primitive: line-strip, attributes: {position: [[1, 1], [0, 1], [0, 0], [1, 0]]}}, color: "#6f7aa8"}
  - {text: "0", position: [-0.05, 0]}
  - {text: "1", position: [-0.05, 1]}
  - {text: one second, position: [0.5, -0.1]}
  - repeat: 3
    derived: {rate: "choose(index, 10, 30, 60)"}
    color: choose(index, tomato, gold, turquoise)
    objects:
      - geometry: {primitive: line-strip, count: 241, attributes: {position: [t, "lift(floor(t * rate), rate)"]}}
      - {text: "{rate} frames/s", position: [0.8, 0.1 + 0.13 * index]}
controls:
  - {type: toggle, label: Use the clock, bind: by_clock}
checks:
  - name: by the clock, half a second is the same on a slow screen and a fast one
    steps:
      - expect: lift(30, 60) - lift(5, 10) > 0.5
      - set: {by_clock: true}
      - expect: abs(lift(30, 60) - lift(5, 10)) < 1e-9
translations:
  zh:
    title: 三块屏幕上的缓动
    words: {Use the clock: 按时间计算, one second: 一秒, "{rate} frames/s": "{rate} 帧/秒"}
