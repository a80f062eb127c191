title: Walking, by hand
article: texts/walk-by-hand.md
canvas: {background: lightblue}
state: {at: [0, 0.5, 8], turn: 0, pedal: 0}
derived:
  ahead: vec3(sin(turn), 0, -cos(turn))
  side: cross(ahead, vec3(0, 1, 0))
  wish: ahead * (held(W) - held(S) + pedal) + side * (held(D) - held(A))
update: {at: at + 3 * dt * wish}
on:
  drag: {set: {turn: turn + (mouse - mouse_last).x * 0.005}}
camera: {eye: at, target: at + ahead}
objects:
  - repeat: 30
    geometry: {shape: cube, size: 1}
    position: [(index % 6 - 2.5) * 3, 0, (floor(index / 6) - 2) * 3]
    color: mix(tomato, gold, random(index))
  - {geometry: {shape: cube, size: [60, 1, 60]}, position: [0, -1], color: darkseagreen}
controls:
  - {type: choice, label: Without keys, bind: pedal, options: {Back: -1, Stand: 0, Forwards: 1}}
  - {type: key, key: W, label: Forwards, set: {}}
  - {type: key, key: S, label: Back, set: {}}
  - {type: key, key: A, label: Step left, set: {}}
  - {type: key, key: D, label: Step right, set: {}}
checks:
  - name: two keys walk diagonally
    steps: [{hold: [W, D]}, {wait: 1}, {expect: "distance(at, vec3(3, 0.5, 5)) < 0.01"}]
  - name: a drag of 314 pixels is a quarter turn, and letting go stops
    steps:
      - drag: {from: [100, 100], to: [414, 100]}
      - hold: W
      - wait: 1
      - let_go: W
      - wait: 1
      - expect: distance(at, vec3(3, 0.5, 8)) < 0.01
translations:
  zh:
    title: 自己实现第一人称行走
    article: texts/walk-by-hand.zh.md
    words: {Without keys: 不用键盘, Back: 后退, Stand: 站住, Forwards: 前进, Step left: 左移, Step right: 右移}
