title: Shrink a triangle
canvas: {size: [320, 320]}
geometry: {attributes: {position: [[0, 0.9], [-0.9, -0.9], [0.9, -0.9]]}}
color: blue
shaders:
  vertex: |
    attribute vec2 a_position;

    void main() {
      gl_Position = vec4(a_position, 0.0, 1.0);
    }

exercise:
  task: |
    Make the triangle half as wide and half as high. Change the line that sets `gl_Position`.
  solution: solutions/shrink-a-triangle.yaml
  practice: true
  parts:
    - {name: half the size, points: 0.5, steps: []}
    - {name: on a larger canvas, points: 0.5, hidden: true, steps: [{resize: [960, 720]}, {wait: 1.3}]}
  hints:
    - Multiplying a `vec2` by a number multiplies both of its parts.
    - Multiply `a_position` by `0.5`.
  mistakes:
    - change: ["vec4(a_position * 0.5, 0.0, 1.0)", "vec4(a_position, 0.0, 1.0) * 0.5"]
      advice: The GPU divides by the fourth number, w. Halving all four changes nothing, so halve only x and y.
translations:
  zh:
    title: 缩小三角形
    task: 把三角形的宽和高都缩小一半。请修改给 `gl_Position` 赋值的那一行。
    hints:
      - 把 `vec2` 乘以一个数，它的两个分量都会乘以这个数。
      - 把 `a_position` 乘以 `0.5`。
    words:
      The GPU divides by the fourth number, w. Halving all four changes nothing, so halve only x and y.:
        GPU 会除以第四个数 w。四个数都减半等于没变，所以只把 x 和 y 减半。
      half the size: 一半大小
      on a larger canvas: 在更大的画布上
