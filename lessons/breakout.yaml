title: Breakout
article: texts/breakout.md
canvas: {background: "#212745"}
camera: pixels
state: {ball: [320, 300], v: [180, -240], bat: 320}
derived:
  up: abs(ball.x - bat) < 50 and abs(ball.y - 440) < 10
  down: ball.y < 0 or sum(bricks.hit) > 0
update:
  bat: clamp(bat + 400 * dt * (held(Right) - held(Left)), 50, 590)
  ball: ball + v * dt
  v: [180 if ball.x < 0 else -180 if ball.x > 640 else v.x, -240 if up else 240 if down else v.y]
on: {drag: {set: {bat: "clamp(mouse.x, 50, 590)"}}}
objects:
  - name: bricks
    repeat: 40
    state: {broken: false}
    derived:
      at: vec2(32 + index % 10 * 64, 60 + floor(index / 10) * 24)
      hit: not broken and abs(ball.x - at.x) < 36 and abs(ball.y - at.y) < 16
    update: {broken: broken or hit}
    geometry: {shape: quad, size: [60, 20]}
    position: at
    color: choose(index / 10, tomato, gold, mediumturquoise, cornflowerblue)
    visible: not broken
  - {geometry: {shape: circle, size: 12}, position: ball}
  - {geometry: {shape: quad, size: [100, 12]}, position: [bat, 450], color: wheat}
  - {text: "Score {sum(bricks.broken)}", position: [70, 24]}
  - {text: Game over, position: [320, 240], visible: ball.y > 480, text_size: 40}
controls:
  - {type: button, label: New game, key: Space, set: {ball: [320, 300], v: [180, -240], bricks.broken: false}}
  - {type: key, key: Left, label: Bat left, set: {}}
  - {type: key, key: Right, label: Bat right, set: {}}
checks:
  - name: the ball reaches the lowest row after 152 / 240 seconds, breaks a brick and turns back
    steps:
      - wait: 0.6
      - expect: sum(bricks.broken) == 0
      - wait: 0.1
      - expect: bricks[36].broken and v.y == 240
  - name: the bat moves 400 pixels a second
    steps: [{hold: Left}, {wait: 0.5}, {expect: abs(bat - 120) < 0.01}]
  - name: a drag moves the bat, as far as the wall
    steps: [{drag: {from: [320, 400], to: [630, 400]}}, {expect: bat == 590}]
translations:
  zh:
    title: 打砖块
    article: texts/breakout.zh.md
    words:
      New game: 新游戏
      Bat left: 挡板左移
      Bat right: 挡板右移
      Game over: 游戏结束
      Score {sum(bricks.broken)}: 得分 {sum(bricks.broken)}
