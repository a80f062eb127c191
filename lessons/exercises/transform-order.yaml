title: Orbit, not spin
canvas: {size: [320, 320]}
geometry: quad
color: mediumseagreen
transform: translate(0.6, 0, 0) * rotate(60 * time, 0, 0, 1) * scale(0.2)

exercise:
  task: |
    The square spins in one place. Make it circle the centre of the canvas, at the same distance and the
    same size, by changing only the **order** of the three matrices.
  solution: solutions/transform-order.yaml
  practice: true
  parts:
    - {name: the orbit, points: 0.5, steps: [{wait: 0.7}, {wait: 1.2}, {wait: 1.7}]}
    - {name: at other times, points: 0.5, hidden: true, steps: [{wait: 0.3}, {wait: 5.3}]}
  hints:
    - >-
      The matrix on the right acts first.
    - >-
      `rotate` always turns about the origin, and `scale` also shrinks any move that came before it.
    - >-
      Shrink it, then move it out, then turn it.
  mistakes:
    - change: ["rotate(60 * time, 0, 0, 1) * translate(0.6, 0, 0) * scale(0.2)", "scale(0.2) * translate(0.6, 0, 0) * rotate(60 * time, 0, 0, 1)"]
      advice: The product is reversed. The matrix on the right acts first.
translations:
  zh:
    title: 公转，而不是自转
    task: 正方形在原地自转。请只改变三个矩阵的**顺序**，让它绕画布中心转圈，距离和大小都不变。
    hints:
      - 右边的矩阵先起作用。
      - "`rotate` 总是绕原点转；`scale` 也会缩小在它之前的平移。"
      - 先缩小，再移出去，最后旋转。
    words:
      The product is reversed. The matrix on the right acts first.:
        乘积的顺序反了。右边的矩阵先起作用。
      the orbit: 公转
      at other times: 在其他时刻
