title: Cut a hole
canvas: {size: [320, 320]}
objects:
  - geometry: {shape: quad, size: [1.9, 0.3]}
    color: dodgerblue
    interaction: spin
  - geometry: {shape: quad, size: 1.4}
    shaders:
      fragment: |
        precision mediump float;
        varying vec2 v_uv;

        void main() {
          // Cut the hole here.
          // 在这里挖洞。
          gl_FragColor = vec4(1.0, 0.55, 0.1, 1.0);
        }

exercise:
  task: |
    Cut a round hole in the middle of the orange square, half as wide as the square, so that the turning
    blue bar shows through. `v_uv` is to this square what `gl_PointCoord` is to a point: it runs from 0 to 1.
  solution: solutions/cut-a-hole.yaml
  practice: true
  parts:
    - {name: the hole, points: 0.5, steps: [{wait: 0.7}, {wait: 1.2}, {wait: 1.7}]}
    - {name: at other times, points: 0.5, hidden: true, steps: [{wait: 0.3}, {wait: 5.3}]}
  hints:
    - >-
      `v_uv` runs from 0 to 1 across the square, so its middle is `vec2(0.5)`.
    - >-
      `distance(a, b)` measures between two points. A hole half as wide as the square has a radius
      of 0.25.
    - >-
      Painting black would still hide the bar. `if (...) discard;` draws nothing at all.
  mistakes:
    - change: ["< 0.25", "< 0.5"]
      advice: That is the hole's width. Its radius is half of that.
translations:
  zh:
    title: 挖一个洞
    task: 在橙色正方形的中间挖一个圆洞，宽度是正方形的一半，让后面转动的蓝色长条露出来。`v_uv` 的作用与点的 `gl_PointCoord` 相同，在正方形上从 0 变到 1。
    hints:
      - "`v_uv` 在正方形上从 0 变到 1，所以中心是 `vec2(0.5)`。"
      - "`distance(a, b)` 求两点的距离。宽度为正方形一半的洞，半径是 0.25。"
      - "涂成黑色仍会挡住长条。`if (...) discard;` 会丢弃片元，什么也不画。"
    words:
      That is the hole's width. Its radius is half of that.:
        这是洞的宽度。半径只有它的一半。
      the hole: 圆洞
      at other times: 在其他时刻
