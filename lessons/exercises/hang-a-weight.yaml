title: Hang a weight
canvas: {size: [320, 320]}
camera: {type: orthographic, bounds: [-2, 2, -3, 1]}
substeps: 8
state: {k: 30, rest: 1, at: [1.2, -0.5], velocity: [0, 0]}
derived:
  # Give the spring its rest length here.
  # 在这里让弹簧有原长。
  pull: -k * at
update:
  - {velocity: "velocity + (pull + vec2(0, -9.8)) * dt"}
  - {at: at + velocity * dt}
objects:
  - {geometry: {primitive: lines, attributes: {position: [[0, 0], at]}}, draw: {line_width: 4}}
  - {geometry: {shape: circle, size: 0.6}, position: at, color: gold}
controls: [{type: slider, label: Rest length, bind: rest, min: 0.5, max: 1.5}]

exercise:
  task: |
    The weight at `at` hangs from the origin. Its spring pulls as if its rest length were 0. Write a `pull` for a spring
    of stiffness `k` and length `rest`, which pulls when it is longer than that, and pushes when it is shorter.
  solution: solutions/hang-a-weight.yaml
  practice: true
  parts:
    - {name: it swings and bobs, points: 0.5, steps: [{wait: 0.4}, {wait: 0.5}]}
    - {name: with a longer spring, points: 0.5, hidden: true, steps: [{set: {rest: 1.5}}, {wait: 0.3}, {wait: 0.4}]}
  hints:
    - The spring is too long by `length(at) - rest`.
    - Multiply that by `k`, and by the unit vector from the weight to the origin.
  mistakes:
    - change: ["(1 - rest / length(at))", "(length(at) - rest)"]
      advice: The direction must have length 1, or the spring's length counts twice.
translations:
  zh:
    title: 挂起一个重物
    task: 位于 `at` 的重物用弹簧挂在原点。现在的弹簧相当于原长为 0。请改写 `pull`，使弹簧的刚度为 `k`、原长为 `rest`：比原长长时往回拉，比原长短时往外推。
    hints:
      - 弹簧的伸长量是 `length(at) - rest`。
      - 把它乘以 `k`，再乘以从重物指向原点的单位向量。
    words:
      The direction must have length 1, or the spring's length counts twice.: 方向向量的长度必须是 1，否则弹簧的长度就算了两次。
      it swings and bobs: 一边摆动，一边伸缩
      with a longer spring: 换一根更长的弹簧
      Rest length: 原长
