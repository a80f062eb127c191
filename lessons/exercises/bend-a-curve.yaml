title: Bend a curve
canvas: {size: [320, 320]}
state: {pull: [-0.3, 0.85]}
derived: {start: [-0.8, -0.6], end: [0.8, -0.4]}
objects:
  - {repeat: 3, geometry: {shape: circle, size: 0.13}, position: "choose(index, start, pull, end)", color: tomato}
  - repeat: 17
    geometry: {shape: circle, size: 0.08}
    color: turquoise
    uniforms: {u_p0: start, u_p1: pull, u_p2: end, u_t: index / 16}
    shaders:
      vertex: |
        attribute vec2 a_position;
        uniform float u_t;
        uniform vec2 u_p0, u_p1, u_p2;

        void main() {
          float t = u_t;
          // Find the curve's point for this t.
          // 在这里求出曲线上与 t 对应的点。
          vec2 point = mix(u_p0, u_p2, t);
          gl_Position = vec4(point + a_position, 0.0, 1.0);
        }

exercise:
  task: |
    Each bead has its own `t`, from 0 to 1, and they now lie on a straight line. Put them on the Bézier curve of the
    three control points `u_p0`, `u_p1` and `u_p2`.
  solution: solutions/bend-a-curve.yaml
  practice: true
  parts:
    - {name: the curve, points: 0.5, steps: []}
    - {name: with the middle point elsewhere, points: 0.5, hidden: true, steps: [{set: {pull: [0.9, 0.6]}}, {set: {pull: [-0.9, 0.2]}}]}
  hints:
    - De Casteljau's construction works for three points too, with one round fewer.
    - '`mix(a, b, t)` goes the share `t` from `a` to `b`. Do that along both lines, and then between the two results.'
  mistakes:
    - change: ["t), t)", "t), t) - t * (1.0 - t) * u_p1"]
      advice: The weights do not add up to 1. The middle point's weight is 2 t (1 − t).
translations:
  zh:
    title: 把直线弯成曲线
    task: 每颗珠子都有自己的 `t`，取值从 0 到 1，现在它们排成一条直线。请把它们放到以 `u_p0`、`u_p1`、`u_p2` 三点为控制点的贝塞尔曲线上。
    hints:
      - 德卡斯特里奥作图法对三个点同样适用，只是少做一轮。
      - '`mix(a, b, t)` 给出从 `a` 到 `b` 比例为 `t` 的点。先在两条线段上各取一点，再在这两点之间取一次。'
    words:
      The weights do not add up to 1. The middle point's weight is 2 t (1 − t).:
        权重之和不等于 1。中间那个点的权重是 2 t (1 − t)。
      the curve: 曲线
      with the middle point elsewhere: 中间的控制点在别处
