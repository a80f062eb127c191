title: A ring of instances
canvas: {size: [320, 320]}
geometry:
  shape: circle
  size: 0.25
  instances: 12
  attributes:
    degrees: {per: instance, value: 10 + 30 * index}
color: turquoise
shaders:
  vertex: |
    attribute vec2 a_position;
    attribute float a_degrees;

    void main() {
      // Work out this instance's centre.
      // 在这里求出这个实例的圆心。
      float a = a_degrees;
      vec2 centre = vec2(0.0);
      gl_Position = vec4(centre + a_position, 0.0, 1.0);
    }

exercise:
  task: |
    All twelve instances lie on each other. Put them on a circle of radius 0.7, each at its own `a_degrees` from the
    x axis.
  solution: solutions/ring-of-copies.yaml
  practice: true
  parts:
    - {name: the ring, points: 0.5, steps: []}
    - {name: on a larger canvas, points: 0.5, hidden: true, steps: [{resize: [960, 720]}, {wait: 1.3}]}
  hints:
    - The point at the angle a on a circle of radius r is `r * vec2(cos(a), sin(a))`.
    - "`sin` and `cos` take radians."
  mistakes:
    - change: ["radians(a_degrees)", "a_degrees"]
      advice: You gave degrees to sin and cos, which take radians. Use radians(a_degrees).
translations:
  zh:
    title: 一圈实例
    task: 十二个实例叠在了一起。请把它们放到半径为 0.7 的圆上，每个与 x 轴的夹角是它自己的 `a_degrees`。
    hints:
      - 半径为 r 的圆上，角度为 a 的点是 `r * vec2(cos(a), sin(a))`。
      - "`sin` 和 `cos` 用的是弧度。"
    words:
      You gave degrees to sin and cos, which take radians. Use radians(a_degrees).:
        sin 和 cos 的参数是弧度，你传入的却是度数。请用 radians(a_degrees)。
      the ring: 圆环
      on a larger canvas: 在更大的画布上
