title: Attach the forearm
canvas: {size: [320, 320]}
geometry: {shape: quad, size: [0.5, 0.16], center: [0.25, 0]}
color: tomato
transform: rotate(40 * time, 0, 0, 1)
objects:
  - geometry: {shape: quad, size: [0.45, 0.12], center: [0.225, 0]}
    color: gold
    transform: rotate(70, 0, 0, 1)

exercise:
  task: |
    The forearm turns about the shoulder. Put its joint at the end of the upper arm, which is 0.5 long.
  solution: solutions/attach-the-forearm.yaml
  practice: true
  parts:
    - {name: the joint, points: 0.5, steps: [{wait: 0.7}, {wait: 1.2}, {wait: 1.7}]}
    - {name: at other times, points: 0.5, hidden: true, steps: [{wait: 0.3}, {wait: 5.3}]}
  hints:
    - A child's `transform` is measured in its parent's space, where the upper arm lies along x.
    - Turn first, and then move by `translate(0.5, 0, 0)`. The matrix on the right acts first.
  mistakes:
    - change: ["translate(0.5, 0, 0) * rotate(70, 0, 0, 1)", "rotate(70, 0, 0, 1) * translate(0.5, 0, 0)"]
      advice: The product is reversed. The matrix on the right acts first, so rotate belongs there.
translations:
  zh:
    title: 接上前臂
    task: 前臂现在绕着肩膀转。请把它的关节放到上臂的末端，上臂长 0.5。
    hints:
      - 子物体的 `transform` 以父物体的局部空间为准，在这个空间中，上臂沿着 x 轴。
      - 先旋转，再用 `translate(0.5, 0, 0)` 平移。右边的矩阵先起作用。
    words:
      The product is reversed. The matrix on the right acts first, so rotate belongs there.:
        乘积的顺序反了。右边的矩阵先起作用，所以 rotate 应该在右边。
      the joint: 关节
      at other times: 在其他时刻
