title: Stuck in a wall
canvas: {size: [400, 180], background: "#212745"}
camera: pixels
draw: {depth_test: false}
text_size: 18
objects:
  - {geometry: {shape: quad, size: [80, 180], center: [360, 90]}, color: "#3a4370"}
  - {text: only reversed, position: [160, 18], color: tomato}
  - {text: mirrored too, position: [160, 108], color: gold}
  - name: balls
    repeat: 2
    state: {x: 325, v: 200}
    derived:
      allowed: clamp(x, 20, 300)
    update:
      - {x: x + v * dt}
      - {x: 2 * allowed - x if index == 1 else x, v: v if x == allowed else -v}
    geometry: {shape: circle, size: 40}
    position: [x, 55 + 90 * index]
    color: choose(index, tomato, gold)
controls:
  - {type: button, label: Again, set: {balls.x: 325, balls.v: 200}}
checks:
  - name: after half a second only the mirrored ball has come out, by 100 pixels and the 25 that it was in
    steps: [{wait: 0.5}, {expect: "balls[0].x > 320 and abs(balls[1].x - 175) < 0.01"}]
translations:
  zh: {title: 卡在墙里, words: {Again: 再来一次, only reversed: 只把速度反向, mirrored too: 同时镜像位置}}
