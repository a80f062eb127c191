title: Bounce off the floor
canvas: {size: [320, 320]}
camera: pixels
geometry: {shape: circle, size: 80}
color: gold
state: {y: 61, vy: 200}
position: [160, y]
update:
  y: y + vy * dt
  vy: vy

exercise:
  task: |
    The ball falls through the floor. Once its centre has passed y = 280, make it go up at the speed at which it came.
  solution: solutions/bounce-off-the-floor.yaml
  practice: true
  # Fair answers turn a frame sooner or later, so a ball that ends up near enough is put in one place.
  parts:
    - name: the bounce
      points: 0.5
      only_last: true
      steps: [{wait: 1.9}, {set: {y: 123 if abs(y - 123) < 8 else y}}]
    - name: from another height
      points: 0.5
      hidden: true
      only_last: true
      steps: [{set: {y: 201}}, {wait: 1.5}, {set: {y: 63 if abs(y - 63) < 8 else y}}]
  hints:
    - Write a choice as `a if condition else b`.
    - In pixels, up is negative. Set `vy` to `-200` if `y > 280`, and else leave it as it is.
  mistakes:
    - change: ["-200 if", "-vy if"]
      advice: The ball is still below the floor in the next frame, so it is reversed again. Give it an upward speed, and do not just change the sign.
translations:
  zh:
    title: 从地板弹起
    task: 小球穿过了地板。当它的中心越过 y = 280 之后，让它以原来的速率向上运动。
    hints:
      - 条件表达式写作 `a if 条件 else b`。
      - 在像素坐标里，向上是负的。如果 `y > 280` 就把 `vy` 设为 `-200`，否则保持不变。
    words:
      The ball is still below the floor in the next frame, so it is reversed again. Give it an upward speed, and do not just change the sign.:
        下一帧小球仍在地板下面，于是又被反转一次。请直接给它向上的速度，而不是只变号。
      the bounce: 反弹
      from another height: 从另一个高度
