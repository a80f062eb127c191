title: Keep turning
canvas: {size: [320, 320]}
geometry: {shape: triangle, size: [0.2, 0.9], center: [0, 0.4]}
color: tomato
transform: rotate(0, 0, 0, 1)

exercise:
  task: |
    The clock's hand stands still. Make it turn **clockwise**, once round in four seconds. Change the angle in
    `transform`.
  solution: solutions/keep-turning.yaml
  practice: true
  parts:
    - {name: the hand, points: 0.5, steps: [{wait: 0.7}, {wait: 1.2}, {wait: 1.7}]}
    - {name: at other times, points: 0.5, hidden: true, steps: [{wait: 0.3}, {wait: 5.3}]}
  hints:
    - >-
      `time` is the number of seconds since the start, and any expression can use it.
    - >-
      A full turn is 360 degrees. How many is that each second?
    - >-
      Positive angles turn anticlockwise.
  mistakes:
    - change: ["-90 * time", "-pi / 2 * time"]
      advice: That is in radians. rotate takes degrees.
    - change: ["-90 * time", "90 * time"]
      advice: The speed is right, but it turns against the clock. Change the sign.
translations:
  zh:
    title: 让指针转起来
    task: 钟的指针停着不动。请让它**顺时针**转动，四秒转一圈。要改的是 `transform` 中的角度。
    hints:
      - "`time` 是从开始算起的秒数，任何表达式里都可以用。"
      - 一整圈是 360 度。每秒要转多少度？
      - 正的角度是逆时针。
    words:
      That is in radians. rotate takes degrees.:
        你用的是弧度，而 rotate 要的是度数。
      The speed is right, but it turns against the clock. Change the sign.:
        速度对了，但方向是逆时针。请改变符号。
      the hand: 指针
      at other times: 在其他时刻
