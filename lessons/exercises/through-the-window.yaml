title: Through the window
canvas: {size: [320, 320]}
objects:
  - geometry: {shape: circle, size: 1.2}
    color: navy
    draw: {depth_test: false, stencil: {write: 1}}
  - geometry: {shape: quad, size: [2.4, 0.5]}
    transform: rotate(30 * time, 0, 0, 1)
    color: gold
    draw: {depth_test: false}

exercise:
  task: |
    Show the turning bar only inside the round window, which writes 1 into the stencil.
  solution: solutions/through-the-window.yaml
  practice: true
  parts:
    - {name: the bar, points: 0.5, steps: [{wait: 0.7}, {wait: 1.2}, {wait: 1.7}]}
    - {name: at other times, points: 0.5, hidden: true, steps: [{wait: 0.3}, {wait: 5.3}]}
  hints:
    - The bar needs a `stencil` in its `draw`, as the window has.
    - "`equal: 1` draws only where the stencil holds 1."
  mistakes:
    - change: ["{equal: 1}", "{not_equal: 1}"]
      advice: That draws outside the window. Use equal.
translations:
  zh:
    title: 透过窗户
    task: 圆形的窗户已经向模板缓冲区写入了 1。请让转动的长条只在窗户里面显示。
    hints:
      - 长条的 `draw` 里也需要一个 `stencil`，就像窗户那样。
      - "`equal: 1` 表示只画在模板值为 1 的地方。"
    words:
      That draws outside the window. Use equal.:
        这样画在了窗户外面。请用 equal。
      the bar: 长条
      at other times: 在其他时刻
