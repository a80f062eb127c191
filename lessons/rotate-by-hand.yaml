title: Rotating, by hand
article: texts/rotate-by-hand.md
canvas: {size: [400, 400]}
camera: {eye: [3, 7, 7], fov: 30, near: 1}
geometry: cube
color: gold if dragging else tomato
state: {dragging: false, last: [0, 0], turn: [0, 0]}
on:
  press: {set: {dragging: true, last: mouse}}
  drag: {when: dragging, set: {turn: turn + 0.25 * (mouse - last), last: mouse}}
  release: {set: {dragging: false}}
transform: rotate(turn.y, 1, 0, 0) * rotate(turn.x, 0, 1, 0)
controls:
  - {type: readout, text: "dragging: {dragging}, last: {last:.0f}"}
checks:
  - name: it turns a quarter of a degree for each pixel, and only while the button is down
    steps:
      - drag: {from: [100, 300], to: [220, 100]}
      - move: [10, 10]
      - expect: turn == vec2(30, -50) and not dragging
translations:
  zh:
    title: 自己实现拖动旋转
    article: texts/rotate-by-hand.zh.md
    words:
      "dragging: {dragging}, last: {last:.0f}": 正在拖动：{dragging}，上次位置：{last:.0f}
