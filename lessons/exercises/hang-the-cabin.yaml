title: Hang the cabin
canvas: {size: [320, 320]}
state: {speed: 40}
derived: {turn: speed * time}
geometry: {shape: quad, size: [0.6, 0.04], center: [0.3, 0]}
transform: rotate(turn, 0, 0, 1)
objects:
  - geometry: {shape: triangle, size: 0.36, center: [0, -0.18]}
    color: gold
    # Keep the cabin upright here.
    # 在这里让吊舱保持竖直。
    transform: translate(0.6, 0, 0)

exercise:
  task: |
    The cabin of this big wheel turns over with its spoke. Make it hang straight down from the spoke's end, all the
    way round. Change only its `transform`.
  solution: solutions/hang-the-cabin.yaml
  practice: true
  parts:
    - {name: upright, points: 0.5, steps: [{wait: 1.2}, {wait: 2.3}]}
    - {name: at another speed, points: 0.5, hidden: true, steps: [{set: {speed: -65}}, {wait: 2.1}]}
  hints:
    - The cabin inherits a turn by `turn` degrees. Turns about the same axis add up.
    - Turn it back about its own origin, which means on the right of the move.
  mistakes:
    - change: ["translate(0.6, 0, 0) * rotate(-turn, 0, 0, 1)", "rotate(-turn, 0, 0, 1) * translate(0.6, 0, 0)"]
      advice: That undoes the whole ride. Put the rotation on the right, so that it leaves the cabin's place alone.
    - change: ["rotate(-turn,", "rotate(turn,"]
      advice: Now it turns twice as fast. To undo a turn, change its sign.
translations:
  zh:
    title: 挂好摩天轮的吊舱
    task: 摩天轮的吊舱跟着辐条翻了过去。请让它在整圈中都从辐条末端竖直垂下。只修改它的 `transform`。
    hints:
      - 吊舱继承了 `turn` 度的旋转。转轴方向相同时，转角直接相加。
      - 让它绕自己的原点转回去，也就是把旋转写在平移的右边。
    words:
      That undoes the whole ride. Put the rotation on the right, so that it leaves the cabin's place alone.:
        这样连公转也抵消了。把旋转写在右边，它就不会改变吊舱的位置。
      Now it turns twice as fast. To undo a turn, change its sign.:
        现在它转得快了一倍。要抵消旋转，角度应当变号。
      upright: 保持竖直
      at another speed: 其他转速
