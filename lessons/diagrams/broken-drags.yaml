title: Three ways to break a drag
canvas: {size: [400, 260], background: "#212745"}
camera: {eye: [3, 7, 7], fov: 24, near: 1}
geometry: cube
color: gold if dragging else tomato
state: {fault: 0, dragging: false, last: [0, 0], turn: [0, 0]}
on:
  press: {set: {dragging: true, last: last if fault == 1 else mouse}}
  release: {when: fault != 3, set: {dragging: false}}
# A `drag` handler hears nothing once the button is up. This looks at every move, as `pointermove` does.
derived:
  has_moved: dragging and mouse != seen.at
update:
  turn: turn + 0.25 * (mouse - last) if has_moved else turn
  last: mouse if has_moved and fault != 2 else last
objects: [{name: seen, state: {at: [0, 0]}, update: {at: mouse}}]
transform: rotate(turn.y, 1, 0, 0) * rotate(turn.x, 0, 1, 0)
controls:
  - type: choice
    label: Forget
    bind: fault
    options: [nothing, to store on a press, to store on a move, the release]
checks:
  - name: with no release, a move with the button up still turns it
    steps:
      - click: [100, 100]
      - move: [140, 100]
      - wait: 0.05
      - expect: turn == vec2(0)
      - set: {fault: 3}
      - click: [100, 100]
      - move: [180, 100]
      - wait: 0.05
      - expect: turn == vec2(20, 0)
translations:
  zh:
    title: 写坏拖动的三种办法
    words:
      Forget: 漏掉
      nothing: 什么都不漏
      to store on a press: 按下时记位置
      to store on a move: 移动时记位置
      the release: 松开事件
